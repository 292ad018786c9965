//! A lower bound that needs no tables: Manhattan distance plus linear conflicts.
//!
//! Tiles that stand in their home row cannot pass each other there. All but the longest run that
//! is already in order must step out and back, two moves each that Manhattan distance does not
//! count. The same holds for columns.

use super::grid::Grid;
use crate::sliding::MAX_SIDE;

/// A row or a column.
#[derive(Clone, Copy)]
pub enum Line {
    Row(usize),
    Column(usize),
}

/// No solution of `grid` is shorter than this, and every one has the same parity.
pub fn lower_bound(grid: &Grid) -> usize {
    let rows = (0..grid.shape.height).map(Line::Row);
    let columns = (0..grid.shape.width).map(Line::Column);
    let detours: usize = rows.chain(columns).map(|line| detours(grid, line)).sum();
    grid.manhattan() + detours
}

/// The moves that tiles must make to let each other pass in `line`.
pub fn detours(grid: &Grid, line: Line) -> usize {
    let shape = grid.shape;
    let (first, stride, length) = match line {
        Line::Row(y) => (y * shape.width, 1, shape.width),
        Line::Column(x) => (x, shape.width, shape.height),
    };
    // Patience sorting: one bit for the top of each pile, and as many piles as the longest run.
    let mut piles = 0_u32;
    let mut residents = 0;
    for cell in (0..length).map(|step| first + step * stride) {
        let (x, y) = shape.locate(grid.home(cell));
        let place = match line {
            Line::Row(row) if row == y => x,
            Line::Column(column) if column == x => y,
            _ => MAX_SIDE,
        };
        if place < MAX_SIDE && cell != grid.blank {
            let higher = piles >> place << place;
            piles ^= (higher & higher.wrapping_neg()) | 1 << place;
            residents += 1;
        }
    }
    2 * (residents - piles.count_ones() as usize)
}
