//! What a page needs to stand alone on paper. These edit the rendered page, so they work with any layout.

pub mod answers;
pub mod booklet;
pub mod pdf_links;
mod still;

use crate::html;
use crate::site::{Language, Page, Site};

/// Adds `answers` and the page's address to the end of its `<main>`. Both show only on paper.
pub fn add_ending(mut html: String, answers: &str, site: &Site, language: &Language, page: &Page) -> String {
    let address = match site.url(page) {
        Some(url) => format!("<p class=\"page-address on-paper\">{}</p>", html::escape(&url)),
        None => {
            let guess = html::escape(&format!("{} · {}", language.site_title, page.address));
            format!("<p class=\"page-address on-paper\" data-guess>{guess}</p>")
        }
    };
    if let Some(end) = html.rfind("</main>").or_else(|| html.rfind("</body>")) {
        html.insert_str(end, &format!("{answers}{address}"));
    }
    html
}
