//! The settings between `---` lines at the top of a page.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde::de::value::StrDeserializer;

use super::yaml::{self, Yaml};
use crate::diagnostic::{Diagnostic, OrReport, SourceText, Span, did_you_mean};

const KEYS: [&str; 16] = [
    "title",
    "description",
    "slug",
    "aliases",
    "draft",
    "layout",
    "menu",
    "menu_section",
    "menu_title",
    "order",
    "next",
    "toc",
    "discs",
    "pdf",
    "extra",
    "problem",
];
/// The keys under `problem`, which `widgets/problems` reads. A problem has one of the first kind.
const ANSWER_KEYS: [&str; 5] = ["answer", "formula", "moves", "pair", "open"];
const OTHER_PROBLEM_KEYS: [&str; 8] = ["level", "topic", "vary", "let", "tolerance", "unit", "lines", "listed"];
const RETYPE_FENCE: &str =
    "type this line again as ---, in a plain text editor: word processors turn hyphens into dashes";

/// A text setting that is absent is empty.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct FrontMatter {
    pub title: String,
    pub description: String,
    pub slug: String,
    /// The names that it had before, as typed.
    #[serde(deserialize_with = "yaml::names")]
    pub aliases: Vec<String>,
    #[serde(deserialize_with = "yaml::flag")]
    pub draft: bool,
    pub layout: String,
    pub menu: String,
    /// The heading that it goes under, inside its menu group.
    pub menu_section: String,
    pub menu_title: String,
    pub order: i32,
    pub next: String,
    #[serde(rename = "toc", deserialize_with = "yaml::negated_flag")]
    pub hides_toc: bool,
    /// A range such as `3-15`, which makes one page for each size.
    pub discs: String,
    pub pdf: PdfSetting,
    /// The author's own values, for their own templates.
    pub extra: BTreeMap<String, serde_json::Value>,
    pub problem: Option<Problem>,
}

/// Which of a source's pages `build --pdf` prints.
#[derive(Clone, Deserialize)]
#[serde(from = "serde_yaml::Value")]
pub enum PdfSetting {
    All(bool),
    /// Those of a series with these numbers of discs.
    Sizes(RangeInclusive<usize>),
    /// Another tool may have the same key, for a file's name.
    Other,
}

impl Default for PdfSetting {
    fn default() -> Self {
        Self::All(false)
    }
}

impl From<serde_yaml::Value> for PdfSetting {
    fn from(value: serde_yaml::Value) -> Self {
        let text = serde_yaml::to_string(&value).unwrap_or_default();
        let text = text.trim().trim_matches('\'');
        let flag = yaml::flag(StrDeserializer::<serde::de::value::Error>::new(text));
        flag.map(Self::All).ok().or(yaml::range(text).map(Self::Sizes)).unwrap_or(Self::Other)
    }
}

/// The problem settings that the site model needs. `widgets/problems` reads the rest.
#[derive(Clone, Default, Deserialize)]
pub struct Problem {
    #[serde(default, rename = "listed", deserialize_with = "yaml::negated_flag")]
    pub is_unlisted: bool,
}

/// A page's source, divided into front matter and Markdown.
#[derive(Clone)]
pub struct Document {
    pub source: Arc<SourceText>,
    front_matter: Span,
    pub body_start: usize,
    /// Whether its front matter is invalid. The error has already been reported.
    pub is_faulty: bool,
}

impl Document {
    /// Invalid front matter is reported and treated as empty, so that the body is still checked. A problem page is
    /// still treated as one, because its body would be full of errors as an ordinary page.
    pub fn parse(source: Arc<SourceText>, diagnostics: &mut Vec<Diagnostic>) -> (Self, FrontMatter) {
        let divided = divide(&source).and_then(|parts| refuse_stray_draft(&source, parts.1).map(|()| parts));
        let divided = divided.or_report(diagnostics);
        let is_undivided = divided.is_none();
        let (front_matter, body_start) = divided.unwrap_or((0..0, 0));
        let mut document = Self { source, front_matter, body_start, is_faulty: false };
        let settings = document.settings(diagnostics).or_report(diagnostics);
        document.is_faulty = is_undivided || settings.is_none();

        let mut settings = settings.unwrap_or_default();
        let typed = if is_undivided { document.body() } else { document.yaml().text };
        let names_problem =
            |line: &str| if document.is_faulty { line.trim_start() } else { line }.starts_with("problem:");
        if settings.problem.is_none() && typed.lines().any(names_problem) {
            settings.problem = Some(Problem::default());
        }
        (document, settings)
    }

