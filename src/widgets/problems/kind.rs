//! How each kind of problem is laid out. `playground/web/problems/kinds.ts` is the browser's table.

use hanoi_engine::problem::Kind;

pub struct Traits {
    pub name: &'static str,
    /// The number of lines for working on paper, unless the author sets it.
    pub lines: u8,
    /// Whether the printed problem has a line for the final answer.
    pub has_answer_line: bool,
}

pub fn traits(kind: Kind) -> Traits {
    match kind {
        Kind::Number => Traits { name: "number", lines: 2, has_answer_line: true },
        Kind::Choice => Traits { name: "choice", lines: 0, has_answer_line: false },
        Kind::Formula => Traits { name: "formula", lines: 2, has_answer_line: true },
        Kind::Moves => Traits { name: "moves", lines: 0, has_answer_line: false },
        Kind::Pair => Traits { name: "pair", lines: 0, has_answer_line: false },
        Kind::Open => Traits { name: "open", lines: 5, has_answer_line: false },
    }
}
