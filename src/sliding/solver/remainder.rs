//! A solution in the making: the moves so far, and the part of the board still unsolved.

use super::grid::{Grid, transposed_direction};
use crate::sliding::{Direction, path};

/// A board that shrinks as its top rows and left columns are solved.
///
/// The grid is kept at least as tall as it is wide, flipping it as needed, so that the line to
/// solve next is always its top row.
#[derive(Clone)]
pub struct Remainder {
    grid: Grid,
    flipped: bool,
    moves: Vec<Direction>,
}

impl Remainder {
    pub fn new(grid: &Grid) -> Self {
        let mut remainder = Self { grid: grid.clone(), flipped: false, moves: Vec::new() };
        remainder.stand_upright();
        remainder
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The moves so far, as made on the whole board.
    pub fn into_moves(self) -> Vec<Direction> {
        self.moves
    }

    /// Makes a move on the grid. One that undoes the move before cancels it.
    pub fn slide(&mut self, direction: Direction) {
        self.grid.slide(direction);
        let on_board = if self.flipped { transposed_direction(direction) } else { direction };
        path::push_reduced(&mut self.moves, on_board);
    }

    /// Cuts off the top row, which must be solved.
    pub fn drop_top_row(&mut self) {
        let width = self.grid.shape.width;
        let below = &self.grid.homes[width..];
        self.grid.homes = below.iter().map(|home| home - width as u8).collect();
        self.grid.blank -= width;
        self.grid.shape.height -= 1;
        self.stand_upright();
    }

    fn stand_upright(&mut self) {
        if self.grid.shape.width > self.grid.shape.height {
            self.grid = self.grid.transposed();
            self.flipped = !self.flipped;
        }
    }
}
