//! The engine's exports for the solver script: typing or setting up a position. The board does the solving.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Disc, NotationError, Peg, Rng, draft};
use wasm_bindgen::prelude::*;

use crate::seam::shape;

shape! {
    /// Why a text is not a position. The kinds and fields are the keys and placeholders of the `solver.fault` strings.
    pub enum Fault {
        Empty,
        TooMany { first: u8 },
        BadSize { first: u8 },
        Unexpected { first: char },
        UnknownPeg { first: u8, second: char },
        StackCount { first: usize },
        NoColour { first: u8 },
        Missing { first: String },
        Repeated { first: String },
        NotAPair { first: u8 },
        LargerOnSmaller { first: u8, second: u8 },
    }

    pub struct Placement { disc: Disc, peg: Peg }
}

/// A position under one variant's rules. A disc is identified by its index in [`Draft::discs`].
#[wasm_bindgen]
pub struct Draft(draft::Draft);

#[wasm_bindgen]
impl Draft {
    /// The usual start, with the size clamped to what a board can show.
    pub fn start(variant: &str, size: u8) -> Option<Draft> {
        draft::Draft::start(variant.parse().ok()?, size).map(Draft)
    }

    /// The usual goal for this many discs.
    pub fn goal(&self) -> Option<Draft> {
        Some(Draft(draft::Draft::new(self.0.variant, self.0.variant.goal(self.size())?)))
    }

    /// Sets the position from `text`. If it is invalid, returns the error and changes nothing.
    pub fn read(&mut self, text: &str) -> Option<Fault> {
        Some(match self.0.variant.parse(text) {
            Ok(state) if state.discs() <= self.limit() => {
                self.0.state = state;
                return None;
            }
            Ok(_) | Err(NotationError::TooManyDiscs) => Fault::TooMany { first: self.limit() },
            Err(NotationError::BadSize) => Fault::BadSize { first: self.limit() },
            Err(NotationError::Empty | NotationError::UnknownVariant) => Fault::Empty,
            Err(NotationError::Unexpected(found)) => Fault::Unexpected { first: found },
            Err(NotationError::UnknownPeg { disc, found }) => Fault::UnknownPeg { first: disc, second: found },
            Err(NotationError::StackCount { expected, .. }) => Fault::StackCount { first: expected },
            Err(NotationError::NoColour(disc)) => Fault::NoColour { first: disc },
            Err(NotationError::Missing(disc)) => Fault::Missing { first: disc.to_string() },
            Err(NotationError::Repeated(disc)) => Fault::Repeated { first: disc.to_string() },
            Err(NotationError::NotAPair(size)) => Fault::NotAPair { first: size },
            Err(NotationError::LargerOnSmaller { disc, onto }) => Fault::LargerOnSmaller { first: disc, second: onto },
        })
    }

    pub fn text(&self) -> String {
        self.0.state.to_string()
    }

    pub fn size(&self) -> u8 {
        self.0.state.discs()
    }

    pub fn limit(&self) -> u8 {
        *self.0.variant.board_discs().end()
    }

    /// Each disc and its peg, smallest first.
    pub fn discs(&self) -> Vec<Placement> {
        self.0.discs().into_iter().map(|(disc, peg)| Placement { disc, peg }).collect()
    }

    pub fn svg(&self, held: Option<usize>) -> String {
        match held.and_then(|index| self.0.discs().get(index).copied()) {
            Some((disc, peg)) => self.diagram().hold(disc, peg).to_string(),
            None => self.diagram().to_string(),
        }
    }

    /// The disc nearest to a point of the picture, on the nearest peg.
    #[wasm_bindgen(js_name = discAt)]
    pub fn disc_at(&self, x: i32, y: i32) -> Option<usize> {
        let (peg, disc) = self.diagram().nearest(x, y)?;
        let nearest = (disc?, peg);
        self.0.discs().into_iter().position(|placement| placement == nearest)
    }

    /// Moves a disc to the peg nearest to `x` in the picture. Returns whether it changed peg.
    #[wasm_bindgen(js_name = dropAt)]
    pub fn drop_at(&mut self, index: usize, x: i32) -> bool {
        self.diagram().nearest(x, 0).is_some_and(|(to, _)| self.0.send(index, to))
    }

    pub fn cycle(&mut self, index: usize) {
        self.0.cycle_at(index);
    }

    pub fn shuffle(&mut self, seed: u32) {
        self.0.shuffle(&mut Rng::new(seed.into()));
    }

    #[wasm_bindgen(js_name = isPlain)]
    pub fn is_plain(&self) -> bool {
        self.0.is_plain()
    }

    pub fn resize(&mut self, size: u8) {
        self.0.resize(size);
    }
}

impl Draft {
    fn diagram(&self) -> Diagram {
        Diagram::of_variant(self.0.variant, self.0.state)
    }
}
