//! Parses Markdown into events. It keeps prices out of the maths, keeps formulas whole, and limits nesting.

use pulldown_cmark::{Event, Parser, Tag};

use super::delimiters::is_price;
use super::{Faults, Spanned, recover, slips};
use crate::diagnostic::{Diagnostic, Span};
use crate::prose::OPTIONS;
use crate::source::MAX_NESTING;

/// A placeholder for a price's `$` while parsing. It is also one byte long, so offsets do not change.
const PRICE_SIGN: &str = "\u{1}";
/// Masking one price's `$` can pair up the next two, so a paragraph may need to be parsed several times.
const MOST_READINGS: usize = 8;
/// A no-break space would hide a box's marker, and so show a solution. Two plain spaces take as many bytes.
const PASTED_MARKER: &str = ">\u{a0}[!";
const PLAIN_MARKER: &str = ">  [!";

pub fn events<'a>(body: &'a str, faults: &mut Faults) -> Vec<Spanned<'a>> {
    let mended = body.contains(PASTED_MARKER).then(|| body.replace(PASTED_MARKER, PLAIN_MARKER));
    let mut events = mended.as_deref().map_or_else(|| read(body), |text| read_masked(text));
    let text = mended.as_deref().unwrap_or(body);
    if memchr::memchr2(b'$', b'\\', body.as_bytes()).is_some() {
        let masked = free_prices(text, &mut events);
        keep_formulas_whole(body, masked.as_deref().unwrap_or(text), &mut events, faults);
    }
    if let Some(span) = too_deep(&events) {
        faults.add(&span, Diagnostic::error(format!("this nests deeper than the limit of {MAX_NESTING} levels")));
        events.clear();
    }
    slips::warn(body, &events, faults);
    events
}

fn read(text: &str) -> Vec<Spanned<'_>> {
    let mut events = Vec::with_capacity(text.len() / 24);
    events.extend(Parser::new_ext(text, OPTIONS).into_offset_iter());
    events
}

fn read_masked(text: &str) -> Vec<Spanned<'static>> {
    read(text).into_iter().map(|(event, span)| (unmask(event.into_static()), span)).collect()
}

/// Parses the page again until no price is mistaken for a formula. Returns the masked text, if any price was masked.
fn free_prices(body: &str, events: &mut Vec<Spanned>) -> Option<String> {
    let mut masked = None;
    for _ in 0..MOST_READINGS {
        let is_price = |(event, span): &&Spanned| matches!(event, Event::InlineMath(_)) && is_price(body, span);
        let prices: Vec<_> = events.iter().filter(is_price).map(|(_, span)| span.start).collect();
        if prices.is_empty() {
            break;
        }
        let text = masked.get_or_insert_with(|| body.to_owned());
        prices.into_iter().for_each(|sign| text.replace_range(sign..=sign, PRICE_SIGN));
        *events = read_masked(text);
    }
    masked
}

fn keep_formulas_whole(body: &str, text: &str, events: &mut Vec<Spanned>, faults: &mut Faults) {
    let missed = recover::missed(text, events);
    if missed.is_empty() {
        return;
    }
    let mut again = read_masked(&recover::masked(text, &missed));
    if recover::unmask(&mut again, body, &missed) {
        faults.guessed.extend(missed.iter().map(|formula| formula.span.start));
        *events = again;
    }
}

fn unmask(event: Event<'static>) -> Event<'static> {
    match event {
        Event::Text(text) => Event::Text(text.replace(PRICE_SIGN, "$").into()),
        Event::InlineMath(tex) => Event::InlineMath(tex.replace(PRICE_SIGN, "\\$").into()),
        other => other,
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
