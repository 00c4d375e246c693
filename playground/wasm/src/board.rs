//! What the board script asks of the engine. Answers are JSON, typed in `playground/web/board/engine.ts`.

mod notes;

use hanoi_engine::game::{Game, Record, Setup};
use hanoi_engine::{Peg, Puzzle, Rng, Search, Variant, scramble};
use wasm_bindgen::prelude::*;

use crate::json::{self, Object, list};

/// A puzzle being worked out. A variant or a long solution takes many calls of `advance`, and the page stays alive between them.
#[wasm_bindgen]
pub struct Preparation {
    search: Search,
    puzzle: Option<Puzzle>,
    demonstration: Option<Game>,
}

#[wasm_bindgen]
impl Preparation {
    /// Throws a note if the board cannot show this.
    #[wasm_bindgen(constructor)]
    pub fn new(variant: &str, discs: Option<u8>, from: Option<String>, to: Option<String>) -> Result<Self, String> {
        let variant: Variant = variant.parse().map_err(|_| notes::plain("fault.variant"))?;
        let setup = Setup::read(variant, discs, from.as_deref(), to.as_deref()).map_err(notes::fault)?;
        let search = Search::new(variant, setup.start, setup.goal).map_err(|_| notes::plain("fault.sizes"))?;
        Ok(Self { search, puzzle: None, demonstration: None })
    }

    /// Searches about this many more positions, and then plays as many moves of the solution if that is wanted.
    /// True once all is ready.
    pub fn advance(&mut self, positions: usize, with_solution: bool) -> bool {
        self.puzzle = self.puzzle.take().or_else(|| self.search.advance(positions));
        let Some(puzzle) = &self.puzzle else { return false };
        !with_solution || self.demonstration.get_or_insert_with(|| Game::new(puzzle.clone())).demonstrate(positions)
    }

    /// Nothing if the transcript is not a legal game.
    pub fn game(&self, transcript: &str, helped: bool) -> Option<Session> {
        Game::resume(self.puzzle.clone()?, transcript, helped).map(Session)
    }

    /// The game that `advance` played, which can be taken once.
    pub fn demonstration(&mut self) -> Option<Session> {
        self.demonstration.take().map(Session)
    }
}

/// A scrambled classic position. Nothing for a single disc.
#[wasm_bindgen]
pub fn scrambled(discs: u8, seed: u32) -> Option<String> {
    Some(scramble::random(discs, &mut Rng::new(seed.into()))?.to_string())
}

/// A game in progress. Each action returns a note of what happened.
#[wasm_bindgen]
pub struct Session(Game);

#[wasm_bindgen]
impl Session {
    pub fn tap(&mut self, peg: &str) -> String {
        peg.parse().map_or_else(|_| notes::no_such_peg(), |peg| notes::tap(self.0.tap(peg)))
    }

    pub fn play(&mut self, from: &str, to: &str) -> String {
        match (from.parse(), to.parse()) {
            (Ok(from), Ok(to)) => notes::tap(self.0.play(from, to)),
            _ => notes::no_such_peg(),
        }
    }

    pub fn step(&mut self) -> String {
        notes::tap(self.0.play_best())
    }

    pub fn hint(&mut self) -> String {
        notes::hint(self.0.hint())
    }

    pub fn seek(&mut self, moves: usize) {
        self.0.seek(moves);
    }

    pub fn transcript(&self) -> String {
        self.0.transcript()
    }

    /// `best` holds a record's moves, moves taken back and milliseconds, or nothing.
    pub fn sets_record(&self, milliseconds: u32, best: &[u32]) -> bool {
        let best = match *best {
            [moves, back, time] => {
                Some(Record { moves: moves.into(), taken_back: back.into(), milliseconds: time.into() })
            }
            _ => None,
        };
        self.0.sets_record(milliseconds.into(), best)
    }

    /// All that drawing the present position takes.
    pub fn view(&self) -> String {
        let (game, puzzle, score) = (&self.0, self.0.puzzle(), self.0.score());
        let (variant, start, goal) = (puzzle.variant(), puzzle.start(), puzzle.goal());
        let stacks = |state: hanoi_engine::State| {
            list(variant.pegs().iter().map(|&peg| list(state.stack(peg).iter().map(|disc| json::quoted(disc)))))
        };
        Object::new()
            .text("variant", &variant)
            .flag("coloured", variant.is_coloured())
            .number("discs", puzzle.discs().into())
            .number("smallest", (*variant.board_discs().start()).into())
            .number("largest", (*variant.board_discs().end()).into())
            .text("start", &start)
            .text("goal", &goal)
            .text("position", &game.state())
            .flag("standard", Setup { variant, start, goal }.is_standard())
            .json("stacks", &stacks(game.state()))
            .json("goalStacks", &stacks(goal))
            .optional("lifted", game.lifted().map(|peg| json::quoted(&peg)))
            .text("targets", &game.targets().map(Peg::letter).collect::<String>())
            .optional(
                "lastMove",
                (score.moves as usize).checked_sub(1).map(|last| json::step(game.moves()[last]).end()),
            )
            .number("moves", score.moves)
            .number("length", game.moves().len() as u64)
            .number("distance", score.distance)
            .number("optimum", score.optimum)
            .number("wasted", score.wasted())
            .number("efficiency", score.efficiency())
            .number("undone", score.taken_back)
            .flag("helped", score.helped)
            .flag("won", game.is_won())
            .flag("finished", game.is_finished())
            .flag("perfect", game.is_perfect())
            .end()
    }

    pub fn positions(&self) -> String {
        list(self.0.states().map(|state| json::quoted(&state)))
    }

    /// Up to `count` moves of the timeline from index `first`, each with its cost and the better move if it wasted any.
    pub fn moves(&self, first: usize, count: usize) -> String {
        list(self.0.moves().iter().enumerate().skip(first).take(count).map(|(index, &step)| {
            let object = json::step(step);
            match self.0.mistake(index) {
                Some(mistake) => object.number("cost", mistake.cost).json("better", &json::step(mistake.better).end()),
                None => object,
            }
            .end()
        }))
    }

    pub fn distances(&self) -> Vec<u32> {
        self.0.distances().map(|distance| distance as u32).collect()
    }

    pub fn mistakes(&self) -> Vec<u32> {
        self.0.mistakes().map(|index| index as u32).collect()
    }

    pub fn detours(&self) -> String {
        list(self.0.detours().iter().map(|detour| {
            json::step(detour.first).number("after", detour.after as u64).number("count", detour.moves as u64).end()
        }))
    }
}
