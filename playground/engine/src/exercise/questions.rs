//! The questions that every copy of a worksheet shares. The positions are hard-coded, and the answers are computed.

use crate::{GOAL, MAX_DISCS, Move, Peg, Position, TowerSolution, tower_moves};

/// Whether a move is allowed, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    OntoEmpty,
    OntoLarger,
    OntoSmaller,
    /// The disc is not the top one of its peg.
    Covered,
}

impl Verdict {
    fn of(position: Position, step: Move) -> Verdict {
        if position.top(step.from) != Some(step.disc) {
            Verdict::Covered
        } else if position.play(step.from, step.to).is_err() {
            Verdict::OntoSmaller
        } else if position.top(step.to).is_some() {
            Verdict::OntoLarger
        } else {
            Verdict::OntoEmpty
        }
    }

    pub const fn is_allowed(self) -> bool {
        matches!(self, Verdict::OntoEmpty | Verdict::OntoLarger)
    }

    /// The key of its explanation in the strings files.
    pub const fn name(self) -> &'static str {
        match self {
            Verdict::OntoEmpty => "onto_empty",
            Verdict::OntoLarger => "onto_larger",
            Verdict::OntoSmaller => "onto_smaller",
            Verdict::Covered => "covered",
        }
    }
}

/// Moves for a child to judge, one of each verdict.
pub fn moves_to_judge() -> impl Iterator<Item = (Position, Move, Verdict)> {
    let cases = [("ABC", 1, Peg::B), ("CAA", 2, Peg::C), ("AAC", 2, Peg::B), ("BBA", 3, Peg::C)];
    cases.into_iter().filter_map(|(position, disc, to)| {
        let position: Position = position.parse().ok()?;
        let step = Move { disc, from: position.peg_of(disc)?, to };
        Some((position, step, Verdict::of(position, step)))
    })
}

/// Three consecutive positions. The second and third come with the move that leads to them.
pub fn positions_to_draw() -> impl Iterator<Item = (Option<Move>, Position)> {
    let start = Position::from_pegs([Peg::A, Peg::B, Peg::A]).map(|position| (None, position));
    let next = |&(_, position): &(Option<Move>, Position)| {
        let step = position.next_move(GOAL)?;
        Some((Some(step), position.play(step.from, step.to).ok()?.0))
    };
    std::iter::successors(start, next).take(3)
}

/// The move count and position at the start, just before and just after the largest disc moves, and at the end.
pub fn phases(solution: TowerSolution) -> impl Iterator<Item = (u64, Position)> {
    let half = solution.len() / 2;
    [0, half, half + 1, solution.len()].into_iter().filter_map(move |k| Some((k, solution.position_after(k)?)))
}

/// The number of recursive calls at each depth, down to the calls for zero discs.
pub fn calls_by_depth(discs: u8) -> impl Iterator<Item = u64> {
    (0..=discs.min(MAX_DISCS - 1)).map(|depth| tower_moves(depth) + 1)
}

/// A round number, `factor` × 10^`power`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounded {
    pub factor: u64,
    pub power: u32,
}

/// The seconds and the years of the legend's tower, taking 2¹⁰ as 10³ and a year as 3.2 × 10⁷ seconds.
pub fn legend_estimate() -> (Rounded, Rounded) {
    let seconds = Rounded { factor: 1 << (MAX_DISCS % 10), power: 3 * u32::from(MAX_DISCS / 10) };
    let years = seconds.factor * 10u64.pow(seconds.power) / 32_000_000;
    (seconds, Rounded { factor: years / 10u64.pow(years.ilog10()), power: years.ilog10() })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_moves_to_judge_show_each_verdict() {
        let verdicts: Vec<_> = moves_to_judge().map(|(_, _, verdict)| verdict).collect();
        assert_eq!(verdicts, [Verdict::OntoLarger, Verdict::OntoSmaller, Verdict::Covered, Verdict::OntoEmpty]);
    }

    #[test]
    fn each_position_to_draw_follows_from_the_last() {
        let frames: Vec<_> =
            positions_to_draw().map(|(step, at)| (step.map(|step| step.to_string()), at.to_string())).collect();
        let expected = [(None, "ABA"), (Some("1 A B"), "BBA"), (Some("3 A C"), "BBC")];
        assert_eq!(frames, expected.map(|(step, at)| (step.map(String::from), at.to_string())));
    }

    #[test]
    fn phases_stop_on_either_side_of_the_largest_move() {
        let stops: Vec<_> = phases(TowerSolution::standard(4).unwrap()).map(|(k, at)| format!("{k} {at}")).collect();
        assert_eq!(stops, ["0 AAAA", "7 BBBA", "8 BBBC", "15 CCCC"]);
    }

    #[test]
    fn calls_double_at_each_depth() {
        assert_eq!(calls_by_depth(3).collect::<Vec<_>>(), [1, 2, 4, 8]);
    }

    #[test]
    fn the_legend_takes_about_five_hundred_billion_years() {
        assert_eq!(legend_estimate(), (Rounded { factor: 16, power: 18 }, Rounded { factor: 5, power: 11 }));
    }
}
