//! Figures from the engine.

use super::Kind;

pub const WIDGETS: &[Kind] = &[];

pub fn inline(expression: &str, _: &super::Context) -> Result<String, super::Fault> {
    Err(super::Fault::new(format!("there is no figure `{expression}`")))
}
