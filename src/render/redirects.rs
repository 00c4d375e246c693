//! The small page at each old address of a renamed page, which sends the reader on to the new one.

use serde_json::json;

use super::{Output, Renderer, minify};
use crate::address;
use crate::diagnostic::Diagnostic;

const SCRIPT_NAME: &str = "redirect.js";
/// Only a script can pass on the query and the fragment. It is a file, because the security policy forbids inline ones.
const SCRIPT: &str = "location.replace(document.currentScript.dataset.to+location.search+location.hash)\n";

/// The pages at one language's old addresses, and their script. Empty if it has no old address.
pub fn files(Renderer { site, language, assets, templates, .. }: &mut Renderer) -> Result<Output, Diagnostic> {
    let script = assets.insert(SCRIPT_NAME, SCRIPT);
    let mut files = Output::new();
    for page in language.pages.values() {
        for old in page.old_addresses() {
            let data = json!({
                "language": language.tag(),
                "title": page.title(),
                "href": address::href(old, &page.address),
                "url": site.url(page),
                "script": address::href(old, &script.address),
            });
            files.insert(old.to_owned(), minify(&templates.render_data("redirect.html", old, &data)?).into());
        }
    }
    if !files.is_empty() {
        files.insert(script.address.clone(), script.bytes.clone().into());
    }
    Ok(files)
}
