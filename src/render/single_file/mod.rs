//! A whole language as one HTML file. Each finished page becomes a `<template>`, which `offline.js` swaps into view.

mod attachments;
mod pieces;
mod rewrite;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use memchr::memmem;
use serde::Serialize;
use serde_json::json;

use super::assets::{self, Asset, MATHS_SCRIPT, ON_EVERY_PAGE};
use super::styles::ALL_STYLES;
use super::{Output, RenderedPage, Renderer, marks, styles};
use crate::diagnostic::Diagnostic;
use crate::source::{Bytes, Contents};
use crate::widgets::{MATHS_STYLES, WORD_WRITER};
use crate::{html, parallel};
use attachments::{Attachments, Need};
use pieces::Pieces;
use rewrite::{Inner, Rewriter};

const ROUTER: &str = "offline.js";
const ICON: &str = "favicon.svg";
/// An attachment is stored like a script that never runs. Its name is this prefix plus its output path.
const FILE_PREFIX: &str = "file:";

#[derive(Serialize)]
struct PageVariables<'a> {
    key: &'a str,
    title: String,
    body_class: String,
    scripts: String,
    body: String,
}

pub fn edition(
    renderer: &Renderer,
    pages: &[RenderedPage],
    output: &Output,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Contents, Diagnostic> {
    let Renderer { site, language, assets, .. } = renderer;
    let address = language.single_file_address();
    let rewriter = Rewriter::new(renderer, output);
    let mut inners = parallel::map(pages, |page| rewriter.inner(page, None));
    let all_styles = assets.get(ALL_STYLES)?;
    let maths = assets.get(MATHS_STYLES).ok().filter(|_| pages.iter().any(|page| page.uses.has(MATHS_STYLES)));

    let attachments = Attachments::choose(&needs(&inners, all_styles), output, site.base_url.as_ref())?;
    diagnostics.extend(attachments.warning(&address, site.base_url.is_some()));
    let styles = styles::with_files_inside(&all_styles.as_style_element(), &all_styles.address, |address| {
        attachments.bytes(address)
    });

    // The home page is shown before the rest is parsed, so its files are inline.
    let is_home = |rendered: &RenderedPage| language.home().is_some_and(|home| home.key == rendered.page.key);
    let home = pages.iter().position(is_home).unwrap_or(0);
    inners[home] = rewriter.inner(&pages[home], Some(&attachments));
    let mut files = attachments.into_links();
    inners.iter_mut().for_each(|inner| inner.name_missing_files(&files, &language.strings));
    files.retain(|address, _| !inners[home].files.contains(address));

    let mut pieces = Pieces::default();
    let names = Vec::from_iter(pages.iter().flat_map(widget_scripts).collect::<BTreeSet<_>>());
    let (mut first_scripts, mut later_scripts) = (Vec::new(), Vec::new());
    for name in &names {
        let scripts = if pages[home].uses.has(name) { &mut first_scripts } else { &mut later_scripts };
        scripts.push(((*name).to_owned(), pieces.mark(inline_script(assets.get(name)?.bytes.clone()))));
    }
    for (address, link) in files {
        later_scripts.push((format!("{FILE_PREFIX}{address}"), pieces.mark(inline_script(link.into()))));
    }

    let mut others = Vec::new();
    for (rendered, Inner { title, body_class, body, .. }) in pages.iter().zip(inners) {
        // `loadScript` runs the Word writer, once it is asked for.
        let scripts: Vec<_> = widget_scripts(rendered).filter(|name| *name != WORD_WRITER).collect();
        let (key, scripts) = (&rendered.page.key, scripts.join(" "));
        others.push(PageVariables { key, title, body_class, scripts, body: pieces.mark(body.into()) });
    }
    let icon = output.get(ICON).and_then(|icon| icon.read().ok());
    let variables = json!({
        "language": language.tag(),
        "home": others.remove(home),
        "pages": others,
        "styles": styles,
        "maths": maths.map(Asset::as_style_element),
        "icon": icon.map(|bytes| styles::data_address(ICON, &bytes)),
        "strings": html::script_json(&assets::strings_of(language, &names).collect::<BTreeMap<_, _>>()),
        "router": pieces.mark(inline_script(assets.get(ROUTER)?.bytes.clone())),
        "first_scripts": first_scripts,
        "later_scripts": later_scripts,
    });
    let html = renderer.templates.render_data("single-file.html", &address, &variables)?;
    Ok(pieces.put_into(marks::add_to_head(html, &marks::no_script_element(assets, language)?)))
}

/// The page's widget scripts. The router replaces the other scripts.
fn widget_scripts(page: &RenderedPage) -> impl Iterator<Item = &'static str> {
    page.uses.scripts().filter(|name| !ON_EVERY_PAGE.contains(name) && *name != MATHS_SCRIPT)
}

/// The copies needed of each file, by output path.
fn needs(inners: &[Inner], sheet: &Asset) -> BTreeMap<String, Need> {
    let needs = RefCell::new(BTreeMap::<_, Need>::new());
    for address in inners.iter().flat_map(|inner| &inner.files) {
        needs.borrow_mut().entry(address.clone()).or_default().by_pages = true;
    }
    styles::with_files_inside(&sheet.as_style_element(), &sheet.address, |address| {
        needs.borrow_mut().entry(address.to_owned()).or_default().by_styles += 1;
        None
    });
    needs.into_inner()
}

/// Escapes a script so that it cannot close the `<script>` around it.
fn inline_script(script: Bytes) -> Bytes {
    if memmem::find(&script, b"</script").is_none() && memmem::find(&script, b"<!--").is_none() {
        return script;
    }
    String::from_utf8_lossy(&script).replace("</script", "<\\/script").replace("<!--", "\\x3C!--").into()
}
