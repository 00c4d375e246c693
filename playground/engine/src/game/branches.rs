//! Restores moves that were taken back and replaced, by making them the timeline again.
//!
//! A branch is a line of play from one position. In the journal, each branch is a run of entries that ends back at that
//! position. The last branch is the timeline, so restoring a branch means moving it to the end.

use super::Game;
use super::history::{History, Place};
use crate::Move;

type Branch = Vec<Option<Move>>;

impl Game {
    /// Steps back one move. If a longer line was played from there earlier, restores it as the moves ahead and returns
    /// its length.
    pub fn undo(&mut self) -> Option<usize> {
        let made = self.history.made().checked_sub(1)?;
        self.seek(made);
        let longest = |branches: &[Branch]| (0..branches.len()).max_by_key(|&index| branches[index].len());
        self.bring_back(longest).then(|| self.moves().len() - made)
    }

    /// If `step` was played from this position before, plays it, keeps the moves that followed it, and returns true.
    pub(super) fn play_again(&mut self, step: Move) -> bool {
        let made = self.history.made();
        let is_known = self.moves().get(made) == Some(&step)
            || self.bring_back(|branches| branches.iter().rposition(|branch| branch[0] == Some(step)));
        if is_known {
            self.seek(made + 1);
        }
        is_known
    }

    /// Makes the chosen branch of this position the timeline. False if there is none, or it is the timeline already.
    fn bring_back(&mut self, choose: impl Fn(&[Branch]) -> Option<usize>) -> bool {
        let made = self.history.made();
        if self.detours().binary_search_by_key(&made, |detour| detour.after).is_err() {
            return false;
        }
        let (before, mut branches) = split(self.history.journal(), made);
        let Some(chosen) = choose(&branches).filter(|chosen| chosen + 1 < branches.len()) else { return false };
        let branch = branches.remove(chosen);
        branches.push(branch);

        let mut history = History::new(self.history.places()[0]);
        for entry in before.into_iter().chain(branches.into_iter().flatten()) {
            match entry.and_then(|step| self.puzzle.play(history.place().state, step.from, step.to).ok()) {
                Some((state, step)) => history.push(step, Place { state, distance: self.puzzle.distance(state) }),
                None => history.seek(history.made() - 1),
            }
        }
        self.history = history;
        true
    }
}

/// Splits a journal that ends `made` moves deep into the entries that lead to that position, and its branches.
fn split(journal: impl Iterator<Item = Option<Move>>, made: usize) -> (Branch, Vec<Branch>) {
    let (mut before, mut branches, mut depth) = (Vec::new(), Vec::<Branch>::new(), 0);
    for entry in journal {
        let from = depth;
        depth = if entry.is_some() { depth + 1 } else { depth - 1 };
        if from.min(depth) < made {
            // The player went back past this depth, so the branches collected so far belong to another position.
            before.extend(branches.drain(..).flatten().chain([entry]));
        } else if let Some(branch) = branches.last_mut().filter(|_| from > made) {
            branch.push(entry);
        } else {
            branches.push(vec![entry]);
        }
    }
    (before, branches)
}
