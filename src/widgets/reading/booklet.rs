//! `booklet`: some pages as one document, with a cover and contents. `render/paper/booklet.rs` fills in the chapters.

use hanoi_engine::{Peg, Position};
use serde::Deserialize;
use serde_json::json;

use super::{Link, find_page, is_left_out};
use crate::address;
use crate::widgets::{Context, Fault, Widget, figures};

/// The attribute of the element that a chapter goes in. Its value is the page's key.
pub const CHAPTER_SLOT: &str = "data-chapter";
const MOST_CHAPTERS: usize = 50;
const COVER_DISCS: u8 = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Booklet {
    pages: Vec<String>,
}

impl Widget for Booklet {
    const NAME: &str = "booklet";
    const ASSETS: &[&str] = &["activities.css", "print.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if context.values.is_some() {
            return Err(Fault::new("a problem cannot hold a booklet").help("put it on a page of its own"));
        }
        if !(1..=MOST_CHAPTERS).contains(&self.pages.len()) {
            return Err(Fault::new(format!("a booklet has from 1 to {MOST_CHAPTERS} pages")).key("pages"));
        }
        let mut chapters = Vec::new();
        for typed in &self.pages {
            if is_left_out(typed, context) {
                continue;
            }
            let (page, Link { foreign, .. }) = find_page(typed, context)?;
            let id = chapter_id(&page.key);
            if !context.claim_id(&id) {
                return Err(
                    Fault::new(format!("the page `{}` is in a booklet on this page already", page.key)).key("pages")
                );
            }
            chapters.push(json!({ "key": page.key, "id": id, "title": page.title(), "foreign": foreign }));
        }
        let tower = Position::tower(COVER_DISCS, Peg::A).map(|tower| figures::picture(tower, context)).transpose()?;
        let data = json!({
            "title": context.page.title(),
            "description": context.page.settings.description,
            "site_title": context.language.site_title,
            "picture": tower,
            "chapters": chapters,
        });
        context.render("booklet", &data)
    }
}

pub fn chapter_id(key: &str) -> String {
    format!("chapter-{}", address::slug(key, ""))
}
