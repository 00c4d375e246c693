//! Works out which section of a page is which section of its translation, without knowing either language.

use std::collections::HashSet;

use crate::address;
use crate::markdown::shape::Section;

/// With more combinations of sections than this, they are paired in order, so that time stays in proportion to length.
const MOST_COMPARED: usize = 10_000;
/// Related languages share the start of many words, and any two share names and numbers.
const STEM_LETTERS: usize = 4;

/// Every section of both pages, in order. One that the other page lacks is alone in its pair.
pub fn pair([first, second]: [&[Section]; 2]) -> Vec<[Option<&Section>; 2]> {
    if first.len() < second.len() {
        return pair([second, first]).into_iter().map(|[second, first]| [first, second]).collect();
    }
    let mut partners = second.iter();
    let has_partner = choose(first, second);
    first
        .iter()
        .zip(has_partner)
        .map(|(section, has)| [Some(section), has.then(|| partners.next()).flatten()])
        .collect()
}

/// For each section of `longer`, whether it is among those that are most like the sections of `shorter`.
fn choose(longer: &[Section], shorter: &[Section]) -> Vec<bool> {
    let extra = longer.len() - shorter.len();
    if extra == 0 || shorter.len() * (extra + 1) > MOST_COMPARED {
        return vec![true; longer.len()];
    }
    let [long, short] = [longer, shorter].map(|sections| sections.iter().map(Traits::of).collect::<Vec<_>>());
    // `best[paired][skipped]` is the highest total likeness with which the pages can go on from there.
    let mut best = vec![vec![0.0_f64; extra + 1]; short.len() + 1];
    let mut pairs = vec![vec![false; extra + 1]; short.len() + 1];
    for paired in (0..short.len()).rev() {
        for skipped in (0..=extra).rev() {
            let if_paired = long[paired + skipped].likeness(&short[paired]) + best[paired + 1][skipped];
            // The two openings are always a pair.
            let if_skipped = best[paired].get(skipped + 1).copied().filter(|_| paired > 0).unwrap_or(f64::MIN);
            pairs[paired][skipped] = if_paired >= if_skipped;
            best[paired][skipped] = if_paired.max(if_skipped);
        }
    }
    let mut paired = 0;
    let step = |index: usize| {
        let is_paired = pairs[paired][index - paired];
        paired += usize::from(is_paired);
        is_paired
    };
    (0..long.len()).map(step).collect()
}

struct Traits<'a> {
    section: &'a Section,
    stems: HashSet<String>,
    items: HashSet<String>,
    length: f64,
}

impl<'a> Traits<'a> {
    fn of(section: &'a Section) -> Self {
        let text = address::slug(&section.prose.join(" "), "").to_lowercase();
        let words = text.split('-').filter(|word| word.len() >= STEM_LETTERS || word.parse::<u32>().is_ok());
        Self {
            section,
            stems: words.map(|word| word.chars().take(STEM_LETTERS).collect()).collect(),
            items: section.items.iter().map(|item| format!("{:?}{}", item.widget, item.essence)).collect(),
            length: (text.len() + 1) as f64,
        }
    }

    /// The weights put first what a translation is surest to keep.
    fn likeness(&self, other: &Self) -> f64 {
        let (one, another) = (self.section, other.section);
        let has_same_name = (one.id.is_some() && one.id == another.id) || one.heading == another.heading;
        4.0 * f64::from(has_same_name)
            + 2.0 * f64::from(one.level == another.level)
            + 2.0 * overlap(&self.items, &other.items)
            + 3.0 * overlap(&self.stems, &other.stems)
            + self.length.min(other.length) / self.length.max(other.length)
    }
}

/// From 0, for nothing in common, to 1.
fn overlap(one: &HashSet<String>, other: &HashSet<String>) -> f64 {
    2.0 * one.intersection(other).count() as f64 / (one.len() + other.len()).max(1) as f64
}
