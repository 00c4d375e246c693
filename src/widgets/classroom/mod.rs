//! The classroom kit: the paper tower, the print button, the embed form, and the two ways to take the site offline.

pub(super) mod keep;
pub(super) mod paper_tower;
pub(super) mod print;
pub(super) mod share;
