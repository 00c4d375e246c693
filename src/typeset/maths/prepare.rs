//! Rewrites ordinary TeX that math-core rejects or ignores into TeX that it supports.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::finish::{BOX_COLOUR, DECIMAL_COMMA};
use super::{Fault, LONGEST_FORMULA, Macros, MathDisplay, faults, rows, tex, text};
use crate::diagnostic::Diagnostic;
use crate::source::MAX_NESTING;

/// The names that Portuguese books give to functions.
const OPERATORS: [&str; 18] = [
    "sen",
    "tg",
    "cotg",
    "cosec",
    "cossec",
    "arcsen",
    "arctg",
    "arccotg",
    "arcsec",
    "arccossec",
    "senh",
    "tgh",
    "cotgh",
    "sech",
    "mdc",
    "mmc",
    "lcm",
    "sgn",
];
/// Each command's name, number of arguments and replacement.
const ALIASES: [(&str, usize, &str); 15] = [
    (r"\mbox", 0, r"\text"),
    (r"\hbox", 0, r"\text"),
    (r"\textnormal", 0, r"\text"),
    (r"\textup", 0, r"\text"),
    (r"\fbox", 1, r"\boxed{\text{#1}}"),
    (r"\textcolor", 2, r"{\color{#1}#2}"),
    (r"\substack", 1, r"\begin{subarray}{c}#1\end{subarray}"),
    (r"\cr", 0, r"\\"),
    (r"\newline", 0, r"\\"),
    (r"\dotsc", 0, r"\ldots"),
    (r"\dotsb", 0, r"\cdots"),
    (r"\dotsm", 0, r"\cdots"),
    (r"\ensuremath", 1, "#1"),
    (r"\lefteqn", 1, "#1"),
    (r"\pmb", 0, r"\boldsymbol"),
];
const SAME_MEANING: [(&str, &str); 5] = [
    (r"\begin{split}", r"\begin{aligned}"),
    (r"\end{split}", r"\end{aligned}"),
    (r"\begin{displaymath}", ""),
    (r"\end{displaymath}", ""),
    (r"\operatorname*", r"\operatornamewithlimits"),
];

static BUILT_IN: LazyLock<Macros> = LazyLock::new(|| {
    let mut macros = Macros::default();
    for name in OPERATORS {
        macros.add(&format!(r"\{name}"), 0, &format!(r"\operatorname{{{name}}}"));
    }
    for (name, arguments, body) in ALIASES {
        macros.add(name, arguments, body);
    }
    macros.add(r"\boxed", 1, &format!(r"{{\color[HTML]{{{BOX_COLOUR}}}{{#1}}}}"));
    macros
});

pub struct Prepared<'a> {
    pub tex: Cow<'a, str>,
    pub warnings: Vec<Fault>,
}

pub fn prepare(typed: &str, display: MathDisplay) -> Result<Prepared<'_>, Fault> {
    check_limits(typed)?;
    let escaped = text::with_signs_escaped(typed);
    let mut warnings = Vec::from_iter(faults::unbraced_script(&escaped));
    if !typed.contains(['\\', '%', '&', ',']) {
        return Ok(Prepared { tex: typed.into(), warnings });
    }
    let mut tex = with_signs_as_meant(&escaped, &mut warnings);
    if let Some(expanded) = BUILT_IN.expand(&tex)? {
        tex = expanded;
    }
    if tex.contains('$') || tex.contains(r"\(") {
        tex = text::with_formulas_outside(&tex);
    }
    if tex.contains(r"\begin") || tex.contains('*') {
        tex = SAME_MEANING.iter().fold(rows::as_align(&tex), |tex, (typed, known)| tex.replace(typed, known));
    }
    let tex = with_environments(&tex, display, &mut warnings);
    Ok(Prepared { tex: tex.into(), warnings })
}

fn check_limits(tex: &str) -> Result<(), Fault> {
    let mut depth = 0_usize;
    for brace in tex.matches(['{', '}']) {
        depth = if brace == "{" { depth + 1 } else { depth.saturating_sub(1) };
        if depth > MAX_NESTING {
            let message = format!("this formula nests deeper than the limit of {MAX_NESTING} levels");
            return Err(Fault::whole(Diagnostic::error(message)));
        }
    }
    if tex.len() > LONGEST_FORMULA { Err(faults::too_long()) } else { Ok(()) }
}

