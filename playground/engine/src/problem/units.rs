//! The words that readers type after a number: its unit, and a multiplier such as `billion`.

use super::name_key;

/// Each line has the names of one unit, in both languages and in the singular.
const UNITS: [&str; 8] = [
    MOVES,
    "disco disc disk peca",
    "segundo second seg sec s",
    "minuto minute min",
    "hora hour h",
    "dia day",
    "ano year",
    "algarismo digito digit",
];
const MOVES: &str = "jogada movimento passo lance move movement step";

const MULTIPLIERS: [(u128, &str); 5] = [
    (100, "hundred"),
    (1000, "mil thousand"),
    (1_000_000, "milhao milhoes mi million"),
    (1_000_000_000, "bilhao bilhoes bi billion"),
    (1_000_000_000_000, "trilhao trilhoes tri trillion"),
];

/// `typed` without the problem's `unit` at its end, or another name for that unit. Any other word stays, so that
/// `12 days` is never taken for 12 years. An answer with no unit may end in a word for moves.
pub fn without_unit<'a>(typed: &'a str, unit: &str) -> &'a str {
    let text = typed.trim().trim_end_matches('.').trim_end();
    let unit = unit.trim().trim_end_matches('.');
    let as_written = text.len().checked_sub(unit.len()).and_then(|start| text.split_at_checked(start));
    let bare = match as_written {
        Some((number, end)) if !unit.is_empty() && end.to_lowercase() == unit.to_lowercase() => Some(number),
        _ => None,
    };
    // A unit such as `s` must be a word of its own, and not the end of `bilhões`.
    let bare = bare.filter(|number| !number.ends_with(char::is_alphabetic)).or_else(|| without_synonym(text, unit));
    match bare.map(str::trim_end) {
        Some(number) if !number.is_empty() => number.strip_suffix(" de").unwrap_or(number),
        _ => typed,
    }
}

fn without_synonym<'a>(text: &'a str, unit: &str) -> Option<&'a str> {
    let (number, word) = last_word(text);
    let is_named = |names: &str, word: &str| names.split(' ').any(|name| singular(name) == singular(word));
    let is_same = match unit {
        "" => is_named(MOVES, word),
        // Its first word is enough. In `billion years`, that must not also multiply the number.
        _ if unit.split(' ').next().is_some_and(|first| singular(first) == singular(word)) => true,
        _ => UNITS.iter().any(|names| is_named(names, unit) && is_named(names, word)),
    };
    (is_same && !word.is_empty()).then_some(number)
}

/// Splits `585 bilhões` into `585` and 10⁹. The multiplier is 1 if there is none.
pub fn split_multiplier(text: &str) -> (&str, u128) {
    let (number, word) = last_word(text);
    let found = MULTIPLIERS.iter().find(|(_, names)| names.split(' ').any(|name| singular(name) == singular(word)));
    found.map_or((text, 1), |(multiplier, _)| (number.trim_end(), *multiplier))
}

fn last_word(text: &str) -> (&str, &str) {
    let is_letter = |letter: char| letter.is_alphabetic() || matches!(letter, '\u{300}'..='\u{36f}');
    text.split_at(text.trim_end_matches(is_letter).len())
}

fn singular(word: &str) -> String {
    let mut plain = name_key(word);
    if plain.len() > 1 && plain.ends_with('s') {
        plain.pop();
    }
    plain
}
