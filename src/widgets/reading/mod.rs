//! Widgets that show the site's own pages and files.

pub(super) mod booklet;
pub(super) mod cards;
pub(super) mod listing;
pub(super) mod tabs;

use serde::Serialize;

use super::{Context, Fault};
use crate::site::Page;

/// A link to a page that a widget names by its key.
#[derive(Serialize)]
struct Link<'a> {
    href: String,
    /// The tag and the name of its language, if that is not the reader's.
    foreign: Option<(&'a str, &'a str)>,
}

/// Whether a list of pages skips this one, because the site leaves it out.
fn is_left_out(typed: &str, context: &Context) -> bool {
    let key = context.site.key_named(context.language, typed);
    context.site.is_left_out(key) || (context.page.is_inherited && !context.site.publishes(key))
}

/// Takes a key or a published name, with or without its extension.
fn find_page<'a>(typed: &str, context: &Context<'a>) -> Result<(&'a Page, Link<'a>), Fault> {
    let key = context.site.key_named(context.language, typed);
    let Some((language, page)) = context.site.find(context.language, key) else {
        let keys = context.site.pages().map(|(_, page)| page.key.as_str());
        let fix = "a key is a published page's file name, without `.md`";
        return Err(Fault::new(format!("there is no page `{key}`")).key("pages").suggest(key, keys, fix));
    };
    let foreign = (language.code != context.language.code).then(|| (language.tag(), language.name()));
    Ok((page, Link { href: context.href(&page.address), foreign }))
}

fn no_pages() -> Fault {
    Fault::new("`pages` is empty").key("pages").help("name at least one page")
}
