//! Renders the pages that have a lab or a path for the bank, so that homework can show them.

use std::collections::BTreeSet;

use super::Renderer;
use super::assets::ON_DEMAND;
use crate::site::Page;
use crate::widgets::Context;
use crate::widgets::bank::{ActivityPage, pack_bytes, relocate};
use crate::{html, markdown};

/// The widgets that make a page an activity.
const WIDGETS: [&str; 2] = ["discovery", "lab"];

/// The renderer's bank must have its problems, since a path shows some.
pub fn pages(renderer: &Renderer) -> Vec<ActivityPage> {
    let is_activity =
        |page: &&Page| page.settings.problem.is_none() && markdown::has_block(page.document.body(), &WIDGETS);
    let mut pages: Vec<_> = renderer.language.pages.values().filter(is_activity).collect();
    pages.sort_by_key(|page| page.settings.order);
    pages.into_iter().map(|page| render(page, renderer)).collect()
}

/// Errors in the page are not reported here, but when it is rendered itself.
fn render(page: &Page, renderer: &Renderer) -> ActivityPage {
    let mut context = Context::new(renderer.site, renderer.language, page, &renderer.templates, &renderer.bank);
    let body = without_problem_data(&markdown::render(&mut context, &mut Vec::new()).html);
    let mut addresses = BTreeSet::new();
    let body = relocate(&body, &page.address, "", |attribute, address| {
        addresses.insert((attribute.to_owned(), address.to_owned()));
    });
    ActivityPage {
        key: page.key.clone(),
        title: page.title().to_owned(),
        packed: pack_bytes(body.as_bytes()),
        scripts: context.uses.scripts().filter(|name| !ON_DEMAND.contains(name)).collect(),
        uses: context.uses,
        addresses,
    }
}

/// The page that shows this body has the whole bank, and its own table of links.
fn without_problem_data(body: &str) -> String {
    let (mut tags, mut edits) = (html::tags(body), Vec::new());
    while let Some(tag) = tags.next() {
        if tag.attributes().any(|attribute| ["data-problem-bank", "data-problem-links"].contains(&attribute.name)) {
            edits.push((tag.span.start..tag.end_tag(&mut tags).end, String::new()));
        }
    }
    html::replace(body, edits)
}
