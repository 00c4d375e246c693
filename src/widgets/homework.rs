//! Homework with no server: `homework` is the student's page, `results` the teacher's, and the handout links them.

use hanoi_engine::game::Mode;
use serde::Deserialize;
use serde_json::json;

use super::play::Board;
use super::{Context, Fault, Widget, problems};
use crate::site::Page;

/// The keys of the pages that hold the two widgets.
const HOMEWORK_PAGE: &str = "homework";
const RESULTS_PAGE: &str = "results";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Homework {}

impl Widget for Homework {
    const NAME: &str = "homework";
    const ASSETS: &[&str] = &["activities.css", "homework.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        draw_with_bank("homework/student", context)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Results {}

impl Widget for Results {
    const NAME: &str = "results";
    const ASSETS: &[&str] = &["activities.css", "results.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        draw_with_bank("homework/results", context)
    }
}

/// Both pages can show any problem of the bank, replay a game on a board, and run a lab's programs.
fn draw_with_bank(template: &str, context: &mut Context) -> Result<String, Fault> {
    let board = Board { mode: Mode::Display, ..Board::default() }.html(context)?;
    let kit = problems::kit(context);
    for page in &context.bank.activity_pages {
        context.uses.borrow(&page.uses);
    }
    context.render(template, &json!({ "kit": kit, "board": board }))
}

/// The panel that turns the builder's selection into a link to the students' page. It holds that page.
pub struct Handout<'a>(&'a Page);

impl<'a> Handout<'a> {
    /// `None` if the site has no page for students.
    pub fn to_student_page(context: &Context<'a>) -> Option<Self> {
        context.site.find(context.language, HOMEWORK_PAGE).map(|(_, page)| Self(page))
    }
}

impl Widget for Handout<'_> {
    const NAME: &'static str = "handout";
    const ASSETS: &'static [&'static str] = &["homework.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let Self(page) = self;
        let data = json!({
            "choice": context.unique_id("homework-mode"),
            "href": context.href(&page.address),
            "published": context.site.base_url.as_ref().map(|base| base.join(&page.address)),
            "can_keep": context.site.keep_offline,
            "menu_title": page.short_title(),
            "results": context.link(RESULTS_PAGE),
        });
        context.render("homework/handout", &data)
    }
}
