//! Fills in figures where Markdown has no code spans: in any page's TeX, and in a problem's listings and widgets.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::{Faults, Spanned, markup};
use crate::diagnostic::{Diagnostic, Span};
use crate::source::NO_BREAK_SPACE;
use crate::widgets::{self, Context, Descriptor, Notation};

pub fn fill_formulas(events: &mut [Spanned], context: &Context, faults: &mut Faults) {
    for (event, span) in events {
        if let Event::InlineMath(tex) | Event::DisplayMath(tex) = event
            && tex.contains('`')
        {
            match with_figures(tex, span, Notation::Tex, context, faults) {
                Some(filled) => *tex = filled.into(),
                None => *event = markup(""),
            }
        }
    }
}

pub fn fill_problem(events: &mut [Spanned], context: &Context, faults: &mut Faults) {
    let (mut in_block, mut in_widget) = (false, false);
    for (event, span) in events {
        match event {
            Event::Start(Tag::CodeBlock(kind)) => {
                in_block = true;
                in_widget = matches!(kind, CodeBlockKind::Fenced(name) if Descriptor::named(name.trim()).is_some());
            }
            Event::End(TagEnd::CodeBlock) => in_block = false,
            Event::Code(code) if lacks_space(code) => {
                let warning = Diagnostic::warning("this is shown as code, and not as a value");
                faults.add(
                    span,
                    warning
                        .help(format!("for its value, type one plain space after the sign: `= {}`", code[1..].trim())),
                );
            }
            Event::Text(lines) if in_block => {
                if let Some(filled) = with_figures(lines, span, Notation::Plain, context, faults) {
                    *lines = if in_widget { with_names(&filled, context) } else { filled }.into();
                }
            }
            Event::Text(text) if ["´= ", "'= ", "‘= "].iter().any(|opening| text.contains(opening)) => {
                let warning = Diagnostic::warning("an accent or an apostrophe does not make a value");
                faults.add(span, warning.help("put a backtick, the grave accent, on each side: `= n`"));
            }
            _ => {}
        }
    }
}

/// `=n`, or `= n` with the no-break space that a word processor leaves.
fn lacks_space(code: &str) -> bool {
    let rest = code.strip_prefix('=').unwrap_or_default();
    rest.trim_start_matches(NO_BREAK_SPACE).starts_with(char::is_alphanumeric)
}

/// Replaces each `` `= figure` `` in `text` with its value. `None` if one has an error.
fn with_figures(text: &str, span: &Span, notation: Notation, context: &Context, faults: &mut Faults) -> Option<String> {
    let mut filled = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once("`= ")
        && let Some((figure, after)) = after.split_once('`')
    {
        match widgets::inline(figure, notation, context) {
            Ok(value) => filled.extend([before, &value]),
            Err(fault) => {
                let typed = format!("`= {figure}`");
                let start = context.page.document.body()[span.clone()].find(&typed).map(|at| span.start + at);
                faults.add(&start.map_or(span.clone(), |start| start..start + typed.len()), fault.into());
                return None;
            }
        }
        rest = after;
    }
    Some(filled + rest)
}

/// In a widget's settings, replaces each setting that is just the name of a value with that value.
fn with_names(settings: &str, context: &Context) -> String {
    let mut filled = String::new();
    let mut in_prose = false;
    for piece in settings.split_inclusive([':', ',', '[', ']', '}', '\n']) {
        let word = piece.trim_end_matches([',', ']', '}', '\n']).trim();
        in_prose |= word.ends_with("caption:");
        match context.value(word).filter(|_| !in_prose) {
            Some(value) => filled.push_str(&piece.replacen(word, &value.to_string(), 1)),
            None => filled.push_str(piece),
        }
        in_prose &= !piece.ends_with('\n');
    }
    filled
}
