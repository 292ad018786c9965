//! Finds the rows and cells in a pasted board: a table, or arrays in brackets, under any title.

use super::grid::{Grid, Row, read_cell};
use super::tokens::{Token, Tokens};
use crate::sliding::Board;
use crate::{Error, Result, text};

pub fn read_board(input: &str) -> Result<Board> {
    let board = read(skip_title(Tokens(input)))?.into_board();
    // A first row with a typo passes for a title, which leaves too few cells for the tiles.
    if let Err(Error::TileOutOfRange { .. } | Error::NotSquare { .. }) = board
        && let Ok(untitled) = read(Tokens(input))
        && untitled.starts_with_a_row()
    {
        return untitled.into_board();
    }
    board
}

fn read(tokens: Tokens) -> Result<Grid> {
    match tokens.clone().find(is_content) {
        Some(Token::Open(_)) => read_arrays(tokens),
        _ => read_table(tokens),
    }
}

fn is_content(token: &Token) -> bool {
    matches!(token, Token::Word(_) | Token::Open(_))
}

fn depth_change(token: Token) -> i32 {
    match token {
        Token::Open(_) => 1,
        Token::Close(_) => -1,
        _ => 0,
    }
}

/// Skips the first line if it has a word that is no cell. Where the board itself starts on that
/// line, as in `const board = [`, only the words before its bracket are skipped.
fn skip_title(all: Tokens) -> Tokens {
    let mut below = all.clone();
    let mut after_words = all.clone();
    let (mut started, mut is_title, mut depth) = (false, false, 0);
    while let Some(token) = below.next() {
        started |= is_content(&token);
        depth += depth_change(token);
        match token {
            Token::LineEnd if started => break,
            Token::Word(word) if read_cell(word).is_err() => {
                is_title = true;
                if depth == 0 {
                    after_words = below.clone();
                }
            }
            _ => {}
        }
    }
    let closes_below = depth > 0 && depth + below.clone().map(depth_change).sum::<i32>() == 0;
    if is_title && !closes_below && below.clone().any(|token| is_content(&token)) {
        below
    } else if matches!(after_words.clone().next(), Some(Token::Open(_))) {
        after_words
    } else {
        all
    }
}

/// Gathers one row, in which each separator ends a cell.
#[derive(Default)]
struct RowReader {
    row: Row,
    /// Empty cells not yet added, since a row of nothing but separators is dropped.
    empty_cells: usize,
    has_word: bool,
    in_cell: bool,
}

impl RowReader {
    fn word(&mut self, word: &str) -> Result<()> {
        self.add_empty_cells()?;
        (self.has_word, self.in_cell) = (true, true);
        self.row.push(read_cell(word))
    }

    fn separator(&mut self) {
        self.empty_cells += usize::from(!self.in_cell);
        self.in_cell = false;
    }

    fn add_empty_cells(&mut self) -> Result<()> {
        (0..std::mem::take(&mut self.empty_cells)).try_for_each(|_| self.row.push(Ok(0)))
    }

    /// Hands over the row, and starts the next.
    fn finish(&mut self) -> Result<Row> {
        if self.has_word {
            self.add_empty_cells()?;
        }
        Ok(std::mem::take(self).row)
    }
}

fn read_table(tokens: Tokens) -> Result<Grid> {
    let lines = tokens
        .0
        .split(|end| matches!(text::fold(end), '\n' | '/' | ';'))
        .filter(|line| has_cells(line));
    let is_framed = lines.clone().all(|line| inside_bars(line).is_some());
    let mut grid = Grid::default();
    for line in lines {
        let mut reader = RowReader::default();
        for token in Tokens(inside_bars(line).filter(|_| is_framed).unwrap_or(line)) {
            match token {
                Token::Word(word) => reader.word(word)?,
                Token::Open(_) | Token::Close(_) => return Err(grid.bad_brackets()),
                _ => reader.separator(),
            }
        }
        let open_ended = !reader.in_cell;
        let mut row = reader.finish()?;
        row.open_ended = open_ended;
        grid.push(row)?;
    }
    Ok(grid)
}

/// Whether a line holds more than separators, or than a rule such as `|---|---|` or `+--+--+`.
fn has_cells(line: &str) -> bool {
    Tokens(line).any(|token| match token {
        Token::Word(word) => !word.chars().all(|mark| matches!(mark, '-' | '+' | ':' | '=')),
        _ => depth_change(token) != 0,
    })
}

fn inside_bars(line: &str) -> Option<&str> {
    let is_bar = |mark| text::fold(mark) == '|';
    line.trim_matches(text::is_space).strip_prefix(is_bar)?.strip_suffix(is_bar)
}

/// Reads a flat array, an array of rows, or rows in brackets one after another.
/// Line ends and tabs are only layout here, and a trailing comma is no blank.
fn read_arrays(tokens: Tokens) -> Result<Grid> {
    let mut grid = Grid::default();
    let mut reader = RowReader::default();
    let mut closers = Vec::new();
    let mut in_row = false;
    let mut has_flat_cells = false;
    for token in tokens {
        match token {
            Token::Open(closer) if closers.len() < 2 && !reader.has_word => {
                grid.nested |= !closers.is_empty();
                closers.push(closer);
                (reader, in_row) = (RowReader::default(), true);
            }
            Token::Close(closer) if closers.last() == Some(&closer) => {
                closers.pop();
                grid.push(reader.finish()?)?;
                in_row = false;
            }
            Token::Word(word) if in_row => {
                has_flat_cells |= closers.len() == 1;
                reader.word(word)?;
            }
            Token::Open(_) | Token::Close(_) | Token::Word(_) => return Err(grid.bad_brackets()),
            Token::Comma | Token::Bar => reader.separator(),
            Token::RowEnd => grid.push(reader.finish()?)?,
            Token::Tab | Token::LineEnd => {}
        }
        if has_flat_cells && grid.nested {
            return Err(grid.bad_brackets());
        }
    }
    if closers.is_empty() { Ok(grid) } else { Err(grid.bad_brackets()) }
}
