//! The engine's exports for the board script.

mod notes;
mod view;

use hanoi_engine::game::{Game, Record, Setup};
use hanoi_engine::{Peg, Puzzle, Rng, Search, Variant, scramble};
use wasm_bindgen::prelude::*;

use crate::seam::{Shape, list};
use notes::{Fault, Hint, Note, Refusal};
use view::{Detour, PlayedMove, View};

/// A puzzle being solved. A variant or a long solution takes many calls of `advance`, so the page stays responsive.
#[wasm_bindgen]
pub struct Preparation {
    search: Search,
    puzzle: Option<Puzzle>,
    demonstration: Option<Game>,
}

fn search(variant: &str, discs: Option<u8>, from: Option<&str>, to: Option<&str>) -> Result<Search, Fault> {
    let variant = Variant::named(variant).ok_or(Fault::Variant)?;
    let Setup { start, goal, .. } = Setup::read(variant, discs, from, to)?;
    Search::new(variant, start, goal).map_err(|_| Fault::Sizes)
}

#[wasm_bindgen]
impl Preparation {
    /// The puzzle, or why a board cannot show it. The arguments may come from a URL, so they can be any text.
    #[wasm_bindgen(unchecked_return_type = "Preparation | Fault")]
    pub fn of(variant: &str, discs: Option<u8>, from: Option<String>, to: Option<String>) -> JsValue {
        match search(variant, discs, from.as_deref(), to.as_deref()) {
            Ok(search) => Self { search, puzzle: None, demonstration: None }.into(),
            Err(fault) => fault.into(),
        }
    }

    /// Searches about `positions` more positions. With `with_solution`, it then plays that many moves of the solution.
    /// Returns true once everything is ready.
    pub fn advance(&mut self, positions: usize, with_solution: bool) -> bool {
        self.puzzle = self.puzzle.take().or_else(|| self.search.advance(positions));
        let Some(puzzle) = &self.puzzle else { return false };
        !with_solution || self.demonstration.get_or_insert_with(|| Game::new(puzzle.clone())).demonstrate(positions)
    }

    /// Replays `transcript`. Returns the game, or the number of the first illegal move.
    #[wasm_bindgen(unchecked_return_type = "Session | number")]
    pub fn game(&self, transcript: &str, helped: bool) -> JsValue {
        let puzzle = self.puzzle.clone().expect("`advance` has finished");
        match Game::replay(puzzle, transcript, helped) {
            Ok(game) => Session(game).into(),
            Err(bad) => bad.number.to_js(),
        }
    }

    /// The game that `advance` played, which can be taken once.
    pub fn demonstration(&mut self) -> Option<Session> {
        self.demonstration.take().map(Session)
    }
}

/// A scrambled classic position, or `undefined` for a single disc.
#[wasm_bindgen(unchecked_return_type = "string | undefined")]
pub fn scrambled(discs: u8, seed: u32) -> JsValue {
    scramble::random(discs, &mut Rng::new(seed.into())).to_js()
}

/// A game in progress. Each action returns a note of what happened.
#[wasm_bindgen]
pub struct Session(Game);

#[wasm_bindgen]
impl Session {
    pub fn tap(&mut self, #[wasm_bindgen(unchecked_param_type = "Peg")] peg: &str) -> Note {
        peg_named(peg).map_or_else(no_such_peg, |peg| self.0.tap(peg).into())
    }

    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Peg")] from: &str,
        #[wasm_bindgen(unchecked_param_type = "Peg")] to: &str,
    ) -> Note {
        match (peg_named(from), peg_named(to)) {
            (Some(from), Some(to)) => self.0.play(from, to).into(),
            _ => no_such_peg(),
        }
    }

    #[wasm_bindgen(js_name = putBack)]
    pub fn put_back(&mut self) -> Note {
        self.0.put_back().into()
    }

    pub fn step(&mut self) -> Note {
        self.0.play_best().into()
    }

    /// `None` at the goal.
    pub fn hint(&mut self) -> Option<Hint> {
        let hint = self.0.hint()?;
        Some(Hint::new(hint, self.0.state()))
    }

    /// Records that the player got help from outside the board.
    #[wasm_bindgen(js_name = markHelped)]
    pub fn mark_helped(&mut self) {
        self.0.mark_helped();
    }

    /// Returns the number of moves restored, or 0.
    pub fn undo(&mut self) -> usize {
        self.0.undo().unwrap_or(0)
    }

    pub fn seek(&mut self, moves: usize) {
        self.0.seek(moves);
    }

    #[wasm_bindgen(unchecked_return_type = "string")]
    pub fn transcript(&self) -> JsValue {
        self.0.transcript().to_js()
    }

    /// Whether the game was won without help and beats the record given by the `best_` arguments.
    pub fn beats(&self, milliseconds: u32, best_moves: u32, best_taken_back: u32, best_milliseconds: u32) -> bool {
        let best = Record {
            moves: best_moves.into(),
            taken_back: best_taken_back.into(),
            milliseconds: best_milliseconds.into(),
        };
        self.0.sets_record(milliseconds.into(), Some(best))
    }

    pub fn view(&self) -> View {
        View::of(&self.0)
    }

    #[wasm_bindgen(unchecked_return_type = "string[]")]
    pub fn positions(&self) -> JsValue {
        list(self.0.states().map(|state| state.to_js()))
    }

    /// Up to `count` moves of the timeline, from the index `first`.
    #[wasm_bindgen(unchecked_return_type = "PlayedMove[]")]
    pub fn moves(&self, first: usize, count: usize) -> JsValue {
        list((first..).take(count).map_while(|index| Some(PlayedMove::reviewed(&self.0, index)?.to_js())))
    }

    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn distances(&self) -> JsValue {
        list(self.0.distances().map(|distance| (distance as u32).to_js()))
    }

    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn mistakes(&self) -> JsValue {
        list(self.0.mistakes().map(|index| index.to_js()))
    }

    #[wasm_bindgen(unchecked_return_type = "Detour[]")]
    pub fn detours(&self) -> JsValue {
        list(self.0.detours().iter().map(|detour| Detour::new(&self.0, detour).to_js()))
    }
}

fn peg_named(name: &str) -> Option<Peg> {
    let &[letter] = name.as_bytes() else { return None };
    Peg::from_letter(letter.into())
}

/// The result when an untyped script passes an invalid peg name.
fn no_such_peg() -> Note {
    Note::Refused { refusal: Refusal::NoSuchPeg }
}