/// Reads `50%` as a percentage and `2{,}5` as one number, and removes comments and the spacing after `\\`.
fn with_signs_as_meant(typed: &str, warnings: &mut Vec<Fault>) -> String {
    let mut meant = String::with_capacity(typed.len());
    let mut resume = 0;
    for (start, token) in tex::tokens(typed) {
        let (before, after) = (&typed[..start], &typed[start + token.len()..]);
        let ends_with_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
        match token {
            _ if start < resume => {}
            "{" if after.starts_with(",}") && ends_with_digit(before) => {
                meant.push_str(DECIMAL_COMMA);
                resume = start + "{,}".len();
            }
            "%" if !ends_with_digit(before.trim_end_matches(r"\,").trim_end_matches(' ')) => {
                let comment = after.lines().next().unwrap_or("");
                let starts_line = before.trim_end_matches([' ', '\t']).ends_with('\n');
                if !starts_line && (!comment.trim().is_empty() || after.is_empty()) {
                    warnings.push(hidden_by_comment());
                }
                resume = start + token.len() + comment.len();
            }
            "%" | r"\%" | r"\$" | r"\&" | r"\_" | r"\#" => {
                meant.push_str(if token == "%" { r"\%" } else { token });
                // In text, math-core would swallow the space that follows.
                if after.starts_with(' ') && before.contains(r"\text") {
                    meant.push_str("{}");
                }
            }
            r"\\" => {
                meant.push_str(token);
                let is_length =
                    |option: &&str| ["pt", "mm", "cm", "em", "ex"].iter().any(|unit| option.ends_with(unit));
                if let Some(length) = tex::option(after).map(|(option, _)| option).filter(is_length) {
                    resume = start + token.len() + after.find('[').unwrap_or(0) + length.len() + "[]".len();
                }
            }
            _ => meant.push_str(token),
        }
    }
    meant
}

/// Adds the environments that `\\`, `&`, `\tag` and `\label` need, if they are not inside one.
fn with_environments(tex: &str, display: MathDisplay, warnings: &mut Vec<Fault>) -> String {
    let (mut body, mut numbering) = (String::with_capacity(tex.len()), String::new());
    let (mut has_rows, mut has_columns) = (false, false);
    // For each open group: whether it can hold rows.
    let mut groups = Vec::new();
    let mut resume = 0;
    for (start, token) in tex::tokens(tex) {
        let after = &tex[start + token.len()..];
        match token {
            _ if start < resume => continue,
            "{" | r"\left" => groups.push(false),
            r"\begin" => groups.push(!after.starts_with("{equation")),
            "}" | r"\right" | r"\end" => drop(groups.pop()),
            r"\tag" | r"\label" if groups.is_empty() && display == MathDisplay::Block => {
                if let Some((name, rest)) = tex::argument(after.trim_start_matches('*')) {
                    numbering.extend([token, "{", name, "}"]);
                    resume = tex.len() - rest.len();
                    continue;
                }
            }
            r"\\" if after.trim().is_empty() || after.trim_start().starts_with(r"\end{equation") => continue,
            r"\\" if groups.is_empty() => has_rows = true,
            r"\\" if groups.last() == Some(&false) => warnings.push(lost_line_break()),
            "&" if groups.is_empty() => has_columns = true,
            _ => {}
        }
        body.push_str(token);
    }
    let inside = |name: &str, body: String| format!(r"\begin{{{name}}}{body} \end{{{name}}}");
    if has_rows || has_columns {
        body = inside(if has_columns { "aligned" } else { "gathered" }, body);
    }
    if numbering.is_empty() { body } else { inside("equation", body + &numbering) }
}

fn hidden_by_comment() -> Fault {
    let warning = Diagnostic::warning("`%` starts a comment in TeX, so the rest of this line is not shown");
    Fault::at(
        "%",
        warning.help(r"for the sign, write `\%`; for a remainder, `\bmod`; for a comment, start a line with it"),
    )
}

fn lost_line_break() -> Fault {
    let warning = Diagnostic::warning(r"`\\` cannot start a new line here, so it is ignored");
    Fault::at(r"\\", warning.help(r"put the lines between `\begin{gathered}` and `\end{gathered}`"))
}
