//! `embed-form` writes an iframe snippet for the board, and `download` offers the site as one file.

use hanoi_engine::Variant;
use serde::Deserialize;
use serde_json::json;

use crate::widgets::{Context, Fault, Widget};

/// The key of the page that holds a board alone.
const EMBED_PAGE: &str = "embed";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EmbedForm {}

impl Widget for EmbedForm {
    const NAME: &str = "embed-form";
    const ASSETS: &[&str] = &["activities.css", "embed.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if context.site.is_left_out(EMBED_PAGE) {
            return Ok(String::new());
        }
        let (_, page) = context.site.find(context.language, EMBED_PAGE).ok_or_else(|| {
            Fault::new("this site has no page to embed")
                .help(format!("add {EMBED_PAGE}.md, with `layout: bare` and a `board` that has `mode: embed`"))
        })?;
        let data = json!({
            "id": context.unique_id("embed-snippet"),
            "sizes": Vec::from_iter(1..=*Variant::Classic.board_discs().end()),
            "href": context.href(&page.address),
            "published": context.site.base_url.as_ref().map(|base| base.join(&page.address)),
        });
        context.render("embed-form", &data)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Download {}

impl Widget for Download {
    const NAME: &str = "download";

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        context.render("download", &json!({}))
    }
}
