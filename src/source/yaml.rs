//! YAML → a typed value, for front matter, widgets, strings and the config, with errors that say how to mend it.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::{self, DeserializeOwned, Deserializer};

use super::{MAX_NESTING, NO_BREAK_SPACE};
use crate::diagnostic::{Diagnostic, SourceText, Span};

const MAX_KIB: usize = 1024;
const MAX_ALIASES: usize = 16;
/// Keys whose value is a line of prose. It is taken as typed, whatever `:`, `#` or `[` would mean to YAML.
const PROSE_KEYS: [&str; 5] = ["title", "description", "menu_title", "caption", "label"];

/// A stretch of YAML in a source file.
pub struct Yaml<'a> {
    pub source: &'a Arc<SourceText>,
    /// Where its first line starts.
    pub start: usize,
    /// Its lines, without any indent that a surrounding list or quotation gives them in the file.
    pub text: &'a str,
}

impl<'a> Yaml<'a> {
    pub fn whole(source: &'a Arc<SourceText>) -> Self {
        Self { source, start: 0, text: &source.text }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, Diagnostic> {
        self.check_limits()?;
        serde_yaml::from_str(&quote_prose(&plain_spaces(self.text))).map_err(|error| self.explain(&error))
    }

    /// The line that sets `key` (dotted, if it is nested), or else the first.
    pub fn line_of(&self, key: &str) -> Span {
        let mut found = 0;
        for part in key.split('.') {
            let sets_it = |line: &str| line.split_once(':').is_some_and(|(name, _)| name.trim() == part);
            found += self.text.lines().skip(found).position(sets_it).unwrap_or(0);
        }
        self.line(found)
    }

    fn line(&self, index: usize) -> Span {
        let index = index.min(self.text.lines().count().saturating_sub(1));
        let mut lines = self.source.text[self.start..].split_inclusive('\n');
        let start = self.start + lines.by_ref().take(index).map(str::len).sum::<usize>();
        let line = lines.next().unwrap_or("");
        start + (line.len() - line.trim_start_matches(' ').len())..start + line.trim_end().len()
    }

    fn check_limits(&self) -> Result<(), Diagnostic> {
        let fault = |message: String, line| Err(Diagnostic::error(message).at(self.source, self.line(line)));
        if self.text.len() > MAX_KIB << 10 {
            return fault(format!("this YAML is larger than the limit of {MAX_KIB} KiB"), 0);
        }
        let has_anchors = self.text.contains('&');
        let (mut depth, mut aliases) = (0_usize, 0);
        for (index, line) in self.text.lines().enumerate() {
            let mut previous = ' ';
            for c in line.chars().filter(|c| *c != ' ') {
                depth = (depth + usize::from("[{".contains(c))).saturating_sub(usize::from("]}".contains(c)));
                aliases += usize::from(has_anchors && c == '*' && " [{,:-?".contains(previous));
                previous = c;
                if depth > MAX_NESTING {
                    return fault(format!("this YAML nests deeper than the limit of {MAX_NESTING} levels"), index);
                }
            }
            if aliases > MAX_ALIASES {
                return fault(format!("this YAML has more than the limit of {MAX_ALIASES} aliases (`*name`)"), index);
            }
        }
        Ok(())
    }

    fn explain(&self, error: &serde_yaml::Error) -> Diagnostic {
        let full = error.to_string();
        let cause = full.split(" at line ").next().unwrap_or(&full);
        let index = error.location().map_or(0, |location| location.line().saturating_sub(1));
        let quoted: Vec<_> = cause.split('`').skip(1).step_by(2).collect();
        let unknown = ["field", "variant"].into_iter().find(|kind| cause.contains(&format!("unknown {kind} `")));
        let (diagnostic, index) = if let (Some(kind), [typed, known @ ..]) = (unknown, quoted.as_slice()) {
            let kind = if kind == "field" { "key" } else { "value" };
            let all = if known.is_empty() { "remove it".into() } else { format!("use one of: {}", known.join(", ")) };
            (Diagnostic::error(format!("unknown {kind} `{typed}`")).suggest(typed, known.iter().copied(), all), index)
        } else if let Some(tabbed) = self.first_tab_indent() {
            (Diagnostic::error("YAML cannot be indented with a tab").help("replace the tab with two spaces"), tabbed)
        } else {
            let (message, mend) = in_plain_words(cause, quoted.first().unwrap_or(&""));
            (Diagnostic::error(message).help(mend), index)
        };
        diagnostic.at(self.source, self.line(index))
    }

    fn first_tab_indent(&self) -> Option<usize> {
        self.text.lines().position(|line| line.trim_start_matches(' ').starts_with('\t'))
    }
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
        let cause = cause.split(", expected").next().unwrap_or(cause);
        (cause.to_owned(), "write a whole number, within the range that this setting allows".into())
    } else {
        (cause.to_owned(), format!("{SHAPE}; put text that holds `:`, `#`, `{{` or `[` in double quotes"))
    }
}

