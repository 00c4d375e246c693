//! The induction step: a game with two pieces.

use hanoi_engine::Peg;
use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{BlockGame, Piece};
use wasm_bindgen::prelude::*;

use super::or_null;
use crate::json::{Object, list};

#[wasm_bindgen]
pub struct Blocks(BlockGame);

#[wasm_bindgen]
impl Blocks {
    pub fn start(discs: u8) -> Option<Blocks> {
        BlockGame::new(discs).map(Blocks)
    }

    /// False if the rules forbid it.
    pub fn play(&mut self, from: char, to: char) -> bool {
        Peg::from_letter(from).zip(Peg::from_letter(to)).is_some_and(|(from, to)| self.0.play(from, to).is_ok())
    }

    pub fn state(&self) -> String {
        let game = &self.0;
        let pieces = list(PIECES.map(|(name, piece)| {
            let peg = game.peg_of(piece);
            Object::new()
                .text("name", &name)
                .text("peg", &peg)
                .number("price", game.price(piece))
                .number("carried", game.carried(piece))
                .flag("free", game.top(peg) == Some(piece))
                .end()
        }));
        let best = or_null(game.best_move().map(|(from, to)| Object::new().between(from, to)));
        Object::new()
            .json("pieces", &pieces)
            .json("best", &best)
            .number("moves", game.moves())
            .number("minimum", game.minimum())
            .end()
    }

    /// Three SVG pictures to be laid one on another: the bare pegs, then each piece in the order of `state`.
    pub fn layers(&self) -> String {
        let stand = Diagram::empty(self.0.discs()).to_string();
        PIECES.iter().fold(stand, |layers, &(_, piece)| layers + &self.0.cutout(piece).to_string())
    }
}

const PIECES: [(&str, Piece); 2] = [("largest", Piece::Largest), ("block", Piece::Block)];
