//! Finds where a formula starts and ends: which `$` is money, and which `\(` is maths.

use crate::diagnostic::Span;
use crate::typeset::maths::LONGEST_FORMULA;

/// Currency prefixes, as in `R$`.
const CURRENCIES: [&str; 16] =
    ["R", "US", "U", "Cr", "Cz", "NCz", "Rs", "A", "AU", "AR", "C", "CA", "HK", "MX", "NZ", "CR"];
/// Function names, which count as maths even without their backslash.
const FUNCTIONS: [&str; 12] = ["log", "sen", "sin", "cos", "tan", "mod", "mdc", "mmc", "gcd", "max", "min", "exp"];
/// The LaTeX environments that are formulas without any delimiter.
const ENVIRONMENTS: [&str; 8] =
    ["equation", "align", "alignat", "flalign", "gather", "multline", "eqnarray", "displaymath"];

/// A limit on looking back for escapes, so that a long run of backslashes is not slow.
const MOST_BACKSLASHES: usize = 64;
/// The length of `\[` plus `\]`, which does not count towards a formula's length.
const DELIMITER_BYTES: usize = 4;

pub struct Formula {
    /// With its delimiters.
    pub span: Span,
    /// Without its delimiters.
    pub tex: Span,
    pub is_display: bool,
}

/// The formula whose opening delimiter is at `start`, if there is one.
pub fn formula_at(text: &str, start: usize) -> Option<Formula> {
    let rest = &text[start..text.floor_char_boundary(start + LONGEST_FORMULA + DELIMITER_BYTES)];
    let between = |opening: &str, closing: &str, is_display| {
        let length = find_unescaped(rest.strip_prefix(opening)?, closing)?;
        let tex = start + opening.len()..start + opening.len() + length;
        let formula = Formula { span: start..tex.end + closing.len(), tex: tex.clone(), is_display };
        Some((formula, &text[tex])).filter(|(_, tex)| !tex.trim().is_empty() && !tex.contains("```"))
    };
    let whole = |(formula, _): (Formula, &str)| Formula { tex: formula.span.clone(), ..formula };
    let found = match rest.as_bytes() {
        _ if is_escaped(text, start) => None,
        [b'$', b'$', ..] => between("$$", "$$", true).filter(|(_, tex)| !has_sentence(tex)),
        [b'$', ..] => between("$", "$", false).filter(|(formula, _)| is_between_dollars(text, &formula.span)),
        [b'\\', b'(', ..] => between(r"\(", r"\)", false).filter(|(_, tex)| is_in_parentheses(tex)),
        [b'\\', b'[', ..] => between(r"\[", r"\]", true).filter(|(_, tex)| is_in_brackets(tex)),
        _ if rest.starts_with(r"\eqref{") => return between(r"\eqref{", "}", false).map(whole),
        _ => {
            let (name, _) = rest.strip_prefix(r"\begin{")?.split_once('}')?;
            let found = between(r"\begin", &format!(r"\end{{{name}}}"), true);
            return found.filter(|_| ENVIRONMENTS.contains(&name.trim_end_matches('*'))).map(whole);
        }
    };
    found.map(|(formula, _)| formula)
}

/// Whether the first of the two `$` of `span` belongs to a price: `R$/kg ou US$/kg`, `$5-$10`, `10$/20$`.
pub fn is_price(text: &str, span: &Span) -> bool {
    let (before, inside, after) = (&text[..span.start], &text[span.start + 1..span.end - 1], &text[span.end..]);
    // As in `3$\times$3` and `R$^2$`.
    if inside.starts_with(['^', '_', '\\']) {
        return false;
    }
    // `($)` and `(in $)` name a currency, but `$)$` is a formula.
    let closes_bracket = inside.starts_with(')') && (before.ends_with('(') || inside.contains([' ', '(']));
    let is_after_currency = ends_with_currency(before) || closes_bracket;
    let is_before_amount = before.ends_with(char::is_alphabetic) && inside.starts_with(is_digit);
    let is_range = !inside.starts_with(char::is_alphabetic) && inside.ends_with(is_digit);
    let is_after_amount = before.ends_with(is_digit) && (is_range || has_word(inside));
    is_after_currency || is_before_amount || is_after_amount || closes_on_a_price(inside, after)
}

