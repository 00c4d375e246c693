//! The engine, as the site's scripts see it.
//!
//! Each cargo feature gates the module of the same name, and `playground/bundle.mjs` builds the
//! crate once per feature, so a page downloads only the part of the engine it uses.

#[cfg(feature = "board")]
mod board;
#[cfg(feature = "calculator")]
mod calculator;
#[cfg(feature = "classroom")]
mod classroom;
#[cfg(feature = "daily")]
mod daily;
#[cfg(any(feature = "board", feature = "lessons"))]
mod json;
#[cfg(feature = "lessons")]
mod lessons;
#[cfg(feature = "map")]
mod map;
#[cfg(feature = "solver")]
mod solver;
