//! Macros: an author's own, and the few that we define for commands that math-core lacks.
//!
//! They are expanded as text, since math-core's own macros can use neither each other nor text mode.

use std::collections::HashMap;

use super::{Fault, LONGEST_FORMULA, faults, tex};
use crate::diagnostic::Diagnostic;

const DEFINERS: [&str; 5] = [r"\newcommand", r"\renewcommand", r"\providecommand", r"\def", r"\DeclareMathOperator"];
const MOST_EXPANSIONS: usize = 500;

/// By name, with its backslash.
#[derive(Default)]
pub struct Macros(HashMap<String, Macro>);

struct Macro {
    arguments: usize,
    body: String,
}

impl Macros {
    pub fn add(&mut self, name: &str, arguments: usize, body: &str) {
        self.0.insert(name.to_owned(), Macro { arguments, body: body.to_owned() });
    }

    /// Records the definitions in `tex`, and returns the rest with macros expanded. `None` if it has neither.
    pub fn define_and_expand(&mut self, tex: &str) -> Result<Option<String>, Fault> {
        let mut rest = tex;
        let mut remaining = String::new();
        while let Some((start, definer)) = tex::tokens(rest).find(|(_, token)| DEFINERS.contains(token)) {
            remaining.push_str(&rest[..start]);
            rest = self.define(definer, &rest[start + definer.len()..]).ok_or_else(|| unreadable(definer))?;
        }
        if rest.len() == tex.len() {
            return self.expand(tex);
        }
        remaining.push_str(rest);
        Ok(Some(self.expand(&remaining)?.unwrap_or(remaining)))
    }

    /// `None` if `tex` uses no macro.
    pub fn expand(&self, tex: &str) -> Result<Option<String>, Fault> {
        let mut expanded: Option<String> = None;
        let mut done = 0;
        // The extra iteration checks that no macro is left.
        for _ in 0..=MOST_EXPANSIONS {
            let text = expanded.as_deref().unwrap_or(tex);
            let Some((start, name, found)) = self.first_in(&text[done..]) else { return Ok(expanded) };
            done += start;
            let (body, rest) = found.apply(&text[done + name.len()..]).ok_or_else(|| lacks_arguments(name, found))?;
            let mut next = text[..done].to_owned();
            tex::append(&mut next, &body);
            tex::append(&mut next, rest);
            if next.len() > LONGEST_FORMULA {
                return Err(faults::too_long());
            }
            expanded = Some(next);
        }
        let error =
            Diagnostic::error(format!("this formula uses macros more than the limit of {MOST_EXPANSIONS} times"));
        Err(Fault::whole(error.help("look for a macro that is defined by itself")))
    }

    fn first_in<'a>(&self, tex: &'a str) -> Option<(usize, &'a str, &Macro)> {
        let mut commands = tex::tokens(tex).filter(|(_, token)| token.starts_with('\\'));
        commands.find_map(|(start, name)| Some((start, name, self.0.get(name)?)))
    }

    /// Parses the definition at the start of `tex`, and returns the text after it.
    fn define<'a>(&mut self, definer: &str, tex: &'a str) -> Option<&'a str> {
        let is_starred = tex.starts_with('*');
        let (name, mut rest) = tex::argument(tex.trim_start_matches('*'))?;
        let mut arguments = 0;
        if let Some((count, after)) = tex::option(rest) {
            arguments = count.trim().parse().ok().filter(|count| *count <= 9)?;
            rest = after;
        }
        while let Some(after) = rest.trim_start().strip_prefix(&format!("#{}", arguments + 1)) {
            arguments += 1;
            rest = after;
        }
        let (body, after) = tex::argument(rest).filter(|(body, _)| name.starts_with('\\') && *body != "[")?;
        match definer {
            r"\DeclareMathOperator" if is_starred => self.add(name, 0, &format!(r"\operatornamewithlimits{{{body}}}")),
            r"\DeclareMathOperator" => self.add(name, 0, &format!(r"\operatorname{{{body}}}")),
            r"\providecommand" if self.0.contains_key(name) => {}
            _ => self.add(name, arguments, body),
        }
        Some(after)
    }
}

impl Macro {
    /// Fills the body with the arguments at the start of `tex`. Returns it, and the text after the arguments.
    fn apply<'a>(&self, mut tex: &'a str) -> Option<(String, &'a str)> {
        let mut arguments = Vec::new();
        for _ in 0..self.arguments {
            let (argument, rest) = tex::argument(tex)?;
            arguments.push(argument);
            tex = rest;
        }
        let mut pieces = self.body.split('#');
        let mut filled = pieces.next()?.to_owned();
        for piece in pieces {
            let number = piece.get(..1).and_then(|digit| digit.parse::<usize>().ok());
            match number.and_then(|number| arguments.get(number.checked_sub(1)?)) {
                Some(argument) => [argument, &piece[1..]].iter().for_each(|part| tex::append(&mut filled, part)),
                None => filled.extend(["#", piece]),
            }
        }
        Some((filled, tex))
    }
}

fn unreadable(definer: &str) -> Fault {
    let error = Diagnostic::error("this form of definition is unsupported")
        .help(r"write `\newcommand{\name}{…}` or `\newcommand{\name}[2]{… #1 … #2}`, with no default argument");
    Fault::at(definer, error)
}

fn lacks_arguments(name: &str, found: &Macro) -> Fault {
    let error = Diagnostic::error(format!("`{name}` lacks an argument: it takes {}", found.arguments));
    Fault::at(name, error.help("write each one after it, between { and }"))
}
