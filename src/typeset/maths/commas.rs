//! Distinguishes a decimal comma from a list separator, for languages that write `2,75`.

use super::{LONGEST_FORMULA, tex};

/// Functions whose argument is never a list, so `\sen(0,5)` holds one number.
const ONE_ARGUMENT: [&str; 11] = ["sen", "sin", "cos", "tg", "tan", "log", "ln", "exp", "arcsen", "arccos", "arctg"];
/// The marks of a repeating decimal.
const REPEATS: [&str; 3] = [r"\overline", r"\bar", r"\dot"];

/// `tex` with each decimal comma written `{,}`, as TeX has it.
///
/// A comma between digits is a decimal one, except in a run such as `1,2,3`, in a subscript, and in the brackets of a
/// pair, a set or a function's arguments.
pub fn mark_decimal_commas(tex: &str) -> String {
    if tex.len() > LONGEST_FORMULA {
        return tex.to_owned();
    }
    let mut marked = String::with_capacity(tex.len());
    let mut open = Vec::new();
    for (start, token) in tex::tokens(tex) {
        match token {
            "(" | "[" | "{" | r"\{" | r"\langle" => open.push((start, token)),
            // As in the interval `]0,1[`.
            "]" if open.last().is_none_or(|(_, bracket)| *bracket == "{") => open.push((start, token)),
            ")" | "]" | "}" | r"\}" | r"\rangle" => drop(open.pop()),
            _ => {}
        }
        let is_decimal = token == "," && is_in_number(tex, start) && !is_in_list(tex, start, open.last());
        marked.push_str(if is_decimal { "{,}" } else { token });
    }
    marked
}

fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

fn is_in_number(tex: &str, comma: usize) -> bool {
    let (before, after) = (&tex[..comma], &tex[comma + 1..]);
    let repeats = |mark: &&str| {
        after.strip_prefix(mark).is_some_and(|rest| rest.trim_start_matches(['{', ' ']).starts_with(is_digit))
    };
    let has_fraction = after.starts_with(is_digit) || REPEATS.iter().any(repeats);
    let before_number = before.trim_end_matches(|c| is_digit(c) || c == '.');
    let next_item = after.trim_start_matches(is_digit).strip_prefix(',');
    let continues_run = next_item.is_some_and(|item| item.starts_with(|c: char| !c.is_whitespace()) && !is_space(item));
    // In `a_1,2` the digit belongs to the letter.
    before.ends_with(is_digit) && has_fraction && !before_number.ends_with([',', '_', '^']) && !continues_run
}

fn is_space(tex: &str) -> bool {
    [r"\ ", r"\,", r"\;", r"\quad", r"\qquad", "~"].iter().any(|space| tex.starts_with(space))
}

fn is_in_list(tex: &str, comma: usize, bracket: Option<&(usize, &str)>) -> bool {
    let Some(&(start, bracket)) = bracket else { return false };
    let outside = tex[..start].trim_end_matches(r"\left").trim_end();
    if bracket == "{" {
        return outside.ends_with('_') && !outside.ends_with(r"\log_");
    }
    let left = &tex[start + bracket.len()..comma];
    let rest = &tex[comma + 1..];
    let (right, after) = rest.split_at(rest.find([')', ']', '[']).or_else(|| rest.find(r"\}")).unwrap_or(rest.len()));
    let right = right.trim_end_matches(r"\right");

    // Where another separator is in use, the bare comma is the decimal one: `(1,5; 2)`.
    let has_separator = |side: &str| side.contains(';') || side.contains(", ");
    let is_surely_decimal = right.starts_with('\\') || (right.starts_with('0') && right[1..].starts_with(is_digit));
    let name = outside.trim_end_matches('}').rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or("");
    if has_separator(left) || has_separator(right) || is_surely_decimal || ONE_ARGUMENT.contains(&name) {
        return false;
    }
    let is_command = outside.strip_suffix(name).is_some_and(|before| before.ends_with('\\'));
    let is_function = !name.is_empty() && (!is_command || ["mdc", "mmc", "gcd", "lcm", "max", "min"].contains(&name));
    let is_integer = |side: &str| side.trim().trim_start_matches(['-', '+']).chars().all(is_digit);
    let is_raised = after.starts_with(")^");
    (is_function && bracket == "(") || (is_integer(left) && is_integer(right) && !is_raised)
}
