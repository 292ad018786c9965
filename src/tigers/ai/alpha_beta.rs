//! Iterative-deepening alpha-beta on an explicit stack, so that it can stop after any position.

use super::evaluation::Evaluation;
use super::score::{INFINITE, Score, WIN, delayed, for_side, is_decisive};
use super::table::{Bound, Finding, Key, Table};
use super::{Choice, mover};
use crate::random::Random;
use crate::tigers::{Game, Move, NO_PROGRESS_PLIES, Position, REPETITIONS, Side};

const MAX_PLIES: u32 = 60;

/// Where a search ends by itself.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The depth of the last pass.
    pub plies: u32,
    /// The most positions to visit.
    pub nodes: u32,
}

/// A position whose moves are being tried.
struct Frame {
    position: Position,
    key: Key,
    /// Plies since the last capture or unstacking.
    quiet: usize,
    depth: u32,
    alpha: Score,
    beta: Score,
    best: Score,
    best_move: Move,
    bound: Bound,
    /// The move being tried.
    current: Move,
    /// Where its untried moves begin in [`AlphaBeta::moves`].
    first: usize,
}

/// A search in progress.
pub struct AlphaBeta {
    root: Position,
    side: Side,
    quiet: usize,
    /// The positions that would draw the game by standing once more.
    drawn: Vec<Key>,
    root_moves: Vec<Move>,
    evaluation: Evaluation,
    limits: Limits,
    table: Table,
    frames: Vec<Frame>,
    /// The untried moves of every frame, each frame's most promising last.
    moves: Vec<Move>,
    best: Move,
    score: Score,
    depth: u32,
    nodes: u32,
}

impl AlphaBeta {
    /// Prepares to search the present position of `game`, if it has a move.
    pub fn new(
        game: &Game,
        evaluation: Evaluation,
        limits: Limits,
        random: &mut Random,
    ) -> Option<Self> {
        let side = mover(game);
        let root = game.position().with_turn(side);
        let past = game.quiet_positions();
        let stood = |position: &Position| past.iter().filter(|&seen| seen == position).count();
        let mut root_moves = Vec::new();
        for mv in root.moves() {
            root_moves.insert(random.below(root_moves.len() as u32 + 1) as usize, mv);
        }
        let win = root_moves.iter().find(|&&mv| root.after(mv).winner() == Some(side));
        Some(Self {
            root,
            side,
            quiet: past.len() - 1,
            drawn: past.iter().filter(|seen| stood(seen) >= REPETITIONS - 1).map(Key::of).collect(),
            evaluation,
            limits,
            table: Table::new(limits.nodes),
            frames: Vec::new(),
            moves: Vec::new(),
            best: *win.or(root_moves.first())?,
            score: if win.is_some() { WIN - 1 } else { evaluation.score(&root, side) },
            depth: u32::from(win.is_some()),
            nodes: 0,
            root_moves,
        })
    }

    /// The best move so far.
    pub fn choice(&self) -> Choice {
        let outlook = self.evaluation.outlook(for_side(self.side, self.score));
        Choice { mv: self.best, outlook, depth: self.depth, nodes: self.nodes }
    }

    /// Visits up to `nodes` more positions. Returns whether the search has finished.
    pub fn run(&mut self, nodes: u32) -> bool {
        let pause = self.nodes.saturating_add(nodes).min(self.limits.nodes);
        while self.nodes < pause {
            match self.frames.last_mut() {
                None => {
                    if self.is_settled() {
                        return true;
                    }
                    self.open(
                        self.root,
                        self.quiet,
                        self.depth + 1,
                        (-INFINITE, INFINITE),
                        Some(self.best),
                    );
                }
                Some(frame) if frame.alpha < frame.beta && self.moves.len() > frame.first => {
                    frame.current = self.moves.pop().unwrap_or(frame.current);
                    if let Some(score) = self.visit() {
                        self.accept(-score);
                    }
                }
                Some(_) => self.close(),
            }
        }
        self.nodes == self.limits.nodes
    }

    fn is_settled(&self) -> bool {
        self.depth >= self.limits.plies.min(MAX_PLIES)
            || is_decisive(self.score)
            || (self.root_moves.len() == 1 && self.depth > 0)
    }

    /// Plays the top frame's current move. Returns the result's score, or opens a frame for it.
    fn visit(&mut self) -> Option<Score> {
        self.nodes += 1;
        let ply = self.frames.len() as Score;
        let parent = self.frames.last()?;
        let position = parent.position.after(parent.current);
        let side = position.turn()?;
        if position.winner().is_some() {
            return Some(ply - WIN);
        }
        let progress =
            parent.current.captured().is_some() || position.extra() != parent.position.extra();
        let quiet = if progress { 0 } else { parent.quiet + 1 };
        let key = Key::of(&position);
        let repeats = self.drawn.contains(&key) || self.frames.iter().any(|frame| frame.key == key);
        if repeats || quiet >= NO_PROGRESS_PLIES {
            return Some(0);
        }
        let (depth, alpha, beta) = (parent.depth - 1, -parent.beta, -parent.alpha);
        let entry = *self.table.entry(key, || self.evaluation.score(&position, side));
        if depth == 0 {
            return Some(entry.estimate.into());
        }
        if let Some(finding) = entry.finding {
            let score = delayed(finding.score.into(), ply);
            if u32::from(finding.depth) >= depth && finding.settles(score, alpha, beta) {
                return Some(score);
            }
        }
        self.open(position, quiet, depth, (alpha, beta), entry.finding.map(|finding| finding.mv));
        None
    }

    fn open(
        &mut self,
        position: Position,
        quiet: usize,
        depth: u32,
        (alpha, beta): (Score, Score),
        hint: Option<Move>,
    ) {
        let first = self.moves.len();
        if self.frames.is_empty() {
            self.moves.extend(&self.root_moves);
        } else {
            self.moves.extend(position.moves());
        }
        let moves = &mut self.moves[first..];
        let promising = moves.iter().position(|&mv| Some(mv) == hint);
        if let Some(index) =
            promising.or_else(|| moves.iter().position(|mv| mv.captured().is_some()))
        {
            moves.swap(index, moves.len() - 1);
        }
        self.frames.push(Frame {
            position,
            key: Key::of(&position),
            quiet,
            depth,
            alpha,
            beta,
            best: self.frames.len() as Score - WIN,
            best_move: self.best,
            bound: Bound::Upper,
            current: self.best,
            first,
        });
    }

    /// Takes `score` as the worth of the top frame's current move.
    fn accept(&mut self, score: Score) {
        let at_root = self.frames.len() == 1;
        let Some(frame) = self.frames.last_mut().filter(|frame| score > frame.best) else {
            return;
        };
        (frame.best, frame.best_move) = (score, frame.current);
        if score > frame.alpha {
            frame.alpha = score;
            frame.bound = if score >= frame.beta { Bound::Lower } else { Bound::Exact };
        }
        if at_root {
            (self.score, self.best) = (score, frame.current);
        }
    }

    /// Ends the top frame and hands its score to the one below.
    fn close(&mut self) {
        let Some(frame) = self.frames.pop() else { return };
        self.moves.truncate(frame.first);
        let side = frame.position.turn().unwrap_or(self.side);
        let entry = self.table.entry(frame.key, || self.evaluation.score(&frame.position, side));
        entry.finding = Some(Finding {
            mv: frame.best_move,
            score: delayed(frame.best, -(self.frames.len() as Score)) as i16,
            bound: frame.bound,
            depth: frame.depth as u8,
        });
        if self.frames.is_empty() {
            self.depth = frame.depth;
        }
        self.accept(-frame.best);
    }
}
