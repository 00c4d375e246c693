//! The pair of scrambled puzzles that ends each worksheet, and differs from copy to copy.

mod class_set;
mod scramble;

pub use class_set::{MAX_COPIES, class_set, versions};
pub use scramble::Scramble;

use crate::diagram::Diagram;
use crate::{Peg, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Primary,
    Middle,
    Advanced,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Primary, Level::Middle, Level::Advanced];

    pub const fn name(self) -> &'static str {
        match self {
            Level::Primary => "primary",
            Level::Middle => "middle",
            Level::Advanced => "advanced",
        }
    }

    pub fn from_name(name: &str) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.name() == name)
    }

    /// The discs in each of a sheet's two puzzles.
    pub const fn discs(self) -> [u8; 2] {
        match self {
            Level::Primary => [3, 4],
            Level::Middle => [4, 4],
            Level::Advanced => [5, 5],
        }
    }

    /// What the two shortest solutions add up to, on every copy.
    pub const fn total_moves(self) -> u64 {
        match self {
            Level::Primary => 16,
            Level::Middle => 22,
            Level::Advanced => 46,
        }
    }

    /// Whether students work out the fewest moves, instead of playing them.
    pub const fn is_reasoned(self) -> bool {
        matches!(self, Level::Advanced)
    }

    /// The most moves that one puzzle can take: the total, minus the fewest that the other puzzle can take.
    pub const fn longest_puzzle(self) -> u64 {
        self.total_moves() - (1 << (self.discs()[0] - 1))
    }
}

/// A position's diagram, described without words so that it reads in any language: `A: 3, 1; B: 2; C: –`.
pub fn picture(position: Position) -> Diagram {
    let stacks = Peg::THREE.map(|peg| {
        let discs: Vec<String> = position.stack(peg).iter().map(u8::to_string).collect();
        format!("{peg}: {}", if discs.is_empty() { "–".into() } else { discs.join(", ") })
    });
    Diagram::new(position).label(&stacks.join("; "))
}
