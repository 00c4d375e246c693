//! The best move, and the reason for it.

use crate::{Move, Peg, Puzzle, State, Variant};

/// The first move of a shortest solution, explained.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: Move,
    pub reason: Reason,
}

/// What a move does for the largest disc that is out of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The move takes that disc to its goal.
    Place,
    /// The move takes that disc to a peg on its way to `goal`.
    Stopover { goal: Peg },
    /// `disc` must reach `to` next, so the `disc − 1` smaller ones have to gather on `on`.
    Gather { disc: u8, to: Peg, on: Peg },
    /// `disc` must reach `to` next, so others make way. With extra pegs or paired discs, they need not form one tower.
    MakeWay { disc: u8, to: Peg },
}

impl Puzzle {
    /// The first move of [`solution_from`](Self::solution_from), or `None` at the goal.
    ///
    /// ```
    /// use hanoi_engine::{Peg, Puzzle, Reason, Variant};
    ///
    /// let puzzle = Puzzle::standard(Variant::Classic, 4)?;
    /// let hint = puzzle.best_move(puzzle.start()).unwrap();
    /// assert_eq!(hint.step.to_string(), "1 A B");
    /// assert_eq!(hint.reason, Reason::Gather { disc: 4, to: Peg::C, on: Peg::B });
    /// # Ok::<(), hanoi_engine::PuzzleError>(())
    /// ```
    pub fn best_move(&self, state: State) -> Option<Hint> {
        let step = self.solution_from(state).next()?;
        let key = self.key_move(state)?;
        let reason = if step.disc == key.disc {
            let goal = self.goal_of(state, step)?;
            if step.to == goal { Reason::Place } else { Reason::Stopover { goal } }
        } else if self.variant().pegs().len() > 3 || self.variant().is_paired() {
            Reason::MakeWay { disc: key.disc, to: key.to }
        } else {
            Reason::Gather { disc: key.disc, to: key.to, on: Peg::spare(key.from, key.to) }
        };
        Some(Hint { step, reason })
    }

    /// The goal peg of the disc that `step` moves. For a twin, that is a peg that still needs a disc of its size.
    fn goal_of(&self, state: State, step: Move) -> Option<Peg> {
        let disc = state.top(step.from)?;
        let lacks = |peg: &Peg| state.count(disc, *peg) < self.goal().count(disc, *peg);
        let mut pegs = std::iter::once(step.to).chain(Peg::ALL);
        pegs.find(lacks).or(self.goal().peg_of(disc))
    }

    /// The next move of the largest disc that is out of place.
    fn key_move(&self, state: State) -> Option<Move> {
        if self.variant() == Variant::Classic {
            return self.route(state).key_move();
        }
        let size = (1..=self.discs()).rfind(|&size| state.placing(size) != self.goal().placing(size))?;
        self.solution_from(state).find(|step| step.disc == size)
    }
}
