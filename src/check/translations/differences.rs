//! Lists what one page has and its translation lacks, or has in another form.

use std::collections::{HashMap, HashSet};

use super::pairs::pair;
use crate::diagnostic::Span;
use crate::markdown::shape::{Item, Section};

pub struct Difference {
    pub what: Subject,
    /// Where it is in each page. In a page that lacks it, this is the heading of the section that it would be in, or follow.
    pub spans: [Span; 2],
    /// The index of the page that lacks it. `None` if both have it, in different forms.
    pub lacking: Option<usize>,
}

pub enum Subject {
    /// By its heading.
    Section(String),
    /// The level of this heading.
    Level(String),
    /// By its name.
    Widget(String),
    Formula,
}

/// In the order of the sections.
pub fn between(pages: [&[Section]; 2]) -> Vec<Difference> {
    let mut found = Vec::new();
    let mut headings = [0..0, 0..0];
    for sections in pair(pages) {
        for (heading, section) in headings.iter_mut().zip(sections) {
            *heading = section.map_or(heading.clone(), |section| section.span.clone());
        }
        let whole = |what, lacking| Difference { what, spans: headings.clone(), lacking };
        match sections {
            [Some(first), Some(second)] => {
                found.extend((first.level != second.level).then(|| whole(Subject::Level(first.heading.clone()), None)));
                found.extend(in_items([first, second]));
            }
            [Some(section), None] => found.push(whole(Subject::Section(section.heading.clone()), Some(1))),
            [None, Some(section)] => found.push(whole(Subject::Section(section.heading.clone()), Some(0))),
            [None, None] => {}
        }
    }
    found
}

/// Order does not count, because a translation may turn a sentence round.
fn in_items(sections: [&Section; 2]) -> Vec<Difference> {
    let [first, second] = sections;
    let mut unmatched = HashMap::<_, Vec<_>>::new();
    for item in without_twin(second, first).into_iter().rev() {
        unmatched.entry(&item.widget).or_default().push(item);
    }
    let difference = |item: &Item, spans: [&Span; 2], lacking| Difference {
        what: item.widget.clone().map_or(Subject::Formula, Subject::Widget),
        spans: spans.map(Span::clone),
        lacking,
    };
    let mut found = Vec::new();
    for item in without_twin(first, second) {
        found.push(match unmatched.get_mut(&item.widget).and_then(Vec::pop) {
            Some(other) => difference(item, [&item.span, &other.span], None),
            None => difference(item, [&item.span, &second.span], Some(1)),
        });
    }
    let mut rest: Vec<_> = unmatched.into_values().flatten().collect();
    rest.sort_by_key(|item| item.span.start);
    found.extend(rest.into_iter().map(|item| difference(item, [&first.span, &item.span], Some(0))));
    found
}

/// The items of `section` that `other` does not have. A formula may be repeated more often in one language.
fn without_twin<'a>(section: &'a Section, other: &Section) -> Vec<&'a Item> {
    let mut twins = HashMap::<_, usize>::new();
    for item in &other.items {
        *twins.entry((item.widget.clone(), item.essence.clone())).or_default() += 1;
    }
    let mut formulas = HashSet::new();
    let lacks_twin = |item: &&'a Item| {
        let is_repeat = item.widget.is_none() && !formulas.insert(&item.essence);
        let left = twins.get_mut(&(item.widget.clone(), item.essence.clone())).filter(|left| **left > 0);
        !is_repeat && left.map(|left| *left -= 1).is_none()
    };
    section.items.iter().filter(lacks_twin).collect()
}
