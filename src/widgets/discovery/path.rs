//! `discovery`: turns the rest of its page into steps. The script finds them by their headings.

use serde::Deserialize;
use serde_json::json;

use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Path {}

impl Widget for Path {
    const NAME: &str = "discovery";
    const ASSETS: &[&str] = &["activities.css", "discovery.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if !context.claim_id("discovery-path") {
            let fault = Fault::new("a page can be only one path");
            return Err(fault.help("keep the first `discovery` block, above the first heading"));
        }
        super::render("path", json!({}), context)
    }
}
