//! The interface text of one language, and its formats for numbers and durations.
//!
//! `playground/web/lib/strings.ts` fills the same strings in the browser.

mod load;
mod retired;

use std::collections::BTreeMap;
use std::ops::Bound;

use hanoi_engine::Duration;

/// By dotted key: `board.undo`. A string that depends on a count has the forms `KEY.one` and `KEY.other`.
#[derive(Default)]
pub struct Strings(BTreeMap<String, String>);

/// The value of a `{name}` placeholder.
pub enum Fill {
    Number(u128),
    Text(String),
}

impl Strings {
    pub fn lookup(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    /// A string that the built-in files define, and that every language therefore has.
    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.lookup(key).unwrap_or(key)
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The strings whose keys start with `name.`.
    pub fn section<'a>(&'a self, name: &str) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        // `/` is the character after `.` in ASCII.
        let range = (Bound::Included(format!("{name}.")), Bound::Excluded(format!("{name}/")));
        self.0.range(range).map(|(key, text)| (key.as_str(), text.as_str()))
    }

    /// The string `key` with its placeholders filled. The value `count` selects the plural form.
    pub fn fill(&self, key: &str, values: &[(&str, Fill)]) -> Option<String> {
        let value = |name: &str| values.iter().find(|(known, _)| *known == name).map(|(_, value)| value);
        let form = if matches!(value("count"), Some(Fill::Number(1))) { "one" } else { "other" };
        let mut rest = self.lookup(key).or_else(|| self.lookup(&format!("{key}.{form}")))?;
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{') {
            text.push_str(before);
            let blank = after.split_once('}').and_then(|(name, after)| Some((value(name)?, after)));
            match blank {
                Some((Fill::Number(number), _)) => text.push_str(&self.number(*number)),
                Some((Fill::Text(words), _)) => text.push_str(words),
                None => text.push('{'),
            }
            rest = blank.map_or(after, |(_, after)| after);
        }
        Some(text + rest)
    }

    /// `32.767` or `32,767`.
    pub fn number(&self, number: u128) -> String {
        let digits = number.to_string();
        let mut text = String::new();
        for (index, digit) in digits.char_indices() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                text.push_str(self.get("format.group"));
            }
            text.push(digit);
        }
        text
    }

    /// `17,1 minutos` or `585 billion years`.
    pub fn duration(&self, Duration { tenths, unit }: Duration) -> String {
        let mut amount = self.number((tenths / 10).into());
        if tenths % 10 != 0 {
            amount = format!("{amount}{}{}", self.get("format.decimal"), tenths % 10);
        }
        let form = match tenths {
            10 => "one",
            11..20 => "under_two",
            _ => "other",
        };
        self.get(&format!("format.{}.{form}", unit.name())).replace("{count}", &amount)
    }
}