/// Text copied from a web page has no-break spaces where YAML needs ordinary ones: in the indent and after a key.
fn plain_spaces(yaml: &str) -> Cow<'_, str> {
    if !yaml.contains(NO_BREAK_SPACE) {
        return yaml.into();
    }
    let mend = |line: &str| {
        let key = line.find(':').map_or("", |colon| &line[..=colon]);
        let value = line[key.len()..].trim_start_matches([' ', '-', NO_BREAK_SPACE]);
        line[..line.len() - value.len()].replace(NO_BREAK_SPACE, " ") + value
    };
    yaml.split_inclusive('\n').map(mend).collect()
}

fn quote_prose(yaml: &str) -> String {
    let mut quoted = String::with_capacity(yaml.len() + 8);
    let mut lines = yaml.lines().peekable();
    while let Some(line) = lines.next() {
        let indent = line.len() - line.trim_start_matches([' ', '-']).len();
        let is_deeper = |next: &&str| next.len() - next.trim_start().len() > indent && !next.trim().is_empty();
        let continues = lines.peek().is_some_and(is_deeper);
        match line.split_once(':').map(|(key, value)| (key.trim_end(), value.trim())) {
            Some((key, value))
                if PROSE_KEYS.contains(&&key[indent.min(key.len())..]) && !continues && is_bare(value) =>
            {
                let text = value.split(" # ").next().unwrap_or(value).trim_end();
                quoted.extend([key, ": '", &text.replace('\'', "''"), "'"]);
            }
            _ => quoted.push_str(line),
        }
        quoted.push('\n');
    }
    quoted
}

/// Whether the author left `value` unquoted. `"Hanoi" today` only starts with a quotation.
fn is_bare(value: &str) -> bool {
    !value.is_empty()
        && (!value.starts_with(['"', '\'', '{']) || serde_yaml::from_str::<de::IgnoredAny>(value).is_err())
        || value.starts_with('{') && !value.contains(": ")
}

/// `3-15`, or `5` alone. `None` if it is neither, or runs backwards.
pub fn range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    Some(first.trim().parse().ok()?..=last.trim().parse().ok()?).filter(|range| !range.is_empty())
}

/// Reads a switch however people write it: `#[serde(default, deserialize_with = "yaml::flag")]`.
pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    deserializer.deserialize_str(Flag)
}

/// An error knows its line only if it is raised inside a visitor.
struct Flag;

impl de::Visitor<'_> for Flag {
    type Value = bool;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("true or false")
    }

    fn visit_str<E: de::Error>(self, word: &str) -> Result<bool, E> {
        match word.to_lowercase().as_str() {
            "true" | "yes" | "on" | "sim" => Ok(true),
            "false" | "no" | "off" | "não" | "nao" => Ok(false),
            _ => Err(E::unknown_variant(word, &["true", "false"])),
        }
    }
}
