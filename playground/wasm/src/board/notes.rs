//! The engine's outcomes as notes: the `key` of a string in the `board` section, and what fills its blanks.

use hanoi_engine::game::{SetupError, Tap};
use hanoi_engine::{Hint, Peg, Reason, Refusal};

use crate::json::{Object, step};

pub fn plain(key: &str) -> String {
    note(key).end()
}

pub fn no_such_peg() -> String {
    plain("refusal.no_such_peg")
}

pub fn tap(tap: Tap) -> String {
    match tap {
        Tap::Lifted => plain("lifted"),
        Tap::PutBack | Tap::Refused(Refusal::SamePeg(_)) => plain("put_back"),
        Tap::Moved(_) => plain("moved"),
        Tap::Over => plain("over"),
        Tap::Refused(Refusal::NoSuchPeg(_)) => no_such_peg(),
        Tap::Refused(Refusal::EmptyPeg(peg)) => note("refusal.empty").text("peg", &peg).end(),
        Tap::Refused(Refusal::LargerOnSmaller { disc, onto }) => {
            note("refusal.larger").number("disc", disc.into()).number("onto", onto.into()).end()
        }
        Tap::Refused(Refusal::WrongWay { from, to }) => note("refusal.wrong_way").between(from, to).end(),
        Tap::Refused(Refusal::NotNeighbours { from, to }) => note("refusal.not_neighbours").between(from, to).end(),
    }
}

/// The move, with the reason for it as the note. `large` is the disc that it serves, and `place` where that must go.
pub fn hint(hint: Option<Hint>) -> String {
    let Some(Hint { step: best, reason }) = hint else { return plain("over") };
    let because = |key: &str, large: u8, place: Peg| {
        step(best).text("key", &key).number("large", large.into()).text("place", &place)
    };
    match reason {
        Reason::Place => because("hint.place", best.disc, best.to),
        Reason::Stopover { goal } => because("hint.stopover", best.disc, goal),
        Reason::Gather { disc, to, on } => {
            because("hint.gather", disc, to).number("count", u64::from(disc) - 1).text("spare", &on)
        }
        Reason::MakeWay { disc, to } => because("hint.make_way", disc, to),
    }
    .end()
}

pub fn fault(error: SetupError) -> String {
    match error {
        SetupError::Size { limit } => note("fault.size").number("limit", limit.into()).end(),
        SetupError::Start(_) => plain("fault.start"),
        SetupError::Goal(_) => plain("fault.goal"),
        SetupError::DifferentSizes => plain("fault.sizes"),
    }
}

fn note(key: &str) -> Object {
    Object::new().text("key", &key)
}
