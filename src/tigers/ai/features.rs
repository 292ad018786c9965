//! What the network is told about a position.

use super::symmetry::Symmetry;
use crate::tigers::lines::{ALL, LEFT_COLUMN, POINTS};
use crate::tigers::{MIN_SHEEP, Position, Side};

/// The network's inputs, each of which is on or off.
pub const INPUTS: usize = 128;

/// Flocks of this size and above share one input.
const LARGE_FLOCK: u32 = 19;

/// For each number of extra sheep on a stack, one input each for at least one, two and three.
const STACK_INPUTS: [u32; 8] = [0, 0b1, 0b11, 0b111, 0b111, 0b111, 0b111, 0b111];

const RIGHT_COLUMN: u32 = LEFT_COLUMN << 4;
const WITH_DIAGONALS: u32 = 0x155_5555;

/// For each of the four ways that lines run: how far the index rises in a step, and the points from
/// which such a step can be made. Those on the bottom row step off the end of the set.
const LINES: [(u32, u32); 4] = [
    (1, !RIGHT_COLUMN),
    (5, ALL),
    (6, WITH_DIAGONALS & !RIGHT_COLUMN),
    (4, WITH_DIAGONALS & !LEFT_COLUMN),
];

/// The inputs that are on for `position`, seen through `symmetry`: four sets of points, then the
/// stacks, the size of the flock and the side to move.
///
/// The last two sets follow from the first two, but a small network would spend much of itself on
/// working them out.
#[inline(always)]
pub fn inputs(position: &Position, symmetry: Symmetry) -> u128 {
    let (tigers, sheep) = (symmetry.apply(position.tigers()), symmetry.apply(position.sheep()));
    let empty = ALL & !(tigers | sheep);
    let [a, b, c, d] = LINES;
    let (options, exposed) = {
        let along = |line| threats(line, tigers, sheep);
        let [a, b, c, d] = [along(a), along(b), along(c), along(d)];
        (a.0 | b.0 | c.0 | d.0, a.1 | b.1 | c.1 | d.1)
    };

    let [a, b, c, d] = symmetry.apply_to_stacks(position.extra());
    let stack = |extra: u8| STACK_INPUTS[usize::from(extra) % STACK_INPUTS.len()];
    let stacks = stack(a) | stack(b) << 3 | stack(c) << 6 | stack(d) << 9;
    let flock = position.sheep_count().clamp(MIN_SHEEP, LARGE_FLOCK) - MIN_SHEEP;
    let turn = u32::from(position.turn() == Some(Side::Tigers));
    let rest = stacks | 1 << (12 + flock) | 1 << (26 + turn);

    u128::from(tigers)
        | u128::from(empty) << POINTS
        | u128::from(options) << (2 * POINTS)
        | u128::from(exposed) << (3 * POINTS)
        | u128::from(rest) << (4 * POINTS)
}

/// Along lines that run one way: the points that a tiger can step to or jump over, and the sheep
/// that have no sheep on either side.
#[inline(always)]
fn threats((step, starts): (u32, u32), tigers: u32, sheep: u32) -> (u32, u32) {
    let ahead = |points: u32| (points & starts) << step;
    let behind = |points: u32| points >> step & starts;
    let (open, empty) = (ALL & !sheep, ALL & !(sheep | tigers));
    let steps = (ahead(tigers) | behind(tigers)) & empty;
    let jumps = (ahead(tigers) & behind(empty) | behind(tigers) & ahead(empty)) & sheep;
    (steps | jumps, ahead(open) & behind(open) & sheep)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;
    use crate::tigers::lines::points;
    use crate::tigers::{Move, Point};

    #[test]
    fn the_derived_sets_agree_with_the_rules_in_every_orientation() {
        let mut random = Random::new(1);
        for _ in 0..5_000 {
            let tigers = 1 << random.below(25) | 1 << random.below(25);
            let sheep = random.below(ALL) & !tigers;
            let Some(position) = Position::from_sets(sheep, tigers, [0; 4], Side::Tigers) else {
                continue;
            };
            let options =
                position.moves().fold(0, |set, mv| set | mv.captured().unwrap_or(mv.to).bit());
            let leaps = points(!sheep)
                .flat_map(|from| points(from.landings() & !sheep).map(move |to| Move { from, to }));
            let exposed =
                leaps.filter_map(Move::captured).map(Point::bit).fold(0, |a, b| a | b) & sheep;
            for symmetry in Symmetry::all() {
                let set =
                    |index: usize| (inputs(&position, symmetry) >> (index * POINTS)) as u32 & ALL;
                assert_eq!(
                    [set(2), set(3)],
                    [options, exposed].map(|set| symmetry.apply(set)),
                    "{position}"
                );
            }
        }
    }
}
