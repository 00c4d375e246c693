//! The PDFs that `build --pdf` makes of a page, and the page's links to them. `pdf/` prints them.

use crate::site::{Language, Page};
use crate::{address, html};

const FOLDER: &str = "pdf/";

/// One file to print.
pub struct Pdf {
    /// The output paths of the page and of the file.
    pub page: String,
    pub address: String,
    /// Whether it has the page's answer keys, instead of its students' sheets.
    pub is_key: bool,
}

/// Puts the links under the page's title, and returns the files that they lead to.
pub fn add(html: &mut String, page: &Page, language: &Language) -> Vec<Pdf> {
    let strings = &language.strings;
    let stem = page.address.strip_suffix(".html").unwrap_or(&page.address);
    let pdf = |ending: &str, is_key| Pdf {
        page: page.address.clone(),
        address: format!("{FOLDER}{stem}{ending}.pdf"),
        is_key,
    };
    let files = if html::tags(html).any(|tag| tag.attribute("data-sheet") == Some("key")) {
        let key = format!("-{}", address::slug(strings.get("sheets.key_file"), ""));
        vec![(pdf("", false), "page.pdf_sheet"), (pdf(&key, true), "page.pdf_key")]
    } else {
        vec![(pdf("", false), "page.pdf")]
    };
    let link = |(pdf, label): &(Pdf, &str)| {
        let (href, label) = (address::href(&page.address, &pdf.address), html::escape(strings.get(label)));
        format!("<a class=\"button\" href=\"{href}\" download>{label}</a> ")
    };
    let links =
        format!("<p class=\"no-print\" data-pdfs data-site-only>{}</p>", files.iter().map(link).collect::<String>());
    let body_start = || html::tags(html).find(|tag| tag.is("body")).map(|tag| tag.span.end);
    if let Some(place) = html::title_end(html).or_else(body_start) {
        html.insert_str(place, &links);
    }
    files.into_iter().map(|(pdf, _)| pdf).collect()
}
