//! Counts the aliases in YAML, and measures its size once they are expanded.

use std::cell::Cell;
use std::collections::HashSet;
use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, EnumAccess, MapAccess, SeqAccess, VariantAccess, Visitor};

/// The byte offset of each alias. A `*` counts only before an anchor's name, because prose has asterisks too.
pub fn positions(yaml: &str) -> impl Iterator<Item = usize> {
    let anchors: HashSet<_> = names_after('&', yaml).map(|(_, name)| name).collect();
    names_after('*', yaml).filter(move |(_, name)| anchors.contains(name)).map(|(at, _)| at)
}

fn names_after(sign: char, yaml: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends_name = |letter: char| !letter.is_ascii_alphanumeric() && letter != '_' && letter != '-';
    let named = yaml.match_indices(sign).filter_map(move |(at, _)| Some((at, yaml[at + 1..].split(ends_name).next()?)));
    named.filter(|(_, name)| !name.is_empty())
}

/// Whether `yaml` would take more than `bytes` with each alias written out. It builds no value, and stops at the limit.
pub fn expands_past(yaml: &str, bytes: usize) -> Result<bool, serde_yaml::Error> {
    let room = Cell::new(Some(bytes));
    let read = Measure(&room).deserialize(serde_yaml::Deserializer::from_str(yaml));
    if room.get().is_none() { Ok(true) } else { read.map(|()| false) }
}

/// Subtracts the size of each value that it visits from a budget, which becomes `None` once it is exceeded.
#[derive(Clone, Copy)]
struct Measure<'a>(&'a Cell<Option<usize>>);

impl Measure<'_> {
    /// Counts one extra byte for the separator after the value.
    fn take<E: de::Error>(self, bytes: usize) -> Result<(), E> {
        self.0.set(self.0.get().and_then(|room| room.checked_sub(bytes + 1)));
        self.0.get().map(drop).ok_or_else(|| E::custom("too large"))
    }
}

impl<'de> DeserializeSeed<'de> for Measure<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// The parser does not give the text of a number or a boolean, so each counts as one byte.
macro_rules! visit_scalars {
    ($($method:ident: $kind:ty),*) => {
        $(fn $method<E: de::Error>(self, _: $kind) -> Result<(), E> {
            self.take(1)
        })*
    };
}

impl<'de> Visitor<'de> for Measure<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_i128: i128, visit_u128: u128, visit_f64: f64);

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.take(text.len())
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.take(0)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.take(0)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        self.take(0)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        while entries.next_entry_seed(self, self)?.is_some() {}
        self.take(0)
    }

    /// A value with a `!tag`.
    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant_seed(self)?.1.newtype_variant_seed(self)
    }
}
