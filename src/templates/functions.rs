//! What every template can call: `t` for interface text, `link` for a page's URL, and the filter `number`.

use std::collections::BTreeMap;
use std::sync::Arc;

use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use crate::address;
use crate::diagnostic::did_you_mean;
use crate::site::{Fill, Language, Site, Strings};

/// A Tera with our functions registered, which it needs before parsing a template. [`bind`] gives them a language.
pub fn tera() -> Tera {
    let mut tera = Tera::default();
    tera.register_function("range", super::limits::range);
    register(&mut tera, Arc::default(), BTreeMap::new());
    tera
}

pub fn bind(tera: &mut Tera, site: &Site, language: &Language) {
    let keys = site.pages().map(|(_, page)| page.key.as_str()).chain(site.renamed().map(|(old, _)| old));
    let address = |key: &str| Some((key.to_owned(), site.find(language, key)?.1.address.clone()));
    let addresses = keys.filter_map(address).collect();
    register(tera, Arc::clone(&language.strings), addresses);
    tera.global_context().insert("base_url", &site.base_url.as_ref().map(|base| base.join("")));
}

fn register(tera: &mut Tera, strings: Arc<Strings>, addresses: BTreeMap<String, String>) {
    let for_numbers = Arc::clone(&strings);
    tera.register_function("t", move |arguments: Kwargs, _: &State| text(&strings, &arguments));
    tera.register_function("link", move |arguments: Kwargs, state: &State| link(&addresses, &arguments, state));
    tera.register_filter("number", move |value: &Value, _: Kwargs, _: &State| -> TeraResult<String> {
        let number = value.as_u128().or_else(|| value.as_str()?.parse().ok());
        Ok(for_numbers.number(number.ok_or_else(|| Error::message(format!("`{value}` is not a whole number")))?))
    });
}

fn text(strings: &Strings, arguments: &Kwargs) -> TeraResult<String> {
    let key: &str = arguments.must_get("key")?;
    let fill = |value: &Value| value.as_u128().map_or_else(|| Fill::Text(value.to_string()), Fill::Number);
    let blanks =
        arguments.iter().filter_map(|(name, value)| Some((name.as_str().filter(|name| *name != "key")?, fill(value))));
    strings.fill(key, &blanks.collect::<Vec<_>>()).ok_or_else(|| unknown("string", key, strings.keys()))
}

fn link(addresses: &BTreeMap<String, String>, arguments: &Kwargs, state: &State) -> TeraResult<String> {
    let key: &str = arguments.must_get("page")?;
    let target = addresses.get(key).ok_or_else(|| unknown("page", key, addresses.keys().map(String::as_str)))?;
    let from = state.get::<String>("address")?;
    let from = from.ok_or_else(|| Error::message("a component cannot call `link`; pass it the link as an argument"))?;
    Ok(address::href(&from, target))
}

fn unknown<'a>(kind: &str, key: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let suggestion = did_you_mean(key, known).map(|suggestion| format!("; {suggestion}"));
    Error::message(format!("there is no {kind} `{key}`{}", suggestion.unwrap_or_default()))
}
