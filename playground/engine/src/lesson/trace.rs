//! The recursive algorithm, run a line at a time.
//!
//! ```text
//! 1  hanoi(n, from, to, via):
//! 2    if n = 0: return
//! 3    hanoi(n − 1, from, via, to)
//! 4    move disc n: from → to
//! 5    hanoi(n − 1, via, to, from)
//! ```

use std::ops::RangeInclusive;

use crate::{GOAL, Peg, Position};

/// One call of the function, with its arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub discs: u8,
    pub from: Peg,
    pub to: Peg,
    pub via: Peg,
    /// Its horizontal position in the call tree, counting from 1. Each call has a different one.
    pub(super) place: u16,
}

/// What a call is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Enter,
    /// There are no discs, so it returns at once.
    Base,
    /// There are discs, so it goes on.
    Proceed,
    /// It makes the recursive call that moves the smaller discs aside.
    Clear,
    Move,
    /// It makes the recursive call that moves the smaller discs onto the largest.
    Rebuild,
    Return,
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub call: Call,
    pub event: Event,
}

/// The program and the board, just after a line has run.
#[derive(Clone, Debug)]
pub struct Moment {
    /// From the first call to the running one. Empty once the program has ended.
    pub stack: Vec<Frame>,
    pub position: Position,
    pub moves: u8,
}

/// A recording of a whole run, so that it can be stepped forwards or backwards.
#[derive(Clone, Debug)]
pub struct Trace {
    root: Call,
    moments: Vec<Moment>,
}

impl Trace {
    /// A taller tree of calls would not be legible on a phone.
    pub const DISCS: RangeInclusive<u8> = 1..=4;

    pub fn new(discs: u8) -> Option<Trace> {
        let position = Position::tower(discs, Peg::A).filter(|_| Self::DISCS.contains(&discs))?;
        let root = Call { discs, from: Peg::A, to: GOAL, via: Peg::B, place: 1 << discs };
        let mut trace = Trace { root, moments: Vec::new() };
        let mut now = Moment { stack: Vec::new(), position, moves: 0 };
        trace.run(root, &mut now)?;
        trace.moments.push(now);
        Some(trace)
    }

    pub fn root(&self) -> Call {
        self.root
    }

    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    fn run(&mut self, call: Call, now: &mut Moment) -> Option<()> {
        self.record(call, Event::Enter, now);
        let Some([clear, rebuild]) = call.subcalls() else {
            self.record(call, Event::Base, now);
            return Some(());
        };
        self.record(call, Event::Proceed, now);
        self.wait(call, Event::Clear, clear, now)?;
        now.position = now.position.play(call.from, call.to).ok()?.0;
        now.moves += 1;
        self.record(call, Event::Move, now);
        self.wait(call, Event::Rebuild, rebuild, now)?;
        self.record(call, Event::Return, now);
        Some(())
    }

    /// Keeps `call` on the stack while `subcall` runs.
    fn wait(&mut self, call: Call, event: Event, subcall: Call, now: &mut Moment) -> Option<()> {
        self.record(call, event, now);
        now.stack.push(Frame { call, event });
        self.run(subcall, now)?;
        now.stack.pop().map(drop)
    }

    fn record(&mut self, call: Call, event: Event, now: &Moment) {
        let mut moment = now.clone();
        moment.stack.push(Frame { call, event });
        self.moments.push(moment);
    }
}

impl Call {
    /// The calls on lines 3 and 5, or `None` in the base case.
    pub(super) fn subcalls(self) -> Option<[Call; 2]> {
        let Call { from, to, via, place, .. } = self;
        let discs = self.discs.checked_sub(1)?;
        Some([
            Call { discs, from, to: via, via: to, place: place - (1 << discs) },
            Call { discs, from: via, to, via: from, place: place + (1 << discs) },
        ])
    }
}

impl Event {
    /// The event's line number in the listing at the top of this file.
    pub const fn line(self) -> u8 {
        match self {
            Self::Enter => 1,
            Self::Base | Self::Proceed => 2,
            Self::Clear => 3,
            Self::Move => 4,
            Self::Rebuild | Self::Return => 5,
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Enter => "enter",
            Self::Base => "base",
            Self::Proceed => "proceed",
            Self::Clear => "clear",
            Self::Move => "move",
            Self::Rebuild => "rebuild",
            Self::Return => "return",
        }
    }
}
