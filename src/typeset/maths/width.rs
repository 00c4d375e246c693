//! Lets a long formula fit on paper, where it cannot scroll. Chromium never breaks a formula by itself.

use crate::html::{self, TagKind};

/// The width of A4, in characters of a formula at the usual size.
const PAGE: usize = 63;
/// A line may break before these.
const BREAKS: [&str; 12] = ["+", "−", "=", "×", "⋅", "≤", "≥", "&lt;", "&gt;", "≈", "⇒", "⇔"];

/// A part of a formula that stays on one line.
struct Piece {
    start: usize,
    width: usize,
}

/// Groups a long formula into pieces that wrap. If one piece is too wide by itself, sets the scale `--fit`.
pub fn fit_to_paper(mathml: String) -> String {
    if mathml.len() < PAGE * 2 {
        return mathml;
    }
    let pieces = pieces(&mathml);
    let (total, widest) =
        pieces.iter().fold((0, 0), |(total, widest), piece| (total + piece.width, piece.width.max(widest)));
    if total <= PAGE {
        return mathml;
    }
    let scale =
        if widest > PAGE { format!(" style=\"--fit:{:.2}\"", PAGE as f64 / widest as f64) } else { String::new() };
    let class = if pieces.len() > 1 { " class=\"long\"" } else { "" };
    let after_name = "<math".len();
    let mut edits = vec![(after_name..after_name, format!("{class}{scale}"))];
    if let [first, others @ ..] = pieces.as_slice()
        && !others.is_empty()
    {
        edits.push((first.start..first.start, "<mrow>".to_owned()));
        // An operator at the start of a row would otherwise be spaced as a prefix, as in `−1`.
        let open =
            |piece: &Piece| (piece.start..piece.start + "<mo".len(), "</mrow><mrow><mo form=\"infix\"".to_owned());
        edits.extend(others.iter().map(open));
        let end = mathml.len() - "</math>".len();
        edits.push((end..end, "</mrow>".to_owned()));
    }
    html::replace(&mathml, edits)
}

fn pieces(mathml: &str) -> Vec<Piece> {
    let mut pieces = vec![Piece { start: mathml.find('>').map_or(0, |end| end + 1), width: 0 }];
    // For each open element: where it starts, and the widths of its children.
    let mut open: Vec<(usize, Vec<usize>)> = Vec::new();
    let mut read = 0;
    for tag in html::tags(mathml) {
        let text = &mathml[read..tag.span.start];
        read = tag.span.end;
        if tag.kind == TagKind::Start {
            open.push((tag.span.start, Vec::new()));
        }
        let Some((start, children)) = open.pop_if(|_| tag.kind == TagKind::End) else { continue };
        let is_break = tag.is("mo") && BREAKS.contains(&text);
        let width = match tag.name {
            // With the space on both sides.
            _ if is_break => 2,
            "mtable" | "mfrac" | "mover" | "munder" | "munderover" => children.into_iter().max().unwrap_or(0),
            "mtd" => children.into_iter().sum::<usize>() + 1,
            _ => children.into_iter().sum::<usize>() + text.chars().count(),
        };
        let is_outermost = open.len() == 1;
        match (pieces.last_mut(), open.last_mut()) {
            (Some(piece), _) if is_outermost && is_break && piece.width > 2 => pieces.push(Piece { start, width }),
            (Some(piece), _) if is_outermost => piece.width += width,
            (_, Some((_, siblings))) => siblings.push(width),
            _ => {}
        }
    }
    pieces
}
