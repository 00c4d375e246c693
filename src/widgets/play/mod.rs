//! Widgets that are played: the board, and a solution with its player.

mod board;
mod solution;

pub(super) use board::{Board, Mode};
pub(super) use solution::Solution;