    pub fn body(&self) -> &str {
        &self.source.text[self.body_start..]
    }

    /// Places `diagnostic` at the line that sets `key`.
    pub fn at_key(&self, key: &str, diagnostic: Diagnostic) -> Diagnostic {
        diagnostic.at(&self.source, self.yaml().line_of(key))
    }

    pub fn yaml(&self) -> Yaml<'_> {
        Yaml {
            source: &self.source,
            start: self.front_matter.start,
            text: &self.source.text[self.front_matter.clone()],
        }
    }

    fn settings(&self, diagnostics: &mut Vec<Diagnostic>) -> Result<FrontMatter, Diagnostic> {
        let yaml = self.yaml();
        let outside_problem = outside_problem(&yaml);
        if let Some(first) = outside_problem.first().filter(|_| !has_answer(&yaml)) {
            let error = Diagnostic::error(yaml::not_indented(first.key, "problem")).help(yaml::INDENT);
            return Err(error.at(&self.source, yaml.line(first.index)));
        }
        let keys: BTreeMap<String, IgnoredAny> = yaml.parse()?;
        let unknown = keys.keys().filter(|key| !KEYS.contains(&key.as_str()));
        for key in unknown.take(100) {
            let line = yaml.settings().find(|line| line.indent == 0 && line.key == key);
            let is_of_problem = outside_problem.iter().any(|line| line.key == key);
            let above = line.and_then(|line| yaml.parent_of_unindented(line.index)).filter(|above| *above == "extra");
            let fault = match if is_of_problem { Some("problem") } else { above } {
                Some(parent) => Diagnostic::warning(yaml::not_indented(key, parent)).help(yaml::INDENT),
                None => unknown_key(key),
            };
            diagnostics.push(self.at_key(key, fault));
        }
        let settings: FrontMatter = yaml.parse()?;
        let is_series = !settings.discs.is_empty();
        if matches!((&settings.pdf, is_series), (PdfSetting::Other, _) | (PdfSetting::Sizes(_), false)) {
            let warning = Diagnostic::warning("this value of `pdf` has no effect");
            diagnostics.push(self.at_key("pdf", warning.help("write `true` or, in a series, a range such as `3-6`")));
        }
        Ok(settings)
    }
}

/// The lines that set a problem's keys beside `problem`, and not under it.
fn outside_problem<'a>(yaml: &Yaml<'a>) -> Vec<yaml::Setting<'a>> {
    let from_problem = yaml.settings().filter(|line| line.indent == 0).skip_while(|line| line.key != "problem");
    from_problem.filter(|line| ANSWER_KEYS.contains(&line.key) || OTHER_PROBLEM_KEYS.contains(&line.key)).collect()
}

fn has_answer(yaml: &Yaml) -> bool {
    #[derive(Deserialize)]
    struct Keys {
        problem: BTreeMap<String, IgnoredAny>,
    }
    yaml.parse().is_ok_and(|Keys { problem }| ANSWER_KEYS.iter().any(|key| problem.contains_key(*key)))
}

/// A misspelt key is an error, as its setting would be lost. Any other key may be for another tool, so it only warns.
fn unknown_key(key: &str) -> Diagnostic {
    let translated = in_english(key);
    // A key such as `problems` or `pdfs` is more likely the author's own than a misspelling.
    // So is `classes`, which is close to `aliases`.
    let candidates = KEYS.into_iter().filter(|known| !["problem", "pdf", "aliases"].contains(known));
    match did_you_mean(translated, candidates) {
        Some(_) if translated != key => Diagnostic::error(format!("unknown key `{key}`"))
            .help(format!("did you mean `{translated}`? Keys are in English")),
        Some(suggestion) => Diagnostic::error(format!("unknown key `{key}`")).help(suggestion),
        None => {
            let fix = format!("put keys of your own under `extra:`; the others are {}", KEYS.join(", "));
            Diagnostic::warning(format!("unknown key `{key}` has no effect")).suggest(key, ["aliases"], fix)
        }
    }
}

fn in_english(key: &str) -> &str {
    match key.to_lowercase().as_str() {
        "título" | "titulo" => "title",
        "descrição" | "descricao" => "description",
        "rascunho" => "draft",
        _ => key,
    }
}

