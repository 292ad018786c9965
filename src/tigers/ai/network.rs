//! A small neural network that estimates the exact value of a position. `training/` makes it.
//!
//! It runs on integers, so every platform gets the same answer, and needs no SIMD: four 16-bit sums
//! share one 64-bit word, and since it is trained to keep most units at zero, few rows are added.

use std::sync::LazyLock;

use super::features::{INPUTS, inputs};
use super::packing::unpack;
use super::symmetry::Symmetry;
use crate::tigers::{Position, Side};

/// With at least this many sheep the question is whether they win; with fewer, whether they lose.
/// Neither the other question nor its rare exceptions need a network: the search sees those.
pub const SAFE_FLOCK: u32 = 10;

/// The kinds of position, as [`kind`] numbers them.
pub const KINDS: usize = 4;

/// The shape of one layer. In a weights file it is, for each copy, a row of weights for each
/// input and then one for the biases.
#[derive(Clone, Copy)]
pub struct Layer {
    /// The number of inputs.
    pub inputs: usize,
    /// The number of outputs.
    pub outputs: usize,
    /// A position uses the copy that its [`kind`] gives, modulo this power of two.
    pub copies: usize,
    /// The integer that stands for a weight of 1.
    pub scale: i32,
}

impl Layer {
    const fn weights(self) -> usize {
        self.copies * (self.inputs + 1) * self.outputs
    }
}

/// The layers, each but the last followed by a rectifier. Their sizes trade accuracy for the size
/// of the binary. The outputs are the two parts of a [`Forecast`].
pub const LAYERS: [Layer; 5] = [
    Layer { inputs: INPUTS, outputs: 256, copies: 1, scale: ACTIVE },
    Layer { inputs: 256, outputs: 128, copies: 1, scale: WEIGHT },
    Layer { inputs: 128, outputs: 64, copies: 1, scale: WEIGHT },
    Layer { inputs: 64, outputs: 32, copies: KINDS, scale: WEIGHT },
    Layer { inputs: 32, outputs: 2, copies: KINDS, scale: WEIGHT },
];

const HIDDEN: usize = LAYERS.len() - 1;
const HEAD: Layer = LAYERS[HIDDEN];
const WIDEST: usize = LAYERS[0].outputs;

/// An activation of 1, and a weight of 1. Their product leaves a 16-bit sum room for ±64, about
/// three times what is seen.
const ACTIVE: i32 = 16;
const WEIGHT: i32 = 32;

/// The number that stands for 1 in a [`Forecast`].
pub const UNIT: i32 = ACTIVE * WEIGHT;

/// Eight words of four sums each: as many as stay in registers.
type Run = [u64; 8];
const RUN_SUMS: usize = 32;
const FIRST_WIDTH: usize = WIDEST / RUN_SUMS;

/// A sum is kept with its top bit flipped, so that it never borrows from its neighbour.
const TOP_BITS: u64 = 0x8000_8000_8000_8000;
const LOW_BITS: u64 = TOP_BITS >> 15;

static EMBEDDED: LazyLock<Network> = LazyLock::new(|| Network::new(include_bytes!("weights.bin")));

/// What the network says of the side that is playing for a win, in [`UNIT`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// The log-odds that it can force one.
    pub odds: i32,
    /// If it can, and there are no stacks: the square root of the sheep moves that this takes.
    pub root_distance: i32,
}

/// The side that is playing for a win.
#[inline(always)]
pub fn contender(position: &Position) -> Side {
    if position.sheep_count() >= SAFE_FLOCK { Side::Sheep } else { Side::Tigers }
}

/// A number below [`KINDS`] for the contender and the side to move.
#[inline(always)]
pub fn kind(position: &Position) -> usize {
    2 * usize::from(contender(position) == Side::Tigers)
        + usize::from(position.turn() == Some(Side::Tigers))
}

/// Where a layer begins in a weights file.
const fn start_of(layer: usize) -> usize {
    if layer == 0 { 0 } else { start_of(layer - 1) + LAYERS[layer - 1].weights() }
}

/// Weights, laid out for speed.
pub struct Network {
    hidden: Vec<Run>,
    head: Vec<i8>,
}

impl Network {
    /// The network in a weights file, which must have been made for [`LAYERS`].
    pub fn new(file: &[u8]) -> Self {
        let weights = unpack(file);
        debug_assert_eq!(weights.len(), start_of(LAYERS.len()), "the file is for other layers");
        let (hidden, head) = weights.split_at(const { start_of(HIDDEN) });
        let mut runs = vec![Run::default(); hidden.len() / RUN_SUMS];
        for (index, &weight) in hidden.iter().enumerate() {
            let word = &mut runs[index / RUN_SUMS][index % 8];
            *word = word.wrapping_add((weight as u64) << (index % RUN_SUMS / 8 * 16));
        }
        Self { hidden: runs, head: head.to_vec() }
    }

    /// The network that ships in the engine.
    pub fn embedded() -> &'static Self {
        &EMBEDDED
    }
}

/// The rows of a layer that count, each with its factor.
struct Terms {
    terms: [(u16, i16); WIDEST + 1],
    length: usize,
}

impl Terms {
    const EMPTY: Self = Self { terms: [(0, 0); WIDEST + 1], length: 0 };

    #[inline(always)]
    fn push(&mut self, row: usize, factor: i32) {
        self.terms[self.length] = (row as u16, factor as i16);
        self.length += 1;
    }

