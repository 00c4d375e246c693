//! Hides deeply nested maths functions, such as `calc()`, from lightningcss, whose time can double with each level.
//!
//! lightningcss leaves unknown functions alone, so the deep ones are renamed while it runs.

use std::sync::Arc;

use cssparser::Token;

use super::tokens::{closer, is_among, tokens};
use crate::diagnostic::{Diagnostic, SourceText};

const PREFIX: &str = "-hanoi-masked-";
/// Deeper functions are masked. In a condition they are an error, because it cannot contain an unknown function.
const MAX_MATHS_DEPTH: usize = 4;
const CONDITIONAL_RULES: [&str; 2] = ["media", "container"];
const MATHS: [&str; 20] = [
    "abs", "acos", "asin", "atan", "calc", "clamp", "cos", "exp", "hypot", "log", "max", "min", "mod", "pow", "rem",
    "round", "sign", "sin", "sqrt", "tan",
];

/// Renames the deep functions. Line numbers do not change.
pub fn mask(source: &Arc<SourceText>) -> Result<String, Diagnostic> {
    let css = source.text.as_str();
    let mut masked = String::with_capacity(css.len());
    let mut copied = 0;
    // For each open block, the token that closes it and the levels of maths so far.
    let mut open: Vec<(Token, usize)> = Vec::new();
    let mut is_in_condition = false;
    for (at, token) in tokens(css) {
        match &token {
            Token::AtKeyword(name) => is_in_condition = is_among(name, &CONDITIONAL_RULES),
            Token::CurlyBracketBlock | Token::Semicolon => is_in_condition = false,
            _ => {}
        }
        let Some(closer) = closer(&token) else {
            open.pop_if(|(closer, _)| *closer == token);
            continue;
        };
        let own = levels_of(&token);
        let levels = own + open.last().map_or(0, |(_, levels)| *levels);
        if own > 0 && levels > MAX_MATHS_DEPTH {
            if is_in_condition {
                let message =
                    format!("the functions in this condition nest deeper than the limit of {MAX_MATHS_DEPTH} levels");
                let help = "inside `calc()`, plain parentheses do what another `calc()` does";
                return Err(Diagnostic::error(message).at(source, at..at).help(help));
            }
            masked.extend([&css[copied..at], PREFIX]);
            copied = at;
        }
        open.push((closer, levels));
    }
    Ok(masked + &css[copied..])
}

pub fn unmask(css: &str) -> String {
    css.replace(PREFIX, "")
}

fn levels_of(token: &Token) -> usize {
    match token {
        // lightningcss tries to parse its arguments as each type in turn.
        Token::Function(name) if name.eq_ignore_ascii_case("atan2") => MAX_MATHS_DEPTH,
        Token::Function(name) => usize::from(is_among(name, &MATHS)),
        _ => 0,
    }
}
