//! A sheet and its key, with the buttons that print and save them. `sheet`, `worksheet` and `builder` all show this.

use hanoi_engine::problem::fingerprint_of_all;
use serde_json::json;

use super::Shown;
use crate::address;
use crate::widgets::bank::Problem;
use crate::widgets::play::Board;
use crate::widgets::{Context, Fault, WORD_WRITER, Widget};

/// The page that changes a sheet, if the site has it.
const BUILDER: &str = "builder";

#[derive(Default)]
pub struct Sheets<'a> {
    /// Empty if a script makes every sheet.
    pub problems: Vec<&'a Problem>,
    pub title: String,
    /// Whether the rules in the header also state the aim of the game.
    pub states_aim: bool,
    /// HTML that goes between the buttons and the sheets.
    pub form: String,
}

impl Widget for Sheets<'_> {
    const NAME: &'static str = "sheets";
    const ASSETS: &'static [&'static str] = &["activities.css", "sheets.js", WORD_WRITER];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let Self { problems, title, states_aim, form } = self;
        // On paper a board is a picture, so its script is not needed.
        let assets = problems.iter().flat_map(|problem| problem.local.uses.all());
        context.uses.add(&assets.copied().filter(|name| !Board::ASSETS.contains(name)).collect::<Vec<_>>());

        let keys: Vec<_> = problems.iter().map(|problem| address::encode(&problem.key)).collect();
        let to_builder =
            |href| format!("{href}#problems={}&original=on&title={}", keys.join(","), address::encode(&title));
        let home = context.site.base_url.as_ref().zip(context.language.home());
        let data = json!({
            "choice": context.unique_id("print-choice"),
            "title": title,
            "states_aim": states_aim,
            "form": form,
            "fingerprint": fingerprint_of_all(problems.iter().map(|problem| problem.fingerprint.as_str())),
            "problems": problems.iter().map(|problem| Shown::new(problem, context)).collect::<Vec<_>>(),
            "starts": starts(&problems),
            "builder": context.link(BUILDER).filter(|_| !problems.is_empty()).map(to_builder),
            "board": home.map(|(base, home)| base.join(&home.address)),
        });
        context.render("paper/sheets", &data)
    }
}

/// The starting position of each puzzle on the sheet.
fn starts(problems: &[&Problem]) -> String {
    let puzzles = problems.iter().flat_map(|problem| &problem.local.first.puzzles);
    puzzles.map(|puzzle| puzzle.from.as_str()).collect::<Vec<_>>().join(" ")
}
