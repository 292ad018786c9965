//! Finds short solutions at once, and shortest ones given time.

mod conflicts;
mod constructive;
mod grid;
mod plain_proof;
mod remainder;

use crate::Error;
use crate::search::Search;
use crate::sliding::{Board, Direction};
use grid::Grid;
use plain_proof::PlainProof;
use remainder::Remainder;

/// Every board of up to this many cells is proven within moments.
const ALWAYS_PROVEN_CELLS: usize = 12;

/// A way to solve a board, and what is known of the shortest one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The moves, none of which undoes the one before.
    pub moves: Vec<Direction>,
    /// Whether it is proven that no solution is shorter.
    pub optimal: bool,
    /// No solution has fewer moves than this.
    pub lower_bound: u32,
}

/// How an exhaustive search for a solution within a bound ends.
enum Finding {
    Solution(Vec<Direction>),
    NoneWithinBound,
}

/// A search that always holds a solution, and improves it until it is proven shortest.
pub struct Solver {
    best: Solution,
    proof: PlainProof,
}

impl Solver {
    /// Starts on `board`, planning for `time_ms` milliseconds.
    ///
    /// # Errors
    ///
    /// [`Error::ProofTooLarge`] if the time is infinite and the board is neither 4x4 nor of 12
    /// cells or fewer.
    pub fn new(board: &Board, time_ms: f64) -> Result<Self, Error> {
        let (width, height) = (board.width(), board.height());
        let provable = (width, height) == (4, 4) || width * height <= ALWAYS_PROVEN_CELLS;
        if time_ms.is_infinite() && !provable {
            return Err(Error::ProofTooLarge { width, height });
        }
        let grid = Grid::new(board);
        let moves = constructive::finish(Remainder::new(&grid));
        let lower_bound = conflicts::lower_bound(&grid);
        Ok(Self {
            best: Solution {
                optimal: moves.len() == lower_bound,
                moves,
                lower_bound: lower_bound as u32,
            },
            proof: PlainProof::new(&grid),
        })
    }
}

impl Search for Solver {
    type Answer = Solution;

    fn advance(&mut self, _elapsed_ms: f64) -> bool {
        if !self.best.optimal {
            match self.proof.step(self.best.lower_bound as usize) {
                Some(Finding::Solution(moves)) => self.best.moves = moves,
                Some(Finding::NoneWithinBound) => self.best.lower_bound += 2,
                None => {}
            }
            self.best.optimal = self.best.moves.len() == self.best.lower_bound as usize;
        }
        self.best.optimal
    }

    fn best(&self) -> &Solution {
        &self.best
    }
}
