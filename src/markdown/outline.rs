//! A page as plain text in sections, for the "on this page" list, the search index and the FAQ data.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};

use super::{Spanned, end_of};
use crate::html::{self, TagKind};
use crate::prose::plain_text;

pub struct Heading {
    pub level: usize,
    pub id: String,
    pub text: String,
    /// Whether it is under a heading marked `{.faq}`.
    pub is_question: bool,
    /// Whether it is inside a `<details>`, which search does not show.
    pub is_folded: bool,
}

pub struct Section {
    pub heading: Option<Heading>,
    /// Empty unless it answers a question or the site has search.
    pub text: String,
}

pub fn sections(events: &[Spanned], with_text: bool) -> Vec<Section> {
    let hidden = if with_text { in_details(events) } else { Vec::new() };
    let is_hidden = |index: usize| hidden.get(index) == Some(&true);
    let mut sections = Vec::new();
    let mut close = |heading: Option<Heading>, under: Range<usize>| {
        let text = if heading.as_ref().is_some_and(|heading| heading.is_question) || (with_text && hidden.is_empty()) {
            plain_text(&events[under])
        } else if with_text {
            plain_text(&under.filter(|index| !is_hidden(*index)).map(|index| events[index].clone()).collect::<Vec<_>>())
        } else {
            String::new()
        };
        sections.push(Section { heading, text });
    };
    let (mut current, mut from, mut faq_level) = (None, 0, None);
    for (start, (event, _)) in events.iter().enumerate() {
        let Event::Start(Tag::Heading { level, id: Some(id), classes, .. }) = event else { continue };
        let (level, end) = (*level as usize, end_of(events, start));
        faq_level = faq_level.filter(|faq| *faq < level);
        let text = plain_text(&events[start..end]);
        let heading =
            Heading { level, id: id.to_string(), text, is_question: faq_level.is_some(), is_folded: is_hidden(start) };
        close(current.replace(heading), from..start);
        from = end;
        faq_level = faq_level.or(classes.iter().any(|class| &**class == "faq").then_some(level));
    }
    close(current, from..events.len());
    sections
}

/// For each event, whether it is inside a `<details>`, where authors hide answers. Empty if the page has none.
fn in_details(events: &[Spanned]) -> Vec<bool> {
    fn markup<'a>((event, _): &'a Spanned) -> &'a str {
        if let Event::Html(text) | Event::InlineHtml(text) = event { text } else { "" }
    }
    if !events.iter().any(|event| html::tags(markup(event)).any(|tag| tag.is("details"))) {
        return Vec::new();
    }
    let mut depth = 0_usize;
    let mut inside = Vec::with_capacity(events.len());
    for event in events {
        for tag in html::tags(markup(event)).filter(|tag| tag.is("details")) {
            depth = if tag.kind == TagKind::End { depth.saturating_sub(1) } else { depth + 1 };
        }
        inside.push(depth > 0);
    }
    inside
}
