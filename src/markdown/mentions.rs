//! Finds file references that are not in any rendered HTML: those in a listing, or in a page that is not rendered.

use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};
use serde::Deserialize;

use super::fences::language_in;
use crate::diagnostic::SourceText;
use crate::prose::OPTIONS;
use crate::source::yaml::Yaml;

/// The widget that shows a file without linking to it.
pub(super) const LISTING: &str = "listing";

#[derive(Default)]
pub struct Mentions {
    /// The source paths in links, pictures and listings, as typed.
    pub paths: Vec<String>,
    /// All the raw HTML, whose URLs name published files.
    pub html: String,
}

/// The files that the page in `source` refers to. Its errors are ignored, because it is not published.
pub fn mentions(source: &Arc<SourceText>) -> Mentions {
    let mut mentions = Mentions::default();
    let mut listing = None;
    for event in Parser::new_ext(&source.text, OPTIONS) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                mentions.paths.push(dest_url.into_string());
            }
            Event::Html(html) | Event::InlineHtml(html) => mentions.html.push_str(&html),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                listing = language_in(&info).eq_ignore_ascii_case(LISTING).then(String::new);
            }
            Event::Text(lines) => listing.iter_mut().for_each(|text| text.push_str(&lines)),
            Event::End(TagEnd::CodeBlock) => {
                let file = listing.take().and_then(|text| listed_file(&Yaml { source, start: 0, text: &text }));
                mentions.paths.extend(file);
            }
            _ => {}
        }
    }
    mentions
}

/// Whether `markdown` has a fenced block with one of these names.
pub fn has_block(markdown: &str, names: &[&str]) -> bool {
    let is_named = |info: &str| names.iter().any(|name| language_in(info).eq_ignore_ascii_case(name));
    let may_open = |line: &str| line.rsplit_once(['`', '~']).is_some_and(|(_, info)| is_named(info));
    let opens = |event| matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_named(&info));
    // Few pages have such a line, so most are not parsed.
    markdown.lines().any(may_open) && Parser::new_ext(markdown, OPTIONS).any(opens)
}

/// The path that a listing's `arguments` give, as typed.
pub(super) fn listed_file(arguments: &Yaml) -> Option<String> {
    #[derive(Deserialize)]
    struct Listing {
        file: String,
    }
    arguments.parse().ok().map(|listing: Listing| listing.file)
}
