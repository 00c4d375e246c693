//! Fills in figures where Markdown has no code spans: in any page's TeX, and in a problem's listings and widgets.

use pulldown_cmark::{Event, TagEnd};

use super::fences::Block;
use super::{Faults, Spanned, markup};
use crate::diagnostic::{Diagnostic, Span};
use crate::widgets::{self, Context, Notation};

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
    for index in 0..events.len() {
        if let Some(block) = Block::at(events, index) {
            (in_block, in_widget) = (true, block.widget().is_some());
        }
        let (event, span) = &mut events[index];
        match event {
            Event::End(TagEnd::CodeBlock) => in_block = false,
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

/// The expression in the text of a code span, if that is a figure such as `= moves(5)`.
pub fn figure_in(code: &str) -> Option<String> {
    code.strip_prefix('=')?.strip_prefix(is_space).map(with_plain_spaces)
}

/// A word processor or a web page may leave a no-break space, or a thin one, for any space.
pub fn with_plain_spaces(text: &str) -> String {
    text.replace(is_space, " ")
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\n'
}

/// Replaces each `` `= figure` `` in `text` with its value. `None` if one has an error.
fn with_figures(text: &str, span: &Span, notation: Notation, context: &Context, faults: &mut Faults) -> Option<String> {
    let (mut filled, mut copied) = (String::new(), 0);
    for (start, _) in text.match_indices("`=") {
        let Some((code, _)) = text[start + 1..].split_once('`').filter(|_| start >= copied) else { continue };
        let Some(figure) = figure_in(code) else { continue };
        let typed = &text[start..start + code.len() + "``".len()];
        match widgets::inline(&figure, notation, context) {
            Ok(value) => filled.extend([&text[copied..start], &value]),
            Err(fault) => {
                let start = context.page.document.body()[span.clone()].find(typed).map(|at| span.start + at);
                faults.add(&start.map_or(span.clone(), |start| start..start + typed.len()), fault.into());
                return None;
            }
        }
        copied = start + typed.len();
    }
    Some(filled + &text[copied..])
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
