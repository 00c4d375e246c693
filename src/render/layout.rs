//! Puts a page's body into its layout, with the variables that docs/templates.md describes.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use tera::Value;

use super::assets::Needs;
use super::styles::SITE_STYLES;
use super::{Chrome, NOT_FOUND, Renderer, metadata, minify};
use crate::address;
use crate::diagnostic::Diagnostic;
use crate::markdown::Body;
use crate::site::{Language, Page, Target};
use crate::source::Bytes;
use crate::widgets::Context;

const DEFAULT_LAYOUT: &str = "page";
/// With fewer headings, a table of contents is not worth its space.
const FEWEST_IN_CONTENTS: usize = 3;

#[derive(Serialize)]
struct PageVariables<'a> {
    key: &'a str,
    title: &'a str,
    description: &'a str,
    has_heading: bool,
    toc: Vec<ContentsEntry<'a>>,
    next: Option<NextStep<'a>>,
    translations: Vec<Translation<'a>>,
    url: Option<String>,
    discs: Option<u8>,
    extra: &'a BTreeMap<String, serde_json::Value>,
}

#[derive(Serialize)]
struct ContentsEntry<'a> {
    id: &'a str,
    title: &'a str,
}

#[derive(Serialize)]
pub struct NextStep<'a> {
    title: &'a str,
    description: &'a str,
    href: String,
    language: &'a str,
}

#[derive(Serialize)]
struct Translation<'a> {
    language: &'a str,
    code: &'a str,
    name: &'a str,
    href: String,
    /// `None` if there is no base URL, or if there is no translation and `href` is that language's home page.
    url: Option<String>,
}

/// The page that the front matter's `next` names.
pub fn next_step<'a>(context: &Context<'a>) -> Result<Option<NextStep<'a>>, Diagnostic> {
    let Page { settings, document, .. } = context.page;
    if settings.next.is_empty() {
        return Ok(None);
    }
    let typed = format!("{}.md", address::page_name(&settings.next));
    if context.site.leads_to_left_out(&typed, context.page) {
        return Ok(None);
    }
    match context.site.resolve(&typed, context.page).map_err(|fault| document.at_key("next", fault))? {
        Target::Page(language, page) => Ok(Some(NextStep {
            title: page.title(),
            description: &page.settings.description,
            href: context.href(&page.address),
            language: language.tag(),
        })),
        Target::File(..) | Target::Static(_) => {
            Err(document.at_key("next", Diagnostic::error("`next` must name a page")))
        }
    }
}

impl Renderer<'_> {
    pub(super) fn lay_out(
        &self,
        page: &Page,
        body: &Body,
        next: Option<NextStep>,
        needs: Needs,
        chrome: &Chrome,
        keep: &str,
    ) -> Result<String, Diagnostic> {
        let headings = body.sections.iter().filter_map(|section| section.heading.as_ref());
        let sections = headings.filter(|heading| heading.level == 2 && !page.settings.hides_toc);
        let toc: Vec<_> = sections.map(|heading| ContentsEntry { id: &heading.id, title: &heading.text }).collect();
        let others = self.site.published_languages().filter(|other| other.code != self.language.code);
        let mut variables = tera::Context::new();
        variables.insert(
            "page",
            &PageVariables {
                key: &page.key,
                title: page.title(),
                description: if page.settings.description.is_empty() {
                    page.title()
                } else {
                    &page.settings.description
                },
                has_heading: body.has_title,
                toc: if toc.len() < FEWEST_IN_CONTENTS { Vec::new() } else { toc },
                next,
                translations: others.filter_map(|other| self.translation(page, other)).collect(),
                url: self.site.url(page),
                discs: page.discs,
                extra: &page.settings.extra,
            },
        );
        variables.insert_value("site", chrome.0.clone());
        variables.insert_value("content", Value::safe_string(&body.html));
        variables.insert_value("structured_data", Value::safe_string(&metadata::questions(&body.sections)));
        variables.insert("keep", keep);
        variables.insert("needs", &needs);
        self.templates.render(&self.layout_of(page)?, &page.address, variables)
    }

    /// A host serves the 404 page at any depth, so its styles are inline and its links are absolute.
    pub(super) fn not_found(&self) -> Result<Bytes, Diagnostic> {
        let edition = |language: &Language| {
            let home = &language.home()?.address;
            Some(json!({
                "language": language.tag(),
                "site": language.site_title,
                "title": language.strings.get("not_found.title"),
                "text": language.strings.get("not_found.text"),
                "action": language.strings.get("not_found.action"),
                "href": self.site.base_url.as_ref().map_or_else(|| format!("/{home}"), |base| base.join(home)),
            }))
        };
        let mut variables = tera::Context::new();
        variables.insert("editions", &self.site.published_languages().filter_map(edition).collect::<Vec<_>>());
        variables.insert_value("styles", Value::safe_string(&self.assets.get(SITE_STYLES)?.as_style_element()));
        self.templates.render(NOT_FOUND, NOT_FOUND, variables).map(|html| minify(&html))
    }

    fn translation<'a>(&self, page: &Page, other: &'a Language) -> Option<Translation<'a>> {
        let same = other.pages.get(&page.key);
        Some(Translation {
            language: other.tag(),
            code: &other.code,
            name: other.name(),
            href: address::href(&page.address, &same.or(other.home())?.address),
            url: same.and_then(|page| self.site.url(page)),
        })
    }

    fn layout_of(&self, page: &Page) -> Result<String, Diagnostic> {
        let layout = if page.settings.layout.is_empty() { DEFAULT_LAYOUT } else { &page.settings.layout };
        let template = format!("layouts/{layout}.html");
        if self.templates.has(&template) {
            return Ok(template);
        }
        let known = self.templates.names().filter_map(|name| name.strip_prefix("layouts/")?.strip_suffix(".html"));
        let error = Diagnostic::error(format!("there is no layout `{layout}`"));
        Err(page.document.at_key("layout", error.suggest(layout, known, format!("write templates/{template}"))))
    }
}
