//! Stage 2: builds the model of the site, with its pages, files, languages and output paths.

mod gaps;
mod inherit;
mod language;
mod load;
mod menu;
mod names;
mod page;
mod pictures;
mod resolve;
mod strings;
mod worksheets;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, OnceLock};

use crate::diagnostic::Diagnostic;
use crate::memo::Memo;
use crate::picture::Survey;
use crate::source::config::{self, BaseUrl, Config};
use crate::source::{Bytes, DROP_TXT, Folder, builtin};
use crate::{address, parallel};
pub use language::{Language, SINGLE_FILES};
pub use menu::{MenuGroup, menu};
pub use names::builtin_sources;
pub use page::{HOME, Page, SEARCH};
pub use pictures::{Brand, Pictures};
pub use resolve::Target;
pub use strings::{Fill, Strings};
pub use worksheets::place_of_question;

pub struct Site {
    pub languages: Vec<Language>,
    pub base_url: Option<BaseUrl>,
    clean_urls: bool,
    pub single_file: bool,
    /// Whether a reader can keep a language on their device.
    pub keep_offline: bool,
    pub search: bool,
    /// Whether the pages with `pdf` get their files.
    pub with_pdfs: bool,
    /// The output path of each copied file, by its path in `content/`.
    pub files: BTreeMap<String, String>,
    /// The output paths of the files in `templates/static/`.
    static_files: BTreeSet<String>,
    /// The paths in `content/` of the pages left out as drafts.
    drafts: BTreeSet<String>,
    /// The keys of the built-in pages that an inheriting site does not publish.
    left_out: BTreeSet<String>,
    names: names::Names,
    pub content: Folder,
    pub pictures: Pictures,
    pub memos: Memos,
    inherits: bool,
    /// For suggestions. Built at the first broken link.
    sources: OnceLock<Arc<resolve::Sources>>,
}

#[derive(Default)]
pub struct Options {
    /// Replaces the one in the config.
    pub base_url: Option<BaseUrl>,
    pub drafts: bool,
    pub pdfs: bool,
    /// Whether to report pages that differ from their translations. It parses each page once more.
    pub compares_translations: bool,
    /// A preview offers nothing to keep, since a kept copy would outlast it.
    pub is_preview: bool,
    /// Kept from one build to the next.
    pub survey: Survey,
    pub memos: Memos,
}

#[derive(Clone)]
pub struct Memos {
    pub coloured_code: Memo<String>,
    pub minified_pages: Memo<Bytes>,
}

impl Default for Memos {
    /// A single build caches only code, which repeats when a page shows several parts of one program.
    fn default() -> Self {
        Self { coloured_code: Memo::lasting(), minified_pages: Memo::default() }
    }
}

impl Memos {
    pub fn lasting() -> Self {
        Self { coloured_code: Memo::lasting(), minified_pages: Memo::lasting() }
    }

    pub fn end_build(&self) {
        self.coloured_code.end_build();
        self.minified_pages.end_build();
    }
}

impl Site {
    /// `templates` is needed for the strings and the static files.
    pub fn assemble(
        mut content: Folder,
        templates: &Folder,
        options: &Options,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let config = Config::read(&content, diagnostics);
        if config.inherit {
            inherit::files(&mut content, &config);
        }
        let mut site = Self {
            languages: Language::load_all(&config, templates, diagnostics),
            base_url: options.base_url.clone().or(config.base_url.clone()),
            clean_urls: config.clean_urls,
            single_file: config.single_file,
            keep_offline: config.keep_offline && !options.is_preview,
            search: config.search && !(config.inherit && config.exclude.iter().any(|key| key == SEARCH)),
            with_pdfs: options.pdfs,
            files: BTreeMap::new(),
            static_files: pictures::static_files(templates).into_values().collect(),
            drafts: BTreeSet::new(),
            left_out: BTreeSet::new(),
            names: names::Names::default(),
            content,
            pictures: Pictures::default(),
            memos: options.memos.clone(),
            inherits: config.inherit,
            sources: OnceLock::new(),
        };
        site.add_pages(&config, options.drafts, diagnostics);
        site.add_files(diagnostics);
        site.add_pictures(&config, templates, &options.survey, diagnostics);
        gaps::report(&site, diagnostics);
        site
    }

    /// The languages that have any page.
    pub fn published_languages(&self) -> impl Iterator<Item = &Language> {
        self.languages.iter().filter(|language| !language.pages.is_empty())
    }

    pub fn pages(&self) -> impl Iterator<Item = (&Language, &Page)> {
        self.languages.iter().flat_map(|language| language.pages.values().map(move |page| (language, page)))
    }

