//! Turns code and formulas into HTML. The result depends only on the text, never on the page.

pub mod code;
pub mod maths;
