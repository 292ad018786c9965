//! Solves any board the way a person does, one tile at a time and line by line.
//!
//! Its answers are two to three times too long, but it needs no search and cannot fail, so it
//! gives the first answer and finishes whatever a beam leaves undone.

use super::grid::MAX_CELLS;
use super::remainder::Remainder;
use crate::sliding::Direction::{self, Down, Left, Right, Up};

/// Brings a row's last tile home from just below, starting with the blank on that tile's left.
/// It stirs only the last two columns of three rows, and puts the tile's neighbour back.
const LAST_TILE_TURN: [Direction; 13] =
    [Up, Left, Down, Down, Right, Up, Left, Up, Right, Down, Down, Left, Up];

/// Solves all that remains, and returns the whole solution.
pub fn finish(mut remainder: Remainder) -> Vec<Direction> {
    while remainder.grid().shape.height > 2 {
        solve_top_row(&mut remainder);
        remainder.drop_top_row();
    }
    // The twelve arrangements of a 2x2 form one ring: go round it the shorter way.
    let [one_way, other_way] = [[Up, Left, Down, Right], [Left, Up, Right, Down]]
        .map(|turn| circle_until_solved(remainder.clone(), turn));
    if one_way.len() <= other_way.len() { one_way } else { other_way }
}

fn circle_until_solved(mut remainder: Remainder, turn: [Direction; 4]) -> Vec<Direction> {
    for &direction in turn.iter().cycle() {
        let grid = remainder.grid();
        if grid.manhattan() == 0 {
            break;
        }
        if grid.shape.source(grid.blank, direction).is_some() {
            remainder.slide(direction);
        }
    }
    remainder.into_moves()
}

/// Solves the top row of a remainder at least three rows tall.
pub fn solve_top_row(remainder: &mut Remainder) {
    let width = remainder.grid().shape.width;
    let last = width - 1;
    for tile in 0..last {
        carry(remainder, tile, tile);
    }
    // The row's last cell is now a dead end, which the blank must leave.
    if remainder.grid().blank == last {
        remainder.slide(Up);
    }
    if remainder.grid().home(last) != last {
        let below = last + width;
        carry(remainder, last, below);
        lead_blank(remainder, last, below, &|cell| cell == below - 1);
        for direction in LAST_TILE_TURN {
            remainder.slide(direction);
        }
    }
}

/// Carries a tile of the top row to `target`, leaving the tiles before it in place.
fn carry(remainder: &mut Remainder, tile: usize, target: usize) {
    let shape = remainder.grid().shape;
    let homes = &remainder.grid().homes;
    let mut at = homes.iter().take_while(|&&home| home != tile as u8).count();
    while at != target {
        let left = shape.distance(at, target);
        let is_ahead = |cell| shape.distance(cell, at) == 1 && shape.distance(cell, target) < left;
        lead_blank(remainder, tile, at, &is_ahead);
        let blank = remainder.grid().blank;
        for direction in Direction::ALL {
            if shape.source(blank, direction) == Some(at) {
                remainder.slide(direction);
            }
        }
        at = blank;
    }
}

/// Leads the blank to the nearest cell that `is_goal`, round `avoid` and the first `fixed` cells.
fn lead_blank(
    remainder: &mut Remainder,
    fixed: usize,
    avoid: usize,
    is_goal: &dyn Fn(usize) -> bool,
) {
    let (shape, start) = (remainder.grid().shape, remainder.grid().blank);
    // A breadth-first search. An entry is a cell, the entry it was reached from, and the move.
    let mut queue = Vec::with_capacity(shape.cells());
    queue.push((start, 0, Up));
    let mut seen = [0_u64; MAX_CELLS / 64];
    let mut visit = |cell: usize| {
        let is_new = seen[cell / 64] >> (cell % 64) & 1 == 0;
        seen[cell / 64] |= 1 << (cell % 64);
        is_new
    };
    visit(start);
    visit(avoid);
    let mut entry = 0;
    while !is_goal(queue[entry].0) {
        for direction in Direction::ALL {
            match shape.source(queue[entry].0, direction) {
                Some(cell) if cell >= fixed && visit(cell) => queue.push((cell, entry, direction)),
                _ => {}
            }
        }
        entry += 1;
    }
    retrace(remainder, &queue, entry);
}

fn retrace(remainder: &mut Remainder, queue: &[(usize, usize, Direction)], entry: usize) {
    if entry > 0 {
        let (_, previous, direction) = queue[entry];
        retrace(remainder, queue, previous);
        remainder.slide(direction);
    }
}
