//! Why the best move is the best, argued from the largest disc down.

use crate::{GOAL, Peg, Position};

/// One step of the argument, about one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Thought {
    pub finding: Finding,
    pub disc: u8,
    pub from: Peg,
    /// The peg that the disc must reach.
    pub to: Peg,
    /// The peg that the smaller discs must then reach.
    pub rest: Peg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// The disc is already on its target peg.
    Settled,
    /// It has to move, but smaller ones are in its way.
    Blocked,
    /// It has to move, and can. This ends the argument.
    Free,
}

/// A thought for each disc, from the largest to the one that should move. Empty at the goal.
///
/// ```
/// use hanoi_engine::lesson::{Finding, reasoning};
///
/// let findings: Vec<_> = reasoning("BCBA".parse()?).iter().map(|thought| thought.finding).collect();
/// assert_eq!(findings, [Finding::Blocked, Finding::Settled, Finding::Blocked, Finding::Free]);
/// # Ok::<(), hanoi_engine::NotationError>(())
/// ```
pub fn reasoning(position: Position) -> Vec<Thought> {
    let Some(best) = position.next_move(GOAL) else { return Vec::new() };
    let mut wanted = GOAL;
    let think = |(disc, from): (u8, Peg)| {
        let to = wanted;
        if from == to {
            return Thought { finding: Finding::Settled, disc, from, to, rest: to };
        }
        wanted = Peg::spare(from, to);
        let finding = if disc == best.disc { Finding::Free } else { Finding::Blocked };
        Thought { finding, disc, from, to, rest: wanted }
    };
    position.smallest_first().rev().take_while(|&(disc, _)| disc >= best.disc).map(think).collect()
}

impl Finding {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Settled => "settled",
            Self::Blocked => "blocked",
            Self::Free => "free",
        }
    }
}
