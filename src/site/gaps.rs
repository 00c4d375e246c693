//! Reports a missing home page, and missing translations.

use super::{HOME, Site};
use crate::diagnostic::Diagnostic;

pub fn report(site: &Site, diagnostics: &mut Vec<Diagnostic>) {
    untranslated(site, diagnostics);
    let first = &site.languages[0];
    let fix = format!("write content/{}/{HOME}.md", first.code);
    if site.pages().next().is_none() {
        diagnostics.push(Diagnostic::error("the site has no page to publish").help(fix));
    } else if !first.pages.values().any(|page| page.address == "index.html") {
        diagnostics.push(Diagnostic::warning("the site has no home page").help(fix));
    }
}

fn untranslated(site: &Site, diagnostics: &mut Vec<Diagnostic>) {
    for (language, page) in site.pages() {
        for other in site.published_languages().filter(|other| !other.pages.contains_key(&page.key)) {
            let path = format!("{}{}", other.code, &page.path[language.code.len()..]);
            let advice = Diagnostic::advice(format!("this page has no translation in `{}`", other.code));
            diagnostics.push(advice.at(&page.document.source, 0..0).help(format!("write content/{path}")));
        }
    }
}
