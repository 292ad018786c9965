//! Progress lines on the standard error stream.

use std::fmt::Arguments;
use std::sync::OnceLock;
use std::time::Instant;

/// Prints `message` after the time since the first one.
pub fn report(message: Arguments) {
    static START: OnceLock<Instant> = OnceLock::new();
    let seconds = START.get_or_init(Instant::now).elapsed().as_secs();
    eprintln!("[{:2}:{:02}] {message}", seconds / 60, seconds % 60);
}
