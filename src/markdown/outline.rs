//! A page as plain text in sections, for the "on this page" list, the search index and the FAQ data.

use pulldown_cmark::{Event, Tag};

use super::{Spanned, end_of};
use crate::prose::plain_text;

pub struct Heading {
    pub level: usize,
    pub id: String,
    pub text: String,
    /// It stands under a heading marked `{.faq}`.
    pub is_question: bool,
}

pub struct Section {
    pub heading: Option<Heading>,
    /// Empty unless it answers a question or the site has search.
    pub text: String,
}

pub fn sections(events: &[Spanned], with_text: bool) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut close = |heading: Option<Heading>, under: &[Spanned]| {
        let wanted = with_text || heading.as_ref().is_some_and(|heading| heading.is_question);
        sections.push(Section { heading, text: if wanted { plain_text(under) } else { String::new() } });
    };
    let (mut current, mut from, mut faq_level) = (None, 0, None);
    for (start, (event, _)) in events.iter().enumerate() {
        let Event::Start(Tag::Heading { level, id: Some(id), classes, .. }) = event else { continue };
        let (level, end) = (*level as usize, end_of(events, start));
        faq_level = faq_level.filter(|faq| *faq < level);
        let text = plain_text(&events[start..end]);
        let heading = Heading { level, id: id.to_string(), text, is_question: faq_level.is_some() };
        close(current.replace(heading), &events[from..start]);
        from = end;
        faq_level = faq_level.or(classes.iter().any(|class| &**class == "faq").then_some(level));
    }
    close(current, &events[from..]);
    sections
}
