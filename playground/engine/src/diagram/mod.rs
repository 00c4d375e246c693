//! A position as an SVG picture.
//!
//! The picture uses classes, with no ids or colours. So a page can hold any number of them, and one stylesheet
//! (`diagram.css`) styles them for the light theme, the dark theme and print.

mod layout;
mod svg;

use crate::{Disc, Move, Peg, State, Variant};

/// A picture to be written with `Display`.
///
/// ```
/// use hanoi_engine::diagram::Diagram;
/// use hanoi_engine::{Peg, Position};
///
/// let position: Position = "BBA".parse()?;
/// let svg = Diagram::new(position).arrow(Peg::A, Peg::C).highlight(3).label("Disc 3 goes to C").to_string();
/// assert!(svg.starts_with("<svg class=\"diagram\""));
/// # Ok::<(), hanoi_engine::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Diagram {
    stacks: Vec<Vec<Disc>>,
    room: u8,
    headroom: bool,
    arrows: Vec<Arrow>,
    highlights: Vec<Disc>,
    held: Option<(Disc, Peg)>,
    block: u8,
    label: String,
}

#[derive(Clone, Copy, Debug)]
struct Arrow {
    from: Peg,
    to: Peg,
    forbidden: bool,
}

impl Diagram {
    /// Draws a [`Position`](crate::Position) or a [`State`] on three pegs, or more if it uses more.
    pub fn new(state: impl Into<State>) -> Diagram {
        let state = state.into();
        let pegs = Peg::ALL.into_iter().take(state.pegs_used().max(Peg::THREE.len()));
        Diagram::of_stacks(pegs.map(|peg| state.stack(peg)))
    }

    /// A state on all of a variant's pegs.
    pub fn of_variant(variant: Variant, state: State) -> Diagram {
        Diagram::of_stacks(variant.pegs().iter().map(|&peg| state.stack(peg)))
    }

    /// Up to six stacks of discs or sizes, each from the bottom up.
    pub(crate) fn of_stacks<S: IntoIterator<Item: Into<Disc>>>(stacks: impl IntoIterator<Item = S>) -> Diagram {
        let stack = |discs: S| discs.into_iter().take(u8::MAX.into()).map(Into::into).collect();
        Diagram {
            stacks: stacks.into_iter().take(Peg::ALL.len()).map(stack).collect(),
            room: 0,
            headroom: false,
            arrows: Vec::new(),
            highlights: Vec::new(),
            held: None,
            block: 0,
            label: String::new(),
        }
    }

    /// Three bare pegs, tall enough to draw `discs` discs on.
    pub fn empty(discs: u8) -> Diagram {
        Diagram::of_stacks([[0u8; 0]; 3]).room(discs)
    }

    /// Sizes the picture for at least `discs` discs, so that it matches others.
    pub fn room(mut self, discs: u8) -> Diagram {
        self.room = discs;
        self
    }

    /// Reserves space for an arrow, so that the picture lines up with others that have one.
    pub fn headroom(mut self) -> Diagram {
        self.headroom = true;
        self
    }

    /// Adds an arrow over the pegs.
    pub fn arrow(mut self, from: Peg, to: Peg) -> Diagram {
        self.arrows.push(Arrow { from, to, forbidden: false });
        self.headroom()
    }

    /// Adds the arrow of a move, and outlines its disc.
    pub fn step(self, step: Move) -> Diagram {
        self.arrow(step.from, step.to).highlight(step.disc)
    }

    /// Adds a crossed-out arrow.
    pub fn forbidden(mut self, from: Peg, to: Peg) -> Diagram {
        self.arrows.push(Arrow { from, to, forbidden: true });
        self.headroom()
    }

    /// Outlines a disc, or those of a size. May be repeated.
    pub fn highlight(mut self, disc: impl Into<Disc>) -> Diagram {
        self.highlights.push(disc.into());
        self
    }

    /// Outlines only the topmost matching disc on `peg`, so that its twin is not outlined too.
    pub fn hold(mut self, disc: Disc, peg: Peg) -> Diagram {
        self.held = Some((disc, peg));
        self
    }

    /// Draws a frame round the `discs` smallest discs, to show them as one piece.
    pub fn block(mut self, discs: u8) -> Diagram {
        self.block = discs;
        self
    }

    /// Sets the text for screen readers. A picture with no label is hidden from them.
    pub fn label(mut self, text: &str) -> Diagram {
        self.label = text.into();
        self
    }

    /// The peg nearest to a point in the picture's own units, and the nearest disc on it.
    pub fn nearest(&self, x: i32, y: i32) -> Option<(Peg, Option<Disc>)> {
        let layout = layout::Layout::new(self);
        let index = (0..self.stacks.len()).min_by_key(|&index| layout.centre(index).abs_diff(x))?;
        let gap = |&(level, _): &(usize, Disc)| (layout.top(level) + layout.thickness / 2).abs_diff(y);
        let disc = self.stacks[index].iter().copied().enumerate().min_by_key(gap).map(|(_, disc)| disc);
        Some((Peg::from_index(index)?, disc))
    }
}
