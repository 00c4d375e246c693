//! The other names of a page: the address that readers see, and the keys and addresses that it had before.

use std::collections::{BTreeMap, HashMap};

use super::{Language, Page};
use crate::address;
use crate::source::builtin;
use crate::source::config::Config;

#[derive(Default)]
pub struct Names {
    /// The path that links give for each page, such as `pt/history.md`, by output path.
    sources: HashMap<String, String>,
    /// The key of each renamed page, by an old key that no page has now.
    pub renamed: BTreeMap<String, String>,
}

impl Names {
    /// Takes every page, before drafts and excluded pages are dropped, so that a link to one gets the right error.
    pub fn add_unpublished(&mut self, pages: &[Page]) {
        self.sources.extend(pages.iter().map(|page| (page.address.clone(), source_of(page))));
    }

    pub fn add_published(&mut self, languages: &[Language]) {
        let pages = languages.iter().flat_map(|language| language.pages.values());
        let is_free = |key: &str| {
            !languages.iter().any(|language| language.pages.contains_key(key) || language.questions.contains_key(key))
        };
        for page in pages {
            self.sources.extend(page.addresses().map(|address| (address.to_owned(), source_of(page))));
            for alias in page.aliases.iter().filter(|alias| is_free(&alias.key)) {
                self.renamed.entry(alias.key.clone()).or_insert_with(|| page.key.clone());
            }
        }
    }

    /// The page that is published at the output path `name`, which may have `.html`, `.md` or neither.
    pub fn source_at(&self, name: &str) -> Option<&str> {
        self.sources.get(&format!("{}.html", address::page_name(name))).map(String::as_str)
    }
}

fn source_of(page: &Page) -> String {
    format!("{}/{}.md", page.language, page.key)
}

/// The key of each built-in page's source, by the page's published name and by its own key, which differs in a series.
pub fn builtin_sources() -> BTreeMap<String, String> {
    let (content, ignored) = (builtin::content(), &mut Vec::new());
    let config = Config::read(&content, ignored);
    let mut sources = BTreeMap::new();
    for language in Language::load_all(&config, &builtin::templates_under("strings/"), ignored) {
        let folder = format!("{}/", language.code);
        let paths = content.paths().filter(|path| path.starts_with(&folder) && path.ends_with(".md"));
        for page in paths.flat_map(|path| Page::load(&content, path, &language, ignored)) {
            let names = [address::page_name(&page.address[language.prefix.len()..]), &page.key];
            sources.extend(names.map(|name| (name.to_owned(), page.source_key().to_owned())));
        }
    }
    sources
}
