//! The `problem` block of a page's front matter.

use hanoi_engine::exercise;
use serde::Deserialize;
use serde::de::{self, Deserializer, MapAccess, SeqAccess};

use crate::diagnostic::Diagnostic;
use crate::source::front_matter::Document;
use crate::source::yaml;
use crate::widgets::bank::Level;

const MAX_LINES: u8 = 20;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Definition {
    pub level: Level,
    pub topic: String,
    pub vary: Setting,
    #[serde(rename = "let")]
    pub derived: Setting,
    pub answer: Option<String>,
    pub formula: Option<String>,
    pub moves: Option<Moves>,
    #[serde(deserialize_with = "pair_level")]
    pub pair: Option<exercise::Level>,
    #[serde(deserialize_with = "yaml::flag")]
    pub open: bool,
    pub tolerance: Option<String>,
    pub unit: String,
    pub lines: Option<u8>,
    /// Read by `source::front_matter`, and only accepted here.
    listed: de::IgnoredAny,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Moves {
    pub discs: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub variant: Option<String>,
    #[serde(default = "yes", deserialize_with = "yaml::flag")]
    pub shortest: bool,
}

fn pair_level<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<exercise::Level>, D::Error> {
    #[derive(Deserialize)]
    #[serde(remote = "exercise::Level", rename_all = "lowercase")]
    enum Named {
        Primary,
        Middle,
        Advanced,
    }
    Named::deserialize(deserializer).map(Some)
}

pub fn yes() -> bool {
    true
}

/// Any YAML, with its scalars as text and its keys in the order in which they were written.
#[derive(Default)]
pub enum Setting {
    #[default]
    Empty,
    Text(String),
    List(Vec<Setting>),
    Named(Vec<(String, Setting)>),
}

impl Definition {
    pub fn read(document: &Document) -> Result<Self, Diagnostic> {
        #[derive(Deserialize)]
        struct FrontMatter {
            problem: Definition,
        }
        let FrontMatter { problem } = document.yaml().parse().map_err(explain_comma)?;
        let answers = [
            problem.answer.is_some(),
            problem.formula.is_some(),
            problem.moves.is_some(),
            problem.pair.is_some(),
            problem.open,
        ];
        let refuse = |key, message: &str, fix: &str| Err(document.at_key(key, Diagnostic::error(message).help(fix)));
        let one_of =
            "write one of `answer: 7`, `formula: 2^n - 1`, `moves: { discs: 3 }`, `pair: middle` and `open: true`";
        match answers.into_iter().filter(|given| *given).count() {
            0 => refuse("problem", "this problem has no answer", &format!("under `problem`, indented, {one_of}")),
            2.. => refuse("problem", "this problem has more than one kind of answer", one_of),
            _ if problem.tolerance.is_some() && problem.answer.is_none() => {
                refuse("problem.tolerance", "only a number can have a tolerance", "remove `tolerance`")
            }
            _ if problem.pair.is_some() && !matches!(problem.vary, Setting::Empty) => {
                refuse("problem.vary", "a pair of puzzles varies by itself", "remove `vary`")
            }
            _ if problem.lines > Some(MAX_LINES) => {
                refuse("problem.lines", &format!("the limit is {MAX_LINES} lines"), "ask for fewer")
            }
            _ => Ok(problem),
        }
    }
}

/// In `{ answer: moves(5, ring) }`, YAML takes `ring)` for a key.
fn explain_comma(error: Diagnostic) -> Diagnostic {
    if !error.message.ends_with(")`") {
        return error;
    }
    error.help("between `{ }` a comma starts a new setting; put the figure in double quotes, or on a line of its own")
}

impl<'de> Deserialize<'de> for Setting {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SettingVisitor)
    }
}

struct SettingVisitor;

impl<'de> de::Visitor<'de> for SettingVisitor {
    type Value = Setting;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("a whole number with no grouping, a range, a word or a list")
    }

    fn visit_unit<E>(self) -> Result<Setting, E> {
        Ok(Setting::Empty)
    }

    fn visit_str<E>(self, text: &str) -> Result<Setting, E> {
        Ok(Setting::Text(text.trim().to_owned()))
    }

    fn visit_bool<E>(self, word: bool) -> Result<Setting, E> {
        Ok(Setting::Text(word.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Setting, E> {
        Ok(Setting::Text(number.to_string()))
    }

    fn visit_u128<E>(self, number: u128) -> Result<Setting, E> {
        Ok(Setting::Text(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Setting, E> {
        Ok(Setting::Text(number.to_string()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Setting, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Setting::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Setting, A::Error> {
        let mut named: Vec<(String, Setting)> = Vec::new();
        while let Some((name, setting)) = entries.next_entry::<String, Setting>()? {
            match (named.last_mut(), setting) {
                // YAML ends `{ p: scrambled(4, 11) }` at the comma, and reads the rest as a key with no value.
                (Some((_, Setting::Text(call))), Setting::Empty) if is_unclosed(call) => call.extend([", ", &name]),
                (_, setting) => named.push((name, setting)),
            }
        }
        Ok(Setting::Named(named))
    }
}

fn is_unclosed(text: &str) -> bool {
    text.matches('(').count() > text.matches(')').count()
}
