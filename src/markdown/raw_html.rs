//! Passes a page's raw HTML through. A tag that would break the page is shown as text, with a warning.

use pulldown_cmark::{Event, Tag as Block};

use super::{Faults, Spanned, end_of, nothing};
use crate::diagnostic::{Diagnostic, Span};
use crate::html::{self, Tag, TagKind};
use crate::source::MAX_NESTING;
use crate::widgets::Context;

/// The layout has these already.
const OF_THE_LAYOUT: [&str; 5] = ["html", "head", "body", "main", "base"];

/// A tag's location: the index of its event, and its byte range within that event.
struct Place {
    event: usize,
    span: Span,
}

struct Open {
    name: String,
    place: Place,
    /// The number of enclosing Markdown elements. The tag must close before the innermost one does.
    depth: usize,
}

#[derive(Default)]
struct Balance {
    open: Vec<Open>,
    strays: Vec<Place>,
}

pub fn balance(events: &mut [Spanned], context: &mut Context, faults: &mut Faults) {
    join_blocks(events);
    let mut balance = Balance::default();
    let mut depth = 0;
    for (index, (event, span)) in events.iter().enumerate() {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => {
                depth -= 1;
                balance.abandon(|open| open.depth > depth);
            }
            Event::Html(text) | Event::InlineHtml(text) => {
                for tag in html::tags(text) {
                    inspect(&tag, span, context, faults);
                    balance.meet(&tag, index, depth);
                    if balance.open.len() > MAX_NESTING {
                        let message = format!("this HTML nests deeper than the limit of {MAX_NESTING} levels");
                        return faults.add(span, Diagnostic::error(message));
                    }
                }
            }
            _ => {}
        }
    }
    balance.abandon(|_| true);
    balance.strays.sort_by_key(|place| (place.event, place.span.start));
    for strays in balance.strays.chunk_by(|a, b| a.event == b.event) {
        show_as_text(&mut events[strays[0].event], strays, faults);
    }
}

/// Joins each HTML block into one event, because the parser emits one per line and a tag may span lines.
pub fn join_blocks(events: &mut [Spanned]) {
    for start in 0..events.len() {
        if matches!(events[start].0, Event::Start(Block::HtmlBlock)) {
            let mut joined = String::new();
            for index in start..=end_of(events, start) {
                if let Event::Html(line) | Event::Text(line) = std::mem::replace(&mut events[index].0, nothing()) {
                    joined.push_str(&line);
                }
            }
            events[start].0 = Event::Html(joined.into());
        }
    }
}

fn inspect(tag: &Tag, span: &Span, context: &mut Context, faults: &mut Faults) {
    if let Some(id) = tag.attribute("id").filter(|id| !context.claim_id(id)) {
        faults.add(span, super::headings::id_in_use(id));
    }
    if tag.is("img") && tag.kind != TagKind::End && tag.attribute("alt").is_none() {
        faults.add(span, Diagnostic::advice("this image has no alt text").help("add alt=\"what it shows\""));
    }
}

impl Balance {
    fn meet(&mut self, tag: &Tag, event: usize, depth: usize) {
        let place = Place { event, span: tag.span.clone() };
        match tag.kind {
            _ if OF_THE_LAYOUT.iter().any(|name| tag.is(name)) => self.strays.push(place),
            TagKind::Start | TagKind::SelfClosed if tag.is_void() => {}
            TagKind::SelfClosed => {}
            TagKind::Unfinished => self.strays.push(place),
            TagKind::Start => {
                self.open.pop_if(|open| tag.is(&open.name) && html::has_optional_end(tag.name));
                self.open.push(Open { name: tag.name.to_ascii_lowercase(), place, depth });
            }
            TagKind::End => match self.open.iter().rposition(|open| open.depth == depth && tag.is(&open.name)) {
                Some(matching) => {
                    let inner = self.open.drain(matching..).skip(1);
                    self.strays.extend(inner.filter(Open::needs_end).map(|open| open.place));
                }
                None => self.strays.push(place),
            },
        }
    }

    fn abandon(&mut self, is_left_open: impl Fn(&Open) -> bool) {
        while let Some(open) = self.open.pop_if(|open| is_left_open(open)) {
            if open.name != "p" {
                self.strays.push(open.place);
            }
        }
    }
}

impl Open {
    fn needs_end(&self) -> bool {
        !html::has_optional_end(&self.name)
    }
}

fn show_as_text((event, span): &mut Spanned, strays: &[Place], faults: &mut Faults) {
    let (Event::Html(text) | Event::InlineHtml(text)) = event else { return };
    let mut edits = Vec::new();
    for stray in strays {
        let typed: String = text[stray.span.clone()].chars().take(40).collect();
        let warning = Diagnostic::warning(format!("`{typed}` is not a whole HTML element, so it is shown as text"))
            .help("for code, put it between backticks; for HTML, give each opening tag its closing tag");
        faults.add(&(span.start + stray.span.start..span.start + stray.span.end), warning);
        // The scanner stops at an unfinished tag or unclosed raw text, so the tags after it are unchecked.
        let hides_the_rest = {
            let mut tags = html::tags(&text[stray.span.start..]);
            tags.next().is_some_and(|tag| tag.kind == TagKind::Unfinished || tag.starts_raw_text())
                && tags.next().is_none()
        };
        let shown = stray.span.start..if hides_the_rest { text.len() } else { stray.span.end };
        edits.push((shown.clone(), html::escape(&text[shown])));
    }
    *text = html::replace(text, edits).into();
}
