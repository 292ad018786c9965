//! The searches behind `solve` and `hint`, which the TypeScript driver advances in slices.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::SlidingHandle;
use crate::Result;
use crate::search::Search;
use crate::sliding::solver::Solver;
use crate::sliding::{Direction, HintSearch, notation};
use crate::wasm::input::{Input, Options};
use crate::wasm::output::to_js;

const SOLVE_MS: f64 = 1000.0;
const HINT_MS: f64 = 200.0;

/// How long to look for a way to the goal.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolverSettings {
    /// The time allowed: by default 1000 for `solve` and 200 for `hint`.
    /// `Infinity` waits for a proof, on a 4x4 or a board of up to 12 cells.
    #[tsify(optional)]
    time_ms: Option<f64>,
}

impl SolverSettings {
    fn read(value: JsValue) -> Result<Self> {
        let options = Options::new(Input { name: "options", value }, &["timeMs"])?;
        Ok(Self { time_ms: options.read("timeMs", Input::milliseconds)? })
    }
}

/// A way to the goal.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solution {
    /// The moves, such as `R2DLU3`, ready for `play`.
    moves: String,
    /// How many tiles move.
    length: usize,
    /// Whether it is proven that no shorter solution exists.
    optimal: bool,
    /// No solution is shorter than this.
    lower_bound: u32,
}

/// The next move towards the goal.
#[derive(Serialize, Tsify)]
pub struct Hint {
    /// The tile to slide, next to the blank.
    tile: u8,
    /// The way it goes.
    direction: Direction,
    /// The moves left to the goal, this one included.
    remaining: usize,
    /// Whether it is proven that no shorter way exists.
    optimal: bool,
}

#[wasm_bindgen]
pub struct SolveTask {
    solver: Solver,
    #[wasm_bindgen(readonly, js_name = timeMs)]
    pub time_ms: f64,
}

#[wasm_bindgen]
impl SolveTask {
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        self.solver.advance(elapsed_ms)
    }

    /// The length of the best solution so far, without the cost of writing it out.
    pub fn length(&self) -> usize {
        self.solver.best().moves.len()
    }

    #[wasm_bindgen(unchecked_return_type = "Solution")]
    pub fn best(&self) -> JsValue {
        let best = self.solver.best();
        to_js(&Solution {
            moves: notation::format_moves(&best.moves),
            length: best.moves.len(),
            optimal: best.optimal,
            lower_bound: best.lower_bound,
        })
    }
}

#[wasm_bindgen]
pub struct HintTask {
    search: HintSearch,
    #[wasm_bindgen(readonly, js_name = timeMs)]
    pub time_ms: f64,
}

#[wasm_bindgen]
impl HintTask {
    pub fn advance(&mut self, elapsed_ms: f64) -> bool {
        self.search.advance(elapsed_ms)
    }

    #[wasm_bindgen(unchecked_return_type = "Hint | null")]
    pub fn best(&self) -> JsValue {
        to_js(&self.search.best().map(|hint| Hint {
            tile: hint.slide.tile,
            direction: hint.slide.direction,
            remaining: hint.remaining,
            optimal: hint.optimal,
        }))
    }
}

#[wasm_bindgen]
impl SlidingHandle {
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
    ) -> Result<SolveTask> {
        let time_ms = SolverSettings::read(options)?.time_ms.unwrap_or(SOLVE_MS);
        Ok(SolveTask { solver: Solver::new(self.game.board(), time_ms)?, time_ms })
    }

    pub fn hint(
        &self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: JsValue,
    ) -> Result<HintTask> {
        let time_ms = SolverSettings::read(options)?.time_ms.unwrap_or(HINT_MS);
        Ok(HintTask { search: self.guide.search(&self.game, time_ms)?, time_ms })
    }

    /// Remembers the route behind a finished hint, so that later hints follow it.
    pub fn learn(&mut self, task: &mut HintTask) {
        self.guide.learn(&self.game, &mut task.search);
    }
}
