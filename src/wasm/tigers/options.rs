//! What a tiger game can be started from, and the forms that a move can take.

use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::tigers::{Game, Move, Point, Position, Side};
use crate::wasm::input::{Input, Options, string};
use crate::{Error, Result};

const DEFAULT_STACK: u32 = 6;

#[wasm_bindgen(typescript_custom_section)]
const MOVE_INPUT: &str = "
/** A move as text (`b3b5`, `b3-b5` or `b3xb5`), as its two points, or whole. */
export type TigerMoveInput = string | (Pick<TigerMove, 'from' | 'to'> & Partial<TigerMove>);
";

/// How to start a tiger game. With nothing given, there are 24 sheep and either side may open.
#[derive(Tsify)]
pub struct TigerOptions {
    /// The sheep in each of the four stacks, 3 to 6.
    #[tsify(optional)]
    stack: Option<u32>,
    /// The side that opens.
    #[tsify(optional, type = "Side | null")]
    turn: Option<Side>,
    /// The position to start from, in place of the other options.
    #[tsify(optional, type = "string")]
    position: Option<Position>,
}

impl TigerOptions {
    pub fn read(value: JsValue) -> Result<Self> {
        let options =
            Options::new(Input { name: "options", value }, &["stack", "turn", "position"])?;
        options.exclude("position", &["stack", "turn"])?;
        Ok(Self {
            stack: options.read("stack", |stack| stack.whole(0..=u32::MAX, "3, 4, 5 or 6"))?,
            turn: options.read("turn", read_side)?,
            position: options.read("position", |position| position.text()?.parse())?,
        })
    }

    pub fn into_position(self) -> Result<Position> {
        self.position
            .map_or_else(|| Position::start(self.stack.unwrap_or(DEFAULT_STACK), self.turn), Ok)
    }
}

/// Reads a move. A `side` or `captured` that it states must be true of it in `game`.
pub fn read_move(game: &Game, value: JsValue) -> Result<Move> {
    if let Some(text) = string(&value)? {
        return text.parse();
    }
    let input = Input { name: "move", value };
    if !input.value.is_object() {
        return Err(input.refuse("text such as b3b5, or an object with from and to"));
    }
    let fields = Options::new(input, &["from", "to", "side", "captured"])?;
    let mv =
        Move { from: read_point(&fields.field("from"))?, to: read_point(&fields.field("to"))? };
    let (side, captured) = (fields.read("side", read_side)?, fields.read("captured", read_point)?);
    let mover = game.check(mv)?;
    if side == Some(mover.other()) || (captured.is_some() && captured != mv.captured()) {
        return Err(Error::MoveMismatch);
    }
    Ok(mv)
}

fn read_side(input: &Input) -> Result<Side> {
    input.one_of(&[("sheep", Side::Sheep), ("tigers", Side::Tigers)], "'sheep' or 'tigers'")
}

fn read_point(input: &Input) -> Result<Point> {
    input.text()?.parse()
}
