//! Rewrites a rendered page for the single file: links become fragments, and other files are looked up by path.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::attachments::Attachments;
use crate::address::{self, Reference};
use crate::html::{self, Attribute, Tag, TagKind};
use crate::render::{Output, RenderedPage, Renderer};
use crate::site::{Fill, Page, Site, Strings};

pub struct Inner {
    pub title: String,
    pub body_class: String,
    pub body: String,
    /// The output paths of the files that it shows or links to.
    pub files: BTreeSet<String>,
}

impl Inner {
    /// Adds a note under the title that lists the page's files which are not in `links`.
    pub fn name_missing_files(&mut self, links: &BTreeMap<String, String>, strings: &Strings) {
        let missing = self.files.iter().filter(|file| !links.contains_key(*file));
        let names: Vec<_> = missing.map(|file| address::file_name(file)).collect();
        if names.is_empty() {
            return;
        }
        let words = strings.fill("page.left_out", &[("files", Fill::Text(names.join(", ")))]).unwrap_or_default();
        let title_end = html::tags(&self.body).find(|tag| tag.is("h1") && tag.kind == TagKind::End);
        let at = title_end.map_or(0, |tag| tag.span.end);
        self.body.insert_str(at, &format!("<p><em>{}</em></p>", html::escape(&words)));
    }
}

pub struct Rewriter<'a> {
    site: &'a Site,
    output: &'a Output,
    /// Each page's key, by output path. `None` for a page in another language.
    keys: HashMap<&'a str, Option<&'a str>>,
}

/// The page being rewritten.
struct Visit<'a> {
    page: &'a Page,
    files: BTreeSet<String>,
    /// If set, each attachment is inlined where the page first uses it, so that it shows without a script.
    in_place: Option<&'a Attachments>,
}

impl<'a> Rewriter<'a> {
    pub fn new(Renderer { site, language, .. }: &Renderer<'a>, output: &'a Output) -> Self {
        let key_of = |page: &'a Page| (page.language == language.code).then_some(page.key.as_str());
        Self { site, output, keys: site.pages().map(|(_, page)| (page.address.as_str(), key_of(page))).collect() }
    }

    pub fn inner(&self, rendered: &RenderedPage, in_place: Option<&Attachments>) -> Inner {
        let html = str::from_utf8(&rendered.html).unwrap_or_default();
        let (mut title, mut body) = (0..0, None);
        for tag in html::tags(html) {
            match tag.kind {
                TagKind::Start if tag.is("title") => title.start = tag.span.end,
                TagKind::End if tag.is("title") => title.end = tag.span.start,
                TagKind::Start if tag.is("body") => {
                    body = Some(tag);
                    break;
                }
                _ => {}
            }
        }
        let inside = &html[body.as_ref().map_or(0, |tag| tag.span.end)..];
        let mut visit = Visit { page: rendered.page, files: BTreeSet::new(), in_place };
        Inner {
            title: html::unescape(html.get(title).unwrap_or("")).into_owned(),
            body_class: body.and_then(|tag| tag.attribute("class")).unwrap_or("").to_owned(),
            body: self.body(&inside[..inside.rfind("</body>").unwrap_or(inside.len())], &mut visit),
            files: visit.files,
        }
    }

    fn body(&self, body: &str, visit: &mut Visit) -> String {
        let mut edits = Vec::new();
        let mut tags = html::tags(body);
        let mut attributes = Vec::new();
        while let Some(tag) = tags.next() {
            attributes.clear();
            attributes.extend(tag.attributes());
            let has = |name| attributes.iter().any(|attribute| attribute.name.eq_ignore_ascii_case(name));
            if has("data-site-only") || (tag.is("script") && (has("src") || has("data-strings"))) {
                edits.push((tag.span.start..tag.end_tag(&mut tags).end, String::new()));
            } else if has("data-on-demand") {
                edits.push((tag.span.end..tag.end_tag(&mut tags).start, String::new()));
            } else {
                for attribute in &attributes {
                    edits.extend(self.attribute(&tag, attribute, visit).map(|text| (attribute.span.clone(), text)));
                }
            }
        }
        html::replace(body, edits)
    }

    /// The attribute as it must be written inside the file, if it has to change.
    fn attribute(&self, tag: &Tag, attribute: &Attribute, visit: &mut Visit) -> Option<String> {
        match attribute.name {
            "href" | "src" | "poster" => {}
            // An empty `download` has no file name, and would override the one that `Visit::file` adds.
            "download" if attribute.value.is_empty() => return Some(String::new()),
            _ => return None,
        }
        let link = html::unescape(attribute.value);
        let reference = Reference::internal(&link).filter(|reference| tag.is("a") || !reference.path.is_empty())?;
        let target = reference.target(&visit.page.address)?;
        Some(match self.keys.get(target.as_str()) {
            Some(Some(key)) => written(attribute.name, &route(key, &reference)),
            None if self.output.contains_key(&target) => visit.file(tag, attribute.name, target),
            // Other languages are not in this file, so the link points to the published site, or becomes plain text.
            _ => match &self.site.base_url {
                Some(base) => written(attribute.name, &(base.join(&target) + reference.tail)),
                None => String::new(),
            },
        })
    }
}

impl Visit<'_> {
    /// Writes `data-file-*`, from which `web/site/offline-files.ts` sets `attribute` when the page is shown.
    fn file(&mut self, tag: &Tag, attribute: &str, address: String) -> String {
        let mut attributes = vec![written(&format!("data-file-{attribute}"), &address)];
        if tag.is("a") && tag.attribute("download").is_none_or(str::is_empty) {
            attributes.push(written("download", address::file_name(&address)));
        }
        let link = self.in_place.and_then(|attachments| attachments.link(&address));
        if self.files.insert(address) {
            attributes.extend(link.map(|link| written(attribute, link)));
        }
        attributes.join(" ")
    }
}

fn route(key: &str, reference: &Reference) -> String {
    let rest = match (reference.anchor(), reference.fragment) {
        (Some(id), _) => format!("&at={id}"),
        (None, "") => String::new(),
        (None, set_up) => format!("&{set_up}"),
    };
    format!("#page={}{rest}", address::encode(key))
}

fn written(name: &str, value: &str) -> String {
    format!("{name}=\"{}\"", html::escape(value))
}
