//! The single file's table of contents, and the order of its pages.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::fragment::page_id;
use crate::render::RenderedPage;
use crate::site::{self, Language, Page};

/// The groups of the table, and the pages in its order: the menu, the other pages, then the problems. Home comes first.
pub fn arrange<'a, 'b>(language: &Language, pages: &'b [RenderedPage<'a>]) -> (Vec<Value>, Vec<&'b RenderedPage<'a>>) {
    // The menu's errors have been reported already.
    let menu = site::menu(language, &mut Vec::new()).into_iter();
    let mut groups: Vec<(&str, Vec<&Page>)> =
        menu.map(|group| (group.title, group.sections.into_iter().flat_map(|part| part.pages).collect())).collect();
    let mut others: Vec<_> = language.pages.values().filter(|page| page.is_listed() && !page.is_in_menu()).collect();
    others.sort_by_key(|page| (page.source_key(), page.discs));
    let (problems, others) = others.into_iter().partition(|page| page.settings.problem.is_some());
    groups.extend([
        (language.strings.get("book.other_pages"), others),
        (language.strings.get("book.problems"), problems),
    ]);
    groups.retain(|(_, pages)| !pages.is_empty());

    let listed = groups.iter().flat_map(|(_, pages)| pages).enumerate();
    let places: HashMap<_, _> = listed.map(|(place, page)| (&page.key, place)).collect();
    let home = language.home().map(|home| &home.key);
    let mut ordered = Vec::from_iter(pages);
    ordered.sort_by_key(|RenderedPage { page, .. }| {
        (Some(&page.key) != home, places.get(&page.key).copied().unwrap_or(usize::MAX))
    });
    let entry = |page: &&Page| json!({ "title": page.short_title(), "id": page_id(&page.key) });
    let group = |(title, pages): &(&str, Vec<&Page>)| json!({ "title": title, "pages": Vec::from_iter(pages.iter().map(entry)) });
    (groups.iter().map(group).collect(), ordered)
}
