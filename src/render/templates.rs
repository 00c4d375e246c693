//! The Tera templates, with their faults placed in the files that authors edit.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::sync::Arc;

use serde::Serialize;
use tera::{ErrorKind, Tera};

use super::functions;
use crate::diagnostic::{Diagnostic, SourceText, did_you_mean};
use crate::site::{Language, Site};
use crate::source::Folder;
use crate::{address, html};

const MANUAL: &str = "docs/templates.md lists the variables, functions and blocks that templates can use";

#[derive(Clone)]
pub struct Templates {
    tera: Tera,
    sources: Arc<BTreeMap<String, Arc<SourceText>>>,
    /// The ids that the templates write, which no heading may take.
    ids: Arc<BTreeSet<String>>,
    /// The address of this language's single-file edition, if there is one.
    single_file: Option<String>,
}

impl Templates {
    pub fn load(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let paths = folder.paths().filter(|path| path.ends_with(".html") && !path.starts_with("static/"));
        let sources: BTreeMap<_, _> =
            paths.filter_map(|path| Some((path.to_owned(), folder.text(path, diagnostics)?))).collect();
        let tags = sources.values().flat_map(|source| html::tags(&source.text));
        let ids = tags.filter_map(|tag| tag.attribute("id")).map(str::to_owned).collect();
        let mut templates =
            Self { tera: functions::tera(), sources: Arc::new(sources), ids: Arc::new(ids), single_file: None };
        let texts = templates.sources.iter().map(|(name, source)| (name, &source.text));
        let Err(error) = templates.tera.add_raw_templates(texts) else { return Some(templates) };
        // Tera stops at the first file with a syntax error, so each is read again alone.
        let alone = templates
            .sources
            .iter()
            .filter_map(|(name, source)| functions::tera().add_raw_template(name, &source.text).err());
        let syntax: Vec<_> = alone.filter(|error| matches!(error.kind(), ErrorKind::SyntaxError(_))).collect();
        diagnostics.extend(syntax.iter().chain([&error]).flat_map(|error| templates.explain_all(error)));
        None
    }

    pub fn for_language(&self, site: &Site, language: &Language) -> Self {
        let mut templates = self.clone();
        templates.single_file = site.single_file.then(|| language.single_file_address());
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

    /// Points at the first place in any template that has `text`, if one has.
    pub fn place(&self, diagnostic: Diagnostic, text: &str) -> Option<Diagnostic> {
        let (source, start) = self.sources.values().find_map(|source| Some((source, source.text.find(text)?)))?;
        Some(diagnostic.at(source, start..start + text.len()))
    }

    /// Renders the template `name` as part of the file published at `address`.
    pub fn render(&self, name: &str, address: &str, mut variables: tera::Context) -> Result<String, Diagnostic> {
        variables.insert("address", address);
        variables.insert("single_file", &self.single_file.as_ref().map(|file| address::href(address, file)));
        self.tera.render(name, &variables).map_err(|error| self.explain(&error))
    }

    /// The same, with the fields of `data` as the variables.
    pub fn render_data(&self, name: &str, address: &str, data: &impl Serialize) -> Result<String, Diagnostic> {
        let variables = tera::Context::from_serialize(data).map_err(|error| Diagnostic::error(error.to_string()))?;
        self.render(name, address, variables)
    }

    /// Tera lists the unknown filters, functions and components of all files in one text, each under its own heading.
    fn explain_all(&self, error: &tera::Error) -> Vec<Diagnostic> {
        let text = error.to_string();
        let listed = text.split("error: ").filter_map(|report| {
            let (message, rest) = report.split_once('\n')?;
            let mut place = rest.trim_start().strip_prefix("--> ")?.lines().next()?.rsplitn(3, ':');
            let (column, line) = (place.next()?.parse::<usize>().ok()?, place.next()?.parse::<usize>().ok()?);
            let source = self.sources.get(place.next()?)?;
            let start = source.line_start(line.saturating_sub(1)) + column.saturating_sub(1);
            Some(Diagnostic::error(message).at(source, start..start + 1).help(MANUAL))
        });
        let listed: Vec<_> = listed.filter(|_| matches!(error.kind(), ErrorKind::Msg(_))).collect();
        if listed.is_empty() { vec![self.explain(error)] } else { listed }
    }

    fn explain(&self, error: &tera::Error) -> Diagnostic {
        let at_word = |diagnostic: Diagnostic, file: &str, word: &str| match self.sources.get(file) {
            Some(source) => {
                let start = source.text.find(word).unwrap_or(0);
                diagnostic.at(source, start..start + word.len())
            }
            None => diagnostic,
        };
        match error.kind() {
            ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => {
                let diagnostic = Diagnostic::error(report.message()).help(MANUAL);
                match self.sources.get(report.filename()) {
                    Some(source) => diagnostic.at(source, report.span().range.clone()),
                    None => diagnostic,
                }
            }
            ErrorKind::MissingParent { current, parent } => {
                let help = did_you_mean(parent, self.names()).unwrap_or_else(|| MANUAL.into());
                at_word(Diagnostic::error(format!("there is no template `{parent}`")).help(help), current, parent)
            }
            ErrorKind::CircularExtend { tpl, .. } => at_word(Diagnostic::error(error.to_string()), tpl, "extends"),
            ErrorKind::CircularInclude { tpl, .. } => at_word(Diagnostic::error(error.to_string()), tpl, "include"),
            _ => match error.source().and_then(|cause| cause.downcast_ref()) {
                Some(cause) => self.explain(cause),
                None => Diagnostic::error(format!("a template failed: {error}")).help(MANUAL),
            },
        }
    }
}
