//! Moves as text: a letter is the way the tile goes, and a number repeats it.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use crate::sliding::{Direction, Run};
use crate::{Error, MAX_MOVES, Result, text};

const TOO_MANY: Error = Error::TooManyMoves { limit: MAX_MOVES };

/// Reads moves such as `R2DLU3`, in any letter case and with any spaces. Each letter is one run.
pub fn parse_moves(input: &str) -> Result<Vec<Run>> {
    text::check_length(input.len())?;
    let mut runs = Vec::new();
    let mut rest = skip_spaces(input);
    while let Some(letter) = rest.chars().next() {
        let unreadable = || Error::BadMoves {
            text: text::excerpt(rest),
            place: input[..input.len() - rest.len()].chars().count() + 1,
        };
        let direction = direction_of(letter).ok_or_else(unreadable)?;
        let (count, after) = text::leading_number(skip_spaces(&rest[letter.len_utf8()..]));
        let count = count.unwrap_or(1);
        if count == 0 {
            return Err(unreadable());
        }
        if count as usize > MAX_MOVES || runs.len() == MAX_MOVES {
            return Err(TOO_MANY);
        }
        runs.push(Run { direction, count });
        rest = skip_spaces(after);
    }
    Ok(runs)
}

/// Writes single moves in their shortest form.
///
/// ```
/// use tiles_and_tigers::sliding::{Direction::*, notation};
///
/// assert_eq!(notation::format_moves(&[Right, Right, Down]), "R2D");
/// ```
pub fn format_moves(moves: &[Direction]) -> String {
    let runs = moves.chunk_by(|a, b| a == b);
    runs.map(|run| Run { direction: run[0], count: run.len() as u32 }.to_string()).collect()
}

fn skip_spaces(input: &str) -> &str {
    input.trim_start_matches(text::is_space)
}

fn direction_of(letter: char) -> Option<Direction> {
    match text::fold(letter) {
        'u' => Some(Direction::Up),
        'd' => Some(Direction::Down),
        'l' => Some(Direction::Left),
        'r' => Some(Direction::Right),
        _ => None,
    }
}

impl Display for Run {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self.direction {
            Direction::Up => "U",
            Direction::Down => "D",
            Direction::Left => "L",
            Direction::Right => "R",
        })?;
        if self.count == 1 { Ok(()) } else { self.count.fmt(out) }
    }
}

impl FromStr for Run {
    type Err = Error;

    fn from_str(input: &str) -> Result<Self> {
        match parse_moves(input)?[..] {
            [run] => Ok(run),
            _ => Err(Error::BadMoves { text: text::excerpt(input), place: 1 }),
        }
    }
}
