//! `cards`: links to pages, each with its short title and description.

use serde::Deserialize;
use serde_json::json;

use super::{find_page, is_left_out, no_pages};
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    pages: Vec<String>,
}

impl Widget for Cards {
    const NAME: &str = "cards";

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if self.pages.is_empty() {
            return Err(no_pages());
        }
        let card = |key: &String| {
            let (page, link) = find_page(key, context)?;
            Ok(json!({ "title": page.short_title(), "description": page.settings.description, "link": link }))
        };
        let kept = self.pages.iter().filter(|key| !is_left_out(key, context));
        let cards = kept.map(card).collect::<Result<Vec<_>, Fault>>()?;
        if cards.is_empty() {
            return Ok(String::new());
        }
        context.render("cards", &json!({ "cards": cards }))
    }
}
