//! Refuses a stylesheet that would overflow lightningcss's stack, or grow without bound as its nesting is flattened.

use std::sync::Arc;

use cssparser::Token;

use super::tokens::{closer, is_among, tokens};
use crate::diagnostic::{Diagnostic, SourceText};

/// Counts rules, functions and brackets together.
const MAX_DEPTH: usize = 20;
/// The most that flattening nested rules may add to one stylesheet.
const MAX_GROWTH_MIB: usize = 4;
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

/// An estimate of a nested rule's size after flattening.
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
    /// The number of `&` after the first in each selector. Each adds another copy of the parent selector.
    further_parents: usize,
    has_ampersand: bool,
}

pub fn check(source: &Arc<SourceText>) -> Result<(), Diagnostic> {
    let mut closers = Vec::new();
    let mut rules = Vec::new();
    let mut prelude = Prelude::default();
    let mut growth = 0_usize;
    for (at, token) in tokens(&source.text) {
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
            return Err(Diagnostic::error(format!("this CSS nests deeper than the limit of {MAX_DEPTH} levels"))
                .at(source, at..at)
                .help("look for a missing `}` or `)` above, or use fewer rules and functions inside one another"));
        }
        if growth > MAX_GROWTH_MIB << 20 {
            let message = format!("written out, the nested rules up to here pass the limit of {MAX_GROWTH_MIB} MiB");
            let help =
                "each selector of a list repeats the rules inside it, so nest fewer lists, or put them in `:is()`";
            return Err(Diagnostic::error(message).at(source, at..at).help(help));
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
