//! The engine's own types, which every feature can use as fields.

use hanoi_engine::game::Mode;
use hanoi_engine::{Colour, Disc, Move, Peg, Position, State, Variant};
use wasm_bindgen::JsValue;

use super::values::primitives;
use super::{Shape, Text, names, shape};

names!(Peg in Peg::ALL, by peg_letter);
names!(Colour in [Colour::Red, Colour::Blue], by Colour::letter);
names!(Variant in Variant::ALL, by Variant::name);
names!(Mode in Mode::ALL, by Mode::name);

/// `Peg::letter` as text.
const fn peg_letter(peg: Peg) -> &'static str {
    const LETTERS: [&str; Peg::ALL.len()] = ["A", "B", "C", "D", "E", "F"];
    LETTERS[peg.index()]
}

shape! {
    impl struct Move { disc: u8, from: Peg, to: Peg }
    impl struct Disc { size: u8, colour: Option<Colour> }
}

primitives!(State => "string", |state| state.notation().to_js());
primitives!(Position => "string", |position| State::from(*position).to_js());
