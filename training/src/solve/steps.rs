//! The moves of the game, each in the form that plays it on a whole block.

use tiles_and_tigers::tigers::lines::{ALL, points};
use tiles_and_tigers::tigers::{Move, Point, Side};

use super::cube::{Shape, Transfer};
use super::slice::{Block, CENTRE, Layout};

/// One move, for every position in which it is legal.
pub struct Step {
    /// The point that holds a sheep before the move and one fewer after it, if there is one.
    pub taken_from: u32,
    needs_empty: u32,
    tigers_after: u32,
    centre_change: u32,
    /// Pairs each border pattern before the move with the one after it.
    pub transfer: Transfer,
}

impl Step {
    /// Every move that `side` might have with the tigers on `tigers` and stacks on `tall`.
    pub fn all(side: Side, tigers: u32, tall: u32) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut add = |taken_from: u32, to: u32, tigers_after: u32| {
            if (taken_from | to) & tigers != 0 || to & tall != 0 {
                return;
            }
            let sheep_after = to & !tigers_after | taken_from & tall;
            let before = (Shape::new(tigers), taken_from);
            let after = (Shape::new(tigers_after), sheep_after);
            steps.push(Self {
                taken_from,
                needs_empty: to,
                tigers_after,
                centre_change: (taken_from ^ sheep_after) & CENTRE,
                transfer: Transfer::new(taken_from | to, before, after),
            });
        };
        match side {
            Side::Sheep => {
                for from in points(ALL) {
                    points(from.neighbours()).for_each(|to| add(from.bit(), to.bit(), tigers));
                }
            }
            Side::Tigers => {
                for from in points(tigers) {
                    for to in points(from.neighbours() | from.landings()) {
                        let eaten = Move { from, to }.captured().map_or(0, Point::bit);
                        add(eaten, to.bit(), tigers ^ from.bit() | to.bit());
                    }
                }
            }
        }
        steps
    }

    /// The block of `after` that the move leads to, if the inner points of `block` allow it.
    #[inline(always)]
    pub fn follow(&self, block: &Block, after: &Layout) -> Option<usize> {
        let involved = (self.taken_from | self.needs_empty) & CENTRE;
        if block.centre & involved != self.taken_from & CENTRE {
            return None;
        }
        after.find(self.tigers_after, block.centre ^ self.centre_change)
    }
}
