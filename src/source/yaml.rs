//! Parses the YAML of front matter, widgets, strings and the config, with errors that suggest a fix.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::{self, DeserializeOwned, Deserializer};

use super::{NO_BREAK_SPACE, aliases};
use crate::diagnostic::{Diagnostic, SourceText, Span};

const MAX_KIB: usize = 1024;
/// The parser's time grows with the depth of brackets, and it checks its own limit of 128 levels only afterwards.
/// A closing bracket may be inside a string, so only the number of opening ones is a sure bound on the depth.
const MAX_BRACKETS: usize = 5000;
const MAX_ALIASES: usize = 16;
/// Keys whose value is a line of prose. It is taken as typed, whatever `:`, `#` or `[` would mean to YAML.
const PROSE_KEYS: [&str; 5] = ["title", "description", "menu_title", "caption", "label"];
/// The fix for settings that have lost their indent.
pub const INDENT: &str = "indent this line by two more spaces, and each of the others that belong under that key";
/// The words that mean true.
pub const YES: [&str; 4] = ["true", "yes", "on", "sim"];

/// A section of YAML in a source file.
pub struct Yaml<'a> {
    pub source: &'a Arc<SourceText>,
    /// Where its first line starts.
    pub start: usize,
    /// Its lines, without any indent that a surrounding list or quotation gives them in the file.
    pub text: &'a str,
}

/// A line of YAML, as typed.
pub struct Setting<'a> {
    /// Counted from 0.
    pub index: usize,
    pub indent: usize,
    pub key: &'a str,
    pub value: &'a str,
}

impl<'a> Yaml<'a> {
    pub fn whole(source: &'a Arc<SourceText>) -> Self {
        Self { source, start: 0, text: &source.text }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Diagnostic> {
        if self.text.len() > MAX_KIB << 10 {
            let error = Diagnostic::error(format!("this YAML is larger than the limit of {MAX_KIB} KiB"));
            return Err(error.at(self.source, self.line(0)));
        }
        let meant = as_meant(self.text);
        self.check_limits(&meant)?;
        serde_yaml::from_str(&meant).map_err(|error| self.explain(&error))
    }

    /// The line that sets `key` (dotted, if it is nested), or else the first line.
    pub fn line_of(&self, key: &str) -> Span {
        let mut found = 0;
        for part in key.split('.') {
            let sets_it = |line: &str| line.split_once(':').is_some_and(|(name, _)| name.trim() == part);
            found += self.text.lines().skip(found).position(sets_it).unwrap_or(0);
        }
        self.line(found)
    }

    /// Each line that sets a key, with its indent and the text after the colon.
    pub fn settings(&self) -> impl Iterator<Item = Setting<'a>> + use<'a> {
        self.text.lines().enumerate().filter_map(|(index, line)| {
            let (key, value) = line.trim_start().split_once(':').filter(|(key, _)| !key.starts_with('#'))?;
            let value = Some(value.trim()).filter(|value| !value.starts_with('#')).unwrap_or("");
            Some(Setting { index, indent: line.chars().take_while(|c| c.is_whitespace()).count(), key, value })
        })
    }

    /// The key that line `index` belongs under, if it has lost its indent: the one just above it, with no value.
    pub fn parent_of_unindented(&self, index: usize) -> Option<&'a str> {
        let mut pairs = self.settings().zip(self.settings().skip(1));
        let (above, line) = pairs.find(|(_, line)| line.index == index)?;
        let between = self.text.lines().take(index).skip(above.index + 1);
        let is_empty =
            above.value.is_empty() && between.map(str::trim).all(|line| line.is_empty() || line.starts_with('#'));
        (is_empty && above.indent >= line.indent).then_some(above.key)
    }

