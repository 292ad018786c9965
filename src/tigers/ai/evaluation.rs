//! What a position is worth when the search looks no further.

use super::score::{Score, for_side};
use crate::tigers::lines::points;
use crate::tigers::{Position, Side};

/// With this many sheep, a game that nobody spoils is a draw.
const EVEN_FLOCK: Score = 10;
const SHEEP: Score = 200;
const TIGER_STEP: Score = 12;
const TIGER_JUMP: Score = 50;
/// Stacked sheep hem nothing in.
const STACKED_SHEEP: Score = 10;

/// A way to judge positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Evaluation {
    /// Counts sheep and the tigers' moves, as a person would.
    Plain,
}

impl Evaluation {
    /// The score of `position` for `side`, which is to move.
    #[inline(always)]
    pub fn score(self, position: &Position, side: Side) -> Score {
        for_side(side, plain(position))
    }

    /// The side that `score`, which is for the sheep, points to.
    pub fn outlook(self, score: Score) -> Option<Side> {
        match score / SHEEP {
            4.. => Some(Side::Sheep),
            ..=-4 => Some(Side::Tigers),
            _ => None,
        }
    }
}

/// The plain score of `position` for the sheep.
pub fn plain(position: &Position) -> Score {
    let sheep = position.sheep_count();
    let stacked = sheep - position.sheep().count_ones();
    let freedom = points(position.tigers()).map(|tiger| {
        let targets = position.targets(tiger);
        TIGER_STEP * (targets & tiger.neighbours()).count_ones() as Score
            + TIGER_JUMP * (targets & tiger.landings()).count_ones() as Score
    });
    SHEEP * (sheep as Score - EVEN_FLOCK)
        - STACKED_SHEEP * stacked as Score
        - freedom.sum::<Score>()
}
