//! Reads `templates/strings/CODE.yaml`. What an author's file leaves out comes from the built-in one, or from English.

use std::collections::BTreeMap;

use serde_yaml::Value;

use super::{Strings, retired};
use crate::diagnostic::{Diagnostic, OrReport, did_you_mean};
use crate::source::yaml::Yaml;
use crate::source::{Folder, builtin};

type Table = BTreeMap<String, String>;

const FALLBACK: &str = "en";

impl Strings {
    pub(in crate::site) fn load_all(
        codes: &[String],
        templates: &Folder,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Self> {
        let builtin = builtin::templates_under("strings/");
        let fallback = read(&builtin, FALLBACK, None, diagnostics);
        let load = |code: &String| {
            let mut table = if code == FALLBACK { fallback.clone() } else { read(&builtin, code, None, diagnostics) };
            if templates.get(&path(code)) != builtin.get(&path(code)) {
                table.extend(read(templates, code, Some([&fallback, &table]), diagnostics));
                check_identity(code, &mut table, &fallback, templates, diagnostics);
            }
            complete(code, &mut table, &fallback, diagnostics);
            Self(table)
        };
        codes.iter().map(load).collect()
    }
}

fn path(code: &str) -> String {
    format!("strings/{code}.yaml")
}

/// The strings of one file. An author's are checked against the `models`: the built-in ones in English and in its language.
fn read(folder: &Folder, code: &str, models: Option<[&Table; 2]>, diagnostics: &mut Vec<Diagnostic>) -> Table {
    let mut table = Table::new();
    let Some(source) = folder.text(&path(code), diagnostics) else { return table };
    let yaml = Yaml::whole(&source);
    let mut problems = Vec::new();
    if let Some(value) = yaml.parse().or_report(diagnostics) {
        flatten(String::new(), value, &mut table, &mut problems);
    }
    if let Some([english, own]) = models {
        problems.extend(retired::remove(&mut table));
        let fault = |key, text| compare(key, text, english).or_else(|| dropped_blank(key, text, [own, english]));
        problems.extend(table.iter().filter_map(|(key, text)| Some((key.clone(), fault(key, text)?))));
    }
    for (key, problem) in problems.into_iter().take(200) {
        diagnostics.push(problem.at(&source, yaml.line_of(&key)));
    }
    table
}

fn flatten(key: String, value: Value, table: &mut Table, problems: &mut Vec<(String, Diagnostic)>) {
    match value {
        Value::String(text) => drop(table.insert(key, text)),
        Value::Null if key.is_empty() => {}
        Value::Mapping(entries) if !entries.values().all(Value::is_null) => {
            for (name, value) in entries {
                let name = name.as_str().map(str::to_owned).or_else(|| Some(name.as_u64()?.to_string()));
                let name = name.unwrap_or_default();
                flatten(if key.is_empty() { name } else { format!("{key}.{name}") }, value, table, problems);
            }
        }
        _ => {
            let error = Diagnostic::error(format!("the string `{key}` is not text")).help("put it in double quotes");
            problems.push((key, error));
        }
    }
}

/// Warns of a misspelt key or placeholder, which would show the reader English or a raw `{name}`.
fn compare(key: &str, text: &str, model: &Table) -> Option<Diagnostic> {
    let Some(original) = model.get(key) else {
        let suggestion = did_you_mean(key, model.keys().map(String::as_str)).filter(|_| !key.starts_with("menu."))?;
        return Some(Diagnostic::warning(format!("the string `{key}` is not a built-in one")).help(suggestion));
    };
    let stray = blanks(text).find(|name| *name != "count" && !blanks(original).any(|known| known == *name))?;
    let warning = Diagnostic::warning(format!("nothing fills `{{{stray}}}` in the string `{key}`"));
    Some(warning.help(format!("keep the names in braces as they are in English: {original}")))
}

/// Warns of a placeholder that the built-in string has and `text` lacks, since the reader would never see its value.
fn dropped_blank(key: &str, text: &str, models: [&Table; 2]) -> Option<Diagnostic> {
    let original = models.iter().find_map(|model| model.get(key).or_else(|| model.get(&format!("{key}.other"))))?;
    // The form for 1 may spell the number out.
    let is_needed = |name: &&str| !(*name == "count" && key.ends_with(".one"));
    let dropped = blanks(original).filter(is_needed).find(|name| !blanks(text).any(|kept| kept == *name))?;
    let warning = Diagnostic::warning(format!("the string `{key}` lacks `{{{dropped}}}`, so that value is not shown"));
    Some(warning.help(format!("put it back, as in the built-in string: {original}")))
}

fn blanks(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

/// Checks that browsers accept the language's tag, and that a copy of the English file does not still say "English".
fn check_identity(
    code: &str,
    table: &mut Table,
    english: &Table,
    templates: &Folder,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let Some(source) = templates.text(&path(code), &mut Vec::new()) else { return };
    let mut warn = |key: &str, message: String, fix: &str| {
        diagnostics.push(Diagnostic::warning(message).at(&source, Yaml::whole(&source).line_of(key)).help(fix));
    };
    if let Some(tag) = table.get_mut("language.tag") {
        *tag = tag.trim().replace('_', "-");
        if !is_language_tag(tag) {
            warn("language.tag", format!("`{tag}` is not a language tag"), "write one such as `es` or `pt-BR`");
            *tag = if is_language_tag(code) { code } else { "und" }.to_owned();
        }
    }
    for key in ["language.tag", "language.name"] {
        if !code.starts_with(FALLBACK) && table.get(key) == english.get(key) {
            warn(key, format!("`{key}` still says that `{code}` is English"), "write this language's own");
        }
    }
}

/// A language, then optionally a script, a region and variants: `pt`, `zh-Hant-TW`, `es-419`, `ca-valencia`.
fn is_language_tag(tag: &str) -> bool {
    let letters = |part: &str, count| part.len() == count && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let digits = |part: &str| part.len() == 3 && part.bytes().all(|byte| byte.is_ascii_digit());
    let mut parts = tag.split('-').peekable();
    let has_language = parts.next().is_some_and(|part| letters(part, 2) || letters(part, 3));
    parts.next_if(|script| letters(script, 4));
    parts.next_if(|region| letters(region, 2) || digits(region));
    let is_variant =
        |part: &str| (4..=8).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    // What follows a single letter is an extension, such as `-u-nu-latn`.
    has_language && parts.take_while(|part| part.len() != 1).all(is_variant)
}

fn complete(code: &str, table: &mut Table, fallback: &Table, diagnostics: &mut Vec<Diagnostic>) {
    // These identify the language, so they cannot fall back to English.
    for key in ["language.tag", "language.name", "language.single_file"] {
        table.entry(key.to_owned()).or_insert_with(|| code.to_owned());
    }
    let missing: Vec<_> = fallback.iter().filter(|(key, _)| !table.contains_key(*key)).collect();
    if missing.is_empty() {
        return;
    }
    let named: Vec<_> = missing.iter().take(12).map(|(key, _)| key.as_str()).collect();
    let more = if missing.len() > named.len() { ", …" } else { "" };
    let message =
        format!("missing strings in `{code}` ({}) show in English: {}{more}", missing.len(), named.join(", "));
    let fix = format!("translate them from the English ones, which `hanoi copy {}` writes", path(FALLBACK));
    diagnostics.push(Diagnostic::warning(message).in_file(format!("templates/{}", path(code))).help(fix));
    table.extend(missing.into_iter().map(|(key, text)| (key.clone(), text.clone())));
}
