//! The results of actions. For a `Refusal`, `Reason` or `Fault`, the kind is a string key and the fields fill it in.

use hanoi_engine::game::{SetupError, Tap};
use hanoi_engine::{self as engine, Peg, State};

use super::view::BoardMove;
use crate::seam::shape;

shape! {
    pub enum Note {
        Lifted,
        PutBack,
        Moved,
        /// The game is won already.
        Over,
        Refused { refusal: Refusal },
    }

    pub enum Refusal {
        NoSuchPeg,
        Empty { peg: Peg },
        Larger { disc: u8, onto: u8 },
        WrongWay { from: Peg, to: Peg },
        NotNeighbours { from: Peg, to: Peg },
    }

    pub struct Hint { step: BoardMove, reason: Reason }

    /// `large` is the disc that the move helps, and `place` is the peg that this disc must reach.
    pub enum Reason {
        Place { large: u8, place: Peg },
        Stopover { large: u8, place: Peg },
        Gather { large: u8, place: Peg, count: u8, spare: Peg },
        MakeWay { large: u8, place: Peg },
    }

    /// Why a board cannot show a puzzle.
    pub enum Fault {
        Variant,
        Size { limit: u8 },
        Start,
        Goal,
        Sizes,
    }
}

impl From<Tap> for Note {
    fn from(tap: Tap) -> Note {
        let refusal = match tap {
            Tap::Lifted => return Note::Lifted,
            Tap::PutBack | Tap::Refused(engine::Refusal::SamePeg(_)) => return Note::PutBack,
            Tap::Moved(_) => return Note::Moved,
            Tap::Over => return Note::Over,
            Tap::Refused(engine::Refusal::NoSuchPeg(_)) => Refusal::NoSuchPeg,
            Tap::Refused(engine::Refusal::EmptyPeg(peg)) => Refusal::Empty { peg },
            Tap::Refused(engine::Refusal::LargerOnSmaller { disc, onto }) => Refusal::Larger { disc, onto },
            Tap::Refused(engine::Refusal::WrongWay { from, to }) => Refusal::WrongWay { from, to },
            Tap::Refused(engine::Refusal::NotNeighbours { from, to }) => Refusal::NotNeighbours { from, to },
        };
        Note::Refused { refusal }
    }
}

impl Hint {
    pub fn new(engine::Hint { step, reason }: engine::Hint, state: State) -> Hint {
        let reason = match reason {
            engine::Reason::Place => Reason::Place { large: step.disc, place: step.to },
            engine::Reason::Stopover { goal } => Reason::Stopover { large: step.disc, place: goal },
            engine::Reason::Gather { disc, to, on } => {
                Reason::Gather { large: disc, place: to, count: disc - 1, spare: on }
            }
            engine::Reason::MakeWay { disc, to } => Reason::MakeWay { large: disc, place: to },
        };
        Hint { step: BoardMove::new(step, state), reason }
    }
}

impl From<SetupError> for Fault {
    fn from(error: SetupError) -> Fault {
        match error {
            SetupError::Size { limit } => Fault::Size { limit },
            SetupError::Start(_) => Fault::Start,
            SetupError::Goal(_) => Fault::Goal,
            SetupError::DifferentSizes => Fault::Sizes,
        }
    }
}
