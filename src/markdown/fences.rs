//! Tells a widget from a listing, by the name after a block's fence and by what the block holds.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::{Spanned, end_of};
use crate::typeset::code::knows;
use crate::widgets::Descriptor;

pub struct Block {
    /// In lower case. Empty if it has none.
    pub name: String,
    pub text: String,
}

impl Block {
    /// The code block that starts at the event `start`, if one does.
    pub fn at(events: &[Spanned], start: usize) -> Option<Self> {
        let name = match &events[start].0 {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => language_in(info).to_lowercase(),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => String::new(),
            _ => return None,
        };
        let lines = events[start..end_of(events, start)].iter();
        let text = lines.filter_map(|(event, _)| if let Event::Text(lines) = event { Some(&**lines) } else { None });
        Some(Self { name, text: text.collect() })
    }

    /// A name that is also a language's, as `pascal` is, means the widget only if the block holds settings.
    pub fn widget(&self) -> Option<&'static Descriptor> {
        Descriptor::named(&self.name).filter(|_| self.holds_settings() || !knows(&self.name))
    }

    /// Whether it is empty, or has only `key: value` lines with their comments and indented parts.
    pub fn holds_settings(&self) -> bool {
        let text = self.text.trim();
        let text = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(text).trim();
        let is_setting = |line: &str| {
            let Some((key, value)) = line.split_once(':') else { return false };
            let is_name = key.trim().chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
            // Programs have `n := 3`, `torre :- disco` and `n: integer;`.
            is_name && !value.starts_with(['=', '-', ':']) && !value.trim_end().ends_with(';')
        };
        let mut lines = text.lines().filter(|line| !line.trim().is_empty() && !line.trim_start().starts_with('#'));
        lines.next().is_none_or(is_setting) && lines.all(|line| line.starts_with([' ', '\t', '-']) || is_setting(line))
    }
}

/// The language that a fence names. Other tools put more there:
/// `{.cpp file=a}`, `{r}`, `js{1,3}`, `python:a.py`, `c title="a"`.
pub fn language_in(info: &str) -> &str {
    let mut words = info.split([' ', ',', ':', '{', '}']).filter(|word| !word.is_empty());
    words.find(|word| !word.starts_with('#') && !word.contains('=')).unwrap_or("").trim_start_matches('.')
}
