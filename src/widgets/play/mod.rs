//! Boards to play on.

use super::Kind;

pub const WIDGETS: &[Kind] = &[];
