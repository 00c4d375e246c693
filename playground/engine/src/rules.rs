//! The table of variants. Everything else about a variant, including its move counts, is derived from its entry here.

use std::ops::RangeInclusive;

use crate::MAX_DISCS;
use crate::disc::DiscSet;

/// The settings that define a variant.
pub(crate) struct Rules {
    pub name: &'static str,
    /// From three to six.
    pub pegs: usize,
    pub ways: Ways,
    pub discs: DiscSet,
    /// The sizes that a board offers.
    pub board_discs: RangeInclusive<u8>,
    /// The largest size that can be solved. Every variant but the classic one has to search all of its positions.
    pub max_discs: u8,
}

/// Which pairs of pegs a disc may move between.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ways {
    Any,
    /// To the next peg on the right, and from the last to the first.
    Ring,
    Neighbours,
}

const CLASSIC: Rules = Rules {
    name: "classic",
    pegs: 3,
    ways: Ways::Any,
    discs: DiscSet::Plain,
    board_discs: 3..=15,
    max_discs: MAX_DISCS,
};

/// Generates the enum, `ALL` and `rules` from one list, so that they cannot get out of step.
macro_rules! variants {
    ($($(#[$attribute:meta])* $variant:ident => $rules:expr,)*) => {
        /// A set of rules. In all of them one top disc moves at a time, and never onto a smaller one.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum Variant {
            $($(#[$attribute])* $variant,)*
        }

        impl Variant {
            pub const ALL: &[Variant] = &[$(Self::$variant),*];

            pub(crate) const fn rules(self) -> &'static Rules {
                match self {
                    $(Self::$variant => const { &$rules },)*
                }
            }
        }
    };
}

variants! {
    #[default]
    Classic => CLASSIC,

    /// From A to D.
    FourPegs => Rules { name: "four-pegs", pegs: 4, board_discs: 3..=10, max_discs: 10, ..CLASSIC },

    /// Only A → B, B → C and C → A.
    Ring => Rules { name: "ring", ways: Ways::Ring, board_discs: 3..=8, max_discs: 10, ..CLASSIC },

    /// Only between neighbouring pegs.
    Line => Rules { name: "line", ways: Ways::Neighbours, board_discs: 3..=6, max_discs: 10, ..CLASSIC },

    /// Two towers of alternating colours are sorted by colour, and their bases swapped.
    TwoColours => Rules { name: "two-colours", discs: DiscSet::Coloured, board_discs: 2..=5, max_discs: 6, ..CLASSIC },

    /// From A to E.
    FivePegs => Rules { name: "five-pegs", pegs: 5, board_discs: 3..=8, max_discs: 9, ..CLASSIC },

    /// Two identical discs of each size, from A to C.
    Double => Rules { name: "double", discs: DiscSet::Twins, board_discs: 2..=6, max_discs: 7, ..CLASSIC },
}
