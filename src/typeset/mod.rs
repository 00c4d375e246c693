//! Code and formulas → HTML. Each is a function of its text alone, and knows no page.

pub mod code;
pub mod maths;
