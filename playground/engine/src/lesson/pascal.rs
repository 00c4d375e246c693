//! Pascal's triangle. Its odd numbers form the same pattern as the positions on the map.

use crate::{Peg, Position, tower_moves};

/// A cell of the triangle, counted from 0 at the top and at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub row: u64,
    pub column: u64,
}

impl Place {
    /// Where a position lies when the map is laid over the triangle, with the tower on B at the top.
    pub fn of(position: Position) -> Place {
        let side = tower_moves(position.discs());
        Place { row: position.distance_to_tower(Peg::B), column: side - position.distance_to_tower(Peg::C) }
    }
}

/// The rows of the triangle from the top, until their numbers overflow a `u64`.
pub fn pascal_rows() -> impl Iterator<Item = Vec<u64>> {
    std::iter::successors(Some(vec![1u64]), |above| {
        let sums = above.windows(2).map(|pair| pair[0].checked_add(pair[1]));
        [Some(1)].into_iter().chain(sums).chain([Some(1)]).collect()
    })
}