    pub fn line(&self, index: usize) -> Span {
        let index = index.min(self.text.lines().count().saturating_sub(1));
        let mut lines = self.source.text[self.start..].split_inclusive('\n');
        let start = self.start + lines.by_ref().take(index).map(str::len).sum::<usize>();
        let line = lines.next().unwrap_or("");
        start + (line.len() - line.trim_start_matches(' ').len())..start + line.trim_end().len()
    }

    /// `meant` is the result of `as_meant`, so its line numbers match the text's.
    fn check_limits(&self, meant: &str) -> Result<(), Diagnostic> {
        let aliases: Vec<_> = aliases::positions(meant).collect();
        let (at, message) = if let Some((at, _)) = meant.match_indices(['[', '{']).nth(MAX_BRACKETS) {
            (at, format!("this YAML has more than the limit of {MAX_BRACKETS} opening brackets (`[` and `{{`)"))
        } else if let Some(&at) = aliases.get(MAX_ALIASES) {
            (at, format!("this YAML has more than the limit of {MAX_ALIASES} aliases (`*name`)"))
        } else if let Some(&at) = aliases.last()
            && aliases::expands_past(meant, MAX_KIB << 10).map_err(|error| self.explain(&error))?
        {
            (at, format!("with its aliases (`*name`) expanded, this YAML is larger than the limit of {MAX_KIB} KiB"))
        } else {
            return Ok(());
        };
        Err(Diagnostic::error(message).at(self.source, self.line(meant[..at].matches('\n').count())))
    }

    fn explain(&self, error: &serde_yaml::Error) -> Diagnostic {
        let full = error.to_string();
        let cause = full.split(" at line ").next().unwrap_or(&full);
        let index = error.location().map_or(0, |location| location.line().saturating_sub(1));
        let quoted: Vec<_> = cause.split('`').skip(1).step_by(2).collect();
        let unknown = ["field", "variant"].into_iter().find(|kind| cause.contains(&format!("unknown {kind} `")));
        let parent = (unknown == Some("field")).then(|| self.parent_of_unindented(index)).flatten();
        let (diagnostic, index) = if let (Some(parent), [typed, ..]) = (parent, quoted.as_slice()) {
            (Diagnostic::error(not_indented(typed, parent)).help(INDENT), index)
        } else if let (Some(kind), [typed, known @ ..]) = (unknown, quoted.as_slice()) {
            let kind = if kind == "field" { "key" } else { "value" };
            let all = if known.is_empty() { "remove it".into() } else { format!("use one of: {}", known.join(", ")) };
            (Diagnostic::error(format!("unknown {kind} `{typed}`")).suggest(typed, known.iter().copied(), all), index)
        } else if let Some(tabbed) = self.text.lines().position(|line| line.trim_start_matches(' ').starts_with('\t')) {
            (Diagnostic::error("YAML cannot be indented with a tab").help("replace the tab with two spaces"), tabbed)
        } else {
            let (message, fix) = in_plain_words(cause, quoted.first().unwrap_or(&""));
            (Diagnostic::error(message).help(fix), index)
        };
        diagnostic.at(self.source, self.line(index))
    }
}

pub fn not_indented(key: &str, parent: &str) -> String {
    format!("`{key}` is not indented, so it is not part of `{parent}`")
}

fn in_plain_words(cause: &str, key: &str) -> (String, String) {
    const SHAPE: &str = "write each setting on its own line as `key: value`, with a space after the colon";
    if cause.contains("missing field") {
        (format!("the key `{key}` is missing"), format!("add a line that starts with `{key}: `"))
    } else if cause.contains("duplicate field") {
        (format!("the key `{key}` is set twice"), "remove one of the two lines".into())
    } else if cause.contains("recursion limit") {
        ("this YAML nests deeper than the limit of 128 levels".into(), "flatten it".into())
    } else if cause.contains("expected struct") || cause.contains("expected a map") {
        ("expected settings here".into(), SHAPE.into())
    } else if cause.contains("expected u") || cause.contains("expected i") {
        let problem = if cause.contains(": integer `") { "out of range" } else { "not a whole number" };
        let fix = "write a whole number, within the range that this setting allows";
        (format!("this value is {problem}"), fix.into())
    } else {
        let fix = "indent neighbouring settings alike; put text that holds `:`, `#`, `{` or `[` in double quotes";
        (format!("this is not valid YAML: {cause}"), format!("{SHAPE}; {fix}"))
    }
}

