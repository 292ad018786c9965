//! Hints that agree with each other.
//!
//! A timed search finds a different solution each time, so hints taken from fresh searches could
//! lead a player round in circles. A [`Guide`] remembers the way it last gave, and only ever
//! swaps it for a shorter one.

use super::board::{Board, Slide};
use super::game::Game;
use super::path::{self, Direction};
use super::solver::Solver;
use crate::Result;
use crate::search::Search;

/// The next move towards the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The tile to move, and where it goes.
    pub slide: Slide,
    /// The moves left to the goal, this one included.
    pub remaining: usize,
    /// Whether no shorter way exists.
    pub optimal: bool,
}

/// A way to the goal from one board of a game.
#[derive(Clone, Debug)]
struct Route {
    /// From the game's start to that board.
    lead: Vec<Direction>,
    /// From that board to the goal.
    moves: Vec<Direction>,
    optimal: bool,
}

impl Route {
    /// The way from the board that `lead` reaches: back to this route, then along it.
    fn joined_from(&self, lead: &[Direction]) -> Self {
        let back = lead.iter().rev().map(|direction| direction.opposite());
        let moves = path::reduce(back.chain(self.lead.iter().chain(&self.moves).copied()));
        Self { lead: lead.to_vec(), optimal: self.optimal && self.moves.ends_with(&moves), moves }
    }

    /// Orders routes from one board, the best first.
    fn cost(&self) -> (usize, bool) {
        (self.moves.len(), !self.optimal)
    }
}

/// The memory of the hints given in one game.
///
/// ```
/// use tiles_and_tigers::search::Search;
/// use tiles_and_tigers::sliding::{Game, Guide};
///
/// let mut game = Game::new("4 1 3/7 2 6/0 5 8".parse()?);
/// let mut guide = Guide::default();
/// while !game.board().is_solved() {
///     let mut search = guide.search(&game, f64::INFINITY)?;
///     while !search.advance(0.0) {}
///     guide.learn(&game, &mut search);
///     game.slide(search.best().unwrap().slide.tile.into())?;
/// }
/// assert_eq!(game.steps(), 6);
/// # Ok::<(), tiles_and_tigers::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Guide {
    route: Option<Route>,
}

impl Guide {
    /// Starts looking for a hint. On the remembered route there is nothing to look for, unless an
    /// infinite `time_ms` asks for a proof that the route lacks.
    pub fn search(&self, game: &Game, time_ms: f64) -> Result<HintSearch> {
        let mut search = HintSearch {
            board: game.board().clone(),
            lead: lead_of(game),
            solver: None,
            route: None,
            hint: None,
        };
        if let Some(known) = &self.route {
            let joined = known.joined_from(&search.lead);
            let is_enough =
                known.moves.ends_with(&joined.moves) && (joined.optimal || time_ms.is_finite());
            search.offer(joined);
            if is_enough {
                return Ok(search);
            }
        }
        search.solver = Some(Solver::new(game.board(), time_ms)?);
        search.take_solution();
        Ok(search)
    }

    /// Lets the guide and a search that it started each keep the better of their routes.
    /// `game` may have moved on since, and other searches may have been learnt from.
    pub fn learn(&mut self, game: &Game, search: &mut HintSearch) {
        if let Some(known) = &self.route {
            search.offer(known.joined_from(&search.lead));
        }
        let lead = lead_of(game);
        let candidates = [&search.route, &self.route].into_iter().flatten();
        self.route = candidates.min_by_key(|route| route.joined_from(&lead).cost()).cloned();
    }
}

fn lead_of(game: &Game) -> Vec<Direction> {
    path::reduce(game.history().played().iter().flat_map(|run| run.steps()))
}

/// The search for one hint. Its answer is `None` on a solved board.
pub struct HintSearch {
    board: Board,
    lead: Vec<Direction>,
    solver: Option<Solver>,
    route: Option<Route>,
    hint: Option<Hint>,
}

impl HintSearch {
    fn is_improved_by(&self, length: usize, optimal: bool) -> bool {
        self.route.as_ref().is_none_or(|best| (length, !optimal) < best.cost())
    }

    fn offer(&mut self, route: Route) {
        if self.is_improved_by(route.moves.len(), route.optimal) {
            let first = route.moves.first().filter(|_| !self.board.is_solved());
            let slide = first.and_then(|&direction| self.board.clone().step(direction));
            self.hint = slide.map(|slide| Hint {
                slide,
                remaining: route.moves.len(),
                optimal: route.optimal,
            });
            self.route = Some(route);
        }
    }

    fn take_solution(&mut self) {
        let Some(solution) = self.solver.as_ref().map(Search::best) else { return };
        if self.is_improved_by(solution.moves.len(), solution.optimal) {
            self.offer(Route {
                lead: self.lead.clone(),
                moves: solution.moves.clone(),
                optimal: solution.optimal,
            });
        }
    }
}

impl Search for HintSearch {
    type Answer = Option<Hint>;

    fn advance(&mut self, elapsed_ms: f64) -> bool {
        let finished = self.solver.as_mut().is_none_or(|solver| solver.advance(elapsed_ms));
        self.take_solution();
        finished
    }

    fn best(&self) -> &Option<Hint> {
        &self.hint
    }
}
