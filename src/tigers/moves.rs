//! How the pieces move.

use super::lines::{Point, points};
use super::position::{Position, Side};
use crate::{Error, Result};

/// A step along a line, or a tiger's jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Where the piece stands.
    pub from: Point,
    /// Where it goes.
    pub to: Point,
}

impl Move {
    /// The point jumped over, if this is a jump.
    #[inline]
    pub fn captured(self) -> Option<Point> {
        (self.from.landings() & self.to.bit() != 0).then(|| self.from.midway_to(self.to))
    }
}

impl Position {
    /// The set of points that the piece on `from` can reach, whoever's turn it is.
    #[inline]
    pub fn targets(&self, from: Point) -> u32 {
        let mut targets = from.neighbours() & self.empty();
        if self.tigers() & from.bit() != 0 {
            for landing in points(from.landings() & self.empty()) {
                if self.sheep() & from.midway_to(landing).bit() != 0 {
                    targets |= landing.bit();
                }
            }
        }
        targets
    }

    /// The moves of the side to move, or of both while either may open.
    /// It does not ask whether there is a [`winner`](Self::winner) already.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> + use<> {
        let position = *self;
        let movers = match self.turn() {
            Some(Side::Sheep) => self.sheep(),
            Some(Side::Tigers) => self.tigers(),
            None => self.sheep() | self.tigers(),
        };
        points(movers)
            .flat_map(move |from| points(position.targets(from)).map(move |to| Move { from, to }))
    }

    /// The side that makes `mv` if it is one of [`moves`](Self::moves), or else the rule it breaks.
    pub fn check(&self, mv: Move) -> Result<Side> {
        let Move { from, to } = mv;
        let side = self.piece(from).ok_or_else(|| Error::NoPiece { point: from.to_string() })?.side;
        if self.turn() == Some(side.other()) {
            return Err(Error::WrongTurn);
        }
        if self.targets(from) & to.bit() != 0 {
            return Ok(side);
        }
        Err(match mv.captured() {
            _ if self.piece(to).is_some() => Error::Occupied { point: to.to_string() },
            Some(over) if side == Side::Tigers => Error::NothingToJump { point: over.to_string() },
            _ => Error::OutOfReach { from: from.to_string(), to: to.to_string() },
        })
    }
}
