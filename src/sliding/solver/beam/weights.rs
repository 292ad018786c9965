//! What makes a position look far from solved. A beam is only as good as this guess.
//!
//! The numbers were fitted on shuffled boards: shift them all at random, solve one board with
//! the shift and against it, and lean towards the shorter solution. Only their ratios
//! matter.

use crate::random::Random;
use crate::sliding::solver::grid::{Grid, Shape};

/// [`Weights::pull`] is in units of one part in two to this power.
pub const PULL_SHIFT: u32 = 8;

/// How far a variation may shift a weight. It then finds other solutions, about as short.
const VARIATION_PERCENT: u32 = 25;

/// What a stage must bring home.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Board,
    TopRow,
}

/// The terms of the score. An *edge* tile's home is on the board's border: it has less room to
/// manoeuvre, so whatever is wrong with it costs more.
#[derive(Clone, Copy)]
struct Terms {
    /// For each tile that is not home.
    astray: i32,
    /// More for each edge that its home is on, and more again for a corner.
    edge_astray: i32,
    corner_astray: i32,
    /// For each of its home row and home column that it is out of.
    off_line: i32,
    /// More if that line is an edge.
    off_edge: i32,
    /// For each step from home.
    step: i32,
    /// More for a step towards its home's edge, along that edge, or along the edge that it is on.
    step_to_edge: i32,
    step_along_home_edge: i32,
    step_along_edge: i32,
    /// For its squared distance. Tiles that arrive together help each other, and a straggler has
    /// to be carried through the rest at five moves a step.
    square: i32,
    /// For the rows times the columns between it and home.
    diagonal: i32,
    /// The percentage added to all the above for each step that its home lies farther from the
    /// blank's, so that the last work is done where the blank must end.
    slope: i32,
    /// The percentage added for a tile of the top row.
    top_row: i32,
    /// For each pair that must pass each other in an inner line, an edge, or the top row.
    crossing: i32,
    edge_crossing: i32,
    top_crossing: i32,
    /// For each step from the blank to its home. A negative one keeps it at work elsewhere.
    blank: i32,
    /// For each step from the blank to the centre of the load, and more for each 64 of its mass.
    pull: i32,
    heavy_pull: i32,
    /// Scores are divided by this percentage of the height, so that a layer's fit the ranks.
    scale: i32,
}

const BOARD: Terms = Terms {
    astray: -8,
    edge_astray: -24,
    corner_astray: 30,
    off_line: 16,
    off_edge: 44,
    step: -8,
    step_to_edge: 15,
    step_along_home_edge: 5,
    step_along_edge: 5,
    square: 20,
    diagonal: 9,
    slope: 4,
    top_row: 0,
    crossing: 60,
    edge_crossing: 158,
    top_crossing: 158,
    blank: -6,
    pull: 0,
    heavy_pull: 0,
    scale: 40,
};

const TOP_ROW: Terms = Terms {
    astray: -15,
    edge_astray: -20,
    corner_astray: 14,
    off_line: 18,
    off_edge: 39,
    step: 12,
    step_to_edge: 16,
    step_along_home_edge: 8,
    step_along_edge: 2,
    square: 18,
    diagonal: 2,
    slope: 0,
    top_row: 120,
    crossing: 65,
    edge_crossing: 150,
    top_crossing: 320,
    blank: 0,
    pull: 45,
    heavy_pull: 0,
    scale: 50,
};

/// Each cell of height beyond this adds `HEAVY_PULL_PER_ROW`. On a large board there is always
/// something else to gain, and the blank would never get round to the top row.
const LIGHT_PULL_HEIGHT: usize = 10;
const HEAVY_PULL_PER_ROW: i32 = 9;

/// What each row beyond a square adds to the pull. The row's last tiles come from far down a narrow
/// board, with little to gain on the way.
const PULL_PER_EXTRA_ROW: i32 = 5;

/// The score of one stage.
#[derive(Clone, Copy)]
pub struct Weights {
    pub goal: Goal,
    shape: Shape,
    blank_home: (usize, usize),
    terms: Terms,
    divisor: i32,
}

