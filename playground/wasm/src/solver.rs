//! What the solver script asks of the engine: a position being typed or set up. The board does the solving.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::{Disc, NotationError, Peg, Rng, State, Variant};
use wasm_bindgen::prelude::*;

/// A position under one variant's rules. Its discs are addressed by their place in [`Draft::discs`].
#[wasm_bindgen]
pub struct Draft {
    variant: Variant,
    state: State,
}

#[wasm_bindgen]
impl Draft {
    /// The usual start, with the size brought within what a board can show.
    pub fn start(variant: &str, size: u8) -> Option<Draft> {
        let variant = variant.parse().ok()?;
        Some(Draft { variant, state: variant.start(size.clamp(1, limit(variant)))? })
    }

    /// The usual goal for this many discs.
    pub fn goal(&self) -> Option<Draft> {
        Some(Draft { state: self.variant.goal(self.size())?, ..*self })
    }

    /// Takes the position in `text`. If it is not one, nothing changes, and the answer is the name of the fault
    /// followed by its details.
    pub fn read(&mut self, text: &str) -> Vec<String> {
        let fault = |name: &str, details: &[&dyn ToString]| {
            std::iter::once(name.into()).chain(details.iter().map(|detail| detail.to_string())).collect()
        };
        match self.variant.parse(text) {
            Ok(state) if state.discs() <= self.limit() => {
                self.state = state;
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
        self.state.to_string()
    }

    pub fn size(&self) -> u8 {
        self.state.discs()
    }

    pub fn limit(&self) -> u8 {
        limit(self.variant)
    }

    /// Each disc and its peg, smallest first, as `2 A` or `2r A`.
    pub fn discs(&self) -> Vec<String> {
        self.state.placements().map(|(disc, peg)| format!("{disc} {peg}")).collect()
    }

    pub fn svg(&self, held: Option<usize>) -> String {
        let size = held.and_then(|index| self.disc(index)).map_or(0, |(disc, _)| disc.size);
        self.diagram().highlight(size).to_string()
    }

    /// The disc nearest to a point of the picture, on the nearest peg.
    #[wasm_bindgen(js_name = discAt)]
    pub fn disc_at(&self, x: i32, y: i32) -> Option<usize> {
        let nearest = self.diagram().nearest(x, y)?.1?;
        self.state.placements().position(|(disc, _)| disc == nearest)
    }

    /// Sends a disc to the peg nearest to `x` in the picture, and says whether that is another peg.
    #[wasm_bindgen(js_name = dropAt)]
    pub fn drop_at(&mut self, index: usize, x: i32) -> bool {
        let (Some((disc, from)), Some((to, _))) = (self.disc(index), self.diagram().nearest(x, 0)) else {
            return false;
        };
        if from != to {
            self.state = self.state.with_disc_on(disc, to);
        }
        from != to
    }

    /// Sends a disc to the next peg, or from the last to the first.
    pub fn cycle(&mut self, index: usize) {
        let pegs = self.variant.pegs();
        if let Some((disc, peg)) = self.disc(index) {
            self.state = self.state.with_disc_on(disc, pegs[(peg.index() + 1) % pegs.len()]);
        }
    }

    pub fn shuffle(&mut self, seed: u32) {
        let (mut rng, pegs) = (Rng::new(seed.into()), self.variant.pegs());
        for (disc, _) in self.state.placements() {
            self.state = self.state.with_disc_on(disc, pegs[rng.below(pegs.len() as u64) as usize]);
        }
    }

    /// Whether this is a single tower or the usual goal, and so means the same at any size.
    #[wasm_bindgen(js_name = isPlain)]
    pub fn is_plain(&self) -> bool {
        let mut occupied = Peg::ALL.into_iter().filter_map(|peg| self.state.top(peg));
        occupied.nth(1).is_none() || self.variant.goal(self.size()) == Some(self.state)
    }

    /// Takes away the largest discs, or slips larger ones in under them.
    pub fn resize(&mut self, size: u8) {
        let Some(mut resized) = self.variant.start(size.clamp(1, self.limit())) else { return };
        for (disc, _) in resized.placements() {
            let model = Disc { size: disc.size.min(self.size()), ..disc };
            resized = self.state.peg_of(model).map_or(resized, |peg| resized.with_disc_on(disc, peg));
        }
        self.state = resized;
    }
}

impl Draft {
    fn diagram(&self) -> Diagram {
        Diagram::of_variant(self.variant, self.state)
    }

    fn disc(&self, index: usize) -> Option<(Disc, Peg)> {
        self.state.placements().nth(index)
    }
}

fn limit(variant: Variant) -> u8 {
    *variant.board_discs().end()
}
