//! Shares a solver's time between beam passes and the proof, and sizes each beam to fit.
//!
//! The two take turns. Passes grow wider by a large factor, so that there is a fair answer early
//! and yet nearly all of the time goes to the last one. Widths follow from the speed measured so
//! far, so a slow or busy device gets a longer solution rather than a late one.

/// The width of the first pass, which takes about a millisecond on a 5x5.
const FIRST_WIDTH: f64 = 128.0;

/// Below this width a beam stalls more than it gains.
const MIN_WIDTH: f64 = 24.0;

/// How much wider each pass is than the one before.
const WIDENING: f64 = 16.0;

/// A pass takes all the time left unless it would then be this much wider than the one before.
const MAX_WIDENING: f64 = 200.0;

/// A first pass takes all the time left unless it would then be this much wider than usual.
const MAX_FIRST_WIDENING: f64 = 10.0;

/// The part of the whole time that no pass plans to use, in case the thread is held up.
const RESERVE: f64 = 0.06;

/// The speed assumed before any is measured, in positions a millisecond.
const ASSUMED_SPEED: f64 = 12_000.0;

/// The proof's turn lasts at most this many times as long as the pass before it.
const PROOF_SHARE: f64 = 8.0;

/// With tables, the proof's turn is this much longer. Most 4x4 boards need no second turn.
const TABLES_TURN_MS: f64 = 30.0;

/// With tables, a pass is only a safeguard and takes at most this part of the time left.
const SAFEGUARD_SHARE: f64 = 0.4;

/// The share that a proof out of reach still gets, since it raises the lower bound.
const HOPELESS_SHARE: f64 = 0.02;

/// The least that a proof without tables is given in each turn, if it looks within reach.
const PLAIN_TURN_MS: f64 = 10.0;

/// How much longer ruling out a length takes than ruling out the one before.
const PROOF_GROWTH: f64 = 5.0;

/// One solver's plan. All times are in milliseconds since the solver was made.
pub struct Schedule {
    deadline: f64,
    has_tables: bool,
    now: f64,
    /// When the current turn began.
    turn_start: f64,
    /// The time that the proof has had in all.
    proof_ms: f64,
    /// The time that the last pass took.
    pass_ms: f64,
    passes: u32,
    /// The widest that the current or last pass may be.
    width_limit: f64,
    /// The positions that beams have lately handled, and the time that took.
    recent_work: f64,
    recent_ms: f64,
}

impl Schedule {
    pub fn new(deadline: f64, has_tables: bool) -> Self {
        Self {
            deadline,
            has_tables,
            now: 0.0,
            turn_start: 0.0,
            proof_ms: 0.0,
            pass_ms: 0.0,
            passes: 0,
            // With no deadline to guard against, the first and narrowest pass is skipped.
            width_limit: if deadline.is_finite() { 0.0 } else { FIRST_WIDTH },
            recent_work: ASSUMED_SPEED,
            recent_ms: 1.0,
        }
    }

    /// Moves the clock on, charging the time to the pass or else to the proof.
    pub fn set_clock(&mut self, now: f64, in_pass: bool) {
        let spent = (now - self.now).max(0.0);
        self.now += spent;
        if in_pass {
            self.recent_ms += spent;
        } else {
            self.proof_ms += spent;
        }
    }

    /// Notes that a pass has handled `work` more positions.
    pub fn count_work(&mut self, work: usize) {
        self.recent_work += work as f64;
        // Speed changes as the code is compiled and as other work comes and goes.
        if self.recent_ms > self.now / 4.0 + PLAIN_TURN_MS {
            self.recent_work /= 2.0;
            self.recent_ms /= 2.0;
        }
    }

    /// How many passes have begun.
    pub fn passes(&self) -> u32 {
        self.passes
    }

    /// Whether the proof should go on, when the best solution is `gap` moves above the bound.
    pub fn is_proofs_turn(&self, gap: usize) -> bool {
        let turn = self.now - self.turn_start;
        let left = self.deadline - self.now;
        if self.width_limit == 0.0 {
            false
        } else if self.has_tables {
            turn < (TABLES_TURN_MS + PROOF_SHARE * self.pass_ms).min(left) || turn == 0.0
        } else {
            let needed = (1..gap / 2).fold(self.proof_ms, |ms, _| ms * PROOF_GROWTH);
            let is_in_reach = 2.0 * needed < left;
            turn <= if is_in_reach {
                PLAIN_TURN_MS + PROOF_SHARE * self.pass_ms
            } else {
                HOPELESS_SHARE * self.pass_ms
            }
        }
    }

    /// Ends the proof's turn. Returns whether a pass of about `moves` moves is worth making.
    pub fn begin_pass(&mut self, moves: usize) -> bool {
        self.turn_start = self.now;
        let affordable = self.affordable_width(moves);
        let (usual, most) = if self.width_limit == 0.0 {
            (FIRST_WIDTH, FIRST_WIDTH * MAX_FIRST_WIDENING)
        } else {
            (self.width_limit * WIDENING, self.width_limit * MAX_WIDENING)
        };
        let limit = if self.has_tables {
            usual.min(affordable * SAFEGUARD_SHARE).max(MIN_WIDTH)
        } else if affordable < most {
            f64::INFINITY
        } else {
            usual
        };
        if self.has_tables && limit < 2.0 * self.width_limit {
            return false;
        }
        self.width_limit = limit;
        self.passes = self.passes.saturating_add(1);
        true
    }

    pub fn end_pass(&mut self) {
        self.pass_ms = self.now - self.turn_start;
        self.turn_start = self.now;
    }

    /// The width at which the current pass, with about `moves` still to find, ends in time.
    pub fn width(&self, moves: usize) -> usize {
        self.affordable_width(moves).min(self.width_limit).max(MIN_WIDTH) as usize
    }

    fn affordable_width(&self, moves: usize) -> f64 {
        let left = self.deadline * (1.0 - RESERVE) - self.now;
        left * self.recent_work / self.recent_ms / moves as f64
    }
}
