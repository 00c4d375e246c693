//! Quotations that open with `[!HINT]` or `[!SOLUTION]`, which fold, and the other parts of a problem's body.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};

use super::titles::{end_title, first_line_end};
use super::values::with_plain_spaces;
use super::{Faults, Spanned, end_of, markup, nothing};
use crate::diagnostic::{Diagnostic, Span, did_you_mean};
use crate::html;
use crate::source::NO_BREAK_SPACE;
use crate::widgets::Context;

/// Marks both ends of a problem's part in its HTML. It is a noncharacter, which Unicode reserves for internal use.
pub const DIVIDER: &str = "\u{fdd0}";
const MARKERS: [(&str, Role); 8] = [
    ("HINT", Role::Hint),
    ("DICA", Role::Hint),
    ("SOLUTION", Role::Solution),
    ("SOLUÇÃO", Role::Solution),
    ("SOLUCAO", Role::Solution),
    ("CHOICES", Role::Choice),
    ("WRONG", Role::Reply),
    ("GUIDE", Role::Guide),
];
const MOST_CHOICES: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Hint,
    Solution,
    Choice,
    Reply,
    Guide,
}

/// A part of a problem, whose HTML lies between two dividers.
pub struct Part {
    pub role: Role,
    /// The wrong answer that a reply is for.
    pub figure: String,
    /// The location of its marker in the source.
    pub span: Span,
}

#[derive(Default)]
pub struct Folds {
    pub parts: Vec<Part>,
    /// The outermost quotations that search must not show, in order.
    hidden: Vec<Span>,
}

impl Folds {
    /// The events outside the folds, if there is any fold.
    pub fn outside<'a>(&self, events: &[Spanned<'a>]) -> Option<Vec<Spanned<'a>>> {
        let is_hidden = |span: &Span| {
            let before = self.hidden.partition_point(|fold| fold.start <= span.start);
            self.hidden[..before].last().is_some_and(|fold| span.end <= fold.end)
        };
        (!self.hidden.is_empty()).then(|| events.iter().filter(|(_, span)| !is_hidden(span)).cloned().collect())
    }
}

pub fn fold(events: &mut [Spanned], context: &Context, faults: &mut Faults) -> Folds {
    let body = context.page.document.body();
    let is_problem = context.values.is_some();
    if is_problem {
        report_strays(events, body, faults);
    }
    let mut folds = Folds::default();
    let mut next_block = 0;
    for start in 0..events.len() {
        // Only a top-level quotation is a part of a problem.
        let is_part = is_problem && start == next_block;
        if is_part {
            next_block = end_of(events, start) + 1;
        }
        let [(Event::Start(Tag::BlockQuote(None)), quotation), (Event::Start(Tag::Paragraph), first), ..] =
            &events[start..]
        else {
            continue;
        };
        let Some(name) = marker(&body[first.clone()]) else { continue };
        let (quotation, span) = (quotation.clone(), first.start..first.start + name.len() + "[!]".len());
        let role = match role_of(name) {
            Some(role) if is_part || matches!(role, Role::Hint | Role::Solution) => role,
            _ => {
                misplaced(name, is_problem).into_iter().for_each(|fault| faults.add(&span, fault));
                continue;
            }
        };
        let end = end_of(events, start);
        // A fold of one line has no title. That line is its text.
        let has_title = !body[span.end..].lines().next().unwrap_or("").trim().is_empty()
            && start + first_line_end(&events[start..]) < end - 1;
        let figure = take_marker(&mut events[start + 1..end], &span, role);
        report_second_marker(&events[start..end], body, is_problem, faults);
        if folds.hidden.last().is_none_or(|fold| fold.end <= quotation.start) {
            folds.hidden.push(quotation);
        }
        if !is_part {
            // The title is inside the fold, since it may give the answer away.
            let title = if has_title { "<p class=\"note-title\">" } else { "" };
            events[start].0 = markup(opening(role, context) + title);
            events[end].0 = markup("</details>");
            if has_title {
                end_title(&mut events[start..]);
            }
            continue;
        }
        let count = divide(&mut events[start..=end], role).unwrap_or_else(|fault| {
            faults.add(&span, fault);
            0
        });
        folds.parts.extend((0..count).map(|_| Part { role, figure: figure.clone(), span: faults.in_source(&span) }));
    }
    if is_problem {
        drop_title(events);
    }
    folds
}

/// `HINT`, if `text` starts with `[!HINT]`.
fn marker(text: &str) -> Option<&str> {
    let rest = text.strip_prefix("[!")?;
    let name = &rest[..rest.find(|letter: char| !letter.is_alphabetic())?];
    rest[name.len()..].starts_with(']').then_some(name)
}

pub fn role_of(name: &str) -> Option<Role> {
    let name = name.to_uppercase();
    MARKERS.into_iter().find(|(known, _)| *known == name).map(|(_, role)| role)
}

/// Reports a misplaced or misspelt marker. In a problem, that would show a solution in the statement.
fn misplaced(name: &str, is_problem: bool) -> Option<Diagnostic> {
    match (role_of(name), is_problem) {
        (Some(_), true) => Some(
            Diagnostic::error(format!("`[!{name}]` cannot be inside a list or another quotation"))
                .help("start it at the left margin, after a blank line"),
        ),
        (Some(_), false) => Some(
            Diagnostic::warning(format!("`[!{name}]` has a meaning only in a problem"))
                .help("give this page `problem` in its front matter, with its settings indented under it"),
        ),
        (None, true) if !name.eq_ignore_ascii_case("warning") => {
            let suggestion = did_you_mean(&name.to_uppercase(), MARKERS.map(|(known, _)| known))?;
            Some(Diagnostic::error(format!("unknown marker `[!{name}]`")).help(suggestion))
        }
        (None, _) => None,
    }
}

