//! The induction step as a game: the n − 1 smaller discs move as one block, which costs as many moves as their tower.
//!
//! It is implemented as a game of two discs, in which the smaller disc represents the block.

use std::ops::RangeInclusive;

use crate::diagram::Diagram;
use crate::{GOAL, Peg, Position, Refusal, tower_moves};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Block = 1,
    Largest = 2,
}

/// The result of tapping a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Lifted {
        piece: Piece,
    },
    /// The best move.
    Moved {
        piece: Piece,
    },
    /// Any other legal move.
    Detour,
    /// The piece went back to its own peg.
    Returned,
    /// There was nothing to lift.
    Empty,
    /// The player tried to put the largest disc on the block, so it went back to its peg.
    Refused,
}

#[derive(Clone, Copy, Debug)]
pub struct BlockGame {
    discs: u8,
    pieces: Position,
    lifted: Option<Piece>,
    /// How often the block and the largest disc have changed peg.
    carried: [u64; 2],
}

impl BlockGame {
    /// A taller block would have no room to be lifted.
    pub const DISCS: RangeInclusive<u8> = 2..=6;

    pub fn new(discs: u8) -> Option<BlockGame> {
        let pieces = Position::tower(2, Peg::A).filter(|_| Self::DISCS.contains(&discs))?;
        Some(BlockGame { discs, pieces, lifted: None, carried: [0; 2] })
    }

    pub fn discs(&self) -> u8 {
        self.discs
    }

    pub fn top(&self, peg: Peg) -> Option<Piece> {
        self.pieces.top(peg).map(Piece::standing_for)
    }

    pub fn peg_of(&self, piece: Piece) -> Peg {
        self.pieces.peg_of(piece as u8).unwrap_or(Peg::A)
    }

    /// How many real moves it takes to carry a piece to another peg.
    pub fn price(&self, piece: Piece) -> u64 {
        match piece {
            Piece::Block => tower_moves(self.discs - 1),
            Piece::Largest => 1,
        }
    }

    pub fn lifted(&self) -> Option<Piece> {
        self.lifted
    }

    /// Lifts this peg's top piece, or drops the lifted one here. `None` once the game is won.
    pub fn touch(&mut self, peg: Peg) -> Option<Touch> {
        let best = self.best_move()?;
        let Some(held) = self.lifted.take() else {
            self.lifted = self.top(peg);
            return Some(self.lifted.map_or(Touch::Empty, |piece| Touch::Lifted { piece }));
        };
        let from = self.peg_of(held);
        Some(match self.play(from, peg) {
            Ok(piece) if (from, peg) == best => Touch::Moved { piece },
            Ok(_) => Touch::Detour,
            Err(Refusal::SamePeg(_)) => Touch::Returned,
            Err(_) => Touch::Refused,
        })
    }

    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Piece, Refusal> {
        let (pieces, step) = self.pieces.play(from, to)?;
        let piece = Piece::standing_for(step.disc);
        self.pieces = pieces;
        self.carried[piece as usize - 1] += 1;
        Ok(piece)
    }

    /// How often a piece has changed peg.
    pub fn carried(&self, piece: Piece) -> u64 {
        self.carried[piece as usize - 1]
    }

    /// The real moves so far.
    pub fn moves(&self) -> u64 {
        [Piece::Block, Piece::Largest].into_iter().map(|piece| self.carried(piece) * self.price(piece)).sum()
    }

    /// The fewest real moves for the whole game.
    pub fn minimum(&self) -> u64 {
        tower_moves(self.discs)
    }

    /// The pegs of the best next move, or `None` once the tower is on C.
    pub fn best_move(&self) -> Option<(Peg, Peg)> {
        self.pieces.next_move(GOAL).map(|step| (step.from, step.to))
    }

    /// One piece alone on peg A, at the scale of the whole tower, so that a page can move it as a separate layer.
    pub fn cutout(&self, piece: Piece) -> Diagram {
        let stack = match piece {
            Piece::Block => (1..self.discs).rev().collect(),
            Piece::Largest => vec![self.discs],
        };
        Diagram::of_stacks([stack, Vec::new(), Vec::new()]).room(self.discs).block(self.discs - 1)
    }
}

impl Piece {
    fn standing_for(disc: u8) -> Piece {
        if disc == Piece::Block as u8 { Piece::Block } else { Piece::Largest }
    }
}
