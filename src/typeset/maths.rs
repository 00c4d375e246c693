//! TeX → MathML at build time, so that formulas need no script.

use std::sync::LazyLock;

use math_core::LatexToMathML;
pub use math_core::MathDisplay;

use crate::diagnostic::{Diagnostic, Span};
use crate::html::{self, TagKind};
use crate::source::MAX_NESTING;

/// The converter recurses on commands as well as on braces, so length bounds its depth too.
const LONGEST_FORMULA: usize = 4096;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(LatexToMathML::default);

/// A fault comes with its place in `tex`.
pub fn mathml(tex: &str, display: MathDisplay) -> Result<String, (Span, Diagnostic)> {
    let refusal = |limit: String| Err((0..tex.len(), Diagnostic::error(format!("this formula {limit}"))));
    let depths = tex.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(c == '{')).saturating_sub(usize::from(c == '}'));
        Some(*depth)
    });
    if depths.max() > Some(MAX_NESTING) {
        return refusal(format!("nests deeper than the limit of {MAX_NESTING} levels"));
    }
    if tex.len() > LONGEST_FORMULA {
        return refusal(format!("is longer than the limit of {LONGEST_FORMULA} bytes"));
    }
    let converted = CONVERTER.convert_with_local_state(tex, display).map_err(|error| {
        let diagnostic = Diagnostic::error(format!("this formula is not valid TeX: {}", error.error_message()));
        (error.0.clone(), diagnostic.help("mend the formula; if a dollar sign was meant, write `\\$`"))
    })?;
    Ok(converted.mathml)
}

/// A formula in one line of text: `2^n − 1`.
pub fn plain_text(tex: &str) -> String {
    let Ok(mathml) = mathml(tex, MathDisplay::Inline) else { return tex.to_owned() };
    // For each open element: the sign that goes between its children, and their texts.
    let mut open = vec![("", Vec::new())];
    let mut read = 0;
    for tag in html::tags(&mathml) {
        let text = html::unescape(&mathml[read..tag.span.start]).replace(['\u{2061}', '\u{2062}'], "");
        read = tag.span.end;
        if tag.kind == TagKind::Start {
            let signs = [("msup", "^"), ("msub", "_"), ("mfrac", "/"), ("mtr", " "), ("mtable", "; ")];
            open.push((signs.iter().find(|(name, _)| tag.is(name)).map_or("", |(_, sign)| sign), Vec::new()));
        } else if let Some((sign, children)) = open.pop_if(|_| tag.kind == TagKind::End) {
            let needs_brackets = |part: &str| sign.len() == 1 && sign != " " && part.contains(['+', '−']);
            let bracket = |part: String| if needs_brackets(&part) { format!("({part})") } else { part };
            let whole = children.into_iter().map(bracket).collect::<Vec<_>>().join(sign) + &text;
            let spaced = if ["=", "+", "−", "≥", "≤", "×", "≈"].contains(&text.as_str()) {
                format!(" {whole} ")
            } else {
                whole
            };
            open.last_mut().into_iter().for_each(|(_, siblings)| siblings.push(spaced.clone()));
        }
    }
    open.into_iter().flat_map(|(_, parts)| parts).collect()
}
