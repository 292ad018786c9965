//! Rows of cells as they were given, and the checks that make a board of them.

use crate::sliding::{Board, MAX_SIDE};
use crate::{Error, Result, text};

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// What a cell holds: a number, 0 being the blank, or else the text that could not be read.
pub type Cell = Result<u32, String>;

/// Reads one word as a cell. No word at all is the blank.
pub fn read_cell(word: &str) -> Cell {
    let word = word.trim_matches(text::is_space);
    let is = |mark: &&str| word.chars().map(text::fold).eq(mark.chars());
    match text::leading_number(word) {
        (Some(number), rest) if number < u32::MAX && is_no_fraction(rest) => Ok(number),
        _ if ["", "_", ".", "x", "*", "null"].iter().any(is) => Ok(0),
        _ => Err(text::excerpt(word)),
    }
}

/// Spreadsheets may write 12 as `12.0`.
fn is_no_fraction(after_digits: &str) -> bool {
    let decimals = after_digits.strip_prefix('.').map(text::leading_number);
    after_digits.is_empty() || decimals == Some((Some(0), ""))
}

#[derive(Default)]
pub struct Row {
    cells: Vec<Cell>,
    /// It ended with a separator, which stands for the blank if the board needs one there.
    pub open_ended: bool,
}

impl Row {
    pub fn push(&mut self, cell: Cell) -> Result<()> {
        if self.cells.len() == MAX_CELLS {
            return Err(Error::TooManyCells);
        }
        self.cells.push(cell);
        Ok(())
    }
}

#[derive(Default)]
pub struct Grid {
    rows: Vec<Row>,
    /// It is a list of rows, so that a single one is not a flat list to be folded into a square.
    pub nested: bool,
}

impl Grid {
    /// Adds a row, unless it is empty.
    pub fn push(&mut self, row: Row) -> Result<()> {
        match row.cells.len() {
            0 => {}
            _ if self.rows.len() == MAX_SIDE => return Err(Error::TooManyCells),
            _ => self.rows.push(row),
        }
        Ok(())
    }

    /// The error for brackets that go wrong in the row being read.
    pub fn bad_brackets(&self) -> Error {
        Error::BadBrackets { row: self.rows.len() + 1 }
    }

    /// Whether the first row is as long as the next, and at least half of it is cells.
    pub fn starts_with_a_row(&self) -> bool {
        let [first, next, ..] = &self.rows[..] else { return false };
        let readable = first.cells.iter().flatten().count();
        first.cells.len() == next.cells.len() && readable * 2 >= first.cells.len()
    }

    pub fn into_board(mut self) -> Result<Board> {
        let is_flat = self.rows.len() == 1 && !self.nested;
        self.fill_open_end(is_flat);
        let (width, height) = self.shape(is_flat)?;
        let mut numbers = Vec::new();
        for cell in self.rows.into_iter().flat_map(|row| row.cells) {
            let (row, column) = (numbers.len() / width + 1, numbers.len() % width + 1);
            numbers.push(cell.map_err(|text| Error::BadCell { text, row, column })?);
        }
        if !numbers.contains(&0) {
            let last = numbers.len() as u32;
            numbers
                .iter_mut()
                .filter(|number| **number == last)
                .take(1)
                .for_each(|number| *number = 0);
        }
        Board::from_numbers(width, height, &numbers)
    }

    /// Reads a row's last separator as the blank, if the row is one short and there is no other.
    fn fill_open_end(&mut self, is_flat: bool) {
        if self.rows.iter().any(|row| row.cells.contains(&Ok(0))) {
            return;
        }
        let usual = self.usual_length();
        let is_full = |cells| {
            if is_flat { square_side(cells).is_some() } else { cells == usual }
        };
        if let Some(row) =
            self.rows.iter_mut().find(|row| row.open_ended && is_full(row.cells.len() + 1))
        {
            row.cells.push(Ok(0));
        }
    }

    fn shape(&self, is_flat: bool) -> Result<(usize, usize)> {
        let expected = self.usual_length();
        if self.rows.is_empty() {
            return Err(Error::EmptyBoard);
        }
        if is_flat {
            let Some(side) = square_side(expected) else {
                return Err(self.first_bad_cell().unwrap_or(Error::NotSquare { cells: expected }));
            };
            return Ok((side, side));
        }
        for (index, row) in self.rows.iter().enumerate() {
            if row.cells.len() != expected {
                let ragged = Error::RaggedRows { row: index + 1, cells: row.cells.len(), expected };
                return Err(self.first_bad_cell().unwrap_or(ragged));
            }
        }
        Ok((expected, self.rows.len()))
    }

    /// A word that is no cell explains a wrong shape better than the shape does.
    fn first_bad_cell(&self) -> Option<Error> {
        self.rows.iter().zip(1..).find_map(|(line, row)| {
            line.cells.iter().zip(1..).find_map(|(cell, column)| {
                Some(Error::BadCell { text: cell.clone().err()?, row, column })
            })
        })
    }

    /// The length that most rows have, or the longer of two that tie.
    fn usual_length(&self) -> usize {
        let lengths = self.rows.iter().map(|row| row.cells.len());
        let votes = |length| lengths.clone().filter(|&other| other == length).count();
        lengths.clone().max_by_key(|&length| (votes(length), length)).unwrap_or(0)
    }
}

fn square_side(cells: usize) -> Option<usize> {
    (1..=MAX_SIDE).find(|side| side * side == cells)
}
