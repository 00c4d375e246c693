//! `content/site.yaml`: the settings of the whole site.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::yaml::{self, Names, Yaml};
use super::{Folder, builtin};
use crate::diagnostic::{Diagnostic, OrReport, SourceText};

pub const FILE: &str = "site.yaml";

#[derive(Default)]
pub struct Config {
    /// By language. A language with none takes the title from its strings.
    pub titles: BTreeMap<String, String>,
    pub base_url: Option<BaseUrl>,
    /// Folder names. The first is published at the site's root.
    pub languages: Vec<String>,
    pub search: bool,
    pub single_file: bool,
    pub keep_offline: bool,
    pub inherit: bool,
    /// Keys of inherited pages, in which `*` matches any run of characters.
    pub exclude: Vec<String>,
    /// A path in `content/`, as typed; empty if there is none.
    pub logo: String,
    pub photos_for_web: bool,
    /// The pictures and videos that are published unchanged, as typed.
    pub keep_position: Vec<String>,
    /// Whether the host drops `.html` from URLs.
    pub clean_urls: bool,
    source: Option<Arc<SourceText>>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    /// Parsed separately, because it can be a string or a map by language.
    #[serde(rename = "title")]
    _title: IgnoredAny,
    base_url: Option<String>,
    languages: Option<Names>,
    #[serde(deserialize_with = "switch")]
    search: Option<bool>,
    #[serde(deserialize_with = "switch")]
    single_file: Option<bool>,
    #[serde(deserialize_with = "switch")]
    keep_offline: Option<bool>,
    #[serde(deserialize_with = "switch")]
    inherit: Option<bool>,
    exclude: Option<Names>,
    logo: Option<String>,
    photos: Option<Photos>,
    keep_position: Option<Names>,
    #[serde(deserialize_with = "yaml::flag")]
    clean_urls: bool,
}

fn switch<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<bool>, D::Error> {
    yaml::flag(deserializer).map(Some)
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Photos {
    Original,
    Web,
}

#[derive(Deserialize)]
struct Title<T> {
    title: Option<T>,
}

impl Config {
    pub fn read(content: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let names = ["site.yml", "site.yaml.txt", FILE];
        let is_misnamed = |path: &&str| *path != FILE && names.iter().any(|name| name.eq_ignore_ascii_case(path));
        let misnamed: Vec<_> = content.paths().filter(is_misnamed).collect();
        for path in &misnamed {
            let error = Diagnostic::error("the settings are not read under this name");
            diagnostics.push(error.in_file(content.display(path)).help(format!("rename the file to `{FILE}`")));
        }
        // Keep inheriting after an error. Otherwise every link to a built-in page would be reported too.
        let Some(source) = content.text(FILE, diagnostics) else { return Self::unset(!misnamed.is_empty()) };
        let fallback = || Self::unset(source.text.lines().any(|line| line.starts_with("inherit")));
        let config = Self::parse(&Yaml::whole(&source)).or_report(diagnostics).unwrap_or_else(fallback);
        if !config.inherit && !config.exclude.is_empty() {
            let warning = Diagnostic::warning("`exclude` has no effect, since this site inherits nothing");
            diagnostics.push(config.at_key("exclude", warning.help("add `inherit: true`, or delete those pages")));
        }
        config
    }

    fn unset(inherit: bool) -> Self {
        Self { languages: builtin::LANGUAGES.map(str::to_owned).into(), inherit, ..Self::default() }
    }

    pub fn lists(&self, language: &str) -> bool {
        self.languages.iter().any(|code| code == language)
    }

    /// Places `diagnostic` at the line that sets `key`.
    pub fn at_key(&self, key: &str, diagnostic: Diagnostic) -> Diagnostic {
        match &self.source {
            Some(source) => diagnostic.at(source, Yaml::whole(source).line_of(key)),
            None => diagnostic,
        }
    }

    fn parse(yaml: &Yaml) -> Result<Self, Diagnostic> {
        let settings: Settings = yaml.parse()?;
        let at = |key, diagnostic: Diagnostic| diagnostic.at(yaml.source, yaml.line_of(key));
        let languages = settings.languages.map_or(Self::unset(false).languages, |names| names.split(&[',', ' ']));
        check_languages(&languages).map_err(|fault| at("languages", fault))?;
        let base_url = settings.base_url.filter(|url| !url.is_empty()).map(|url| url.parse()).transpose();
        let base_url = base_url.map_err(|cause: String| at("base_url", Diagnostic::error(cause)))?;
        let titles: BTreeMap<_, _> = match yaml.parse::<Title<String>>() {
            Ok(Title { title }) => languages.iter().filter_map(|code| Some((code.clone(), title.clone()?))).collect(),
            Err(_) => yaml.parse::<Title<_>>()?.title.unwrap_or_default(),
        };
        let is_known = |code: &String| languages.contains(code) || builtin::LANGUAGES.contains(&code.as_str());
        if let Some(code) = titles.keys().find(|code| !is_known(code)) {
            let fault = Diagnostic::error(format!("`{code}` is not one of the site's languages"));
            return Err(at(code, fault.suggest(code, languages.iter().map(String::as_str), "add it to `languages`")));
        }
        let inherit = settings.inherit.unwrap_or(false);
        Ok(Self {
            titles,
            base_url,
            languages,
            // The built-in site has all three of these, so they default to on in a site that inherits it.
            search: settings.search.unwrap_or(inherit),
            single_file: settings.single_file.unwrap_or(inherit),
            keep_offline: settings.keep_offline.unwrap_or(inherit),
            inherit,
            exclude: settings.exclude.map(|names| names.split(&[',', ' '])).unwrap_or_default(),
            logo: settings.logo.unwrap_or_default(),
            photos_for_web: settings.photos == Some(Photos::Web),
            // A file's name may have spaces.
            keep_position: settings.keep_position.map(|names| names.split(&[','])).unwrap_or_default(),
            clean_urls: settings.clean_urls,
            source: Some(Arc::clone(yaml.source)),
        })
    }
}

fn check_languages(codes: &[String]) -> Result<(), Diagnostic> {
    let is_code =
        |code: &String| (2..=16).contains(&code.len()) && code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let distinct = || codes.iter().enumerate().all(|(index, code)| !codes[..index].contains(code));
    if (1..=100).contains(&codes.len()) && codes.iter().all(is_code) && distinct() {
        return Ok(());
    }
    Err(Diagnostic::error("`languages` must list the language folders, each once")
        .help("for example: `languages: [pt, en, es]`"))
}

/// The URL at which the site is published, with a trailing slash.
#[derive(Clone, Debug)]
pub struct BaseUrl(String);

impl BaseUrl {
    pub fn join(&self, address: &str) -> String {
        format!("{}{}", self.0, crate::address::encode(address))
    }

    /// Whether the site is below the top of its domain.
    pub fn is_subfolder(&self) -> bool {
        self.0.matches('/').count() > "https://host/".matches('/').count()
    }
}

impl std::str::FromStr for BaseUrl {
    type Err = String;

    fn from_str(url: &str) -> Result<Self, String> {
        let url = url.trim();
        let host_and_path = url.strip_prefix("https://").or_else(|| url.strip_prefix("http://")).unwrap_or("");
        let unfit = |c: char| c.is_whitespace() || c.is_control() || "?#\"<>\\".contains(c);
        if host_and_path.is_empty() || host_and_path.starts_with('/') || url.contains(unfit) {
            return Err(format!("`{url}` is not a base URL; write it like https://example.org/hanoi/"));
        }
        Ok(Self(format!("{}/", url.trim_end_matches('/'))))
    }
}
