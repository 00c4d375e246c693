//! Finds the formulas that Markdown's own rules miss or cut up: `\(…\)`, `$ spaced $`, one with a `|` in a table, one
//! whose line starts like a list, and those inside a block of HTML.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::delimiters::{Formula, formula_at};
use super::{Faults, Spanned};
use crate::diagnostic::Span;
use crate::html::{self, TagKind};

/// Replaces each byte of a formula while parsing, so that Markdown finds no syntax in it and offsets do not change.
const FILLER: &str = "\u{2}";
/// HTML elements whose text is never prose.
const VERBATIM: [&str; 9] = ["pre", "code", "kbd", "script", "style", "textarea", "svg", "math", "option"];

/// The formulas in `text` that the first parse, `events`, missed or split.
pub fn missed(text: &str, events: &[Spanned]) -> Vec<Formula> {
    let mut found: Vec<Formula> = Vec::new();
    let mut is_verbatim = false;
    let mut may_be_table = false;
    let mut cell_end = 0;
    for (event, span) in events {
        let resume = found.last().map_or(0, |formula| formula.span.end);
        match event {
            Event::Start(Tag::CodeBlock(_) | Tag::Link { link_type: LinkType::Autolink, .. }) => is_verbatim = true,
            Event::End(TagEnd::CodeBlock | TagEnd::Link) => is_verbatim = false,
            Event::Text(_) if !is_verbatim => {
                // The backslash of an escape lies just before the event.
                let start = span.start - usize::from(text[..span.start].ends_with('\\'));
                scan(text, start.max(resume), span.end, &mut found);
            }
            // The parser emits no events for a row's surplus cells.
            Event::End(TagEnd::TableCell) => cell_end = span.end,
            Event::End(TagEnd::TableRow) => scan(text, cell_end.max(resume), span.end, &mut found),
            // The parser mistook the previous formula's closing `$` for this one's opening `$`.
            Event::InlineMath(_) | Event::DisplayMath(_) if span.start < resume => {
                scan(text, resume, span.end, &mut found);
            }
            // A formula with a `|` in the header row stops the parser from recognising the table.
            Event::Start(Tag::Paragraph) => may_be_table = has_table_rule(&text[span.clone()]),
            Event::End(TagEnd::Paragraph) => may_be_table = false,
            Event::InlineMath(tex) | Event::DisplayMath(tex) if may_be_table && tex.contains('|') => {
                found.extend(formula_at(text, span.start));
            }
            _ => {}
        }
    }
    found
}

fn scan(text: &str, mut from: usize, end: usize, found: &mut Vec<Formula>) {
    while let Some(offset) = text.as_bytes().get(from..end).and_then(|bytes| memchr::memchr2(b'$', b'\\', bytes)) {
        match formula_at(text, from + offset) {
            Some(formula) => {
                from = formula.span.end;
                found.push(formula);
            }
            None => from += offset + 1,
        }
    }
}

/// Whether one of the lines is the `|---|` of a table.
fn has_table_rule(paragraph: &str) -> bool {
    let is_rule = |line: &str| line.contains('-') && line.chars().all(|c| "|-:> ".contains(c));
    paragraph.contains('|') && paragraph.lines().any(is_rule)
}

/// Replaces each formula with filler between `$` or `$$`, at the same offset and of the same length.
pub fn masked(text: &str, formulas: &[Formula]) -> String {
    let mask = |formula: &Formula| {
        let signs = if formula.is_display { "$$" } else { "$" };
        (formula.span.clone(), [signs, &FILLER.repeat(formula.span.len() - 2 * signs.len()), signs].concat())
    };
    html::replace(text, formulas.iter().map(mask))
}

/// Restores the TeX of the masked formulas. Returns false unless the parser found them all.
pub fn unmask(events: &mut [Spanned], body: &str, formulas: &[Formula]) -> bool {
    let mut formulas = formulas.iter().peekable();
    for (event, span) in events {
        if let Event::InlineMath(tex) | Event::DisplayMath(tex) = event
            && let Some(formula) = formulas.next_if(|formula| formula.span == *span)
        {
            *tex = without_quotation_marks(body, formula).into();
        }
    }
    formulas.next().is_none()
}

/// The formula's TeX, without the `>` that start its continuation lines inside a quotation.
fn without_quotation_marks(body: &str, formula: &Formula) -> String {
    let tex = &body[formula.tex.clone()];
    let Some((first, others)) = tex.split_once('\n') else { return tex.to_owned() };
    let line = body[..formula.span.start].rsplit('\n').next().unwrap_or("");
    let depth = line.chars().take_while(|c| "> \t".contains(*c)).filter(|c| *c == '>').count();
    let mut plain = first.to_owned();
    for mut line in others.split('\n') {
        for _ in 0..depth {
            line = line.trim_start().strip_prefix('>').unwrap_or(line);
        }
        plain.extend(["\n", line]);
    }
    plain
}

/// Splits each block of HTML around the formulas in its text, as in `<summary>$T_3$</summary>`.
pub fn in_html(events: &mut Vec<Spanned>, faults: &mut Faults) {
    let may_have_one = |(event, _): &Spanned| matches!(event, Event::Html(block) if block.contains(['$', '\\']));
    if !events.iter().any(may_have_one) {
        return;
    }
    for (event, span) in std::mem::take(events) {
        let Event::Html(block) = &event else {
            events.push((event, span));
            continue;
        };
        let mut copied = 0;
        for Formula { span: within, tex, is_display } in between_tags(block) {
            events.push((Event::Html(block[copied..within.start].to_owned().into()), span.clone()));
            // In a list or a quotation the block's indent was stripped, so search the source for the formula.
            let typed = &block[within.clone()];
            let source = &faults.source.text[faults.in_source(&span)];
            let offset = source.get(within.start..).and_then(|rest| rest.find(typed));
            let start = offset.map(|offset| span.start + within.start + offset);
            let place = start.map_or(span.clone(), |start| start..start + typed.len());
            let tex = html::unescape(&block[tex]).into_owned().into();
            faults.guessed.insert(place.start);
            events.push((if is_display { Event::DisplayMath(tex) } else { Event::InlineMath(tex) }, place));
            copied = within.end;
        }
        events.push((Event::Html(block[copied..].to_owned().into()), span));
    }
}

fn between_tags(block: &str) -> Vec<Formula> {
    let mut found = Vec::new();
    for text in outside_tags(block) {
        scan(&block[..text.end], text.start, text.end, &mut found);
    }
    found
}

/// The stretches of prose in a block of HTML.
pub fn outside_tags(block: &str) -> Vec<Span> {
    let mut found = Vec::new();
    let (mut read, mut verbatim_depth) = (0, 0_usize);
    let mut add = |start: usize, end: usize| {
        found.push(start..block[start..end].find("<!--").map_or(end, |comment| start + comment));
    };
    for tag in html::tags(block) {
        if verbatim_depth == 0 {
            add(read, tag.span.start);
        }
        read = tag.span.end;
        match tag.kind {
            TagKind::Start if VERBATIM.iter().any(|name| tag.is(name)) => verbatim_depth += 1,
            TagKind::End if VERBATIM.iter().any(|name| tag.is(name)) => {
                verbatim_depth = verbatim_depth.saturating_sub(1);
            }
            _ => {}
        }
    }
    if verbatim_depth == 0 {
        add(read, block.len());
    }
    found
}
