//! The easy level, which plays by rules of thumb and does not search.

use super::evaluation::{Evaluation, plain};
use super::score::Score;
use super::{Choice, mover};
use crate::random::Random;
use crate::tigers::{Game, Move, Side};

/// Tigers eat when they can, and otherwise step anywhere. Sheep leave the tigers as little to do as
/// they can, and take back their last move only when they have no other.
pub fn choose(game: &Game, random: &mut Random, nodes: u32) -> Option<Choice> {
    let side = mover(game);
    let position = game.position().with_turn(side);
    let own_last = game.history().played().iter().rev().nth(1);
    let merit = |mv: Move| match side {
        Side::Tigers => Score::from(mv.captured().is_some()),
        Side::Sheep if own_last == Some(&Move { from: mv.to, to: mv.from }) => Score::MIN,
        Side::Sheep => plain(&position.after(mv)),
    };
    let moves: Vec<Move> = position.moves().collect();
    let mv = *moves.iter().max_by_key(|&&mv| (merit(mv), random.below(u32::MAX)))?;
    let outlook = Evaluation::Plain.outlook(plain(&position.after(mv)));
    Some(Choice { mv, outlook, depth: 1, nodes: nodes.min(moves.len() as u32) })
}