    /// Takes the positive sums of a layer's run number `column`, divided by `1 << shift`.
    #[inline(always)]
    fn push_positive(&mut self, run: &Run, column: usize, shift: u32) {
        let top = |word: usize| (run[word] & TOP_BITS) >> (15 - word);
        let mut positive = top(0) | top(1) | top(2) | top(3) | top(4) | top(5) | top(6) | top(7);
        while positive != 0 {
            let bit = positive.trailing_zeros() as usize;
            let (word, lane) = (bit % 8, bit / 16);
            let sum = (run[word] >> (lane * 16)) as i32 & 0x7fff;
            self.push(column * RUN_SUMS + lane * 8 + word, sum >> shift);
            positive &= positive - 1;
        }
    }

    /// Adds to `run` its part of each row. The first row's is `rows[0]`, and a row has `width` runs.
    /// The words are spelled out because a build for size unrolls no loop.
    #[inline(always)]
    fn add_to(&self, run: &mut Run, rows: &[Run], width: usize) {
        let [mut a, mut b, mut c, mut d, mut e, mut f, mut g, mut h] = *run;
        for &(row, factor) in &self.terms[..self.length] {
            let row = &rows[usize::from(row) * width];
            let plus =
                |sum: u64, word: usize| sum.wrapping_add(row[word].wrapping_mul(factor as u64));
            (a, b, c, d) = (plus(a, 0), plus(b, 1), plus(c, 2), plus(d, 3));
            (e, f, g, h) = (plus(e, 4), plus(f, 5), plus(g, 6), plus(h, 7));
        }
        *run = [a, b, c, d, e, f, g, h];
    }
}

/// The first layer's sums for some inputs.
#[derive(Clone, Copy)]
struct Accumulator {
    inputs: u128,
    sums: [Run; FIRST_WIDTH],
}

impl Accumulator {
    /// Moves on to `inputs`, and lists the rows by which the sums must change.
    #[inline(always)]
    fn switch_to(&mut self, inputs: u128, changes: &mut Terms) {
        let changed = inputs ^ std::mem::replace(&mut self.inputs, inputs);
        changes.length = 0;
        let mut list = |first: usize, mut changed: u64, on: u64| {
            while changed != 0 {
                let bit = changed.trailing_zeros();
                changes.push(first + bit as usize, 2 * (on >> bit & 1) as i32 - 1);
                changed &= changed - 1;
            }
        };
        list(0, changed as u64, inputs as u64);
        list(64, (changed >> 64) as u64, (inputs >> 64) as u64);
    }
}

/// Runs a network on one position after another.
pub struct Forecaster<'a> {
    network: &'a Network,
    /// The latest position seen through each symmetry. The next one differs in only a few inputs.
    latest: [Accumulator; Symmetry::COUNT],
    /// What goes into a layer, and what comes out.
    terms: [Terms; 2],
}

impl<'a> Forecaster<'a> {
    /// Prepares to run `network`.
    pub fn new(network: &'a Network) -> Self {
        let biases = &network.hidden[INPUTS * FIRST_WIDTH..];
        let sums = std::array::from_fn(|run| biases[run].map(|word| word.wrapping_add(TOP_BITS)));
        let latest = [Accumulator { inputs: 0, sums }; Symmetry::COUNT];
        Self { network, latest, terms: [Terms::EMPTY; 2] }
    }

    /// The forecast for `position`, which has a side to move.
    pub fn forecast(&mut self, position: &Position) -> Forecast {
        let (kind, symmetry) = (kind(position), Symmetry::for_tigers(position.tigers()));
        let [input, output] = &mut self.terms;
        let (mut input, mut output) = (input, output);

        let latest = &mut self.latest[symmetry.index()];
        latest.switch_to(inputs(position, symmetry), input);
        output.length = 0;
        for (column, run) in latest.sums.iter_mut().enumerate() {
            input.add_to(run, &self.network.hidden[column..], FIRST_WIDTH);
            output.push_positive(run, column, 0);
        }

        let mut start = const { start_of(1) / RUN_SUMS };
        for layer in &LAYERS[1..HIDDEN] {
            (input, output) = (output, input);
            let width = layer.outputs / RUN_SUMS;
            let copy = (layer.inputs + 1) * width;
            let rows = &self.network.hidden[start + (kind & (layer.copies - 1)) * copy..];
            later_layer(input, layer, rows, output);
            start += layer.copies * copy;
        }
        output.push(HEAD.inputs, ACTIVE);
        head(output, &self.network.head[kind * HEAD.weights() / HEAD.copies..])
    }
}

#[inline(always)]
fn later_layer(input: &mut Terms, layer: &Layer, rows: &[Run], output: &mut Terms) {
    /// Half a step is added so that the shift rounds to the nearest.
    const START: u64 = TOP_BITS + LOW_BITS * WEIGHT as u64 / 2;
    let width = layer.outputs / RUN_SUMS;
    input.push(layer.inputs, ACTIVE);
    output.length = 0;
    for column in 0..width {
        let mut run = [START, START, START, START, START, START, START, START];
        input.add_to(&mut run, &rows[column..], width);
        output.push_positive(&run, column, WEIGHT.ilog2());
    }
}

#[inline(always)]
fn head(input: &Terms, weights: &[i8]) -> Forecast {
    let (rows, _) = weights.as_chunks();
    let mut forecast = Forecast { odds: 0, root_distance: 0 };
    for &(row, factor) in &input.terms[..input.length] {
        let [odds, distance] = rows[usize::from(row)];
        forecast.odds += i32::from(odds) * i32::from(factor);
        forecast.root_distance += i32::from(distance) * i32::from(factor);
    }
    forecast
}
