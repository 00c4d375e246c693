//! Things to try.

use super::Kind;

pub const WIDGETS: &[Kind] = &[];
