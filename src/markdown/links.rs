//! Turns links between sources into links between published files, and refuses those that lead nowhere.

use pulldown_cmark::{Event, LinkType, Tag};

use super::{Faults, Spanned, end_of, markup, outline};
use crate::address::{self, Reference};
use crate::diagnostic::{Diagnostic, Span, nearest};
use crate::html;
use crate::site::{Language, Page};
use crate::widgets::Context;

/// What a path typed in a page leads to.
pub enum Target<'a> {
    Page(&'a Language, &'a Page),
    /// Its path in `content/`, and its address.
    File(&'a str, &'a str),
}

/// Returns the links to anchors, which can be checked only once every page is rendered.
pub fn rewrite(events: &mut [Spanned], context: &Context, faults: &mut Faults) -> Vec<(String, Span)> {
    let mut anchor_links = Vec::new();
    for start in 0..events.len() {
        let (Event::Start(tag @ (Tag::Link { .. } | Tag::Image { .. })), span) = &events[start] else { continue };
        let (is_image, span, end) = (matches!(tag, Tag::Image { .. }), span.clone(), end_of(events, start));
        if is_image && outline::plain_text(&events[start..end]).is_empty() {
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
            events[end].0 = markup(format!(" <small class=\"other-language\" lang=\"{tag}\">({name})</small></a>"));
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
    let (address, language) = match resolve(reference.path, context)? {
        Target::Page(language, page) => (page.address.as_str(), Some(language)),
        Target::File(_, address) => (address, None),
    };
    Ok((context.href(address) + reference.tail, language.filter(|other| other.code != context.language.code)))
}

/// Follows `typed` from the page's source. What its language lacks is taken from another.
pub fn resolve<'a>(typed: &str, context: &Context<'a>) -> Result<Target<'a>, Diagnostic> {
    let site = context.site;
    let decoded = address::decode(typed).replace('\\', "/");
    let from = if decoded.starts_with('/') { &format!("{}/", context.language.code) } else { &context.page.path };
    let Some(path) = address::join(from, &decoded) else {
        return Err(Diagnostic::error(format!("`{typed}` leads out of the content folder"))
            .help("move the file into content/, beside the page"));
    };
    let file = |path: &str| site.files.get_key_value(path).map(|(path, address)| Target::File(path, address));
    let in_any_language = || {
        let (language, inside) = site.language_of(&path)?;
        match address::strip_extension(inside, ".md") {
            Some(key) => site.find(language, key).map(|(language, page)| Target::Page(language, page)),
            None => site.languages.iter().find_map(|other| file(&format!("{}/{inside}", other.code))),
        }
    };
    file(&path).or_else(in_any_language).ok_or_else(|| missing(typed, &path, context))
}

fn missing(typed: &str, path: &str, context: &Context) -> Diagnostic {
    let (site, from) = (context.site, &context.page.path);
    if site.drafts.contains(path) {
        return Diagnostic::error(format!("`{typed}` is a draft, so it is not published"))
            .help("remove this link, or that page's `draft` line");
    }
    let source_of = |page: &Page| address::relative(from, &format!("{}/{}.md", page.language, page.key));
    let error = Diagnostic::error(format!("there is no page or file `{typed}`"));
    let published_as = address::join(&context.page.address, typed);
    if let Some((_, page)) = site.pages().find(|(_, page)| Some(&page.address) == published_as.as_ref()) {
        return error.help(format!("did you mean `{}`? Links name the source file", source_of(page)));
    }
    let pages = site.pages().map(|(_, page)| source_of(page));
    let known: Vec<_> = pages.chain(site.files.keys().map(|file| address::relative(from, file))).collect();
    let same_name =
        || known.iter().find(|known| address::file_name(known).eq_ignore_ascii_case(address::file_name(path)));
    match nearest(&address::relative(from, path), known.iter().map(String::as_str)).or(same_name().map(String::as_str))
    {
        Some(near) => error.help(format!("did you mean `{near}`?")),
        None if typed.starts_with("www.") => error.help(format!("for another site, write `https://{typed}`")),
        None => error.help(format!("create content/{path}, or remove the link")),
    }
}
