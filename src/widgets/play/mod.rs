//! Widgets that are played: the board, and a solution with its player.

mod board;
mod solution;

use super::Kind;
pub(super) use board::{Board, Mode};
pub(super) use solution::Solution;

/// The script that the build writes for each language, with the words and markup of a board's later parts.
pub const BOARD_WORDS: &str = "board-words-later";

pub const WIDGETS: &[Kind] = &[Kind::of::<Board>("board"), Kind::of::<Solution>("solution")];
