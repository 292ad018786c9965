//! The computer opponent.
//!
//! ```
//! use tiles_and_tigers::search::Search;
//! use tiles_and_tigers::tigers::Game;
//! use tiles_and_tigers::tigers::ai::{Level, MoveSearch};
//!
//! let game = Game::new(".11../...1./..T../.T.../..111 t".parse()?);
//! let mut search = MoveSearch::new(&game, Level::Master, 7, Some(1000)).unwrap();
//! while !search.advance(0.0) {}
//! assert_eq!(search.best().mv.to_string(), "c3e5");
//! # Ok::<(), tiles_and_tigers::Error>(())
//! ```

mod alpha_beta;
mod easy;
mod evaluation;
mod score;
mod symmetry;
mod table;

pub use symmetry::Symmetry;

use self::alpha_beta::{AlphaBeta, Limits};
use self::evaluation::Evaluation;
use super::{Game, Move, Side};
use crate::random::Random;
use crate::search::Search;

/// Positions visited in one [`advance`](Search::advance): few enough to keep a slow phone responsive.
const NODES_PER_ADVANCE: u32 = 128;

const MEDIUM_PLIES: u32 = 2;
const HARD_PLIES: u32 = 6;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Tigers eat when they can, and sheep look one move ahead.
    Easy,
    /// Sees its own move and the reply.
    Medium,
    /// Sees three moves for each side.
    Hard,
    /// Searches as far as it can, with an evaluation learned from the solved game.
    Master,
}

/// A move, and what the search knew when it chose it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The move to play.
    pub mv: Move,
    /// The side that is expected to win, or `None` for a draw.
    pub outlook: Option<Side>,
    /// The plies of the deepest finished pass.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u32,
}

/// The search for one move.
pub struct MoveSearch {
    choice: Choice,
    /// Absent once the choice is final.
    tree: Option<AlphaBeta>,
}

impl MoveSearch {
    /// Starts to look for a move in `game`, or returns `None` if it is over. While either side may
    /// open, it moves for the sheep. `seed` decides between equal moves. With `nodes`, the search
    /// visits no more positions than that, and ends on the same move on every platform.
    pub fn new(game: &Game, level: Level, seed: u32, nodes: Option<u32>) -> Option<Self> {
        if game.outcome().is_some() {
            return None;
        }
        let mut random = Random::new(seed);
        let nodes = nodes.unwrap_or(u32::MAX);
        let (evaluation, plies) = match level {
            Level::Easy => {
                return Some(Self { choice: easy::choose(game, &mut random, nodes)?, tree: None });
            }
            Level::Medium => (Evaluation::Plain, MEDIUM_PLIES),
            Level::Hard => (Evaluation::Plain, HARD_PLIES),
            Level::Master => (Evaluation::Plain, u32::MAX),
        };
        let tree = AlphaBeta::new(game, evaluation, Limits { plies, nodes }, &mut random)?;
        let mut search = Self { choice: tree.choice(), tree: Some(tree) };
        search.advance(0.0);
        Some(search)
    }
}

impl Search for MoveSearch {
    type Answer = Choice;

    fn advance(&mut self, _elapsed_ms: f64) -> bool {
        if let Some(tree) = &mut self.tree {
            let finished = tree.run(NODES_PER_ADVANCE);
            self.choice = tree.choice();
            if finished {
                self.tree = None;
            }
        }
        self.tree.is_none()
    }

    fn best(&self) -> &Choice {
        &self.choice
    }
}

/// The side that the computer plays in `game`.
fn mover(game: &Game) -> Side {
    game.position().turn().unwrap_or(Side::Sheep)
}
