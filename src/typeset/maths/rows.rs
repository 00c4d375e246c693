//! Rewrites LaTeX's other environments for aligned equations as `align`, which math-core supports.

use super::tex;

const LIKE_ALIGN: [&str; 3] = ["eqnarray", "alignat", "flalign"];

pub fn as_align(typed: &str) -> String {
    let mut rewritten = String::with_capacity(typed.len());
    // For each open environment: if it is an `eqnarray`, the number of `&` in its row so far.
    let mut open: Vec<Option<usize>> = Vec::new();
    let mut resume = 0;
    for (start, token) in tex::tokens(typed) {
        match (token, open.last_mut()) {
            _ if start < resume => continue,
            (r"\begin" | r"\end", _) => {
                let (name, mut rest) = tex::argument(&typed[start + token.len()..]).unwrap_or_default();
                let kind = name.trim_end_matches('*');
                if token == r"\end" {
                    open.pop();
                } else {
                    open.push((kind == "eqnarray").then_some(0));
                    // Its argument is the number of columns, which `align` works out.
                    if kind == "alignat" {
                        rest = tex::argument(rest).map_or(rest, |(_, after)| after);
                    }
                }
                if LIKE_ALIGN.contains(&kind) {
                    rewritten.extend([token, "{align", &name[kind.len()..], "}"]);
                    resume = typed.len() - rest.len();
                    continue;
                }
            }
            (r"\\", Some(Some(signs))) => *signs = 0,
            // `a &=& b` becomes `a &= b`.
            ("&", Some(Some(signs))) => {
                *signs += 1;
                if *signs == 2 {
                    rewritten.push(' ');
                    continue;
                }
            }
            _ => {}
        }
        rewritten.push_str(token);
    }
    rewritten
}
