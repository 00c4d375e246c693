//! What is left of a formula once its language is taken out, so that it can be compared with its translation.

use std::collections::HashMap;

use super::tex;
use super::text::TEXT_COMMANDS;

/// The argument of each of these is a name, which a translation may change.
const NAMING: [&str; 5] = [r"\mathrm", r"\mathit", r"\operatorname", r"\label", r"\eqref"];
/// These only space, group or punctuate, or separate a number's digits in one language's way.
const LAYOUT: [&str; 19] = [
    "{",
    "}",
    ",",
    ".",
    ";",
    "&",
    "~",
    r"\\",
    r"\,",
    r"\;",
    r"\:",
    r"\!",
    r"\ ",
    r"\quad",
    r"\qquad",
    r"\left",
    r"\right",
    r"\displaystyle",
    r"\limits",
];
/// Each command that has a twin in English or in other TeX, with that twin.
const TWINS: [(&str, &str); 17] = [
    (r"\sen", r"\sin"),
    (r"\senh", r"\sinh"),
    (r"\arcsen", r"\arcsin"),
    (r"\tg", r"\tan"),
    (r"\arctg", r"\arctan"),
    (r"\cotg", r"\cot"),
    (r"\cossec", r"\csc"),
    (r"\mdc", r"\gcd"),
    (r"\mmc", r"\lcm"),
    (r"\cdot", r"\times"),
    (r"\le", r"\leq"),
    (r"\ge", r"\geq"),
    (r"\ne", r"\neq"),
    (r"\dfrac", r"\frac"),
    (r"\tfrac", r"\frac"),
    (r"\ldots", r"\dots"),
    (r"\cdots", r"\dots"),
];

/// The formula without its words, spacing and punctuation, and with its letters numbered.
/// `None` for a lone letter or number, which a sentence may just as well say in words.
pub fn without_language(typed: &str) -> Option<String> {
    // Brazilian books leave out this base.
    let typed = typed.replace(r"\log_{10}", r"\log ");
    let (mut kept, mut resume) = (Vec::new(), 0);
    let mut names = HashMap::new();
    for (start, token) in tex::tokens(&typed) {
        let rest = &typed[start..];
        if start < resume || token.trim().is_empty() || LAYOUT.contains(&token) {
            continue;
        }
        if TEXT_COMMANDS.contains(&token) || NAMING.contains(&token) {
            resume = typed.len() - tex::argument(&rest[token.len()..]).map_or(0, |(_, after)| after.len());
        } else if token.starts_with(char::is_alphabetic) {
            let after = rest.trim_start_matches(char::is_alphabetic);
            let name = &rest[..rest.len() - after.len()];
            resume = typed.len() - after.len();
            // The $J$ of "jogadas" is the $M$ of "moves". A function such as `moves(5)`, or a position, keeps its name.
            let is_fixed = name.len() > 1 && (after.starts_with('(') || name.chars().all(|c| matches!(c, 'A'..='F')));
            let count = names.len();
            kept.push(if is_fixed { name.to_owned() } else { format!("#{};", names.entry(name).or_insert(count)) });
        } else {
            kept.push(TWINS.iter().find(|(name, _)| *name == token).map_or(token, |(_, twin)| twin).to_owned());
        }
    }
    let is_number = kept.iter().all(|token| token.starts_with(|c: char| c.is_ascii_digit()));
    (kept.len() > 1 && !is_number).then(|| kept.concat())
}
