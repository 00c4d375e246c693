//! The engine's API for the site's scripts.
//!
//! Each Cargo feature gates the module of the same name, and `playground/bundle.mjs` builds the crate once per feature,
//! so a page downloads only the part that it uses. `seam` converts values for TypeScript.

#[cfg(feature = "board")]
mod board;
#[cfg(feature = "calculator")]
mod calculator;
#[cfg(feature = "daily")]
mod daily;
#[cfg(feature = "discovery")]
mod discovery;
#[cfg(feature = "lab")]
mod lab;
#[cfg(feature = "lessons")]
mod lessons;
#[cfg(feature = "map")]
mod map;
#[cfg(feature = "problems")]
mod pairs;
#[cfg(feature = "problems")]
mod problems;
mod seam;
#[cfg(feature = "solver")]
mod solver;

/// A third of the size of the standard allocator. Every script includes a copy.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
