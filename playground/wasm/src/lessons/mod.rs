//! The lessons, for `playground/web/learn`.

mod advice;
mod blocks;
mod steps;
