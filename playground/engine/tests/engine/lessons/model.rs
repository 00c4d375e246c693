//! The oracle's answers in the terms that the lessons use: positions as text, and paths to the tower on C.

use std::collections::HashMap;

use hanoi_engine::{Move, Variant};

use crate::oracle;

/// A disc's number and its two pegs.
pub type Step = (u8, char, char);

pub fn plain(step: Move) -> Step {
    (step.disc, step.from.letter(), step.to.letter())
}

/// Each legal move, with the position that it leads to.
pub fn neighbours(position: &str) -> Vec<(Step, String)> {
    let ways = "ABC".chars().flat_map(|from| "ABC".chars().map(move |to| (from, to)));
    ways.filter_map(|(from, to)| {
        let top = position.find(from).filter(|&top| position.find(to).is_none_or(|other| other > top))?;
        Some(((top as u8 + 1, from, to), format!("{}{to}{}", &position[..top], &position[top + 1..])))
    })
    .collect()
}

/// The fewest moves from every position to the tower on C.
pub struct Distances(pub HashMap<String, u64>);

impl Distances {
    pub fn search(discs: u8) -> Distances {
        let found = oracle::distances(Variant::Classic, &oracle::goal(Variant::Classic, discs));
        Distances(
            found.iter().map(|(stacks, &left)| (oracle::state(Variant::Classic, stacks).to_string(), left)).collect(),
        )
    }

    /// The moves from `position` to the goal, each with the position after it.
    pub fn path(&self, position: &str) -> Vec<(Step, String)> {
        let closer = |here: &str| {
            let mut closer = neighbours(here).into_iter().filter(|(_, next)| self.0[next] < self.0[here]);
            let best = closer.next();
            assert_eq!(closer.next(), None, "{here} has two best moves");
            best
        };
        std::iter::successors(closer(position), |(_, here)| closer(here)).collect()
    }
}

/// The shortest solution from a tower on A.
pub fn solution(discs: u8) -> Vec<(Step, String)> {
    Distances::search(discs).path(&"A".repeat(discs.into()))
}
