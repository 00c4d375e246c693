//! Rewrites math-core's MathML where browsers would draw it wrongly. `styles/maths.css` has the rest.

use super::width;
use crate::diagnostic::Span;
use crate::html::{self, Tag, TagKind};

/// A private-use placeholder for a decimal comma, because math-core would end the number at a real comma.
pub const DECIMAL_COMMA: &str = "\u{e000}";
/// A placeholder colour that marks `\boxed`, which math-core does not support.
pub const BOX_COLOUR: &str = "0B0C5D";
/// What math-core puts over or under a group for a bar. No browser stretches it.
const BAR: &str = "\u{332}";
/// Each arrow over or under a group, with the side that its head is on. The last is that of `\vec`.
const ARROWS: [(&str, &str); 4] = [("→", "right"), ("←", "left"), ("↔", "both"), (VECTOR, "right")];
const VECTOR: &str = "\u{20d7}";

/// `tex` is what the MathML was made from.
pub fn finish(mut mathml: String, tex: &str) -> String {
    if tex.contains(DECIMAL_COMMA) {
        mathml = with_whole_numbers(&mathml);
    }
    if [r"\over", r"\under", r"\vec", BOX_COLOUR].iter().any(|sign| tex.contains(sign)) {
        mathml = with_lines(&mathml);
    }
    width::fit_to_paper(mathml)
}

/// Joins the digits on both sides of each decimal comma, so that they are spaced, raised and spoken as one number.
fn with_whole_numbers(mathml: &str) -> String {
    let separator = format!("</mn><mi>{DECIMAL_COMMA}</mi>");
    let mut pieces = mathml.split(&separator);
    let mut joined = pieces.next().unwrap_or("").to_owned();
    for piece in pieces {
        if let Some(fraction) = piece.strip_prefix("<mn>") {
            joined.extend([",", fraction]);
        } else if let Some((fraction, number)) = piece.strip_prefix("<msup><mn>").zip(joined.rfind("<mn>")) {
            joined.insert_str(number, "<msup>");
            joined.extend([",", fraction]);
        } else {
            joined.extend([",</mn>", piece]);
        }
    }
    joined.replace(DECIMAL_COMMA, ",")
}

/// Turns bars and boxes into `<menclose>`, and lets arrows stretch or be drawn by the styles.
fn with_lines(mathml: &str) -> String {
    let mut edits = Vec::new();
    let mut open: Vec<Tag> = Vec::new();
    // The last `<mo>`, and its text.
    let mut operator = (0..0, "");
    for tag in html::tags(mathml) {
        if tag.kind == TagKind::Start {
            open.push(tag);
            continue;
        }
        let Some(start) = open.pop_if(|_| tag.kind == TagKind::End) else { continue };
        let is_accent = ["accent", "accentunder"].iter().any(|name| start.attribute(name).is_some());
        let accent = if is_accent && operator.0.end == tag.span.start { operator.1 } else { "" };
        if tag.is("mo") {
            operator = (start.span.start..tag.span.end, &mathml[start.span.end..tag.span.start]);
        } else if accent == BAR {
            let notation = if tag.is("mover") { "top" } else { "bottom" };
            edits.extend(enclose(notation, start.span, operator.0.start..tag.span.end));
        } else if let Some((_, head)) = ARROWS.iter().find(|(arrow, _)| *arrow == accent) {
            let in_tag = start.span.end - ">".len();
            edits.push((in_tag..in_tag, format!(" data-arrow=\"{head}\"")));
            edits.push((operator.0.clone(), format!("<mo stretchy=\"{}\">{accent}</mo>", accent != VECTOR)));
        } else if start.attribute("style").is_some_and(|style| style.contains(BOX_COLOUR)) {
            edits.extend(enclose("box", start.span, tag.span));
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    html::replace(mathml, edits)
}

fn enclose(notation: &str, opening: Span, closing: Span) -> [(Span, String); 2] {
    [(opening, format!("<menclose notation=\"{notation}\">")), (closing, "</menclose>".to_owned())]
}
