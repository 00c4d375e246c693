//! Rewrites a rendered page for the single file: links become fragments, and other files are looked up by path.

use std::collections::{BTreeSet, HashMap};

use super::fragment::{escape_fragment, page_id};
use crate::address::{self, Reference};
use crate::html::{self, Attribute, Tag, TagKind};
use crate::render::{Output, RenderedPage, Renderer};
use crate::site::{Page, Site};

#[derive(Default)]
pub struct Inner<'a> {
    pub key: &'a str,
    pub title: String,
    pub body_class: String,
    pub body: String,
    /// The output paths of the pictures that it shows.
    pub pictures: BTreeSet<String>,
    /// The output paths of the files that it links to or plays.
    pub downloads: BTreeSet<String>,
    /// Its links that name more than a page: the page's key, and the rest of the fragment.
    pub links: BTreeSet<(String, String)>,
}

pub struct Rewriter<'a> {
    site: &'a Site,
    output: &'a Output,
    /// Each page's key, by output path. `None` for a page in another language.
    keys: HashMap<&'a str, Option<&'a str>>,
}

impl<'a> Rewriter<'a> {
    pub fn new(Renderer { site, language, .. }: &Renderer<'a>, output: &'a Output) -> Self {
        let key_of = |page: &'a Page| (page.language == language.code).then_some(page.key.as_str());
        let keys = site.pages().flat_map(|(_, page)| page.addresses().map(move |address| (address, key_of(page))));
        Self { site, output, keys: keys.collect() }
    }

    pub fn inner<'b>(&self, rendered: &RenderedPage<'b>) -> Inner<'b> {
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
        let mut inner = Inner {
            key: &rendered.page.key,
            title: html::unescape(html.get(title).unwrap_or("")).into_owned(),
            body_class: body.and_then(|tag| tag.attribute("class")).unwrap_or("").to_owned(),
            ..Inner::default()
        };
        inner.body = self.body(&inside[..inside.rfind("</body>").unwrap_or(inside.len())], rendered.page, &mut inner);
        inner
    }

    fn body(&self, body: &str, page: &Page, inner: &mut Inner) -> String {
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
            } else if tag.is("noscript") {
                // Apple's previews run no script, and are reported to hide a `<noscript>` too.
                let renamed = if tag.kind == TagKind::End { "</book-only>" } else { "<book-only hidden>" };
                edits.push((tag.span, renamed.to_owned()));
            } else {
                for attribute in &attributes {
                    edits.extend(
                        self.attribute(&tag, attribute, page, inner).map(|text| (attribute.span.clone(), text)),
                    );
                }
            }
        }
        html::replace(body, edits)
    }

    /// The attribute as it must be written inside the file, if it has to change.
    fn attribute(&self, tag: &Tag, attribute: &Attribute, page: &Page, inner: &mut Inner) -> Option<String> {
        match attribute.name {
            "href" | "src" | "poster" => {}
            // The router adds it again, with a name. With no script, it would make the link download this whole file.
            "download" if self.leads_to_file(tag, page) => return Some(String::new()),
            _ => return None,
        }
        let link = html::unescape(attribute.value);
        let reference = Reference::internal(&link).filter(|reference| tag.is("a") || !reference.path.is_empty())?;
        let target = reference.target(&page.address)?;
        Some(match self.keys.get(target.as_str()) {
            Some(Some(key)) => {
                format!("{}=\"#{}\"", attribute.name, escape_fragment(&inner.route(key, &reference)))
            }
            None if self.output.contains_key(&target) => inner.file(tag, attribute.name, target),
            // Other languages are not in this file, so the link points to the published site, or becomes plain text.
            _ => match &self.site.base_url {
                Some(base) => written(attribute.name, &(base.join(&target) + reference.tail)),
                None => String::new(),
            },
        })
    }

    fn leads_to_file(&self, tag: &Tag, page: &Page) -> bool {
        let link = html::unescape(tag.attribute("href").unwrap_or(""));
        let target = Reference::internal(&link).and_then(|reference| reference.target(&page.address));
        target.is_some_and(|target| self.output.contains_key(&target))
    }
}

impl Inner<'_> {
    /// Writes `data-file-*`, from which `web/site/offline-files.ts` sets `attribute`. Until then, a link leads to the
    /// file's entry in the list of attachments.
    fn file(&mut self, tag: &Tag, attribute: &str, address: String) -> String {
        let name = address::encode(&address);
        let mut attributes = vec![written(&format!("data-file-{attribute}"), &name)];
        if tag.is("a") {
            let own = tag.attribute("download").filter(|own| !own.is_empty()).map(html::unescape);
            attributes.push(written("data-download", own.as_deref().unwrap_or(address::file_name(&address))));
            attributes.push(written("href", &format!("#file={name}")));
        }
        if tag.is("img") { &mut self.pictures } else { &mut self.downloads }.insert(address);
        attributes.join(" ")
    }

    fn route(&mut self, key: &str, reference: &Reference) -> String {
        let rest = reference.anchor().map_or_else(|| reference.fragment.to_owned(), |id| format!("at={id}"));
        if rest.is_empty() {
            return page_id(key);
        }
        let route = format!("{}&{rest}", page_id(key));
        self.links.insert((key.to_owned(), rest));
        route
    }
}

fn written(name: &str, value: &str) -> String {
    format!("{name}=\"{}\"", html::escape(value))
}
