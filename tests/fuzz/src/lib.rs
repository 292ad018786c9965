//! What the fuzz targets check, beyond not panicking.

use std::fmt::{Debug, Display};
use std::str::FromStr;

/// If `text` reads as a `T`, then what that writes must read as the same `T`.
pub fn round_trip<T: FromStr + Display + Debug + PartialEq>(text: &str) -> Option<T> {
    let value: T = text.parse().ok()?;
    assert_eq!(value.to_string().parse().ok().as_ref(), Some(&value));
    Some(value)
}
