//! Builds one group's table by a breadth-first search from the goal, a little at a time.

use super::layouts::{Cells, Layout, Layouts, members};
use super::tables::{MAX_GROUP, domino};
use crate::sliding::solver::grid::Shape;

/// The layouts handled in one step, which then takes under 0.2 ms in any phase.
const LAYOUTS_PER_STEP: usize = 256;

/// The bytes of the table zeroed in one step.
const BYTES_PER_STEP: usize = 1 << 16;

/// The number of orders of the largest group.
const MAX_ORDERS: usize = 120;

/// A set of orders, one bit each.
#[derive(Clone, Copy, Default)]
struct Orders([u64; 2]);

impl Orders {
    #[inline(always)]
    fn insert(&mut self, order: u8) {
        self.0[usize::from(order / 64 % 2)] |= 1 << (order % 64);
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for half in 0..2 {
            let mut bits = self.0[half];
            while bits != 0 {
                visit(half * 64 + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}

/// What the search knows of one layout's orders.
#[derive(Clone, Copy, Default)]
struct Progress {
    /// Those that some move has led to.
    reached: Orders,
    /// Those whose own moves have been followed.
    expanded: Orders,
    /// Those whose distance has the bit that the table stores.
    marked: Orders,
}

enum Phase {
    Explore,
    Search { distance: u32, grew: bool },
    Write,
}

/// A table under construction.
pub struct Builder {
    shape: Shape,
    layouts: Layouts,
    /// For each order, the group's tiles in reading order. The solved order is the first.
    orders: Vec<[u8; MAX_GROUP]>,
    /// `[from][to][order]`: the order after the tile in place `from` has gone to place `to`.
    reorder: Vec<[u8; MAX_ORDERS]>,
    progress: Vec<Progress>,
    phase: Phase,
    /// The next layout in this phase.
    cursor: usize,
}

impl Builder {
    /// Starts on the group whose homes are `homes`.
    pub fn new(shape: Shape, homes: Cells) -> Self {
        let size = homes.count_ones() as usize;
        let orders: Vec<_> = (0..(1..=size).product()).map(|rank| unrank(rank, size)).collect();
        let mut reorder = vec![[0; MAX_ORDERS]; MAX_GROUP * MAX_GROUP];
        for from in 0..size {
            for to in 0..size {
                for (after, &order) in reorder[from * MAX_GROUP + to].iter_mut().zip(&orders) {
                    *after = rank(&shift(order, from, to)[..size]);
                }
            }
        }
        Self {
            shape,
            layouts: Layouts::new(shape, homes),
            orders,
            reorder,
            progress: Vec::new(),
            phase: Phase::Explore,
            cursor: 0,
        }
    }

    /// Works towards the table, which it appends to `tables` from `start` to `end`.
    /// Returns true when it is complete.
    pub fn step(&mut self, tables: &mut Vec<u8>, start: usize, end: usize) -> bool {
        if tables.len() < end {
            tables.resize(end.min(tables.len() + BYTES_PER_STEP), 0);
            return false;
        }
        let count = self.layouts.all().len();
        let batch = self.cursor..count.min(self.cursor + LAYOUTS_PER_STEP);
        self.cursor = batch.end % count;
        let is_last = batch.end == count;
        match self.phase {
            Phase::Explore => self.explore(),
            Phase::Search { distance, mut grew } => {
                for layout in batch {
                    grew |= self.expand(layout, distance);
                }
                self.phase = match (is_last, grew) {
                    (false, _) => Phase::Search { distance, grew },
                    (true, true) => Phase::Search { distance: distance + 1, grew: false },
                    (true, false) => Phase::Write,
                };
            }
            Phase::Write => {
                batch.for_each(|layout| self.write(layout, &mut tables[start..]));
                return is_last;
            }
        }
        false
    }

    fn explore(&mut self) {
        self.cursor = 0;
        let unfinished = (0..LAYOUTS_PER_STEP).all(|_| self.layouts.explore_next());
        self.progress.resize(self.layouts.all().len(), Progress::default());
        if !unfinished {
            self.progress[0].reached.insert(0);
            self.phase = Phase::Search { distance: 0, grew: false };
        }
    }

    /// Follows the moves from the orders of `layout` that lie `distance` from the goal, if any.
    fn expand(&mut self, layout: usize, distance: u32) -> bool {
        // Each move changes a tile's colour on a chessboard, so a layout's distances share a
        // parity. Those of the other parity are being filled for the next round.
        if self.layouts.all()[layout].is_odd != (distance % 2 == 1) {
            return false;
        }
        let progress = &mut self.progress[layout];
        let fresh = [0, 1].map(|half| progress.reached.0[half] & !progress.expanded.0[half]);
        if fresh[0] | fresh[1] == 0 {
            return false;
        }
        progress.expanded = progress.reached;
        if distance & 2 != 0 {
            progress.marked.0[0] |= fresh[0];
            progress.marked.0[1] |= fresh[1];
        }
        for link in self.layouts.links(layout) {
            let reached = &mut self.progress[usize::from(link.target)].reached;
            if link.from == link.to {
                reached.0[0] |= fresh[0];
                reached.0[1] |= fresh[1];
            } else {
                let after =
                    &self.reorder[usize::from(link.from) * MAX_GROUP + usize::from(link.to)];
                Orders(fresh).for_each(|order| reached.insert(after[order]));
            }
        }
        true
    }

    fn write(&self, layout: usize, table: &mut [u8]) {
        let Layout { covered, pocket, .. } = self.layouts.all()[layout];
        let dominoes = members(pocket).fold(0, |bits, cell| bits | 1 << domino(self.shape, cell));
        let mut cells = [0; MAX_GROUP];
        for (place, cell) in members(covered).enumerate() {
            cells[place] = cell;
        }
        self.progress[layout].marked.for_each(|order| {
            let tiles = &self.orders[order];
            let index =
                (0..MAX_GROUP).fold(0, |index, place| index | cells[place] << (4 * tiles[place]));
            table[index] |= dominoes;
        });
    }
}

/// Moves the item at `from` to `to`, closing the gap.
fn shift(mut order: [u8; MAX_GROUP], from: usize, to: usize) -> [u8; MAX_GROUP] {
    for place in from..to {
        order.swap(place, place + 1);
    }
    for place in (to..from).rev() {
        order.swap(place, place + 1);
    }
    order
}

/// A permutation's number in dictionary order.
fn rank(order: &[u8]) -> u8 {
    (0..order.len()).fold(0, |rank, place| {
        let later = &order[place..];
        let smaller = later.iter().filter(|&&tile| tile < later[0]).count();
        rank * later.len() as u8 + smaller as u8
    })
}

/// The inverse of [`rank`], for permutations of `size` items.
fn unrank(mut rank: usize, size: usize) -> [u8; MAX_GROUP] {
    let mut order = std::array::from_fn(|place| place as u8);
    for place in 0..size {
        let block: usize = (1..size - place).product();
        order = shift(order, place + rank / block, place);
        rank %= block;
    }
    order
}
