//! `search`: a box that searches the pages of this language.

use serde::Deserialize;
use serde_json::json;

use super::{Context, Fault, Kind, Widget};
use crate::site::SEARCH;

pub const WIDGETS: &[Kind] = &[Kind::of::<Search>("search")];
/// The script that holds the text of a language's pages.
pub const SEARCH_INDEX: &str = "search-index";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Search {}

impl Widget for Search {
    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if !context.site.search {
            return Err(Fault::new("search is off in this site").help("add `search: true` to content/site.yaml"));
        }
        context.need_script(SEARCH_INDEX);
        context.need_script(SEARCH);
        let id = context.unique_id("search-words");
        let pages = context.language.pages.values().filter(|page| page.key != SEARCH && page.is_listed());
        let mut pages: Vec<_> = pages.collect();
        pages.sort_by_key(|page| (&page.path, page.discs));
        let pages: Vec<_> = pages
            .into_iter()
            .map(|page| json!({ "key": page.key, "title": page.title(), "href": context.href(&page.address) }))
            .collect();
        context.render("search", &json!({ "id": id, "pages": pages }))
    }
}
