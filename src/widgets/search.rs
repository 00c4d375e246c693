//! `search`: a box that searches the pages of this language.

use serde::Deserialize;
use serde_json::json;

use super::{Context, Fault, SEARCH_INDEX, Widget};
use crate::site::SEARCH;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Search {}

impl Widget for Search {
    const NAME: &str = "search";
    const ASSETS: &[&str] = &["activities.css", SEARCH_INDEX, "search.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if !context.site.search {
            return Err(Fault::new("search is off in this site").help("add `search: true` to content/site.yaml"));
        }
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