impl Weights {
    /// The weights for reaching `goal` on `grid`. Variation 0 is the fitted one.
    pub fn new(goal: Goal, grid: &Grid, variation: u32) -> Self {
        let shape = grid.shape;
        let mut terms = if goal == Goal::Board { BOARD } else { TOP_ROW };
        if variation > 0 {
            let mut random = Random::new(variation);
            let Terms { square, diagonal, off_line, off_edge, step_to_edge, crossing, .. } =
                &mut terms;
            for term in [square, diagonal, off_line, off_edge, step_to_edge, crossing] {
                let percent = 100 - VARIATION_PERCENT + random.below(2 * VARIATION_PERCENT + 1);
                *term = *term * percent as i32 / 100;
            }
        }
        terms.heavy_pull +=
            HEAVY_PULL_PER_ROW * shape.height.saturating_sub(LIGHT_PULL_HEIGHT) as i32;
        terms.pull += PULL_PER_EXTRA_ROW * (shape.height - shape.width) as i32;
        let blank_home = shape.locate(grid.home(grid.blank));
        Self { goal, shape, blank_home, terms, divisor: terms.scale * shape.height as i32 }
    }

    /// What a tile costs on a cell.
    #[inline(always)]
    pub fn tile_cost(&self, (x, y): (usize, usize), (home_x, home_y): (usize, usize)) -> i16 {
        let Self { shape: Shape { width, height }, blank_home, terms, .. } = self;
        let axis_cost = |gap: i32, across: i32, along: i32, now_along: i32| {
            let step = terms.step
                + gap * terms.square
                + across * terms.step_to_edge
                + along * terms.step_along_home_edge
                + now_along * terms.step_along_edge;
            gap * step + gap.min(1) * (terms.off_line + across * terms.off_edge)
        };
        let (dx, dy) = (x.abs_diff(home_x) as i32, y.abs_diff(home_y) as i32);
        let (edge_x, edge_y) = (edge(home_x, *width), edge(home_y, *height));
        let astray = terms.astray
            + (edge_x + edge_y) * terms.edge_astray
            + edge_x * edge_y * terms.corner_astray;
        let cost = axis_cost(dx, edge_x, edge_y, edge(y, *height))
            + axis_cost(dy, edge_y, edge_x, edge(x, *width))
            + dx * dy * terms.diagonal
            + (dx + dy).min(1) * astray;

        let from_blank =
            |x: usize, y: usize| (x.abs_diff(blank_home.0) + y.abs_diff(blank_home.1)) as i32;
        let from_middle = from_blank(home_x, home_y) - ((width + height) / 2 - 1) as i32;
        let percent = 100 + terms.slope * from_middle + i32::from(home_y == 0) * terms.top_row;
        // The blank moves against the tile, so its own cost can be charged to the tile.
        let blank = -100 * terms.blank * from_blank(x, y);
        ((cost * percent + blank) / self.divisor) as i16
    }

    /// What a pair that must pass each other costs in row `y`, and in column `x`.
    pub fn crossing_costs(&self, x: usize, y: usize) -> [i16; 2] {
        let by_edge = [self.terms.crossing, self.terms.edge_crossing];
        let row = if y == 0 {
            self.terms.top_crossing
        } else {
            by_edge[edge(y, self.shape.height) as usize]
        };
        let column = by_edge[edge(x, self.shape.width) as usize];
        [row, column].map(|cost| (cost * 100 / self.divisor) as i16)
    }

    /// What a load of `mass` costs for each unit of its moment about the blank.
    pub fn pull(&self, mass: i32) -> i32 {
        let pull =
            (self.terms.pull << PULL_SHIFT) / mass + (self.terms.heavy_pull << PULL_SHIFT) / 64;
        pull * 100 / self.divisor
    }
}

/// 1 at either end of a side, or else 0.
#[inline(always)]
fn edge(place: usize, side: usize) -> i32 {
    i32::from(place == 0 || place == side - 1)
}
