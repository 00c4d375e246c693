//! What a board is asked to show, by an author's widget or a reader's link.

use crate::{NotationError, Peg, State, Variant};

/// A start and a goal that fit on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub variant: Variant,
    pub start: State,
    pub goal: State,
}

/// Why a board cannot show what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// A board holds from 1 to `limit` discs.
    Size {
        limit: u8,
    },
    Start(NotationError),
    Goal(NotationError),
    /// The start, the goal and the number of discs disagree.
    DifferentSizes,
}

/// How to describe a goal in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    /// Every disc on one peg.
    Tower { peg: Peg },
    /// Two towers, each of one colour.
    Colours,
    /// Anything else, which must be described peg by peg.
    Other,
}

impl Setup {
    /// Missing arguments default to the variant's usual start, usual goal and smallest size.
    ///
    /// ```
    /// use hanoi_engine::{Variant, game::Setup};
    ///
    /// let setup = Setup::read(Variant::FourPegs, None, Some("b b a"), None).unwrap();
    /// assert_eq!(setup.goal.to_string(), "DDD");
    /// ```
    pub fn read(
        variant: Variant,
        discs: Option<u8>,
        from: Option<&str>,
        to: Option<&str>,
    ) -> Result<Setup, SetupError> {
        let start = from.map(|text| variant.parse(text)).transpose().map_err(SetupError::Start)?;
        let goal = to.map(|text| variant.parse(text)).transpose().map_err(SetupError::Goal)?;
        let (smallest, limit) = variant.board_discs().into_inner();
        let discs = discs.or(start.or(goal).map(|state| state.discs())).unwrap_or(smallest);
        match (start.or(variant.start(discs)), goal.or(variant.goal(discs))) {
            (Some(start), Some(goal)) if (1..=limit).contains(&discs) => {
                let agree = start.discs() == discs && goal.discs() == discs;
                agree.then_some(Setup { variant, start, goal }).ok_or(SetupError::DifferentSizes)
            }
            _ => Err(SetupError::Size { limit }),
        }
    }

    pub fn goal_kind(&self) -> GoalKind {
        let mut used = self.variant.pegs().iter().copied().filter(|&peg| self.goal.top(peg).is_some());
        let is_one_colour = |peg: Peg| {
            let colour = self.goal.top(peg).and_then(|top| top.colour);
            colour.is_some() && self.goal.stack(peg).iter().all(|disc| disc.colour == colour)
        };
        match (used.next(), used.next(), used.next()) {
            (Some(peg), None, _) => GoalKind::Tower { peg },
            (Some(one), Some(other), None) if is_one_colour(one) && is_one_colour(other) => GoalKind::Colours,
            _ => GoalKind::Other,
        }
    }

    /// Whether it is the variant's usual puzzle, the only one for which records are kept.
    pub fn is_standard(&self) -> bool {
        let discs = self.start.discs();
        (Some(self.start), Some(self.goal)) == (self.variant.start(discs), self.variant.goal(discs))
    }
}
