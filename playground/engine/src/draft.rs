//! A position being set up by hand, where any disc may go to any peg.

use crate::{Disc, Peg, Rng, State, Variant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draft {
    pub variant: Variant,
    pub state: State,
    /// One bit for each size, set if `discs` lists the right-hand twin first.
    crossed: u64,
}

impl Draft {
    pub fn new(variant: Variant, state: State) -> Draft {
        Draft { variant, state, crossed: 0 }
    }

    /// The usual start, with the size clamped to what a board can show.
    pub fn start(variant: Variant, size: u8) -> Option<Draft> {
        Some(Draft::new(variant, variant.start(size.min(*variant.board_discs().end()).max(1))?))
    }

    /// Each disc with its peg, smallest first. A twin keeps its index when it is moved past the other twin.
    pub fn discs(&self) -> Vec<(Disc, Peg)> {
        let mut discs: Vec<_> = self.state.placements().collect();
        for alike in discs.chunk_by_mut(|one, other| one.0 == other.0) {
            if self.crossed & size_bit(alike[0].0) != 0 {
                alike.reverse();
            }
        }
        discs
    }

    /// Moves the disc at `index` of [`discs`](Self::discs) to `to`. Returns whether it moved.
    pub fn send(&mut self, index: usize, to: Peg) -> bool {
        let movable = |&(_, from): &(Disc, Peg)| from != to && self.variant.pegs().contains(&to);
        let Some((disc, from)) = self.discs().get(index).copied().filter(movable) else { return false };
        self.state = self.state.with_moved(disc, from, to);
        if self.discs().get(index) != Some(&(disc, to)) {
            self.crossed ^= size_bit(disc);
        }
        true
    }

    /// Sends the disc at `index` of [`discs`](Self::discs) to the next peg, or from the last to the first.
    pub fn cycle_at(&mut self, index: usize) {
        let pegs = self.variant.pegs();
        if let Some((_, peg)) = self.discs().get(index) {
            self.send(index, pegs[(peg.index() + 1) % pegs.len()]);
        }
    }

    pub fn shuffle(&mut self, rng: &mut Rng) {
        let pegs = self.variant.pegs();
        for (disc, from) in self.state.placements() {
            self.state = self.state.with_moved(disc, from, pegs[rng.below(pegs.len() as u64) as usize]);
        }
    }

    /// Whether this is a single tower or the usual goal. Both have an equivalent at every size.
    pub fn is_plain(&self) -> bool {
        let mut occupied = Peg::ALL.into_iter().filter_map(|peg| self.state.top(peg));
        occupied.nth(1).is_none() || self.variant.goal(self.state.discs()) == Some(self.state)
    }

    /// Removes the largest discs, or adds larger ones under them.
    pub fn resize(&mut self, size: u8) {
        let Some(sizes) = Draft::start(self.variant, size).map(|draft| draft.state.discs()) else { return };
        let mut resized = State::empty(self.state.set());
        for &peg in self.variant.pegs() {
            // From the bottom up, so that two discs of one size keep their order.
            for disc in self.state.stack(peg) {
                let largest = if disc.size == self.state.discs() { sizes } else { disc.size.min(sizes) };
                for size in disc.size..=largest {
                    resized = resized.with_added(Disc { size, ..disc }, peg);
                }
            }
        }
        self.state = resized;
    }
}

fn size_bit(disc: Disc) -> u64 {
    1 << (disc.size - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draft(variant: Variant, text: &str) -> Draft {
        Draft::new(variant, variant.parse(text).unwrap())
    }

    fn resized(mut draft: Draft, size: u8) -> String {
        draft.resize(size);
        draft.state.to_string()
    }

    #[test]
    fn resizing_keeps_the_smaller_discs_where_they_are() {
        assert_eq!(resized(draft(Variant::Classic, "ABC"), 5), "ABCCC");
        assert_eq!(resized(draft(Variant::FourPegs, "DBC"), 2), "DB");
        assert_eq!(resized(draft(Variant::Line, "A"), 200), "AAAAAA");
        assert_eq!([1, 3].map(|size| resized(draft(Variant::Double, "BBAC"), size)), ["BB", "BBACAC"]);
    }

    #[test]
    fn resizing_keeps_the_order_of_two_discs_of_one_size() {
        let stacked = draft(Variant::TwoColours, "2b2r/1b1r/");
        assert_eq!([1, 2, 3].map(|size| resized(stacked, size)), ["/1b1r/", "2b2r/1b1r/", "3b3r2b2r/1b1r/"]);
    }

    #[test]
    fn a_disc_cycles_through_the_pegs_of_its_variant() {
        let mut draft = draft(Variant::FourPegs, "AC");
        let seen = [(); 2].map(|()| {
            draft.cycle_at(1);
            draft.state.to_string()
        });
        assert_eq!(seen, ["AD", "AA"]);
    }

    #[test]
    fn either_twin_can_be_sent_to_another_peg() {
        let sent = |index, to| {
            let mut draft = draft(Variant::Double, "ABCC");
            (draft.send(index, to), draft.state.to_string())
        };
        assert_eq!(sent(0, Peg::C), (true, "BCCC".into()));
        assert_eq!(sent(1, Peg::C), (true, "ACCC".into()));
        assert_eq!(sent(1, Peg::D), (false, "ABCC".into()));
    }

    #[test]
    fn a_twin_cycles_past_the_other() {
        let mut draft = draft(Variant::Double, "BB");
        let seen = [(); 3].map(|()| {
            draft.cycle_at(0);
            draft.discs().iter().map(|(_, peg)| peg.letter()).collect::<String>()
        });
        assert_eq!(seen, ["CB", "AB", "BB"]);
    }

    #[test]
    fn towers_and_the_usual_goal_are_plain() {
        assert!(draft(Variant::Classic, "BBB").is_plain() && draft(Variant::TwoColours, "2b1b/2r1r/").is_plain());
        assert!(!draft(Variant::Classic, "BBA").is_plain());
    }
}
