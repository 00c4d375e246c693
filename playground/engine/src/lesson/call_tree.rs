//! The tree of a [`Trace`]'s calls as an SVG picture, with classes for `recursion.css` to colour.
//!
//! Each call is drawn between its two subcalls, so the boxes read from left to right as the moves in order.

use std::fmt::{self, Formatter};

use super::{Call, Event, Frame, Trace};

const WIDTH: u16 = 320;
const LEVEL_HEIGHT: u16 = 38;
/// From the top of the picture to the middle of the first call.
const TOP: u16 = 17;

/// A picture to be written with `Display`. It is hidden from screen readers, which get the stack instead.
pub struct CallTree<'a> {
    trace: &'a Trace,
    moment: usize,
}

impl Trace {
    /// The tree at index `moment` of the trace. An index past the end gives the complete tree.
    pub fn tree(&self, moment: usize) -> CallTree<'_> {
        CallTree { trace: self, moment: moment.min(self.moments().len() - 1) }
    }
}

impl fmt::Display for CallTree<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let root = self.trace.root();
        let height = TOP + u16::from(root.discs) * LEVEL_HEIGHT + 10;
        write!(f, r#"<svg class="call-tree" viewBox="0 0 {WIDTH} {height}" aria-hidden="true">"#)?;
        self.branch(f, root)?;
        f.write_str("</svg>")
    }
}

impl CallTree<'_> {
    /// Draws a call after its subcalls, so that its box covers the ends of the connecting lines.
    fn branch(&self, f: &mut Formatter<'_>, call: Call) -> fmt::Result {
        let (x, y) = self.centre(call);
        for subcall in call.subcalls().into_iter().flatten() {
            let (to_x, to_y) = self.centre(subcall);
            write!(f, r#"<path class="{}" d="M{x} {y}L{to_x} {to_y}"/>"#, self.progress(subcall))?;
            self.branch(f, subcall)?;
        }
        let Call { discs, from, to, .. } = call;
        write!(f, r#"<g class="{}"#, self.progress(call))?;
        if self.history().any(|frame| *frame == Frame { call, event: Event::Move }) {
            write!(f, " moved disc-{discs}")?;
        }
        write!(f, r#"" transform="translate({x} {y})">"#)?;
        if discs == 0 {
            f.write_str(r#"<circle r="7"/><text y="3">0</text>"#)?;
        } else {
            f.write_str(r#"<rect x="-18" y="-15" width="36" height="30" rx="7"/>"#)?;
            write!(f, r#"<text class="size" y="-2">{discs}</text><text y="10">{from}→{to}</text>"#)?;
        }
        f.write_str("</g>")
    }

    fn centre(&self, call: Call) -> (u16, u16) {
        let root = self.trace.root();
        (WIDTH / 2 * call.place / root.place, TOP + u16::from(root.discs - call.discs) * LEVEL_HEIGHT)
    }

    fn progress(&self, call: Call) -> &'static str {
        let stack = &self.trace.moments()[self.moment].stack;
        match stack.iter().rev().position(|frame| frame.call == call) {
            Some(0) => "running",
            Some(_) => "waiting",
            None if self.history().any(|frame| frame.call == call) => "done",
            None => "ahead",
        }
    }

    /// Every line that has run so far.
    fn history(&self) -> impl Iterator<Item = &Frame> {
        self.trace.moments()[..=self.moment].iter().filter_map(|moment| moment.stack.last())
    }
}
