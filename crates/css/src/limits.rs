//! Refuses a stylesheet that would overflow lightningcss's stack, or grow without bound as its nesting is flattened.

use cssparser::Token;

use crate::Fault;
use crate::tokens::{closer, is_among, line_at, tokens};

/// Of rules, functions and brackets together.
pub const MAX_DEPTH: usize = 20;
/// What flattening the nested rules may add to one stylesheet.
pub const MAX_GROWTH_MIB: usize = 4;
/// A rule with one of these pseudo-classes or pseudo-elements is written twice, once with a vendor's prefix.
const PREFIXED: [&str; 10] = [
    "any-link",
    "autofill",
    "backdrop",
    "file-selector-button",
    "fullscreen",
    "placeholder",
    "placeholder-shown",
    "read-only",
    "read-write",
    "selection",
];

/// An estimate of what a rule becomes once the rules around it are written into it.
#[derive(Clone, Copy)]
struct Flattened {
    selector_bytes: usize,
    /// A list of selectors may be split, and each part then gets a copy of the rules inside.
    copies: usize,
    is_nested: bool,
}

/// The text since the last `{`, `}` or `;`, which is a rule's selectors if a `{` follows.
#[derive(Default)]
struct Prelude {
    start: usize,
    is_at_rule: bool,
    is_prefixed: bool,
    commas: usize,
    /// A selector holds its parent once, or once for each `&`. This counts those after the first.
    further_parents: usize,
    has_ampersand: bool,
}

pub fn check(css: &str) -> Result<(), Fault> {
    let mut closers = Vec::new();
    let mut rules = Vec::new();
    let mut prelude = Prelude::default();
    let mut growth = 0_usize;
    for (at, token) in tokens(css) {
        let is_in_brackets = closers.last().is_some_and(|closer| *closer != Token::CloseCurlyBracket);
        let rule = rules.last().copied().unwrap_or(Flattened { selector_bytes: 0, copies: 1, is_nested: false });
        match token {
            Token::CurlyBracketBlock => {
                let inner = prelude.flatten(at, rule);
                growth = growth.saturating_add(if inner.is_nested { inner.selector_bytes } else { 0 });
                rules.push(inner);
                prelude = Prelude { start: at, ..Prelude::default() };
            }
            Token::Semicolon | Token::CloseCurlyBracket if !is_in_brackets => {
                let repeats = if rule.is_nested { rule.copies - 1 } else { 0 };
                growth = growth.saturating_add(repeats.saturating_mul(at - prelude.start));
                rules.truncate(rules.len().saturating_sub(usize::from(token == Token::CloseCurlyBracket)));
                prelude = Prelude { start: at, ..Prelude::default() };
            }
            _ => prelude.add(&token, is_in_brackets),
        }
        closers.pop_if(|closer| *closer == token);
        closers.extend(closer(&token));
        if closers.len() > MAX_DEPTH {
            return Err(Fault::TooDeep { line: line_at(css, at) });
        }
        if growth > MAX_GROWTH_MIB << 20 {
            return Err(Fault::GrowsTooLarge { line: line_at(css, at) });
        }
    }
    Ok(())
}

impl Prelude {
    fn add(&mut self, token: &Token, is_in_brackets: bool) {
        match token {
            Token::AtKeyword(_) => self.is_at_rule = true,
            Token::Ident(name) => self.is_prefixed |= is_among(name, &PREFIXED),
            Token::Comma if !is_in_brackets => (self.commas, self.has_ampersand) = (self.commas + 1, false),
            Token::Delim('&') => {
                self.further_parents += usize::from(self.has_ampersand);
                self.has_ampersand = true;
            }
            _ => {}
        }
    }

    /// The rule whose `{` is at `end`.
    fn flatten(&self, end: usize, parent: Flattened) -> Flattened {
        let is_nested = parent.selector_bytes > 0;
        if self.is_at_rule {
            return Flattened { is_nested, ..parent };
        }
        let (selectors, forms) = (self.commas + 1, if self.is_prefixed { 2 } else { 1 });
        let of_parents = parent.selector_bytes.saturating_mul(selectors + self.further_parents);
        Flattened {
            selector_bytes: of_parents.saturating_add(end - self.start).saturating_mul(forms),
            copies: parent.copies.saturating_mul(selectors * forms),
            is_nested,
        }
    }
}
