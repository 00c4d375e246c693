//! The lessons, and the claims that their pages make.

mod advice;
mod blocks;
mod counting;
mod model;
mod trace;