/// Quotes the prose values, and replaces the no-break spaces that come with text copied from a web page.
fn as_meant(yaml: &str) -> String {
    let indent = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let mut meant = String::with_capacity(yaml.len() + 8);
    let mut lines = yaml.lines().peekable();
    while let Some(line) = lines.next() {
        let after_key = line.split_once(':').map_or(line, |(_, rest)| rest);
        let value = after_key.trim_start_matches([' ', NO_BREAK_SPACE]);
        let opening = line[..line.len() - value.len()].replace(NO_BREAK_SPACE, " ");
        let key = opening.trim_start_matches([' ', '-']);
        let continues =
            lines.peek().is_some_and(|next| indent(next) > opening.len() - key.len() && !next.trim().is_empty());
        if PROSE_KEYS.contains(&key.trim_end_matches([' ', ':'])) && !continues && is_bare(value.trim()) {
            let text = value.split(" # ").next().unwrap_or(value).trim();
            meant.extend([&opening, " '", &text.replace('\'', "''"), "'\n"]);
        } else {
            meant.extend([&opening, value, "\n"]);
        }
    }
    meant
}

/// Whether `value` is unquoted. `"Hanoi" today` and `{n} discs` are, although they start with a quote or a brace.
fn is_bare(value: &str) -> bool {
    match value.chars().next() {
        None => false,
        Some('{') if !value.contains(": ") => true,
        Some('"' | '\'' | '{') => serde_yaml::from_str::<de::IgnoredAny>(value).is_err(),
        Some(_) => true,
    }
}

/// `3-15`, or `5` alone. `None` if it is neither, or runs backwards.
pub fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|range| !range.is_empty())
}

/// Reads a boolean in any common spelling: `#[serde(default, deserialize_with = "yaml::flag")]`.
pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    deserializer.deserialize_str(Flag)
}

/// The opposite of a [`flag`], for a setting that is on by default.
pub fn negated_flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    flag(deserializer).map(|is_on| !is_on)
}

/// A visitor is needed because only errors raised inside one get a line number.
struct Flag;

impl de::Visitor<'_> for Flag {
    type Value = bool;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("true or false")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<bool, E> {
        match word.to_lowercase().as_str() {
            word if YES.contains(&word) => Ok(true),
            "false" | "no" | "off" | "não" | "nao" => Ok(false),
            _ => Err(E::unknown_variant(word, &["true", "false"])),
        }
    }
}

/// A list, with or without its brackets.
pub enum Names {
    List(Vec<String>),
    Line(String),
}

impl Names {
    pub fn split(self, separators: &[char]) -> Vec<String> {
        match self {
            Self::List(names) => names,
            Self::Line(line) => {
                line.split(separators).map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
            }
        }
    }
}

impl<'de> de::Deserialize<'de> for Names {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NamesVisitor)
    }
}

/// Unlike a derived one, it accepts a name that looks like a number.
struct NamesVisitor;

impl<'de> de::Visitor<'de> for NamesVisitor {
    type Value = Names;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a list of names, such as [one, two]")
    }

    fn visit_str<E>(self, line: &str) -> Result<Names, E> {
        Ok(Names::Line(line.to_owned()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Names, E> {
        Ok(Names::Line(number.to_string()))
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Names, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Names::List)
    }
}

/// Reads [`Names`] that commas separate. A key with no value gives none.
pub fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    let names: Option<Names> = de::Deserialize::deserialize(deserializer)?;
    Ok(names.map(|names| names.split(&[','])).unwrap_or_default())
}
