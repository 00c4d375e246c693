//! Numbers and formulas as readers type them, in either language.
//!
//! A point or a comma can mean several things, so an ambiguous text gives every reading that makes sense.

use super::units::split_multiplier;
use crate::arithmetic::{Expression, MAX_LENGTH, Number};

/// Replaces the full-width signs, digits and letters of an Asian keyboard, such as `（` and `－`, with plain ones.
pub fn narrowed(typed: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')).unwrap_or(letter),
        _ => letter,
    };
    typed.chars().map(narrow).collect()
}

/// The readings of a whole number, which may also be written as `15,0` or `2 mil`.
pub fn whole_numbers(typed: &str) -> Vec<Number> {
    // `7.000` is seven thousand, and never 7.
    whole_number(typed).map_or_else(
        || estimates(typed).into_iter().filter(|number| number.floor() == *number).collect(),
        |number| vec![number],
    )
}

/// `1023`, `1.023`, `1,023` or `1 023`. Groups have three digits, so that `1,5` is never read as 15.
fn whole_number(typed: &str) -> Option<Number> {
    let (negative, text) = unsigned(typed);
    let number = Number::from(grouped(text)?);
    Some(if negative { number.negated() } else { number })
}

/// The readings of `585`, `12,1`, `1.023`, `5.8e11`, `5,8 × 10¹¹` or `585 billion`.
pub fn estimates(typed: &str) -> Vec<Number> {
    let (negative, text) = unsigned(typed.trim_start_matches(['≈', '~', ' ']));
    let (text, multiplier) = split_multiplier(text);
    let end = text.find(|letter: char| !letter.is_ascii_digit() && !is_group_mark(letter)).unwrap_or(text.len());
    let (mut digits, rest) = text.split_at(end);
    let mut scale = power_of_ten(rest.trim());
    if scale.is_none() {
        // The 10 of the power was consumed with the digits: `10^11`, or `5,8.10^11` as in Brazilian books.
        let Some(before) = digits.trim_end().strip_suffix("10") else { return Vec::new() };
        let factor = if before.is_empty() { Some("1") } else { before.trim_end().strip_suffix('.') };
        (digits, scale) = (factor.unwrap_or(""), power_of_ten(&format!("*10{rest}")));
    }
    let readings = [grouped(digits.trim()).map(Number::from), decimal(digits.trim())];
    let scaled =
        readings.into_iter().flatten().filter_map(|number| number.times(scale?).ok()?.times(multiplier.into()).ok());
    scaled.map(|number| if negative { number.negated() } else { number }).collect()
}

/// The readings of a decimal, as for an estimate, of a recurring one, or of a fraction such as `3/4`.
pub fn fractions(typed: &str) -> Vec<Number> {
    match typed.split_once('/') {
        Some((above, below)) => Vec::from_iter(quotient(above, below)),
        None => estimates(typed).into_iter().chain(recurring(typed)).collect(),
    }
}

fn without_ellipsis(typed: &str) -> Option<&str> {
    let text = typed.trim();
    text.strip_suffix('…').or_else(|| text.strip_suffix(".."))
}

/// `0,333...` or `0.1212…`. The digits that recur must be written at least twice.
fn recurring(typed: &str) -> Option<Number> {
    let (negative, text) = unsigned(without_ellipsis(typed)?);
    let written = decimal(text)?;
    let digits = text.rsplit(['.', ',']).next()?;
    let period = (0..digits.len()).find_map(|start| {
        let tail = &digits[start..];
        (1..=tail.len() / 2).find(|&period| tail.starts_with(&tail[period..]))
    })?;
    // The digits that were not written repeat the last block for ever: block / 99…9, after the written places.
    let block: u128 = digits[digits.len() - period..].parse().ok()?;
    let power = |exponent: usize| 10u128.checked_pow(exponent.try_into().ok()?);
    let below = Number::from((power(period)? - 1).checked_mul(power(digits.len())?)?);
    let number = written.plus(Number::from(block).times(below.reciprocal().ok()?).ok()?).ok()?;
    Some(if negative { number.negated() } else { number })
}

fn quotient(above: &str, below: &str) -> Option<Number> {
    whole_number(above)?.times(whole_number(below)?.reciprocal().ok()?).ok()
}

