//! Aids to reading.

use super::Kind;

pub const WIDGETS: &[Kind] = &[];
