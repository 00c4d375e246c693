//! Gives each picture its dimensions, so that the page does not shift as it loads.

use crate::address::Reference;
use crate::html::{self, Tag};
use crate::picture::Size;
use crate::widgets::Context;

/// Runs on the rendered body, so that it covers pictures written in both Markdown and HTML.
pub fn add_sizes(body: String, context: &Context) -> String {
    if memchr::memmem::find(body.as_bytes(), b"<img").is_none() {
        return body;
    }
    let edit = |tag: Tag| {
        let source = html::unescape(tag.attribute("src")?);
        let size = context.site.pictures.size(&Reference::internal(&source)?.target(&context.page.address)?)?;
        let after_name = tag.span.start + "<img".len();
        Some((after_name..after_name, missing_attributes(&tag, size)?))
    };
    html::replace(&body, html::tags(&body).filter(|tag| tag.is("img")).filter_map(edit))
}

/// Keeps a width or height that the author set, and computes the other from the aspect ratio.
fn missing_attributes(tag: &Tag, Size { width, height }: Size) -> Option<String> {
    let scaled = |chosen: &str, side: usize, other: usize| {
        let chosen: u32 = chosen.trim_end_matches("px").parse().ok()?;
        Some((f64::from(chosen) * other as f64 / side as f64).round())
    };
    match (tag.attribute("width"), tag.attribute("height")) {
        // A style may set one length, and an attribute for the other would then distort the picture.
        _ if tag.attribute("style").is_some_and(|style| style.contains("height")) => None,
        (None, None) => Some(format!(" width=\"{width}\" height=\"{height}\"")),
        (Some(chosen), None) => Some(format!(" height=\"{}\"", scaled(chosen, width, height)?)),
        (None, Some(chosen)) => Some(format!(" width=\"{}\"", scaled(chosen, height, width)?)),
        (Some(_), Some(_)) => None,
    }
}
