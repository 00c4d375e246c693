//! How values cross to TypeScript. A shape is declared once, and gives both its encoding and its declaration.
//!
//! ```text
//! shape! {
//!     pub struct Run { steps: Vec<Move>, last_line: Option<u32>, outcome: Outcome }
//!     pub enum Outcome { Solved, WentWrong { message: String } }
//! }
//! ```
//!
//! An exported function can then return a `Run`, or an `Option`, `Vec` or `Result` of one, and TypeScript sees
//!
//! ```text
//! type Run = { steps: Move[]; lastLine?: number; outcome: Outcome };
//! type Outcome = { kind: "solved" } | { kind: "went_wrong"; message: string };
//! ```
//!
//! They are plain objects, with nothing to parse or free. serde would do the same at several times the weight.

#![allow(dead_code, unused_imports, unused_macros, reason = "each feature uses only a part of this")]

mod engine;
mod macros;
mod text;
mod values;

pub(crate) use macros::*;
pub use text::Text;
pub use values::{Object, list};
use wasm_bindgen::JsValue;

/// A value that TypeScript can receive.
pub trait Shape {
    /// Its type, as TypeScript writes it.
    const TYPE: Text;
    /// Whether a field of this type may be absent.
    const OPTIONAL: bool = false;

    fn to_js(&self) -> JsValue;
}
