//! `cards`: links to pages, each with its short title and description.

use serde::Deserialize;
use serde_json::json;

use super::{find_page, no_pages};
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cards {
    pages: Vec<String>,
}

impl Widget for Cards {
    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if self.pages.is_empty() {
            return Err(no_pages());
        }
        let card = |key: &String| {
            let (page, link) = find_page(key, context)?;
            Ok(json!({ "title": page.short_title(), "description": page.settings.description, "link": link }))
        };
        let cards = self.pages.iter().map(card).collect::<Result<Vec<_>, Fault>>()?;
        context.render("cards", &json!({ "cards": cards }))
    }
}
