//! The classroom kit.

use super::Kind;

pub const WIDGETS: &[Kind] = &[];
