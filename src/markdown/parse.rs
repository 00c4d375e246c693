//! Markdown → events, with prices kept out of the maths and nesting kept within the limit.

use pulldown_cmark::{Event, Parser, Tag};

use super::{Faults, Spanned};
use crate::diagnostic::{Diagnostic, Span};
use crate::prose::OPTIONS;
use crate::source::{MAX_NESTING, NO_BREAK_SPACE};

/// Stands for a price's `$` while parsing. It is one byte long too, so no position moves.
const PRICE_SIGN: &str = "\u{1}";
/// Freeing one price's sign can pair the next two, so a paragraph may need several readings.
const MOST_READINGS: usize = 8;

pub fn events<'a>(body: &'a str, faults: &mut Faults) -> Vec<Spanned<'a>> {
    let mut events = read(body);
    let mut masked = None;
    for _ in 0..MOST_READINGS {
        let is_price = |(event, span): &&Spanned| matches!(event, Event::InlineMath(_)) && is_price(body, span);
        let prices: Vec<_> = events.iter().filter(is_price).map(|(_, span)| span.start).collect();
        if prices.is_empty() {
            break;
        }
        let text = masked.get_or_insert_with(|| body.to_owned());
        prices.into_iter().for_each(|sign| text.replace_range(sign..=sign, PRICE_SIGN));
        events = read(text).into_iter().map(|(event, span)| (unmask(event.into_static()), span)).collect();
    }
    warn_of_no_break_spaces(body, &events, faults);
    if let Some(span) = too_deep(&events) {
        faults.add(&span, Diagnostic::error(format!("this nests deeper than the limit of {MAX_NESTING} levels")));
        events.clear();
    }
    events
}

fn read(text: &str) -> Vec<Spanned<'_>> {
    let mut events = Vec::with_capacity(text.len() / 24);
    events.extend(Parser::new_ext(text, OPTIONS).into_offset_iter());
    events
}

/// `R$10 ou R$20`, `$5-$10` and `10$/20$` all look like maths to the parser.
fn is_price(body: &str, span: &Span) -> bool {
    let digit = |c: char| c.is_ascii_digit();
    let (before, inside, after) = (&body[..span.start], &body[span.start + 1..], &body[span.end..]);
    after.starts_with(digit)
        || (before.ends_with(char::is_alphabetic) && inside.starts_with(digit))
        || (before.ends_with(digit) && !inside.starts_with(['^', '_', '\\']))
}

fn unmask(event: Event<'static>) -> Event<'static> {
    match event {
        Event::Text(text) => Event::Text(text.replace(PRICE_SIGN, "$").into()),
        Event::InlineMath(tex) => Event::InlineMath(tex.replace(PRICE_SIGN, "\\$").into()),
        other => other,
    }
}

/// After `##` or `-`, one pasted from a web page silently turns a heading or a list into a paragraph.
fn warn_of_no_break_spaces(body: &str, events: &[Spanned], faults: &mut Faults) {
    for (_, span) in events.iter().filter(|(event, _)| matches!(event, Event::Start(Tag::Paragraph))) {
        let text = &body[span.clone()];
        let rest = text.trim_start_matches(['#', '-', '*']);
        if rest.len() < text.len() && rest.starts_with(NO_BREAK_SPACE) {
            let warning = Diagnostic::warning("a no-break space makes this a paragraph, not a heading or a list");
            faults.add(span, warning.help("delete the first space and type it again"));
        }
    }
}

fn too_deep(events: &[Spanned]) -> Option<Span> {
    let mut depth = 0;
    let mut counted = Vec::new();
    for (event, span) in events {
        match event {
            Event::Start(tag) => {
                // A list and its item are one level to the author.
                counted.push(usize::from(!matches!(tag, Tag::Item | Tag::Paragraph)));
                depth += counted.last()?;
            }
            Event::End(_) => depth -= counted.pop()?,
            _ => {}
        }
        if depth > MAX_NESTING {
            return Some(span.clone());
        }
    }
    None
}
