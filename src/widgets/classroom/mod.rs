//! The classroom kit: worksheets, the paper tower, and the two ways to take the site elsewhere.

pub(super) mod paper_tower;
pub(super) mod print;
mod questions;
pub(super) mod share;
pub(super) mod worksheet;
