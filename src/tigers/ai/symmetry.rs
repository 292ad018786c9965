//! The eight ways to turn and flip the board, none of which changes a position's value.

/// One of the board's symmetries: a transposition, a flip of the rows and a flip of the columns,
/// each taken or not, in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

const TRANSPOSE: u8 = 4;
const FLIP_ROWS: u8 = 2;
const FLIP_COLUMNS: u8 = 1;

const TOP_ROW: u32 = 0b11111;
const LEFT_COLUMN: u32 = 0x10_8421;
const DIAGONAL: u32 = 0x104_1041;

impl Symmetry {
    /// The symmetry that moves nothing.
    pub const IDENTITY: Self = Self(0);

    /// All eight, the identity first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The image of a set of points.
    #[inline(always)]
    pub fn apply(self, mut points: u32) -> u32 {
        if self.0 & TRANSPOSE != 0 {
            points = exchange(points, (DIAGONAL >> 6) << 1, 4);
            points = exchange(points, (DIAGONAL >> 12) << 2, 8);
            points = exchange(points, (DIAGONAL >> 18) << 3, 12);
            points = exchange(points, (DIAGONAL >> 24) << 4, 16);
        }
        if self.0 & FLIP_ROWS != 0 {
            points = exchange(exchange(points, TOP_ROW, 20), TOP_ROW << 5, 10);
        }
        if self.0 & FLIP_COLUMNS != 0 {
            points = exchange(exchange(points, LEFT_COLUMN, 4), LEFT_COLUMN << 1, 2);
        }
        points
    }

    /// Moves one value for each stack point (b4, d4, b2, d2) along with the board.
    #[inline(always)]
    pub fn apply_to_stacks(self, [mut a, mut b, mut c, mut d]: [u8; 4]) -> [u8; 4] {
        if self.0 & TRANSPOSE != 0 {
            (b, c) = (c, b);
        }
        if self.0 & FLIP_ROWS != 0 {
            (a, b, c, d) = (c, d, a, b);
        }
        if self.0 & FLIP_COLUMNS != 0 {
            (a, b, c, d) = (b, a, d, c);
        }
        [a, b, c, d]
    }

    /// The first symmetry that takes `points` to their least image.
    pub fn least_for(points: u32) -> Self {
        Self::all().min_by_key(|symmetry| symmetry.apply(points)).unwrap_or(Self::IDENTITY)
    }
}

/// Exchanges the bits of `lower` with those `distance` above them.
#[inline(always)]
fn exchange(bits: u32, lower: u32, distance: u32) -> u32 {
    let differing = (bits ^ (bits >> distance)) & lower;
    bits ^ differing ^ (differing << distance)
}
