//! Homework with no server: `homework` is the student's page, `results` the teacher's, and the handout links them.

use hanoi_engine::game::Mode;
use serde::Deserialize;
use serde_json::json;

use super::play::Board;
use super::{Activity, Context, Fault, Kind, Widget, problems};

pub const WIDGETS: &[Kind] = &[Kind::of::<Homework>("homework"), Kind::of::<Results>("results")];

/// The keys of the pages that hold the two widgets.
const HOMEWORK_PAGE: &str = "homework";
const RESULTS_PAGE: &str = "results";
const SCRIPT: &str = "homework";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Homework {}

impl Widget for Homework {
    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        draw_with_bank("homework/student", context)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Results {}

impl Widget for Results {
    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        draw_with_bank("homework/results", context)
    }
}

/// Both pages can show any problem of the bank, and replay a game on a board.
fn draw_with_bank(template: &str, context: &mut Context) -> Result<String, Fault> {
    let board = Board { mode: Mode::Display, ..Board::default() }.html(context)?;
    let kit = problems::kit(context)?;
    context.need_script(SCRIPT);
    context.render(template, &json!({ "kit": kit, "board": board }))
}

/// The panel that turns the builder's selection into a link for students. Empty if the site has no page for them.
pub fn handout(context: &mut Context) -> Result<String, Fault> {
    let Some((_, page)) = context.site.find(context.language, HOMEWORK_PAGE) else { return Ok(String::new()) };
    context.need_script_after_bank(SCRIPT);
    context.need_styles(Activity::Homework);
    let data = json!({
        "choice": context.unique_id("homework-mode"),
        "href": context.href(&page.address),
        "published": context.site.base_url.as_ref().map(|base| base.join(&page.address)),
        "menu_title": page.short_title(),
        "results": context.link(RESULTS_PAGE),
    });
    context.render("homework/handout", &data)
}
