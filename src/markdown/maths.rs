//! Replaces each formula with its MathML.

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};

use super::values::figure_in;
use super::{Faults, Spanned, end_of, markup, nothing};
use crate::diagnostic::{Level, Span};
use crate::typeset::maths::{Fault, Macros, MathDisplay, convert_all, mark_decimal_commas, plain_text};
use crate::widgets::Context;

/// Applies the page's macros and its language's decimal comma, so that each formula can then be converted alone.
pub fn prepare(events: &mut [Spanned], context: &Context, faults: &mut Faults) {
    let mut macros = Macros::default();
    let has_decimal_comma = context.strings().get("format.decimal") == ",";
    for index in 0..events.len() {
        let (event, span) = &mut events[index];
        let (Event::InlineMath(tex) | Event::DisplayMath(tex)) = event else { continue };
        // GitHub also writes a formula as $`…`$.
        if let Some(inside) =
            tex.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')).filter(|tex| figure_in(tex).is_none())
        {
            *tex = inside.to_owned().into();
        }
        match if tex.contains('\\') { macros.define_and_expand(tex) } else { Ok(None) } {
            Ok(None) => {}
            Ok(Some(expanded)) if !expanded.trim().is_empty() => *tex = expanded.into(),
            Ok(Some(_)) => {
                clear(events, index);
                continue;
            }
            Err(fault) => {
                *event = as_typed(fault, span, faults);
                continue;
            }
        }
        if has_decimal_comma && tex.contains(',') {
            *tex = mark_decimal_commas(tex).into();
        }
    }
}

/// Turns each fenced `math` block (GitHub's syntax) into a paragraph with that formula.
pub fn unfence_all(events: &mut [Spanned], faults: &mut Faults) {
    for index in 0..events.len() {
        if matches!(&events[index].0, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) if name.trim() == "math")
        {
            unfence(events, index, faults);
        }
    }
}

fn unfence(events: &mut [Spanned], start: usize, faults: &mut Faults) {
    let end = end_of(events, start);
    let mut tex = String::new();
    for (event, _) in &mut events[start + 1..end] {
        if let Event::Text(lines) = std::mem::replace(event, nothing()) {
            tex.push_str(&lines);
        }
    }
    if !tex.is_empty() {
        events[start + 1] = (Event::DisplayMath(tex.into()), events[start].1.clone());
        faults.guessed.insert(events[start].1.start);
    }
    events[start].0 = Event::Start(Tag::Paragraph);
    events[end].0 = Event::End(TagEnd::Paragraph);
}

/// Removes a formula that only defines macros, and its paragraph if it holds nothing else.
fn clear(events: &mut [Spanned], index: usize) {
    events[index].0 = nothing();
    if let Some([(before @ Event::Start(Tag::Paragraph), _), _, (after @ Event::End(TagEnd::Paragraph), _)]) =
        events.get_mut(index.saturating_sub(1)..index + 2)
    {
        *before = nothing();
        *after = nothing();
    }
}

pub fn convert(events: &mut [Spanned], faults: &mut Faults) {
    let (mut places, mut formulas) = (Vec::new(), Vec::new());
    let mut open_images = 0;
    for (index, (event, _)) in events.iter().enumerate() {
        match event {
            Event::Start(Tag::Image { .. }) => open_images += 1,
            Event::End(TagEnd::Image) => open_images -= 1,
            Event::InlineMath(tex) => formulas.push((&**tex, MathDisplay::Inline)),
            Event::DisplayMath(tex) => formulas.push((&**tex, MathDisplay::Block)),
            _ => {}
        }
        if places.len() < formulas.len() {
            places.push((index, open_images > 0));
        }
    }
    if formulas.is_empty() {
        return;
    }
    for ((index, is_alt_text), converted) in places.into_iter().zip(convert_all(&formulas)) {
        let Some(((event, span), after)) = events[index..].split_first_mut() else { continue };
        let formula = match converted {
            Ok(formula) => formula,
            Err(fault) => {
                *event = as_typed(fault, span, faults);
                continue;
            }
        };
        formula.warnings.into_iter().for_each(|warning| report(warning, span, faults));
        *event = match &*event {
            // Alt text cannot contain markup.
            Event::InlineMath(tex) | Event::DisplayMath(tex) if is_alt_text => Event::Text(plain_text(tex).into()),
            Event::InlineMath(_) => markup(with_punctuation(formula.mathml, after)),
            // A wide formula scrolls, and the keyboard must be able to scroll it.
            _ => markup(format!("<span class=\"formula\" tabindex=\"0\">{}</span>", formula.mathml)),
        };
    }
}

/// Reports the error, and returns the formula as text.
fn as_typed(fault: Fault, span: &Span, faults: &mut Faults) -> Event<'static> {
    report(fault, span, faults);
    Event::Text(faults.source.text[faults.in_source(span)].to_owned().into())
}

fn report(mut fault: Fault, span: &Span, faults: &mut Faults) {
    let place = fault.place_in(&faults.source.text[faults.in_source(span)]);
    if faults.guessed.contains(&span.start) {
        fault.diagnostic.level = Level::Warning;
    }
    faults.add(&(span.start + place.start..span.start + place.end), fault.diagnostic);
}

/// Joins a formula to the punctuation after it, which a browser could otherwise wrap onto the next line.
fn with_punctuation(mathml: String, after: &mut [Spanned]) -> String {
    let Some((Event::Text(text), _)) = after.first_mut() else { return mathml };
    let rest = text.trim_start_matches(['.', ',', ':', ';', '?', '!', ')']).to_owned();
    let joined = match &text[..text.len() - rest.len()] {
        "" => return mathml,
        marks => format!("<span class=\"unbroken\">{mathml}{marks}</span>"),
    };
    *text = rest.into();
    joined
}
