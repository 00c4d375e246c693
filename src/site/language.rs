//! One language of the site: its pages, its strings and its output folder.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{HOME, Page, Strings};
use crate::address;
use crate::diagnostic::Diagnostic;
use crate::source::Folder;
use crate::source::config::Config;

/// The folder of the single-file editions.
pub const SINGLE_FILES: &str = "offline/";

pub struct Language {
    /// The name of its folder in `content/`.
    pub code: String,
    /// Its output folder, with a trailing slash. Empty for the first language.
    pub prefix: String,
    pub site_title: String,
    pub strings: Arc<Strings>,
    /// By key.
    pub pages: BTreeMap<String, Page>,
    /// The worksheets' questions, by key. They are in the bank, but are not published as pages.
    pub questions: BTreeMap<String, Page>,
}

impl Language {
    pub(super) fn load_all(config: &Config, templates: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Vec<Self> {
        let all_strings = Strings::load_all(&config.languages, templates, diagnostics);
        let language = |(index, (code, strings)): (usize, (&String, Strings))| Self {
            code: code.clone(),
            prefix: if index == 0 { String::new() } else { format!("{code}/") },
            site_title: config
                .titles
                .get(code)
                .filter(|title| !title.is_empty())
                .map_or(strings.get("site.title"), String::as_str)
                .to_owned(),
            strings: Arc::new(strings),
            pages: BTreeMap::new(),
            questions: BTreeMap::new(),
        };
        config.languages.iter().zip(all_strings).enumerate().map(language).collect()
    }

    /// The value of `<html lang>`.
    pub fn tag(&self) -> &str {
        self.strings.get("language.tag")
    }

    /// The language's name in that language.
    pub fn name(&self) -> &str {
        self.strings.get("language.name")
    }

    /// The index page or, in a site with none, the first.
    pub fn home(&self) -> Option<&Page> {
        self.pages.get(HOME).or_else(|| self.pages.values().next())
    }

    pub fn single_file_address(&self) -> String {
        format!("{SINGLE_FILES}{}.html", address::slug(self.strings.get("language.single_file"), ""))
    }

    pub(super) fn add(&mut self, page: Page) -> Option<Diagnostic> {
        let (key, source) = (page.key.clone(), Arc::clone(&page.document.source));
        let earlier = self.pages.insert(key.clone(), page)?;
        let message = format!("`{}` and `{}` both make the page `{key}`", earlier.document.source.name, source.name);
        Some(Diagnostic::error(message).at(&source, 0..0).help("rename one of them"))
    }
}