/// The one value of a number or a calculation. `1,125` is a decimal if that is the language's `decimal_mark`.
pub fn value(typed: &str, decimal_mark: char) -> Option<Number> {
    if typed.len() > MAX_LENGTH {
        return None;
    }
    let typed = &narrowed(typed);
    if without_ellipsis(typed).is_some() {
        return recurring(typed);
    }
    match estimates(typed)[..] {
        [only] => Some(only),
        [grouped, decimal] => Some(if typed.matches(decimal_mark).count() == 1 { decimal } else { grouped }),
        // In a calculation, any other mark could be a group, a decimal or a product.
        _ if typed.contains(|mark| ".,".contains(mark) && mark != decimal_mark) || typed.contains(['n', 'N', 'ⁿ']) => {
            None
        }
        _ => formulas(typed).pop()?.at(0).ok(),
    }
}

/// The readings of a formula. `T(n) =` may come first, `x` multiplies, and `2.2^n` is `2·2ⁿ` as well as `2.2ⁿ`.
pub fn formulas(typed: &str) -> Vec<Expression> {
    let typed = &narrowed(typed)[..];
    let right_side = typed.rsplit_once('=').map_or(typed, |(_, right)| right);
    let mut letters: Vec<char> = Vec::new();
    for letter in right_side.trim().trim_end_matches('.').chars() {
        let before = letters.iter().rfind(|before| !before.is_whitespace());
        let follows_operand = before.is_some_and(|&before| before.is_numeric() || "nⁿ)]}".contains(before));
        letters.push(match letter.to_ascii_lowercase() {
            'x' if follows_operand => '*',
            ':' => '/',
            other => other,
        });
    }
    let text: String = letters.into_iter().collect();
    let readings = [with_fractions(&text, &[',']).replace('.', "*"), with_fractions(&text, &[',', '.'])];
    readings.iter().filter_map(|reading| Expression::parse(reading).ok()).collect()
}

/// Returns whether the number is negative, and its text without the sign, a currency or a final full stop.
fn unsigned(typed: &str) -> (bool, &str) {
    let text = typed.trim().trim_start_matches('=').trim_end_matches('.').trim();
    let text = ["R$", "r$", "US$", "$"].iter().find_map(|sign| text.strip_prefix(sign)).map_or(text, str::trim_start);
    text.strip_prefix(['-', '−']).map_or((false, text), |rest| (true, rest.trim_start()))
}

fn is_group_mark(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '.' | ',' | '_' | '\'' | '’')
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn grouped(text: &str) -> Option<u128> {
    let Some(mark) = text.chars().find(|letter| is_group_mark(*letter)) else {
        return text.parse().ok().filter(|_| is_digits(text));
    };
    let groups: Vec<_> = text.split(mark).collect();
    let (first, others) = groups.split_first()?;
    let opens_well = is_digits(first) && first.len() <= 3 && !first.starts_with('0');
    let goes_on_well = others.iter().all(|group| is_digits(group) && group.len() == 3);
    groups.concat().parse().ok().filter(|_| opens_well && goes_on_well)
}

/// `12,1` or `1,234.5`.
fn decimal(text: &str) -> Option<Number> {
    let (whole, fraction) = text.rsplit_once(['.', ',']).filter(|(_, fraction)| is_digits(fraction))?;
    let tenths = Number::from(10u128.checked_pow(fraction.len().try_into().ok()?)?).reciprocal().ok()?;
    let fraction = Number::from(fraction.parse::<u128>().ok()?).times(tenths).ok()?;
    fraction.plus(grouped(whole)?.into()).ok()
}

/// The value of `e11` or `× 10^11`, or 1 for an empty text.
fn power_of_ten(text: &str) -> Option<Number> {
    let power = match text.chars().next() {
        None => return Some(Number::from(1)),
        Some('e' | 'E') => format!("10^{}", text.get(1..)?.trim_start_matches('+')),
        Some(_) => text.strip_prefix(['x', 'X', '*', '×', '·', '⋅'])?.to_owned(),
    };
    let expression = Expression::parse(&power).ok()?;
    let Expression::Operation(base, crate::arithmetic::Operator::Power, exponent) = &expression else { return None };
    let is_plain = **base == Expression::Number(10) && matches!(**exponent, Expression::Number(_));
    expression.at(0).ok().filter(|_| is_plain)
}

/// Rewrites each decimal that uses one of `marks` as a fraction: `1,5` → `(3/2)`.
fn with_fractions(text: &str, marks: &[char]) -> String {
    let is_in_number = |letter: char| letter.is_ascii_digit() || marks.contains(&letter);
    let mut written = String::new();
    for piece in text.split_inclusive(|letter| !is_in_number(letter)) {
        let number = piece.trim_end_matches(|letter| !is_in_number(letter));
        match decimal(number) {
            Some(fraction) => written.push_str(&format!("({fraction}){}", &piece[number.len()..])),
            None => written.push_str(piece),
        }
    }
    written
}
