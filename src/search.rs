//! The shape that the puzzle's solver and the tiger game's opponent share.

/// A search that runs in small pieces and always has an answer ready.
///
/// The engine reads no clock and starts no thread. Its caller advances a search for as long as it
/// likes, does other work in between, and takes the best answer when the time is up.
pub trait Search {
    /// What the search looks for.
    type Answer;

    /// Does a fraction of a millisecond's work, and returns whether the search has finished.
    /// `elapsed_ms` is the time since the search was made, from which it may plan its effort.
    fn advance(&mut self, elapsed_ms: f64) -> bool;

    /// The best answer so far. It is valid before the first [`advance`](Search::advance).
    fn best(&self) -> &Self::Answer;
}