/// Whether the second `$` belongs to a price, so that the first is unpaired: `$5 or $6`, `$4 e US$ 9`, `$5, or 6$`.
fn closes_on_a_price(inside: &str, after: &str) -> bool {
    if inside.contains(['^', '\\']) {
        return false;
    }
    let starts_with_amount = inside.trim_start_matches(['.', '-', ' ']).starts_with(|c| is_digit(c) || c == '/');
    let has_currency = ends_with_currency(inside) && inside.contains(' ');
    if after.starts_with(is_digit) {
        return starts_with_amount || has_currency || has_word(inside);
    }
    let is_spaced_price = has_currency && after.trim_start().starts_with(is_digit);
    let is_trailing_sign = (has_currency || inside.ends_with(is_digit)) && inside.contains(' ') && has_word(inside);
    starts_with_amount && (is_spaced_price || is_trailing_sign)
}

pub fn ends_with_currency(text: &str) -> bool {
    CURRENCIES.contains(&text.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or(""))
}

pub fn is_escaped(text: &str, at: usize) -> bool {
    let backslashes = text[..at].bytes().rev().take(MOST_BACKSLASHES).take_while(|byte| *byte == b'\\');
    backslashes.count() % 2 == 1
}

fn find_unescaped(text: &str, sign: &str) -> Option<usize> {
    text.match_indices(sign).map(|(at, _)| at).find(|at| !is_escaped(text, *at))
}

/// Whether `span` is a formula. With a space just inside a `$`, it must not look like a price or a sentence.
fn is_between_dollars(text: &str, span: &Span) -> bool {
    let (inside, after) = (&text[span.start + 1..span.end - 1], &text[span.end..]);
    if inside.contains('\n') || is_price(text, span) {
        return false;
    }
    if inside.trim().len() == inside.len() {
        return true;
    }
    let is_before_amount = after.trim_start_matches(' ').starts_with(is_digit) || ends_with_currency(inside);
    let is_padded = inside.starts_with(' ') && inside.ends_with(' ');
    let is_after_amount = text[..span.start].trim_end_matches(' ').ends_with(is_digit);
    let is_algebra = inside.contains(|c: char| c.is_ascii_alphabetic() || c == '=');
    let is_likely = is_padded && is_algebra && !is_before_amount && !is_after_amount;
    !has_word(inside) && (has_tex_sign(inside) || is_likely)
}

/// Some editors escape every parenthesis, so `\(see below\)` is text.
fn is_in_parentheses(tex: &str) -> bool {
    !tex.contains("\n\n") && !has_sentence(tex) && (has_tex_sign(tex) || tex.contains('=') || !has_word(tex))
}

/// `\[1\]` and `\[sic\]` are text.
fn is_in_brackets(tex: &str) -> bool {
    let is_set_apart = tex.starts_with(char::is_whitespace) && tex.ends_with(char::is_whitespace);
    !has_sentence(tex) && (has_tex_sign(tex) || tex.contains(['=', '+']) || (is_set_apart && !has_word(tex)))
}

fn has_tex_sign(text: &str) -> bool {
    text.match_indices(['^', '_', '\\']).any(|(at, sign)| match sign {
        "\\" => text[at + 1..].starts_with(|c: char| c.is_ascii_alphabetic()),
        _ => !is_escaped(text, at),
    })
}

fn has_word(text: &str) -> bool {
    words(text).next().is_some()
}

/// Words in the rows of a formula make no sentence.
fn has_sentence(text: &str) -> bool {
    let outside_rows = match (text.find(r"\begin{"), text.rfind(r"\end{")) {
        (Some(first), Some(last)) if first < last => [&text[..first], &text[last..]],
        _ => [text.rsplit_once("\\\\\n").map_or(text, |(_, last_row)| last_row), ""],
    };
    outside_rows.into_iter().flat_map(words).nth(2).is_some() || text.contains("\n#")
}

/// The runs of letters that read as prose: not in braces, not commands, not functions, and not a product such as `ab`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let mut previous = ' ';
    text.split_inclusive(|c: char| !c.is_alphabetic()).filter_map(move |piece| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        let next = piece[word.len()..].chars().next().unwrap_or(' ');
        let is_bare = depth == 0 && previous != '\\' && next != '(';
        depth = if next == '{' { depth + 1 } else { depth.saturating_sub(usize::from(next == '}')) };
        previous = next;
        let is_long = word.chars().count() > 2 && word.contains(char::is_lowercase) && !FUNCTIONS.contains(&word);
        (is_bare && (is_long || ["ou", "or", "to", "de", "em", "of"].contains(&word))).then_some(word)
    })
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}
