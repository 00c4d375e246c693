//! Makes `_`, `#` and `&` plain signs inside `\text{…}`, as they are on the sites that formulas are pasted from.

use std::borrow::Cow;

use super::tex;

/// The commands whose argument is text.
pub const TEXT_COMMANDS: [&str; 12] = [
    r"\text",
    r"\textbf",
    r"\textit",
    r"\textrm",
    r"\textsf",
    r"\texttt",
    r"\textnormal",
    r"\textup",
    r"\emph",
    r"\mbox",
    r"\hbox",
    r"\fbox",
];

pub fn with_signs_escaped(typed: &str) -> Cow<'_, str> {
    if !typed.contains('\\') || !typed.contains(['_', '#', '&']) {
        return typed.into();
    }
    let mut escaped = String::with_capacity(typed.len());
    // Where the outermost text ends, and whether a formula is open inside it.
    let (mut text_end, mut in_formula) = (0, false);
    for (start, token) in tex::tokens(typed) {
        match token {
            _ if start >= text_end && TEXT_COMMANDS.contains(&token) => {
                let argument = tex::argument(&typed[start + token.len()..]);
                (text_end, in_formula) = (argument.map_or(0, |(_, rest)| typed.len() - rest.len()), false);
            }
            "$" | r"\(" | r"\)" => in_formula = !in_formula,
            "_" | "#" | "&" if start < text_end && !in_formula => escaped.push('\\'),
            _ => {}
        }
        escaped.push_str(token);
    }
    escaped.into()
}
