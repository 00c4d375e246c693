//! A game in progress: the lifted disc, the history, the help used and the score.
//!
//! ```
//! use hanoi_engine::game::{Game, Tap};
//! use hanoi_engine::{Peg, Puzzle, Variant};
//!
//! let mut game = Game::new(Puzzle::standard(Variant::Classic, 3)?);
//! assert_eq!(game.tap(Peg::A), Tap::Lifted);
//! game.tap(Peg::B);
//! assert_eq!(game.state().to_string(), "BAA");
//! assert_eq!(game.score().wasted(), 1);
//! # Ok::<(), hanoi_engine::PuzzleError>(())
//! ```

mod branches;
mod history;
mod mode;
mod review;
mod score;
mod setup;
#[cfg(test)]
mod tests;
mod transcript;

pub use history::Detour;
pub use mode::Mode;
pub use review::Mistake;
pub use score::{Record, Score};
pub use setup::{GoalKind, Setup, SetupError};
pub use transcript::BadMove;

use crate::{Hint, Move, Peg, Puzzle, Refusal, State};
use history::{History, Place};

/// One attempt at a [`Puzzle`]. At the goal it accepts no more moves, but moves can still be undone.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    history: History,
    lifted: Option<Peg>,
    /// Whether a hint lifted the disc, and the player has not tapped a peg since.
    offered: bool,
    helped: bool,
}

/// The result of tapping a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Lifted,
    PutBack,
    Moved(Move),
    /// Any lifted disc has gone back to its peg.
    Refused(Refusal),
    /// The game is won already.
    Over,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Game {
        let history = History::new(Place { state: puzzle.start(), distance: puzzle.minimum() });
        Game { puzzle, history, lifted: None, offered: false, helped: false }
    }

    /// Plays up to this many more moves of a shortest solution. On reaching the goal, returns true and rewinds to the
    /// start, so that the caller can [`seek`](Self::seek) through the whole solution.
    pub fn demonstrate(&mut self, moves: usize) -> bool {
        self.helped = true;
        for step in self.puzzle.solution_from(self.state()).take(moves) {
            let Ok((state, _)) = self.puzzle.play(self.state(), step.from, step.to) else { break };
            self.history.push(step, Place { state, distance: self.history.place().distance - 1 });
        }
        let is_done = self.history.place().distance == 0;
        if is_done {
            self.seek(0);
        }
        is_done
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn state(&self) -> State {
        self.history.place().state
    }

    /// The position after this many moves of the timeline, or after the last one.
    pub fn state_after(&self, moves: usize) -> State {
        self.history.places()[moves.min(self.moves().len())].state
    }

    /// The peg whose top disc is lifted.
    pub fn lifted(&self) -> Option<Peg> {
        self.lifted
    }

    /// The pegs where the lifted disc may be dropped.
    pub fn targets(&self) -> impl Iterator<Item = Peg> {
        let takes = |to: &Peg| self.lifted.is_some_and(|from| self.puzzle.play(self.state(), from, *to).is_ok());
        Peg::ALL.into_iter().filter(takes)
    }

    /// Lifts this peg's top disc, or drops the lifted one here.
    ///
    /// A hint says "from A to B" and also lifts the disc. So tapping B makes the move, and so does tapping A then B.
    pub fn tap(&mut self, peg: Peg) -> Tap {
        let offered = std::mem::take(&mut self.offered);
        if offered && self.lifted == Some(peg) {
            return Tap::Lifted;
        }
        match self.lifted.take() {
            Some(from) if from == peg => Tap::PutBack,
            Some(from) => self.play(from, peg),
            None if self.is_won() => Tap::Over,
            None if !self.puzzle.variant().pegs().contains(&peg) => Tap::Refused(Refusal::NoSuchPeg(peg)),
            None if self.state().top(peg).is_none() => Tap::Refused(Refusal::EmptyPeg(peg)),
            None => {
                self.lifted = Some(peg);
                Tap::Lifted
            }
        }
    }

    pub fn put_back(&mut self) -> Tap {
        self.lifted = None;
        Tap::PutBack
    }

    /// Makes a whole move. If it was played from this position before, the moves that followed it are kept. Otherwise
    /// the moves that were ahead count as taken back.
    pub fn play(&mut self, from: Peg, to: Peg) -> Tap {
        self.make_move(from, to, true)
    }

    /// If `rejoins` is false, the move starts a new branch even if it was played before. Transcripts replay this way.
    fn make_move(&mut self, from: Peg, to: Peg, rejoins: bool) -> Tap {
        self.lifted = None;
        if self.is_won() {
            return Tap::Over;
        }
        match self.puzzle.play(self.state(), from, to) {
            Ok((state, step)) => {
                if !(rejoins && self.play_again(step)) {
                    self.history.push(step, Place { state, distance: self.puzzle.distance(state) });
                }
                Tap::Moved(step)
            }
            Err(refusal) => Tap::Refused(refusal),
        }
    }

    /// Lifts the disc that should move next. `None` at the goal.
    pub fn hint(&mut self) -> Option<Hint> {
        let hint = self.puzzle.best_move(self.state())?;
        self.lifted = Some(hint.step.from);
        self.offered = true;
        self.helped = true;
        Some(hint)
    }

    /// Records help that came from outside the game, such as the solver.
    pub fn mark_helped(&mut self) {
        self.helped = true;
    }

    /// Plays the move that [`hint`](Self::hint) would give.
    pub fn play_best(&mut self) -> Tap {
        self.hint().map_or(Tap::Over, |Hint { step, .. }| self.play(step.from, step.to))
    }

    /// Goes to the position after this many moves, or to the last one.
    pub fn seek(&mut self, moves: usize) {
        self.lifted = None;
        self.history.seek(moves);
    }

    /// Every move of the timeline, including those ahead of the present position.
    pub fn moves(&self) -> &[Move] {
        self.history.moves()
    }

    /// Every position from the start to the present one.
    pub fn states(&self) -> impl Iterator<Item = State> {
        self.history.places()[..=self.history.made()].iter().map(|place| place.state)
    }

    /// A puzzle that starts at its goal is not won until it has been left and reached again.
    pub fn is_won(&self) -> bool {
        self.history.made() > 0 && self.history.place().distance == 0
    }

    /// Whether the timeline ends in a win, whichever position is currently shown.
    pub fn is_finished(&self) -> bool {
        matches!(self.history.places(), [_, .., last] if last.distance == 0)
    }
}
