//! A game as text, for links and storage: two pegs for each move, and `-` for each step back.
//!
//! `AB-ACAB` is a move from A to B that was taken back, and then two more.

use super::{Game, Tap};
use crate::{Peg, Puzzle};

const BACK: char = '-';

impl Game {
    pub fn transcript(&self) -> String {
        let mut text = String::new();
        for entry in self.history.journal() {
            match entry {
                Some(step) => text.extend([step.from.letter(), step.to.letter()]),
                None => text.push(BACK),
            }
        }
        text
    }

    /// Plays a [`transcript`](Self::transcript) again. `None` unless it is a legal game of `puzzle`.
    pub fn resume(puzzle: Puzzle, transcript: &str, helped: bool) -> Option<Game> {
        let mut game = Game { helped, ..Game::new(puzzle) };
        let mut letters = transcript.chars();
        while let Some(letter) = letters.next() {
            if letter == BACK {
                game.seek(game.history.made().checked_sub(1)?);
            } else {
                let (from, to) = (Peg::from_letter(letter)?, Peg::from_letter(letters.next()?)?);
                let Tap::Moved(_) = game.play(from, to) else { return None };
            }
        }
        Some(game)
    }
}
