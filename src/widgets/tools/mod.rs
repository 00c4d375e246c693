//! The tools.

use super::Kind;

pub const WIDGETS: &[Kind] = &[];
