//! Turns links between sources into links between published files, and reports broken ones.

use pulldown_cmark::{Event, LinkType, Tag};

use super::{Faults, Spanned, end_of, markup, nothing};
use crate::address::{self, Reference};
use crate::diagnostic::{Diagnostic, Span};
use crate::site::{Language, Page, Target};
use crate::widgets::Context;
use crate::{html, picture, prose};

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
        let reference = Reference::internal(dest_url);
        if reference.is_some_and(|reference| context.site.leads_to_left_out(reference.path, context.page)) {
            // Remove the link but keep its text, so that the sentence still reads.
            events[start].0 = nothing();
            events[end].0 = nothing();
            continue;
        }
        if is_image && !picture::is_for_browsers(dest_url) {
            let warning = Diagnostic::warning("most browsers cannot show a picture in this format");
            faults.add(&span, warning.help("save it as a JPEG or a PNG"));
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

/// The published URL of a link, and the language of its target if that differs from this page's.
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
    let (language, page) = match context.site.resolve(reference.path, context.page)? {
        Target::Page(language, page) => (language, page),
        Target::File(_, address) | Target::Static(address) => {
            return Ok((context.href(address) + reference.tail, None));
        }
    };
    let tail = if has_lost_anchor(&reference, context.page, page) { "" } else { reference.tail };
    let foreign = Some(language).filter(|other| other.code != context.language.code);
    Ok((context.href(&page.address) + tail, foreign))
}

/// Whether an inherited link names a section that the author's version of its page does not have.
fn has_lost_anchor(reference: &Reference, from: &Page, to: &Page) -> bool {
    let is_missing = |id| !prose::heading_ids(to.document.body()).iter().any(|known| known == id);
    from.is_inherited && !to.is_inherited && reference.anchor().is_some_and(is_missing)
}
