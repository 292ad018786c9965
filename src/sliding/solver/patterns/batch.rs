//! Expands a few hundred positions at once.
//!
//! One position at a time, the processor mostly waits: for a table entry to arrive from memory,
//! and then to recover from having guessed wrong whether it prunes. Here each pass is a loop with
//! no branch that depends on the data, so that many lookups are in flight together. A pass writes
//! every result, and keeps one only by advancing its output index.

use super::node::{MOVE_BITS, MoveId, Moves, Node, Probe};
use crate::sliding::solver::memory::{boxed_array, scatter};

/// The most parents in a batch. More would hide no more latency, and would overshoot a solution.
pub const MAX_PARENTS: usize = 256;

/// Room for three children a parent, rounded up to a power of two.
const MAX_CHILDREN: usize = 4 * MAX_PARENTS;

/// Where an edge holds its move's setbacks. Below are its parent's index and its [`MoveId`].
const SETBACKS_SHIFT: u32 = 16;

/// Lists the moves out of a batch, and turns those within the bound into nodes.
pub struct Batch {
    edges: Box<[u32; MAX_CHILDREN]>,
    probes: Box<[Probe; MAX_CHILDREN]>,
    count: usize,
}

impl Batch {
    pub fn new() -> Self {
        Self { edges: boxed_array(0), probes: boxed_array(Probe::default()), count: 0 }
    }

    /// Lists `moves` for a lone parent.
    pub fn list_first(&mut self, moves: impl Iterator<Item = MoveId>) {
        self.count = self.edges.iter_mut().zip(moves).map(|(edge, id)| *edge = id as u32).count();
    }

    /// Lists the moves out of `parents`.
    #[inline(never)]
    pub fn list(&mut self, moves: &Moves, parents: &[Node]) {
        let edges = &mut *self.edges;
        let (mut count, mut parent_bits) = (0, 0);
        for parent in parents {
            let next = moves.successors(parent);
            let room = &mut edges[count..count + 3];
            room[0] = parent_bits | next.moves[0];
            room[1] = parent_bits | next.moves[1];
            room[2] = parent_bits | next.moves[2];
            count = (count + next.count as usize) % MAX_CHILDREN;
            parent_bits += 1 << MOVE_BITS;
        }
        self.count = count;
    }

    /// Drops the moves that the tables rule out.
    #[inline(never)]
    pub fn prune(&mut self, moves: &Moves, entries: &[u8], parents: &[Node]) {
        let edges = &mut *self.edges;
        let probes = &mut self.probes[..self.count];
        for (probe, &edge) in probes.iter_mut().zip(&*edges) {
            let parent = parent_of(edge, parents);
            probe.aim(parent, moves.effect(parent, edge));
        }
        // The shorter this loop, the more of its cache misses overlap.
        for probe in &mut *probes {
            probe.fetch(entries);
        }
        let mut kept = 0;
        for (index, probe) in probes.iter().enumerate() {
            edges[kept % MAX_CHILDREN] = edges[index] | probe.setbacks() << SETBACKS_SHIFT;
            kept += usize::from(probe.is_affordable());
        }
        self.count = kept;
    }

    /// Makes the moves that are left, and returns how many led to positions not `seen` before.
    /// Their links count parents from `first`.
    #[inline(never)]
    pub fn make(
        &self,
        moves: &Moves,
        (first, parents): (usize, &[Node]),
        seen: &mut Seen,
        children: &mut [Node],
    ) -> usize {
        let mut kept = 0;
        for &edge in &self.edges[..self.count] {
            let parent = parent_of(edge, parents);
            let child = &mut children[kept];
            child.link = ((first as u32) << MOVE_BITS) + edge % (1 << SETBACKS_SHIFT);
            moves.effect(parent, edge).apply(parent, edge >> SETBACKS_SHIFT, child);
            kept += usize::from(seen.insert(child));
        }
        kept
    }
}

#[inline(always)]
fn parent_of(edge: u32, parents: &[Node]) -> &Node {
    &parents[(edge >> MOVE_BITS) as usize % MAX_PARENTS]
}

/// Recently reached positions. It forgets freely, but never mistakes one position for another:
/// the hash is one to one, and a slot's index and entry hold all of it between them.
pub struct Seen {
    slots: Vec<u64>,
    shift: u32,
}

impl Seen {
    /// Matches no node, since a slack is below 128.
    const EMPTY: u64 = 0xFF;

    /// A table with an index of `bits` bits, which must be at least eight.
    pub fn new(bits: u32) -> Self {
        Self { slots: vec![Self::EMPTY; 1 << bits], shift: u64::BITS - bits }
    }

    /// Records a node. Returns false if it was there already, with as much slack.
    #[inline(always)]
    fn insert(&mut self, node: &Node) -> bool {
        let hash = scatter(node.tiles);
        let entry = hash << 8 | u64::from(node.slack(0));
        let old = std::mem::replace(&mut self.slots[(hash >> self.shift) as usize], entry);
        old.wrapping_sub(entry) >= 64
    }
}
