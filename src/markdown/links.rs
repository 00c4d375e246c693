//! Turns links between sources into links between published files, and refuses those that lead nowhere.

use pulldown_cmark::{Event, LinkType, Tag};

use super::{Faults, Spanned, end_of, markup};
use crate::address::{self, Reference};
use crate::diagnostic::{Diagnostic, Span};
use crate::site::{Language, Target};
use crate::widgets::Context;
use crate::{html, prose};

/// Returns the links to anchors, which can be checked only once every page is rendered.
pub fn rewrite(events: &mut [Spanned], context: &Context, faults: &mut Faults) -> Vec<(String, Span)> {
    let mut anchor_links = Vec::new();
    for start in 0..events.len() {
        let (Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })), span) = &events[start] else { continue };
        let (is_image, span, end) = (matches!(tag, Tag::Image { .. }), span.clone(), end_of(events, start));
        if is_image && prose::plain_text(&events[start..end]).is_empty() {
            let advice = Diagnostic::advice("this image has no alt text");
            faults.add(&span, advice.help("say what it shows between the brackets: ![three discs on a peg](…)"));
        }
        let Event::Start(Tag::Link { dest_url, link_type, .. } | Tag::Image { dest_url, link_type, .. }) =
            &mut events[start].0
        else {
            continue;
        };
        if *link_type == LinkType::Email {
            continue;
        }
        let (href, foreign) = published(dest_url, context).unwrap_or_else(|diagnostic| {
            faults.add(&span, diagnostic);
            ("#".into(), None)
        });
        if href.contains('#') {
            anchor_links.push((href.clone(), faults.in_source(&span)));
        }
        if let Some(language) = foreign.filter(|_| !is_image) {
            let (tag, name) = (html::escape(language.tag()), html::escape(language.name()));
            events[start].0 = markup(format!("<a href=\"{}\" hreflang=\"{tag}\">", html::escape(&href)));
            events[end].0 = markup(format!(" <small lang=\"{tag}\">({name})</small></a>"));
        } else {
            *dest_url = href.into();
        }
    }
    anchor_links
}

/// The link as it is published, and its page's language if that is not the reader's.
fn published<'a>(link: &str, context: &Context<'a>) -> Result<(String, Option<&'a Language>), Diagnostic> {
    let Some(reference) = Reference::internal(link) else {
        if address::scheme(link).is_some_and(|scheme| scheme.len() == 1 || scheme.eq_ignore_ascii_case("file")) {
            return Err(Diagnostic::error("this link leads to a file on your own computer")
                .help("copy the file beside the page, and link to it by name"));
        }
        return Ok((link.to_owned(), None));
    };
    if reference.path.is_empty() {
        return Ok((link.to_owned(), None));
    }
    let (address, language) = match context.site.resolve(reference.path, context.page)? {
        Target::Page(language, page) => (page.address.as_str(), Some(language)),
        Target::File(_, address) => (address, None),
    };
    Ok((context.href(address) + reference.tail, language.filter(|other| other.code != context.language.code)))
}
