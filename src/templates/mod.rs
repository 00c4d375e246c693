//! The Tera templates that widgets and layouts are drawn with.

mod faults;
mod functions;
mod limits;
mod recursion;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use tera::{ErrorKind, Tera};

use crate::diagnostic::{Diagnostic, SourceText};
use crate::site::{Brand, Language, Site};
use crate::source::{Folder, builtin};
use crate::{address, html};
use limits::Failure;

#[derive(Clone)]
pub struct Templates {
    tera: Tera,
    sources: Arc<BTreeMap<String, Arc<SourceText>>>,
    /// The ids in the templates, which headings must not use.
    ids: Arc<BTreeSet<String>>,
    /// The output path of this language's single-file edition, if there is one.
    single_file: Option<String>,
    brand: Option<Brand>,
    /// The templates that hit a limit. Hitting one is slow, so the error is cached instead of repeated for every page.
    past_limit: Arc<Mutex<BTreeMap<String, Diagnostic>>>,
}

impl Templates {
    /// A broken template is reported and replaced with a fallback, so that errors in the pages are still found.
    pub fn load(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let paths = folder.paths().filter(|path| path.ends_with(".html") && !path.starts_with("static/"));
        let mut sources: BTreeMap<_, _> =
            paths.filter_map(|path| Some((path.to_owned(), folder.text(path, diagnostics)?))).collect();
        let tags = sources.values().flat_map(|source| html::tags(&source.text));
        let ids = Arc::new(tags.filter_map(|tag| tag.attribute("id")).map(str::to_owned).collect());
        let faults = match Self::parse(sources.clone(), Arc::clone(&ids)) {
            Ok(templates) => return Some(templates),
            Err(faults) => faults,
        };
        for (path, source) in &mut sources {
            if faults.iter().any(|fault| fault.file() == source.name) {
                *source = stand_in(path);
            }
        }
        diagnostics.extend(faults);
        Self::parse(sources, ids).ok()
    }

    fn parse(sources: BTreeMap<String, Arc<SourceText>>, ids: Arc<BTreeSet<String>>) -> Result<Self, Vec<Diagnostic>> {
        let mut templates = Self {
            tera: functions::tera(),
            sources: Arc::new(sources),
            ids,
            single_file: None,
            brand: None,
            past_limit: Arc::default(),
        };
        let texts = templates.sources.iter().map(|(name, source)| (name, &source.text));
        let Err(error) = templates.tera.add_raw_templates(texts) else { return Ok(templates) };
        // Tera stops at the first file with a syntax error, so each file is parsed again by itself.
        let alone = templates
            .sources
            .iter()
            .filter_map(|(name, source)| functions::tera().add_raw_template(name, &source.text).err());
        let syntax: Vec<_> = alone.filter(|error| matches!(error.kind(), ErrorKind::SyntaxError(_))).collect();
        Err(syntax.iter().chain([&error]).flat_map(|error| templates.explain_all(error)).collect())
    }

    pub fn for_language(&self, site: &Site, language: &Language) -> Self {
        let mut templates = self.clone();
        templates.single_file = site.single_file.then(|| language.single_file_address());
        templates.brand = site.brand(language);
        functions::bind(&mut templates.tera, site, language);
        templates
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sources.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.sources.contains_key(name)
    }

    pub fn uses_id(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    /// Points at the first occurrence of `text` in any template. `None` if there is none.
    pub fn place(&self, diagnostic: Diagnostic, text: &str) -> Option<Diagnostic> {
        let (source, start) = self.sources.values().find_map(|source| Some((source, source.text.find(text)?)))?;
        Some(diagnostic.at(source, start..start + text.len()))
    }

    /// Renders the template `name` as part of the file published at `address`.
    pub fn render(&self, name: &str, address: &str, mut variables: tera::Context) -> Result<String, Diagnostic> {
        variables.insert("address", address);
        variables.insert("single_file", &self.single_file.as_ref().map(|file| address::href(address, file)));
        variables.insert("brand", &self.brand.as_ref().map(|brand| brand.seen_from(address)));
        if let Some(fault) = self.past_limit().get(name) {
            return Err(fault.clone());
        }
        limits::render(&self.tera, name, &variables).map_err(|failure| match failure {
            Failure::Other(error) => self.explain_rendering(name, &error),
            Failure::PastLimit(error) => {
                self.past_limit().entry(name.to_owned()).or_insert(self.explain_rendering(name, &error)).clone()
            }
        })
    }

    fn past_limit(&self) -> MutexGuard<'_, BTreeMap<String, Diagnostic>> {
        self.past_limit.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Like [`Self::render`], with the fields of `data` as the variables.
    pub fn render_data(&self, name: &str, address: &str, data: &impl Serialize) -> Result<String, Diagnostic> {
        let variables = tera::Context::from_serialize(data).map_err(|error| Diagnostic::error(error.to_string()))?;
        self.render(name, address, variables)
    }
}

/// The fallback for a broken template: the built-in one, else the default layout for a layout, else an empty file.
fn stand_in(path: &str) -> Arc<SourceText> {
    let builtin = builtin::templates();
    let usual = || builtin.text("layouts/page.html", &mut Vec::new()).filter(|_| path.starts_with("layouts/"));
    let empty = || Arc::new(SourceText { name: path.into(), text: String::new() });
    builtin.text(path, &mut Vec::new()).or_else(usual).unwrap_or_else(empty)
}
