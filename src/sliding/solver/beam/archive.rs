//! The moves that led to a beam's positions, which are too many to keep in each record.

use super::record::{Block, Trail};
use crate::sliding::Direction;

/// A record holds this many moves, at two bits each, before they are filed here.
pub const MOVES_PER_TRAIL: usize = 32;

/// A trail's `earlier` is its shelf's number above this many bits of place on the shelf.
const PLACE_BITS: u32 = 8;

/// Full trails, a shelf for each block that was filed.
#[derive(Default)]
pub struct Archive {
    shelves: Vec<Vec<Trail>>,
    /// The memory that they take.
    pub bytes: usize,
}

impl Archive {
    /// Files the trails of a block's records, and points each record to its own.
    pub fn file(&mut self, block: &mut Block, stride: usize) {
        let mut shelf = Vec::with_capacity(block.used / stride);
        for place in 0..block.used / stride {
            shelf.push(block.records.read(place * stride).trail());
            let earlier = (self.shelves.len() << PLACE_BITS | place) as u32;
            block.records.write(place * stride).set_trail(Trail { earlier, ..shelf[place] });
        }
        self.bytes += size_of_val(&shelf[..]);
        self.shelves.push(shelf);
    }

    /// The `depth` moves that end in `trail`.
    pub fn path(&self, mut trail: Trail, depth: usize) -> Vec<Direction> {
        let mut path = Vec::with_capacity(depth);
        for made in (1..=depth).rev() {
            if made % MOVES_PER_TRAIL == 0 {
                let earlier = trail.earlier as usize;
                trail = self.shelves[earlier >> PLACE_BITS][earlier % (1 << PLACE_BITS)];
            }
            path.push(Direction::ALL[trail.recent as usize % 4]);
            trail.recent >>= 2;
        }
        path.reverse();
        path
    }
}
