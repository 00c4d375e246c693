//! The classroom kit: worksheets, the paper tower, the embed form and the single-file download.

pub(super) mod paper_tower;
pub(super) mod print;
mod questions;
pub(super) mod share;
pub(super) mod worksheet;
