//! The little linear algebra that training needs.
//!
//! It is written out, and not left to a library, so that every sum is taken in one order whatever
//! the processor's vector width: the same seed then gives the same weights on every machine.

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;

/// The numbers in one [`Vector`].
pub const LANES: usize = 16;

/// A few numbers that fill one cache line, and that the compiler keeps in vector registers.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Vector([f32; LANES]);

impl Vector {
    const ZERO: Self = Self([0.0; LANES]);
}

/// A matrix, stored row by row. A row is a whole number of vectors.
#[derive(Clone, Debug, PartialEq)]
pub struct Matrix {
    width: usize,
    vectors: Vec<Vector>,
}

impl Matrix {
    /// A matrix of zeros, with `columns` rounded up to whole vectors.
    pub fn new(rows: usize, columns: usize) -> Self {
        let width = columns.div_ceil(LANES);
        Self { width, vectors: vec![Vector::ZERO; rows * width] }
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.vectors.len() / self.width
    }

    /// The length of a row.
    pub fn columns(&self) -> usize {
        self.width * LANES
    }

    /// One row.
    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Vector] {
        &self.vectors[row * self.width..][..self.width]
    }

    /// One row, to change.
    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [Vector] {
        &mut self.vectors[row * self.width..][..self.width]
    }

    /// All entries, row by row.
    #[inline(always)]
    pub fn values(&self) -> &[f32] {
        bytemuck::cast_slice(&self.vectors)
    }

    /// All entries, to change.
    #[inline(always)]
    pub fn values_mut(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(&mut self.vectors)
    }

    /// Scales it so that the root of the sum of its squares is `norm`, unless it is all zeros.
    pub fn set_norm(&mut self, norm: f32) {
        self.scale(norm / dot(&self.vectors, &self.vectors).sqrt().max(1e-20));
    }

    fn scale(&mut self, factor: f32) {
        self.values_mut().iter_mut().for_each(|value| *value *= factor);
    }

    /// Its mirror image in the diagonal, with rows padded to whole vectors.
    fn transposed(&self) -> Self {
        let mut result = Self::new(self.columns(), self.rows());
        let stride = result.columns();
        for (row, values) in self.values().chunks_exact(self.columns()).enumerate() {
            let column = result.values_mut()[row..].iter_mut().step_by(stride);
            column.zip(values).for_each(|(entry, value)| *entry = *value);
        }
        result
    }

    /// Adds to `sum` each listed row, times its factor.
    #[inline(always)]
    pub fn add_rows_to(
        &self,
        sum: &mut [Vector],
        rows: impl Iterator<Item = (usize, f32)> + Clone,
    ) {
        let sum = bytemuck::cast_slice_mut(sum);
        let mut done = self.add_runs_to::<{ 8 * LANES }>(sum, 0, rows.clone());
        done = self.add_runs_to::<{ 4 * LANES }>(sum, done, rows.clone());
        done = self.add_runs_to::<{ 2 * LANES }>(sum, done, rows.clone());
        self.add_runs_to::<LANES>(sum, done, rows);
    }

    /// Does as many runs of `RUN` columns as fit from `start` on, and returns where they end.
    /// A run's totals stay in registers throughout.
    #[inline(always)]
    fn add_runs_to<const RUN: usize>(
        &self,
        sum: &mut [f32],
        mut start: usize,
        rows: impl Iterator<Item = (usize, f32)> + Clone,
    ) -> usize {
        for run in sum[start..].as_chunks_mut::<RUN>().0 {
            let mut totals = *run;
            for (row, factor) in rows.clone() {
                let terms = &self.values()[row * self.columns() + start..][..RUN];
                for (total, term) in totals.iter_mut().zip(terms) {
                    *total = factor.mul_add(*term, *total);
                }
            }
            *run = totals;
            start += RUN;
        }
        start
    }

    /// Roughly the nearest matrix whose singular values are all 1, by Newton-Schulz iteration.
    pub fn orthogonalised(&self) -> Self {
        /// The polynomial of the Muon optimiser: it raises small singular values fast, at the price
        /// of leaving them only near 1.
        const POLYNOMIAL: [f32; 3] = [3.4445, -4.775, 2.0315];
        const ITERATIONS: usize = 5;

        let is_tall = self.rows() > self.columns();
        let mut wide = if is_tall { self.transposed() } else { self.clone() };
        wide.set_norm(1.0);
        for _ in 0..ITERATIONS {
            let mut gram = Self::new(wide.rows(), wide.rows());
            add_product(&mut gram, 1.0, &wide, &wide.transposed());
            let mut factor = gram.clone();
            factor.scale(POLYNOMIAL[1]);
            add_product(&mut factor, POLYNOMIAL[2], &gram, &gram);
            let before = wide.clone();
            wide.scale(POLYNOMIAL[0]);
            add_product(&mut wide, 1.0, &factor, &before);
        }
        let mut result = if is_tall { wide.transposed() } else { wide };
        result.vectors.truncate(self.vectors.len());
        result
    }
}

/// Adds `factor × left × right` to `sum`.
#[multiversion(targets("x86_64+avx512f+fma", "x86_64+avx2+fma"))]
fn add_product(sum: &mut Matrix, factor: f32, left: &Matrix, right: &Matrix) {
    for row in 0..sum.rows() {
        let factors = &numbers(left.row(row))[..right.rows()];
        right.add_rows_to(sum.row_mut(row), factors.iter().map(|entry| entry * factor).enumerate());
    }
}

/// The numbers in `vectors`.
#[inline(always)]
pub fn numbers(vectors: &[Vector]) -> &[f32] {
    bytemuck::cast_slice(vectors)
}

/// Adds `factor × terms` to `sums`.
#[inline(always)]
pub fn add_scaled(sums: &mut [Vector], factor: f32, terms: &[Vector]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        let (mut total, term) = (sum.0, term.0);
        for (total, term) in total.iter_mut().zip(term) {
            *total = factor.mul_add(term, *total);
        }
        sum.0 = total;
        // Stops the compiler from vectorising across the loop, which it does with slow gathers.
        std::hint::black_box(());
    }
}

/// The dot product.
#[inline(always)]
pub fn dot(left: &[Vector], right: &[Vector]) -> f32 {
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = left.0[lane].mul_add(right.0[lane], *sum);
        }
    }
    // Keeps the narrow sums below from narrowing the loop above.
    let sums = std::hint::black_box(sums);
    let eight: [f32; 8] = std::array::from_fn(|lane| sums[lane] + sums[lane + 8]);
    let four: [f32; 4] = std::array::from_fn(|lane| eight[lane] + eight[lane + 4]);
    (four[0] + four[2]) + (four[1] + four[3])
}

/// Lists the entries of `values` that are above zero, with their places.
#[inline(always)]
pub fn list_positive(values: &[f32], list: &mut Vec<(usize, f32)>) {
    list.clear();
    for (group, values) in values.as_chunks::<32>().0.iter().enumerate() {
        let mut positive = 0u32;
        for (index, value) in values.iter().enumerate() {
            positive |= u32::from(*value > 0.0) << index;
        }
        while positive != 0 {
            let index = positive.trailing_zeros() as usize;
            list.push((group * 32 + index, values[index]));
            positive &= positive - 1;
        }
    }
}
