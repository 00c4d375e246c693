//! The timeline of a game, and the moves that were taken back from it.

use crate::{Move, State};

/// A position, and the fewest moves from it to the goal.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub state: State,
    pub distance: u64,
}

/// Moves that the player made, took back and replaced by others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detour {
    /// The number of moves in the timeline before it.
    pub after: usize,
    pub first: Move,
    /// Its number of moves, including any detours that branched off it.
    pub moves: usize,
}

/// Stores every position, so that seeking takes constant time.
#[derive(Clone, Debug)]
pub(super) struct History {
    moves: Vec<Move>,
    /// The starting position, then the position after each move.
    places: Vec<Place>,
    made: usize,
    detours: Vec<Detour>,
    /// Every move ever made, with `None` for each step back. Replaying it rebuilds all of the above.
    journal: Vec<Option<Move>>,
}

impl History {
    pub fn new(start: Place) -> History {
        History { moves: Vec::new(), places: vec![start], made: 0, detours: Vec::new(), journal: Vec::new() }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn places(&self) -> &[Place] {
        &self.places
    }

    pub fn detours(&self) -> &[Detour] {
        &self.detours
    }

    /// The number of moves before the present position.
    pub fn made(&self) -> usize {
        self.made
    }

    pub fn place(&self) -> Place {
        self.places[self.made]
    }

    /// The number of moves that were replaced or are currently undone. Redoing a move lowers the count.
    pub fn taken_back(&self) -> usize {
        self.detours.iter().map(|detour| detour.moves).sum::<usize>() + self.ahead()
    }

    pub fn journal(&self) -> impl Iterator<Item = Option<Move>> {
        self.journal.iter().copied().chain(std::iter::repeat_n(None, self.ahead()))
    }

    pub fn seek(&mut self, moves: usize) {
        self.made = moves.min(self.moves.len());
    }

    pub fn push(&mut self, step: Move, place: Place) {
        if let Some(&first) = self.moves.get(self.made) {
            self.abandon(first);
        }
        self.journal.push(Some(step));
        self.moves.push(step);
        self.places.push(place);
        self.made += 1;
    }

    fn ahead(&self) -> usize {
        self.moves.len() - self.made
    }

    /// Records the undone moves, which start with `first`, as a detour.
    fn abandon(&mut self, first: Move) {
        let mut moves = self.ahead();
        self.journal.resize(self.journal.len() + moves, None);
        while let Some(branch) = self.detours.pop_if(|detour| detour.after > self.made) {
            moves += branch.moves;
        }
        self.detours.push(Detour { after: self.made, first, moves });
        self.moves.truncate(self.made);
        self.places.truncate(self.made + 1);
    }
}