/// Warns of text that falls outside its quotation. It joins the statement, so it would be printed for students.
fn report_strays(events: &[Spanned], body: &str, faults: &mut Faults) {
    let (mut start, mut follows_help) = (0, false);
    while let Some((event, span)) = events.get(start) {
        let typed = body[span.clone()].trim_start();
        let text = typed.trim_start_matches(['>', ' ', NO_BREAK_SPACE]);
        let part = marker(text).and_then(role_of).filter(|_| typed.starts_with('>'));
        let bracketed = text.strip_prefix('[').and_then(|rest| rest.split_once(']'));
        let meant =
            bracketed.filter(|(name, rest)| role_of(name.trim_matches(['!', ' '])).is_some() && !rest.starts_with('('));
        if let Some(role) = part {
            follows_help |= role != Role::Choice;
        } else if let Some((name, _)) = meant {
            let warning = Diagnostic::warning("this is shown as part of the statement");
            faults.add(span, warning.help(format!("start it with `> [!{}]`", name.trim_matches(['!', ' ']))));
        } else if follows_help
            && matches!(event, Event::Start(tag) if !matches!(tag, Tag::FootnoteDefinition(_) | Tag::HtmlBlock))
        {
            let warning = Diagnostic::warning("this comes after a hint or a solution, but is shown in the statement");
            faults.add(span, warning.help("put `>` on each of its lines and on the blank one above, or move it up"));
        }
        start = end_of(events, start) + 1;
    }
}

/// Removes the marker from the first paragraph of `events`. For a reply, returns the figure after the marker.
fn take_marker(events: &mut [Spanned], marker: &Span, role: Role) -> String {
    let mut figure = String::new();
    let closing = end_of(events, 0);
    for (event, span) in &mut events[1..closing] {
        match event {
            _ if span.end <= marker.end => {}
            Event::Text(text) if text.trim().is_empty() => {}
            Event::Text(text) if span.start < marker.end => {
                *text = text.split_once(']').map_or("", |(_, rest)| rest).to_owned().into();
                return figure;
            }
            Event::Code(code) if role == Role::Reply && figure.is_empty() => {
                figure = with_plain_spaces(code.trim_start_matches('=').trim());
            }
            Event::SoftBreak | Event::HardBreak => {
                *event = nothing();
                return figure;
            }
            _ => return figure,
        }
        *event = nothing();
    }
    events[0].0 = nothing();
    events[closing].0 = nothing();
    figure
}

/// With no blank line between them, two quotations are one, and a hint would give the solution away.
fn report_second_marker(events: &[Spanned], body: &str, is_problem: bool, faults: &mut Faults) {
    for window in events.windows(3) {
        let [(earlier, _), (before, _), (Event::Text(_), span)] = window else { continue };
        let opens_line = match before {
            Event::Start(Tag::Paragraph) => !matches!(earlier, Event::Start(Tag::BlockQuote(_))),
            _ => matches!(before, Event::SoftBreak | Event::HardBreak) || *before == nothing(),
        };
        if let Some(name) = marker(&body[span.start..]).filter(|name| opens_line && role_of(name).is_some()) {
            let message = format!("`[!{name}]` is inside the quotation above it");
            let fault = if is_problem { Diagnostic::error(message) } else { Diagnostic::warning(message) };
            faults.add(span, fault.help("leave a blank line, with no `>`, before it"));
        }
    }
}

fn opening(role: Role, context: &Context) -> String {
    let name = if role == Role::Hint { "hint" } else { "solution" };
    let title = html::escape(context.strings().get(&format!("note.{name}")));
    format!("<details class=\"fold fold-{name}\"><summary>{title}</summary>")
}

/// Puts dividers around a quotation or, for choices, around each list item. Returns the number of parts.
fn divide(quotation: &mut [Spanned], role: Role) -> Result<usize, Diagnostic> {
    let end = quotation.len() - 1;
    if role != Role::Choice {
        quotation[0].0 = markup(DIVIDER);
        quotation[end].0 = markup(DIVIDER);
        return Ok(1);
    }
    let list = (1..end).find(|&index| quotation[index].0 != nothing());
    let list = list.filter(|&list| matches!(quotation[list].0, Event::Start(Tag::List(_))));
    let mut items = Vec::new();
    if let Some(list) = list.filter(|&list| end_of(quotation, list) == end - 1) {
        let mut item = list + 1;
        while item < end - 1 {
            items.extend([item, end_of(quotation, item)]);
            item = end_of(quotation, item) + 1;
        }
    }
    let count = items.len() / 2;
    let Some(list) = list.filter(|_| (2..=MOST_CHOICES).contains(&count)) else {
        return Err(Diagnostic::error(format!(
            "`[!CHOICES]` holds a list of 2 to {MOST_CHOICES} choices, and nothing else"
        ))
        .help("start each choice on a line of its own with `> - `"));
    };
    [0, list, end - 1, end].into_iter().for_each(|index| quotation[index].0 = nothing());
    items.into_iter().for_each(|index| quotation[index].0 = markup(DIVIDER));
    Ok(count)
}

/// Removes a problem's title, because the page or widget that shows the problem adds it.
fn drop_title(events: &mut [Spanned]) {
    if let Some((Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), _)) = events.first() {
        let closes = |(event, _): &Spanned| matches!(event, Event::End(TagEnd::Heading(_)));
        let end = events.iter().position(closes).unwrap_or(0);
        events[..=end].iter_mut().for_each(|(event, _)| *event = nothing());
    }
}
