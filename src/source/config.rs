//! `content/site.yaml`: the settings of the whole site.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Folder;
use super::yaml::{self, Yaml};
use crate::diagnostic::{Diagnostic, OrReport};

pub const FILE: &str = "site.yaml";

pub struct Config {
    /// By language. A language with none takes the title from its strings.
    pub titles: BTreeMap<String, String>,
    pub base_url: Option<BaseUrl>,
    /// Folder names. The first is published at the top of the site.
    pub languages: Vec<String>,
    pub search: bool,
    pub single_file: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Settings {
    /// Read on its own, since it has two shapes.
    #[serde(rename = "title")]
    _title: IgnoredAny,
    base_url: Option<String>,
    languages: Option<Vec<String>>,
    #[serde(deserialize_with = "yaml::flag")]
    search: bool,
    #[serde(deserialize_with = "yaml::flag")]
    single_file: bool,
}

#[derive(Deserialize)]
struct Title<T> {
    title: Option<T>,
}

impl Default for Config {
    fn default() -> Self {
        let languages = vec!["pt".to_owned(), "en".to_owned()];
        Self { titles: BTreeMap::new(), base_url: None, languages, search: false, single_file: false }
    }
}

impl Config {
    pub fn read(content: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let misnamed = ["site.yml", "site.yaml.txt"].into_iter().chain([FILE]);
        for path in content.paths().filter(|path| *path != FILE) {
            if misnamed.clone().any(|name| name.eq_ignore_ascii_case(path)) {
                let error = Diagnostic::error("the settings are not read under this name");
                diagnostics.push(error.in_file(content.display(path)).help(format!("rename the file to `{FILE}`")));
            }
        }
        let source = content.text(FILE, diagnostics);
        source.and_then(|source| Self::parse(&Yaml::whole(&source)).or_report(diagnostics)).unwrap_or_default()
    }

    fn parse(yaml: &Yaml) -> Result<Self, Diagnostic> {
        let settings: Settings = yaml.parse()?;
        let at = |key, diagnostic: Diagnostic| diagnostic.at(yaml.source, yaml.line_of(key));
        let languages = settings.languages.unwrap_or(Self::default().languages);
        check_languages(&languages).map_err(|fault| at("languages", fault))?;
        let base_url = settings.base_url.filter(|url| !url.is_empty()).map(|url| url.parse()).transpose();
        let base_url = base_url.map_err(|cause: String| at("base_url", Diagnostic::error(cause)))?;
        let titles: BTreeMap<_, _> = match yaml.parse::<Title<String>>() {
            Ok(Title { title }) => languages.iter().filter_map(|code| Some((code.clone(), title.clone()?))).collect(),
            Err(_) => yaml.parse::<Title<_>>()?.title.unwrap_or_default(),
        };
        if let Some(code) = titles.keys().find(|code| !languages.contains(code)) {
            let fault = Diagnostic::error(format!("`{code}` is not one of the site's languages"));
            return Err(at(code, fault.suggest(code, languages.iter().map(String::as_str), "add it to `languages`")));
        }
        Ok(Self { titles, base_url, languages, search: settings.search, single_file: settings.single_file })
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

/// The address at which the site is published, with a closing slash.
#[derive(Clone, Debug)]
pub struct BaseUrl(String);

impl BaseUrl {
    pub fn join(&self, address: &str) -> String {
        format!("{}{}", self.0, crate::address::encode(address))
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
