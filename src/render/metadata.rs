//! What search engines and hosts read: the sitemap, robots.txt, `.nojekyll`, and a page's questions and answers.

use serde_json::json;

use super::Output;
use crate::diagnostic::Diagnostic;
use crate::html;
use crate::markdown::Section;
use crate::site::{Language, Page, SEARCH, Site};

pub const SITEMAP: &str = "sitemap.xml";
const LARGEST_MIB: u64 = 25;

pub fn site_files(site: &Site) -> Output {
    // Without it, GitHub Pages runs the site through Jekyll.
    let mut files = vec![(".nojekyll", String::new())];
    if let Some(base) = &site.base_url {
        files.push(("robots.txt", format!("User-agent: *\nAllow: /\n\nSitemap: {}\n", base.join(SITEMAP))));
        files.push((SITEMAP, sitemap(site)));
    }
    files.into_iter().map(|(address, text)| (address.to_owned(), text.into())).collect()
}

/// Warns of each file that Cloudflare Pages would refuse. GitHub refuses one of 100 MiB.
pub fn too_large_for_hosts(output: &Output) -> impl Iterator<Item = Diagnostic> {
    output.iter().filter(|(_, file)| file.size() > LARGEST_MIB << 20).map(|(address, _)| {
        let message =
            format!("the published file `{address}` is larger than {LARGEST_MIB} MiB, which some hosts refuse");
        Diagnostic::warning(message).help("make it smaller, or publish it elsewhere and link to it")
    })
}

/// The page's FAQ as JSON-LD. Empty if it has none.
pub fn questions(sections: &[Section]) -> String {
    let question = |Section { heading, text }: &Section| {
        let name = &heading.as_ref().filter(|heading| heading.is_question)?.text;
        Some(json!({ "@type": "Question", "name": name, "acceptedAnswer": { "@type": "Answer", "text": text } }))
    };
    let questions: Vec<_> = sections.iter().filter_map(question).collect();
    if questions.is_empty() {
        return String::new();
    }
    html::script_json(&json!({ "@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions }))
}

fn sitemap(site: &Site) -> String {
    let url = |page: &Page| html::escape(&site.url(page).unwrap_or_default());
    let mut xml = String::from(concat!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n",
        "<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\" xmlns:xhtml=\"http://www.w3.org/1999/xhtml\">\n"
    ));
    for (_, page) in site.pages().filter(|(_, page)| page.is_listed() && page.key != SEARCH) {
        let alternate = |language: &Language| {
            let (tag, href) = (html::escape(language.tag()), url(language.pages.get(&page.key)?));
            Some(format!("<xhtml:link rel=\"alternate\" hreflang=\"{tag}\" href=\"{href}\"/>"))
        };
        let alternates: String = site.languages.iter().filter_map(alternate).collect();
        xml += &format!("<url><loc>{}</loc>{alternates}</url>\n", url(page));
    }
    xml + "</urlset>\n"
}
