//! Moves apart from any board: directions, runs of them, and whole paths.

use serde::Serialize;

/// The way a tile goes. The blank goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "D")]
    Down,
    #[serde(rename = "L")]
    Left,
    #[serde(rename = "R")]
    Right,
}

impl Direction {
    /// The four directions.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// Several tiles pushed the same way, such as `R2`: one entry of a game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The way the tiles go.
    pub direction: Direction,
    /// How many tiles move.
    pub count: u32,
}

impl Run {
    /// The run that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), count: self.count }
    }

    /// Its moves, one tile at a time.
    pub fn steps(self) -> impl DoubleEndedIterator<Item = Direction> + Clone {
        std::iter::repeat_n(self.direction, self.count as usize)
    }
}

/// The path with the same effect as `moves`, less every move that the next one undoes.
///
/// ```
/// use tiles_and_tigers::sliding::{Direction::*, path};
///
/// assert_eq!(path::reduce([Left, Up, Down, Right, Up]), [Up]);
/// ```
pub fn reduce(moves: impl IntoIterator<Item = Direction>) -> Vec<Direction> {
    let mut path = Vec::new();
    for direction in moves {
        push_reduced(&mut path, direction);
    }
    path
}

/// Adds `direction` to `path`, or drops the last move if it undoes that.
pub(crate) fn push_reduced(path: &mut Vec<Direction>, direction: Direction) {
    if path.last() == Some(&direction.opposite()) {
        path.pop();
    } else {
        path.push(direction);
    }
}
