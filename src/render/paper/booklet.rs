//! Fills in the chapters of a `booklet`, each with a still copy of its page.

use std::collections::{HashMap, HashSet};

use super::still;
use crate::address::{self, Reference};
use crate::diagnostic::Diagnostic;
use crate::html::{self, TagKind};
use crate::markdown;
use crate::site::Page;
use crate::widgets::{CHAPTER_SLOT, Context, bank, chapter_id};

/// Replaces each slot in `body` with its page. Errors in that page are not reported here, but when it is rendered itself.
pub fn fill(body: &mut String, context: &mut Context, diagnostics: &mut Vec<Diagnostic>) {
    if !body.contains(CHAPTER_SLOT) {
        return;
    }
    let (mut edits, mut chapters) = (Vec::new(), HashMap::new());
    for tag in html::tags(body) {
        let key = tag.attribute(CHAPTER_SLOT).map(html::unescape);
        let Some((_, page)) = key.and_then(|key| context.site.find(context.language, &key)) else { continue };
        match chapter(page, context) {
            Ok(text) => edits.push((tag.span.end..tag.span.end, text)),
            Err(error) => diagnostics.push(error.in_file(&context.page.document.source.name)),
        }
        chapters.insert(page.address.as_str(), chapter_id(&page.key));
    }
    *body = with_inner_links(&html::replace(body, edits), &context.page.address, &chapters);
}

fn chapter<'a>(page: &'a Page, booklet: &mut Context<'a>) -> Result<String, Diagnostic> {
    let mut context = booklet.for_page(page);
    let body = markdown::render(&mut context, &mut Vec::new()).html;
    if html::tags(&body).any(|tag| tag.has_class("sheets") || tag.has_class("booklet")) {
        let error = Diagnostic::error(format!("the page `{}` prints alone, so it cannot be in a booklet", page.key));
        return Err(error.help("take it off the list `pages`"));
    }
    booklet.uses.add(&context.uses.all().iter().copied().filter(|name| name.ends_with(".css")).collect::<Vec<_>>());
    let moved = bank::relocate(&as_chapter(&body, page), &page.address, &booklet.page.address, |_, _| ());
    Ok(still::copy(&moved, &format!("{}-", chapter_id(&page.key))))
}

/// Drops the page's own title, lowers its other headings by one level, and makes its links to itself name it.
fn as_chapter(body: &str, page: &Page) -> String {
    let (mut tags, mut edits) = (html::tags(body), Vec::new());
    while let Some(tag) = tags.next() {
        let level = tag.name.strip_prefix(['h', 'H']).and_then(|digit| digit.parse::<u8>().ok());
        let name = tag.span.start + if tag.kind == TagKind::End { "</" } else { "<" }.len();
        match level {
            Some(1) => edits.push((tag.span.start..tag.end_tag(&mut tags).end, String::new())),
            Some(level @ 2..=5) => edits.push((name..name + tag.name.len(), format!("h{}", level + 1))),
            _ if tag.is("a") => {
                let own = tag.attributes().filter(|link| link.name == "href" && link.value.starts_with('#'));
                edits.extend(
                    own.map(|link| {
                        (link.span, format!("href=\"{}{}\"", address::file_name(&page.address), link.value))
                    }),
                );
            }
            _ => {}
        }
    }
    html::replace(body, edits)
}

/// Points each link to a chapter's page at that chapter. `chapters` has their ids, by their pages' output paths.
fn with_inner_links(body: &str, from: &str, chapters: &HashMap<&str, String>) -> String {
    let ids: HashSet<_> = html::tags(body).filter_map(|tag| tag.attribute("id")).collect();
    let links = html::tags(body).flat_map(|tag| tag.attributes()).filter(|attribute| attribute.name == "href");
    let edits = links.filter_map(|link| {
        let typed = html::unescape(link.value);
        let reference = Reference::internal(&typed)?;
        let chapter = chapters.get(reference.target(from)?.as_str())?;
        let id =
            if reference.fragment.is_empty() { chapter.clone() } else { format!("{chapter}-{}", reference.anchor()?) };
        ids.contains(id.as_str()).then(|| (link.span, format!("href=\"#{id}\"")))
    });
    html::replace(body, edits)
}