/// The front matter's YAML, and where the body starts.
fn divide(source: &Arc<SourceText>) -> Result<(Span, usize), Diagnostic> {
    let text = source.text.as_str();
    let opening = text.len() - text.trim_start().len();
    let mut lines = text[opening..].split_inclusive('\n');
    let first = lines.next().unwrap_or("");
    let fault = |at: usize, message, fix| Err(Diagnostic::error(message).at(source, at..text.len()).help(fix));
    if first.trim() == "+++" {
        let fix = "write `key: value` lines between two `---` lines";
        return fault(opening, "front matter in TOML is not supported", fix);
    }
    if !is_fence(first) {
        if is_dashes(first) && starts_with_settings(lines.clone()) {
            return fault(opening, "front matter must open with three plain hyphens", RETYPE_FENCE);
        }
        if sets_known_key(first) && lines.take_while(|line| !line.trim().is_empty()).any(is_dashes) {
            let fix = "start the file with a line of three hyphens: ---";
            return fault(opening, "this front matter has no opening line", fix);
        }
        return Ok((0..0, 0));
    }
    // Without settings, the first line may be a horizontal rule.
    let first_setting = lines.clone().find(|line| !line.trim().is_empty()).unwrap_or("");
    let has_settings = first_setting.contains(':') || starts_with_settings(lines.clone());
    let start = opening + first.len();
    let mut end = start;
    for line in lines {
        if is_fence(line) || line.trim_end() == "..." {
            return Ok((start..end, end + line.len()));
        }
        // In YAML, an indented line may be part of a string, and a lone hyphen starts a list item.
        if has_settings && is_dashes(line) && !line.starts_with(' ') && line.trim_end() != "-" {
            return fault(end, "front matter must close with three plain hyphens", RETYPE_FENCE);
        }
        end += line.len();
    }
    if has_settings {
        let fix = "add a line with only `---` after the last setting";
        return fault(opening, "this front matter is never closed", fix);
    }
    Ok((0..0, 0))
}

/// Rejects `draft: true` in the body's first paragraph. It was meant as a setting, and the page would be published.
fn refuse_stray_draft(source: &Arc<SourceText>, body_start: usize) -> Result<(), Diagnostic> {
    let body = &source.text[body_start..];
    let mut at = source.text.len() - body.trim_start_matches(['\n', '\r']).len();
    let is_prose = |line: &&str| !line.trim().is_empty() && !line.starts_with(['`', '~', '<']);
    for line in source.text[at..].split_inclusive('\n').take_while(is_prose) {
        let setting = line.trim_end().to_lowercase();
        let is_on = |value: &str| yaml::YES.contains(&value.trim());
        if setting.split_once(':').is_some_and(|(key, value)| in_english(key) == "draft" && is_on(value)) {
            let error = Diagnostic::error("this setting is outside the front matter, so the page would be published");
            let help = "put it at the top of the file, between two lines of three hyphens: ---";
            return Err(error.at(source, at..at + line.trim_end().len()).help(help));
        }
        at += line.len();
    }
    Ok(())
}

fn is_fence(line: &str) -> bool {
    let line = line.trim_end();
    line.len() >= 3 && line.bytes().all(|byte| byte == b'-')
}

/// Whether `line` is a fence, or one that a word processor or a converter has mangled.
fn is_dashes(line: &str) -> bool {
    let is_dash = |c| matches!(c, '-' | '‐'..='―' | '−' | '⁃' | '─' | '━' | '⸺' | '⸻' | '﹘' | '﹣' | '－');
    let is_filler = |c: char| c.is_whitespace() || matches!(c, '\\' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}');
    line.chars().all(|c| is_dash(c) || is_filler(c)) && line.contains(is_dash)
}

/// Whether a known key is set before the first line of prose. A colon is not enough, because dialogue has them too.
fn starts_with_settings<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let may_be_yaml =
        |line: &&str| line.contains(':') || line.starts_with([' ', '\t', '\n', '#']) || line.starts_with("- ");
    lines.take_while(may_be_yaml).any(sets_known_key)
}

/// Word capitalises each line. That is accepted for only two keys, because "Next:" may well start a sentence.
fn sets_known_key(line: &str) -> bool {
    let key = line.split_once(':').map_or("", |(key, _)| key.trim());
    KEYS.contains(&key) || ["draft", "title"].contains(&in_english(&key.to_lowercase()))
}