    /// The page `key` in the language `wanted` or, failing that, in the first language that has it.
    /// If none has it, this is the page that had that key before it was renamed.
    pub fn find<'a>(&'a self, wanted: &'a Language, key: &str) -> Option<(&'a Language, &'a Page)> {
        let find = |key: &str| {
            [wanted].into_iter().chain(&self.languages).find_map(|language| Some((language, language.pages.get(key)?)))
        };
        find(key).or_else(|| find(self.names.renamed.get(key)?))
    }

    /// Each key that a renamed page had and that no page has now, with that page's key.
    pub fn renamed(&self) -> impl Iterator<Item = (&str, &str)> {
        self.names.renamed.iter().map(|(old, new)| (old.as_str(), new.as_str()))
    }

    /// Whether `key` is a built-in page that this site leaves out. Lists of pages skip such a key.
    pub fn is_left_out(&self, key: &str) -> bool {
        self.left_out.contains(key) && !self.publishes(key)
    }

    /// Whether any language has the page `key`, under that key or a newer one.
    pub fn publishes(&self, key: &str) -> bool {
        self.find(&self.languages[0], key).is_some()
    }

    /// The page's canonical URL, for search engines and social cards: the one that its host does not redirect.
    pub fn url(&self, page: &Page) -> Option<String> {
        let address = match address::file_name(&page.address) {
            address::INDEX => address::folder(&page.address),
            _ if self.clean_urls => page.address.strip_suffix(".html")?,
            _ => &page.address,
        };
        Some(self.base_url.as_ref()?.join(address))
    }

    /// The language whose folder holds `path`, and the path inside that folder.
    pub fn language_of<'a>(&self, path: &'a str) -> Option<(&Language, &'a str)> {
        let (folder, inside) = path.split_once('/')?;
        Some((self.languages.iter().find(|language| language.code == folder)?, inside))
    }

    fn add_pages(&mut self, config: &Config, with_drafts: bool, diagnostics: &mut Vec<Diagnostic>) {
        let loaded = self.load_pages(diagnostics);
        self.names.add_unpublished(&loaded);
        let (pages, left_out) = inherit::pages(loaded, config, diagnostics);
        self.left_out = left_out;
        for page in pages {
            if page.settings.draft && !with_drafts {
                self.drafts.insert(format!("{}/{}.md", page.language, page.key));
                self.left_out.extend(config.inherit.then_some(page.key));
            } else if let Some(language) = self.languages.iter_mut().find(|language| language.code == page.language) {
                diagnostics.extend(language.add(page));
            }
        }
        let wants_search = |language: &&mut Language| self.search && !language.pages.is_empty();
        for language in self.languages.iter_mut().filter(wants_search) {
            let page = Page::search(language);
            language.pages.entry(page.key.clone()).or_insert(page);
        }
        for language in &mut self.languages {
            language.questions = worksheets::questions(&mut self.content, language, with_drafts, diagnostics);
        }
        self.names.add_published(&self.languages);
    }

    fn load_pages(&self, diagnostics: &mut Vec<Diagnostic>) -> Vec<Page> {
        let paths: Vec<_> =
            self.content.paths().filter(|path| is_markdown(path) && !worksheets::is_question(path)).collect();
        let load = |path: &&str| {
            let mut diagnostics = Vec::new();
            let pages = match self.language_of(path) {
                Some((language, _)) => Page::load(&self.content, path, language, &mut diagnostics),
                None => {
                    diagnostics.push(self.outside_languages(path));
                    Vec::new()
                }
            };
            (pages, diagnostics)
        };
        let (pages, found): (Vec<_>, Vec<_>) = parallel::map(&paths, load).into_iter().unzip();
        diagnostics.extend(found.into_iter().flatten());
        pages.into_iter().flatten().collect()
    }

    /// All the pages in one folder get the same diagnostic, so that it is shown only once.
    fn outside_languages(&self, path: &str) -> Diagnostic {
        let first = &self.languages[0].code;
        let Some((folder, _)) = path.split_once('/') else {
            let warning = Diagnostic::warning("this page is in no language's folder, so it is not published");
            let fix = format!("move it to a language folder, such as content/{first}/");
            return warning.in_file(self.content.display(path)).help(fix);
        };
        let message = "these pages are in no listed language's folder, so they are not published";
        // An author who leaves a built-in language off the list means to, so that is only advice.
        let level = if builtin::LANGUAGES.contains(&folder) { Diagnostic::advice } else { Diagnostic::warning };
        let fix = format!(
            "if `{folder}` is a language, add it to `languages` in content/{}; if not, move it into content/{first}/",
            config::FILE
        );
        level(message).in_file(self.content.display(folder)).help(fix)
    }

    fn add_files(&mut self, diagnostics: &mut Vec<Diagnostic>) {
        let mut files = BTreeMap::new();
        for path in self.content.paths().filter(|path| !is_markdown(path) && *path != config::FILE) {
            if [".md.txt", ".markdown"].iter().any(|ending| address::strip_extension(path, ending).is_some()) {
                let error = Diagnostic::error("this looks like a page, but its name does not end in `.md`");
                diagnostics.push(error.in_file(self.content.display(path)).help(DROP_TXT));
            }
            let published = self.language_of(path).map(|(language, inside)| format!("{}{inside}", language.prefix));
            files.insert(path.to_owned(), published.unwrap_or_else(|| path.to_owned()));
        }
        self.files = files;
    }
}

fn is_markdown(path: &str) -> bool {
    address::strip_extension(path, ".md").is_some()
}
