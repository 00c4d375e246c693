//! The classroom kit: the paper tower, the print button, the embed form and the single-file download.

pub(super) mod paper_tower;
pub(super) mod print;
pub(super) mod share;
