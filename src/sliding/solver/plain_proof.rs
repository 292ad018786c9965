//! IDA* without tables, for any shape: it proves boards that are a few dozen moves from solved.

use super::conflicts::{self, Line};
use super::grid::Grid;
use super::proof::Finding;
use crate::sliding::Direction;

/// The moves tried in one step, about 0.05 ms of work.
const TRIES_PER_STEP: usize = 2048;

/// A position on the current path.
struct Frame {
    /// The lower bound on the moves from here.
    estimate: usize,
    /// How many of the four directions have been tried.
    tried: usize,
}

/// A depth-first search that can be resumed, run again with a higher bound each time it fails.
pub struct PlainProof {
    grid: Grid,
    path: Vec<Direction>,
    frames: Vec<Frame>,
}

impl PlainProof {
    pub fn new(grid: &Grid) -> Self {
        Self { grid: grid.clone(), path: Vec::new(), frames: Vec::new() }
    }

    /// Looks for a solution of `bound` moves. The bound may change only after a finding.
    pub fn step(&mut self, bound: usize) -> Option<Finding> {
        if self.frames.is_empty() {
            self.enter(conflicts::lower_bound(&self.grid));
        }
        for _ in 0..TRIES_PER_STEP {
            let frame = self.frames.last_mut()?;
            let estimate = frame.estimate;
            if estimate == 0 {
                return Some(Finding::Solution(self.path.clone()));
            }
            if let Some(&direction) = Direction::ALL.get(frame.tried) {
                frame.tried += 1;
                self.try_move(direction, estimate, bound);
            } else {
                self.frames.pop();
                match self.path.pop() {
                    Some(direction) => self.grid.slide(direction.opposite()),
                    None => return Some(Finding::NoneWithinBound),
                }
            }
        }
        None
    }

    fn enter(&mut self, estimate: usize) {
        self.frames.push(Frame { estimate, tried: 0 });
    }

    /// Makes a move and keeps it if a solution within `bound` may still follow.
    fn try_move(&mut self, direction: Direction, estimate: usize, bound: usize) {
        let (shape, to) = (self.grid.shape, self.grid.blank);
        let Some(from) = shape.source(to, direction) else {
            return;
        };
        if self.path.last() == Some(&direction.opposite()) {
            return;
        }
        // Only the home line that lies across the move can gain or lose this tile.
        let home = self.grid.home(from);
        let (x, y) = shape.locate(home);
        let line = match direction {
            Direction::Up | Direction::Down => Line::Row(y),
            Direction::Left | Direction::Right => Line::Column(x),
        };
        let before = shape.distance(from, home) + conflicts::detours(&self.grid, line);
        self.grid.slide(direction);
        let after = shape.distance(to, home) + conflicts::detours(&self.grid, line);
        let estimate = estimate + after - before;
        if self.path.len() + estimate < bound {
            self.path.push(direction);
            self.enter(estimate);
        } else {
            self.grid.slide(direction.opposite());
        }
    }
}
