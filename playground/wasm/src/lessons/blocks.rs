//! The induction step: a game with two pieces.

use hanoi_engine::Peg;
use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{BlockGame, Piece, Touch};
use wasm_bindgen::prelude::*;

use crate::seam::{names, shape};

names!(Piece { Block, Largest });

shape! {
    pub struct BlockState {
        largest: PieceView,
        block: PieceView,
        lifted: Option<Piece>,
        /// The result of the last touch.
        touch: Option<Touch>,
        won: bool,
        moves: u32,
        minimum: u32,
    }

    pub struct PieceView {
        name: Piece,
        peg: Peg,
        /// The number of single-disc moves needed to move this piece.
        price: u32,
        /// How often it has changed peg.
        carried: u32,
    }

    impl enum Touch { Lifted { piece: Piece }, Moved { piece: Piece }, Detour, Returned, Empty, Refused }
}

#[wasm_bindgen]
pub struct Blocks {
    game: BlockGame,
    touch: Option<Touch>,
}

#[wasm_bindgen]
impl Blocks {
    pub fn start(discs: u8) -> Option<Blocks> {
        Some(Blocks { game: BlockGame::new(discs)?, touch: None })
    }

    /// Lifts this peg's top piece, or drops the lifted one here.
    pub fn touch(&mut self, #[wasm_bindgen(unchecked_param_type = "Peg")] peg: &str) {
        self.touch = peg.parse().ok().and_then(|peg| self.game.touch(peg));
    }

    pub fn state(&self) -> BlockState {
        let game = &self.game;
        let view = |name| PieceView {
            name,
            peg: game.peg_of(name),
            price: game.price(name) as u32,
            carried: game.carried(name) as u32,
        };
        BlockState {
            largest: view(Piece::Largest),
            block: view(Piece::Block),
            lifted: game.lifted(),
            touch: self.touch,
            won: game.best_move().is_none(),
            moves: game.moves() as u32,
            minimum: game.minimum() as u32,
        }
    }

    /// Three SVG layers: the empty pegs, the largest disc and the block.
    pub fn layers(&self) -> String {
        let stand = Diagram::empty(self.game.discs());
        format!("{stand}{}{}", self.game.cutout(Piece::Largest), self.game.cutout(Piece::Block))
    }
}
