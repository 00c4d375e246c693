//! Turns Markdown into plain text, for titles, ids and search. It needs no site, so titles are known before rendering.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::address;
use crate::diagnostic::Span;
use crate::html::{self, TagKind};
use crate::typeset::maths;

/// The dialect that pages are written in.
pub const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM);

const LONGEST_ID: usize = 80;

/// An event, and its byte range in the body.
pub type Spanned<'a> = (Event<'a>, Span);

/// The text of the first heading, which is a page's default title.
pub fn first_heading(body: &str) -> Option<String> {
    let mut heading = headings(body).next()?;
    take_attributes(&mut heading);
    Some(plain_text(&heading)).filter(|title| !title.is_empty())
}

/// Each heading's id, before duplicates are numbered.
pub fn heading_ids(body: &str) -> Vec<String> {
    let id =
        |mut heading: Vec<Spanned>| take_attributes(&mut heading).0.unwrap_or_else(|| id_for(&plain_text(&heading)));
    headings(body).map(id).collect()
}

/// The id of a heading that has no `{#id}`.
pub fn id_for(text: &str) -> String {
    let mut id = address::slug(text, "").to_ascii_lowercase();
    id.truncate(LONGEST_ID);
    if id.is_empty() { "section".into() } else { id }
}

/// The events inside each heading.
fn headings(body: &str) -> impl Iterator<Item = Vec<Spanned<'_>>> {
    let mut events = Parser::new_ext(body, OPTIONS).into_offset_iter();
    std::iter::from_fn(move || {
        events.find(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })))?;
        Some(events.by_ref().take_while(|(event, _)| !matches!(event, Event::End(TagEnd::Heading(_)))).collect())
    })
}

/// The words that a reader sees on a screen, without listings and widgets.
pub fn plain_text(events: &[Spanned]) -> String {
    let mut text = String::new();
    let mut in_block = false;
    let mut paper_depth = 0_usize;
    for (event, _) in events {
        match event {
            Event::Html(markup) | Event::InlineHtml(markup) => {
                paper_depth = html::tags(markup).fold(paper_depth, depth_on_paper);
            }
            _ if paper_depth > 0 => {}
            Event::Start(Tag::CodeBlock(_)) => in_block = true,
            Event::End(TagEnd::CodeBlock) => in_block = false,
            Event::Text(words) | Event::Code(words) if !in_block => text.push_str(words),
            Event::InlineMath(tex) | Event::DisplayMath(tex) => text.push_str(&maths::plain_text(tex)),
            Event::SoftBreak | Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell)
                if !text.ends_with(' ') =>
            {
                text.push(' ');
            }
            _ => {}
        }
    }
    text.trim().to_owned()
}

/// How many `<div>` and `<span>` elements are open after `tag`, counting from one with the class `on-paper`.
fn depth_on_paper(depth: usize, tag: html::Tag) -> usize {
    match tag.kind {
        _ if !tag.is("div") && !tag.is("span") => depth,
        TagKind::Start if depth > 0 || tag.has_class("on-paper") => depth + 1,
        TagKind::End => depth.saturating_sub(1),
        _ => depth,
    }
}

/// Removes a trailing `{#id .class}`, and returns its id and classes. Other braces, as in `The set {1, 2}`, are text.
pub fn take_attributes(heading: &mut [Spanned]) -> (Option<String>, Vec<String>) {
    let Some((Event::Text(text), _)) = heading.last_mut() else { return Default::default() };
    let Some((before, inside)) = text.strip_suffix('}').and_then(|text| text.rsplit_once('{')) else {
        return Default::default();
    };
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
    let words: Vec<_> = inside.split_whitespace().collect();
    if words.is_empty() || !words.iter().all(|word| word.strip_prefix(['#', '.']).is_some_and(is_name)) {
        return Default::default();
    }
    let id = words.iter().find_map(|word| word.strip_prefix('#')).map(|id| address::slug(id, "_-"));
    let classes = words.iter().filter_map(|word| word.strip_prefix('.')).map(str::to_owned).collect();
    *text = before.trim_end().to_owned().into();
    (id.filter(|id| !id.is_empty()), classes)
}
