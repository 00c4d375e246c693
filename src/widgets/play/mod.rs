//! Widgets that are played: the board, and a solution with its player.

mod board;
mod solution;

use super::Kind;
pub(super) use board::{Board, Mode};
pub(super) use solution::Solution;

pub const WIDGETS: &[Kind] = &[Kind::of::<Board>("board"), Kind::of::<Solution>("solution")];
