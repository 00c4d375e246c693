//! Rewrites what math-core rejects inside `\text{…}`: bare signs, and formulas.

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

/// Makes `_`, `#` and `&` plain signs in text, as they are on the sites that formulas are pasted from.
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
            _ if is_delimiter(token, &typed[..start], in_formula) => in_formula = !in_formula,
            "_" | "#" | "&" if start < text_end && !in_formula => escaped.push('\\'),
            _ => {}
        }
        escaped.push_str(token);
    }
    escaped.into()
}

/// Turns `\text{if $a_1$ is odd}` into `{\text{if }{a_1}\text{ is odd}}`.
pub fn with_formulas_outside(typed: &str) -> String {
    let (mut rewritten, mut copied) = (String::with_capacity(typed.len()), 0);
    for (start, command) in tex::tokens(typed) {
        if start < copied || !TEXT_COMMANDS.contains(&command) {
            continue;
        }
        let Some((text, rest)) = tex::argument(&typed[start + command.len()..]) else { break };
        let pieces = between_delimiters(text);
        // A sign with no partner is a price.
        if pieces.len() == 1 || pieces.len().is_multiple_of(2) {
            continue;
        }
        rewritten.extend([&typed[copied..start], "{"]);
        for (index, piece) in pieces.into_iter().enumerate().filter(|(_, piece)| !piece.is_empty()) {
            match index % 2 {
                0 => rewritten.extend([command, "{", piece, "}"]),
                _ => rewritten.extend(["{", &with_formulas_outside(piece), "}"]),
            }
        }
        rewritten.push('}');
        copied = typed.len() - rest.len();
    }
    rewritten + &typed[copied..]
}

/// Splits `text` at each delimiter that is in no group.
fn between_delimiters(text: &str) -> Vec<&str> {
    let (mut pieces, mut from, mut depth) = (Vec::new(), 0, 0_usize);
    for (start, token) in tex::tokens(text) {
        match token {
            "{" => depth += 1,
            "}" => depth = depth.saturating_sub(1),
            _ if depth == 0 && is_delimiter(token, &text[..start], pieces.len() % 2 == 1) => {
                pieces.push(&text[from..start]);
                from = start + token.len();
            }
            _ => {}
        }
    }
    pieces.push(&text[from..]);
    pieces
}

/// Whether `token` opens or closes a formula inside text. The sign of `R$ 5` or `5$` opens none.
fn is_delimiter(token: &str, before: &str, in_formula: bool) -> bool {
    matches!(token, r"\(" | r"\)") || (token == "$" && (in_formula || !before.ends_with(char::is_alphanumeric)))
}
