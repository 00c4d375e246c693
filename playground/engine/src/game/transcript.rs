//! A game as text, for links and storage: two pegs for each move, and `-` for each step back.
//!
//! `AB-ACAB` is a move from A to B that was taken back, and then two more.

use super::{Game, Tap};
use crate::{Peg, Puzzle, Refusal};

const BACK: char = '-';

/// The first move of a transcript that cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadMove {
    /// Counting from 1, and leaving out moves that were taken back.
    pub number: usize,
    /// `None` if the text is not two pegs, or the move comes after the win.
    pub refusal: Option<Refusal>,
}

impl Game {
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for entry in self.history.journal() {
            match entry {
                Some(step) => {
                    text.push(step.from.letter());
                    text.push(step.to.letter());
                }
                None => text.push(BACK),
            }
        }
        text
    }

    /// Plays a [`transcript`](Self::transcript) again, or says which move is the first bad one.
    pub fn replay(puzzle: Puzzle, transcript: &str, helped: bool) -> Result<Game, BadMove> {
        let mut game = Game { helped, ..Game::new(puzzle) };
        let mut letters = transcript.chars();
        while let Some(letter) = letters.next() {
            let made = game.history.made();
            let bad = |refusal| BadMove { number: made + 1, refusal };
            if letter == BACK {
                game.seek(made.checked_sub(1).ok_or(bad(None))?);
                continue;
            }
            let pegs = Peg::from_letter(letter).zip(letters.next().and_then(Peg::from_letter));
            let (from, to) = pegs.ok_or(bad(None))?;
            match game.make_move(from, to, false) {
                Tap::Moved(_) => {}
                Tap::Refused(refusal) => return Err(bad(Some(refusal))),
                _ => return Err(bad(None)),
            }
        }
        Ok(game)
    }
}
