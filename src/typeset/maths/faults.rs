//! Errors and warnings for formulas, with suggested fixes.

use math_core::LatexError;

use super::LONGEST_FORMULA;
use crate::diagnostic::{Diagnostic, Span};

const SIZES: &str = r"leave it out; for a larger fraction write `\dfrac`, or put the formula between `$$`";
/// Valid TeX that cannot be converted: the text that math-core stops at, and the suggested fix.
const UNSUPPORTED: [(&[&str], &str); 10] = [
    (&["smallmatrix"], "write `matrix` or `pmatrix`"),
    (&["tabular"], "write `array`, or a Markdown table"),
    (&["tikzpicture", "picture"], "export the drawing as an SVG or a PNG, and show it as a picture"),
    (&[r"\tiny", r"\small", r"\large", r"\Large", r"\LARGE", r"\huge", r"\Huge", r"\normalsize"], SIZES),
    (&[r"\scriptsize", r"\footnotesize", r"\scalebox"], SIZES),
    (&[r"\ref", r"\cref", r"\autoref"], r"write `\eqref`, which also adds the brackets"),
    (&[r"\hfill", r"\vspace", r"\smallskip", r"\medskip", r"\bigskip"], r"leave it out, or write `\quad` for a space"),
    (&[r"\intertext", r"\shortintertext"], "end the formula, write the sentence, and start another"),
    (&[r"\cancelto"], r"write `\cancel{…}^{…}`"),
    (&["\\\n", "\\\t"], r"for a new line write two backslashes, `\\`; for a space, `\,`"),
];

/// A diagnostic, and the piece of the formula that it is about.
pub struct Fault {
    pub diagnostic: Diagnostic,
    /// Empty for the whole formula.
    piece: String,
    /// The piece's approximate offset. Rewriting the TeX may have moved it.
    near: usize,
}

impl Fault {
    pub fn whole(diagnostic: Diagnostic) -> Self {
        Self::at("", diagnostic)
    }

    pub fn at(piece: &str, diagnostic: Diagnostic) -> Self {
        Self { diagnostic, piece: piece.to_owned(), near: 0 }
    }

    /// The piece's span in the formula as it was `typed`.
    pub fn place_in(&self, typed: &str) -> Span {
        if self.piece.is_empty() {
            return 0..typed.len();
        }
        let starts = typed.match_indices(&self.piece).map(|(start, _)| start);
        starts.min_by_key(|start| start.abs_diff(self.near)).map_or(0..typed.len(), |at| at..at + self.piece.len())
    }
}

pub fn explain(error: &LatexError, tex: &str) -> Fault {
    let piece = tex.get(error.0.clone()).unwrap_or("");
    let cause = error.error_message();
    let name = piece.trim_start_matches(r"\begin").trim_matches(['{', '}', '*', ' ']);
    let unsupported = |fix: &str| Diagnostic::error(format!("`{}` is unsupported in a formula", name.trim())).help(fix);
    let diagnostic = if let Some((_, fix)) = UNSUPPORTED.iter().find(|(names, _)| names.contains(&name)) {
        unsupported(fix)
    } else if cause.starts_with("Unknown command") {
        unsupported(&format!(r"check its spelling, or define it above this line: `$\newcommand{{{name}}}{{…}}$`"))
    } else if cause.starts_with("Unknown environment") {
        unsupported("write one of: align, aligned, equation, gather, split, multline, cases, array, matrix, pmatrix")
    } else if cause.contains("math mode") {
        unsupported(r"it works only inside `\text{…}`")
    } else if cause.contains("text mode") || cause.contains("text group") {
        let error = Diagnostic::error(format!(r"`{piece}` is unsupported inside `\text`"));
        error.help("end the text before it, and start another after it")
    } else {
        let error = Diagnostic::error(format!("this formula is not valid TeX: {cause}"));
        error.help(r"fix the formula; if a dollar sign was meant, write `\$`")
    };
    Fault { diagnostic, piece: piece.to_owned(), near: error.0.start }
}

/// `2^10`, `2^-1` and `2^(n-1)` are valid TeX, but only their first character is raised.
pub fn unbraced_script(tex: &str) -> Option<Fault> {
    let is_slip = |&at: &usize| {
        let is_long = match tex[at + 1..].trim_start().as_bytes() {
            [b'0'..=b'9', b'0'..=b'9', ..] | [b'(', ..] => true,
            [b'-', next, ..] => next.is_ascii_alphanumeric(),
            _ => false,
        };
        is_long && !tex[..at].ends_with('\\')
    };
    let at = memchr::memchr2_iter(b'^', b'_', tex.as_bytes()).find(is_slip)?;
    let sign = &tex[at..=at];
    let warning = Diagnostic::warning(format!("`{sign}` takes only the one character after it"));
    let diagnostic = warning.help("put all of it in braces: `2^{10}`, `2^{n-1}`, `T_{10}`");
    let piece = tex[at..].chars().take(3).collect();
    Some(Fault { diagnostic, piece, near: at })
}

pub fn too_long() -> Fault {
    Fault::whole(Diagnostic::error(format!("this formula is longer than the limit of {LONGEST_FORMULA} bytes")))
}

pub fn undefined_reference() -> Fault {
    let error = Diagnostic::error("no numbered equation of this page has this label");
    Fault::at(r"\eqref", error.help(r"write `\label{…}` with the same name inside `\begin{equation}`"))
}
