//! What the solver script asks of the engine: a position being typed or set up. The board does the solving.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Disc, NotationError, Peg, Rng, draft};
use wasm_bindgen::prelude::*;

/// A position under one variant's rules. Its discs are addressed by their place in [`Draft::discs`].
#[wasm_bindgen]
pub struct Draft(draft::Draft);

#[wasm_bindgen]
impl Draft {
    /// The usual start, with the size brought within what a board can show.
    pub fn start(variant: &str, size: u8) -> Option<Draft> {
        draft::Draft::start(variant.parse().ok()?, size).map(Draft)
    }

    /// The usual goal for this many discs.
    pub fn goal(&self) -> Option<Draft> {
        Some(Draft(draft::Draft { state: self.0.variant.goal(self.size())?, ..self.0 }))
    }

    /// Takes the position in `text`. If it is not one, nothing changes, and the answer is the name of the fault
    /// followed by its details.
    pub fn read(&mut self, text: &str) -> Vec<String> {
        let fault = |name: &str, details: &[&dyn ToString]| {
            std::iter::once(name.into()).chain(details.iter().map(|detail| detail.to_string())).collect()
        };
        match self.0.variant.parse(text) {
            Ok(state) if state.discs() <= self.limit() => {
                self.0.state = state;
                Vec::new()
            }
            Ok(_) | Err(NotationError::TooManyDiscs) => fault("too_many", &[&self.limit()]),
            Err(NotationError::BadSize) => fault("bad_size", &[&self.limit()]),
            Err(NotationError::Empty | NotationError::UnknownVariant) => fault("empty", &[]),
            Err(NotationError::Unexpected(found)) => fault("unexpected", &[&found]),
            Err(NotationError::UnknownPeg { disc, found }) => fault("unknown_peg", &[&disc, &found]),
            Err(NotationError::StackCount { expected, .. }) => fault("stack_count", &[&expected]),
            Err(NotationError::NoColour(disc)) => fault("no_colour", &[&disc]),
            Err(NotationError::Missing(disc)) => fault("missing", &[&disc]),
            Err(NotationError::Repeated(disc)) => fault("repeated", &[&disc]),
            Err(NotationError::LargerOnSmaller { disc, onto }) => fault("larger_on_smaller", &[&disc, &onto]),
        }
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

    /// Each disc and its peg, smallest first, as `2 A` or `2r A`.
    pub fn discs(&self) -> Vec<String> {
        self.0.state.placements().map(|(disc, peg)| format!("{disc} {peg}")).collect()
    }

    pub fn svg(&self, held: Option<usize>) -> String {
        let held = held.and_then(|index| self.disc(index)).map(|(disc, _)| disc);
        held.into_iter().fold(self.diagram(), Diagram::highlight).to_string()
    }

    /// The disc nearest to a point of the picture, on the nearest peg.
    #[wasm_bindgen(js_name = discAt)]
    pub fn disc_at(&self, x: i32, y: i32) -> Option<usize> {
        let nearest = self.diagram().nearest(x, y)?.1?;
        self.0.state.placements().position(|(disc, _)| disc == nearest)
    }

    /// Sends a disc to the peg nearest to `x` in the picture, and says whether that is another peg.
    #[wasm_bindgen(js_name = dropAt)]
    pub fn drop_at(&mut self, index: usize, x: i32) -> bool {
        let (Some((disc, from)), Some((to, _))) = (self.disc(index), self.diagram().nearest(x, 0)) else {
            return false;
        };
        if from != to {
            self.0.state = self.0.state.with_disc_on(disc, to);
        }
        from != to
    }

    pub fn cycle(&mut self, index: usize) {
        if let Some((disc, _)) = self.disc(index) {
            self.0.cycle(disc);
        }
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

    fn disc(&self, index: usize) -> Option<(Disc, Peg)> {
        self.0.state.placements().nth(index)
    }
}
