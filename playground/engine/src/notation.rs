//! Positions as text: each disc's peg (`BBA`), or the stacks from the bottom up (`3/2 1/`, `2r1b/2b1r/`).

use std::fmt;

use crate::disc::DiscSet;
use crate::variant::check_rest;
use crate::{Colour, Disc, NotationError, Peg, Refusal, State, Variant};

impl Variant {
    /// Reads a position in either notation, whatever its case, spaces and commas.
    ///
    /// ```
    /// use hanoi_engine::Variant;
    ///
    /// assert_eq!(Variant::Classic.parse("3 / 2 1 /"), Variant::Classic.parse("b b a"));
    /// assert_eq!(Variant::TwoColours.parse("2R 1B / 2B 1R /").unwrap().to_string(), "2r1b/2b1r/");
    /// assert_eq!(Variant::Double.parse("2 2 1 / / 1").unwrap().to_string(), "ACAA");
    /// ```
    pub fn parse(self, text: &str) -> Result<State, NotationError> {
        let state = if text.chars().all(is_separator) {
            State::empty(self.rules().discs)
        } else if self.is_coloured() || text.contains(is_divider) {
            self.parse_stacks(text)?
        } else {
            self.parse_pegs(text)?
        };
        if state.discs() == 0 { Err(NotationError::Empty) } else { Ok(state) }
    }

    fn parse_pegs(self, text: &str) -> Result<State, NotationError> {
        let set = self.rules().discs;
        let mut state = State::empty(set);
        let mut discs = set.all(set.max_sizes());
        let mut largest = 0;
        for found in text.chars().filter(|&letter| !is_separator(letter)) {
            let disc = discs.next().ok_or(NotationError::TooManyDiscs)?;
            let peg = Peg::from_letter(found).filter(|peg| self.pegs().contains(peg));
            state = state.with_added(disc, peg.ok_or(NotationError::UnknownPeg { disc: disc.size, found })?);
            largest = disc.size;
        }
        check_complete(state, largest)
    }

    fn parse_stacks(self, text: &str) -> Result<State, NotationError> {
        let (expected, found) = (self.pegs().len(), text.split(is_divider).count());
        if found != expected {
            return Err(NotationError::StackCount { expected, found });
        }
        let set = self.rules().discs;
        // A position with disc 10 also lists the nine smaller sizes. So in a shorter text, `321` must be three discs.
        let is_short = text.bytes().filter(u8::is_ascii_digit).count() <= 10 * usize::from(set.per_size());
        let single_digits = is_short && !self.is_coloured() && !text.contains('0');
        let mut state = State::empty(set);
        let mut largest = 0;
        for (stack, &peg) in text.split(is_divider).zip(self.pegs()) {
            let mut rest = stack.trim_start_matches(is_separator);
            while !rest.is_empty() {
                let disc = take_disc(&mut rest, self, single_digits)?;
                if state.copies_of(disc) == set.copies() {
                    let are_twins = set == DiscSet::Twins;
                    return Err(if are_twins {
                        NotationError::NotAPair(disc.size)
                    } else {
                        NotationError::Repeated(disc)
                    });
                }
                if let Err(Refusal::LargerOnSmaller { disc, onto }) = check_rest(disc, state.top(peg)) {
                    return Err(NotationError::LargerOnSmaller { disc, onto });
                }
                state = state.with_added(disc, peg);
                largest = largest.max(disc.size);
            }
        }
        check_complete(state, largest)
    }
}

/// Returns `state` if it has every disc up to the size `largest`.
fn check_complete(state: State, largest: u8) -> Result<State, NotationError> {
    let set = state.set();
    let missing = set.all(largest).find(|&disc| state.copies_of(disc) < set.copies());
    match missing {
        None => Ok(state),
        Some(disc) if set == DiscSet::Twins => Err(NotationError::NotAPair(disc.size)),
        Some(disc) => Err(NotationError::Missing(disc)),
    }
}

/// Takes one disc, and the separators after it, off the front of `rest`.
fn take_disc(rest: &mut &str, variant: Variant, single_digits: bool) -> Result<Disc, NotationError> {
    let digits = rest.bytes().take(if single_digits { 1 } else { usize::MAX }).take_while(u8::is_ascii_digit).count();
    // This cannot fail. `split_at` is avoided because its panic message would add Unicode tables to the wasm.
    let (number, after) = rest.split_at_checked(digits).unwrap_or_default();
    if number.is_empty() {
        return Err(after.chars().next().map_or(NotationError::Empty, NotationError::Unexpected));
    }
    let sizes = 1..=variant.max_state_discs();
    let size = number.parse().ok().filter(|size| sizes.contains(size)).ok_or(NotationError::BadSize)?;
    let mut after = after.trim_start_matches(is_separator).chars();
    let colour = match variant.is_coloured().then(|| after.next()) {
        None => None,
        Some(Some('r' | 'R')) => Some(Colour::Red),
        Some(Some('b' | 'B')) => Some(Colour::Blue),
        Some(_) => return Err(NotationError::NoColour(size)),
    };
    *rest = after.as_str().trim_start_matches(is_separator);
    Ok(Disc { size, colour })
}

/// Used instead of a `char` pattern, which would add a second string searcher to the wasm.
fn is_divider(letter: char) -> bool {
    letter == '/'
}

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || letter == ','
}

impl State {
    /// The same text as `to_string`, without adding Rust's formatting code to the wasm.
    pub fn notation(self) -> String {
        let mut text = String::new();
        if self.set() != DiscSet::Coloured {
            for (_, peg) in self.placements() {
                text.push(peg.letter());
            }
            return text;
        }
        for peg in Peg::THREE {
            if peg != Peg::A {
                text.push('/');
            }
            for Disc { size, colour } in self.stack(peg) {
                if size >= 10 {
                    text.push(char::from(b'0' + size / 10));
                }
                text.push(char::from(b'0' + size % 10));
                text.push_str(colour.map_or("", Colour::letter));
            }
        }
        text
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.notation())
    }
}
