//! What is left of a formula once its language is taken out, so that it can be compared with its translation.

use std::collections::HashMap;

use super::tex;
use super::text::TEXT_COMMANDS;

/// The argument of each of these is a name, which a translation may change.
const NAMING: [&str; 5] = [r"\mathrm", r"\mathit", r"\operatorname", r"\label", r"\eqref"];
/// These only space or size.
const LAYOUT: [&str; 14] = [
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
/// Each language punctuates, and marks decimals and thousands, in its own way.
const MARKS: [&str; 3] = [",", ".", ";"];
const DECIMAL_MARK: &str = ".";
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
    let (mut kept, mut resume) = (Vec::<String>::new(), 0);
    let mut group_starts = Vec::new();
    let mut names = HashMap::new();
    for (start, token) in tex::tokens(&typed) {
        let rest = &typed[start..];
        if start < resume || token.trim().is_empty() || LAYOUT.contains(&token) {
            continue;
        }
        if token == "{" {
            group_starts.push(kept.len());
        } else if token == "}" {
            // `2^{n}` is `2^n`, but `2^{n-1}` is not `2^n-1`.
            if let Some(first) = group_starts.pop().filter(|first| kept.len() > first + 1) {
                kept.insert(first, "{".into());
                kept.push("}".into());
            }
        } else if MARKS.contains(&token) {
            kept.push(DECIMAL_MARK.into());
        } else if TEXT_COMMANDS.contains(&token) || NAMING.contains(&token) {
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
    let counts = |at: &usize| kept[*at] != DECIMAL_MARK || is_decimal(&kept[..*at], &kept[at + 1..]);
    let kept: Vec<_> = (0..kept.len()).filter(counts).map(|at| kept[at].as_str()).collect();
    let is_number = kept.iter().all(|token| is_digit(token) || *token == DECIMAL_MARK);
    (kept.len() > 1 && !is_number).then(|| kept.concat())
}

/// Whether a mark between these tokens is inside a number, and does not part its thousands.
fn is_decimal(before: &[String], after: &[String]) -> bool {
    let digits = after.iter().take_while(|token| is_digit(token)).count();
    before.last().is_some_and(|token| is_digit(token)) && digits != 0 && digits != 3
}

fn is_digit(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_digit())
}
