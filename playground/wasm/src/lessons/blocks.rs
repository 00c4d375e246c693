//! The induction step: a game with two pieces.

use hanoi_engine::Peg;
use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{BlockGame, Piece};
use wasm_bindgen::prelude::*;

use super::{list, optional};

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
            let (peg, price) = (game.peg_of(piece), game.price(piece));
            format!(r#"{{"name":"{name}","peg":"{peg}","price":{price},"free":{}}}"#, game.top(peg) == Some(piece))
        }));
        let best = optional(game.best_move().map(|(from, to)| format!(r#"{{"from":"{from}","to":"{to}"}}"#)));
        format!(r#"{{"pieces":{pieces},"best":{best},"moves":{},"minimum":{}}}"#, game.moves(), game.minimum())
    }

    /// Three SVG pictures to be laid one on another: the bare pegs, then each piece in the order of `state`.
    pub fn layers(&self) -> String {
        let stand = Diagram::empty(self.0.discs()).to_string();
        PIECES.iter().fold(stand, |layers, &(_, piece)| layers + &self.0.cutout(piece).to_string())
    }
}

const PIECES: [(&str, Piece); 2] = [("largest", Piece::Largest), ("block", Piece::Block)];
