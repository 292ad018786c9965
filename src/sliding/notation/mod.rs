//! Boards (`1 2 3/4 5 6/7 8 0`) and moves (`R2DLU3`) as text.
//!
//! A board is written in that one form, but read however people paste it. The text becomes
//! `tokens`, its `layout` makes rows of them, and the `grid` of cells is checked to be a board.

pub(crate) mod grid;
mod layout;
mod moves;
mod tokens;

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

pub use moves::{format_moves, parse_moves};

use super::Board;
use crate::{Error, Result, text};

impl Display for Board {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for (cell, tile) in self.tiles().iter().enumerate() {
            let separator = match cell {
                0 => "",
                _ if cell.is_multiple_of(self.width()) => "/",
                _ => " ",
            };
            write!(out, "{separator}{tile}")?;
        }
        Ok(())
    }
}

/// ```
/// use tiles_and_tigers::sliding::Board;
///
/// let clean: Board = "1 2 3/4 5 6/7 0 8".parse()?;
/// assert_eq!("今天的题目\n１，２，３\n４，５，６\n７，，８".parse(), Ok(clean.clone()));
/// assert_eq!("[[1, 2, 3], [4, 5, 6], [7, null, 8]]".parse(), Ok(clean));
/// # Ok::<(), tiles_and_tigers::Error>(())
/// ```
impl FromStr for Board {
    type Err = Error;

    fn from_str(input: &str) -> Result<Self> {
        text::check_limits(input)?;
        layout::read_board(input)
    }
}
