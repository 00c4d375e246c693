//! `worksheet`: a student's page, its key, and the templates that the browser fills for a class set.

use hanoi_engine::exercise::{Level, MAX_COPIES, Scramble, single_sheet};
use serde::Deserialize;
use serde_json::{Value, json};

use super::questions;
use crate::widgets::notation::step;
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worksheet {
    level: Option<String>,
}

impl Widget for Worksheet {
    const NAME: &str = "worksheet";
    const ASSETS: &[&str] = &["activities.css", "classroom.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let level = self.level.as_deref().map_or(Ok(Level::Middle), level_named)?;
        let choice = context.unique_id("print-choice");

        let puzzles = single_sheet(level);
        let base_url = context.site.base_url.as_ref();
        let board = base_url.zip(context.language.home()).map(|(base, home)| base.join(&home.address));
        let questions = questions::of(level, context.strings());
        let sheet = |role: &str| {
            let data = json!({
                "level": level.name(),
                "role": role,
                "key": role == "key",
                "q": questions,
                "puzzles": puzzles.map(puzzle),
                "starts": puzzles.map(|puzzle| puzzle.start.to_string()),
                "total": level.total_moves(),
                "boxes_per_row": level.longest_puzzle().div_ceil(2),
                "board": board,
            });
            context.render("sheet/sheet", &data)
        };
        let levels = Level::ALL.into_iter().filter_map(|other| {
            let href = context.link(page_of(other))?;
            Some(json!({ "name": other.name(), "href": href }))
        });
        let data = json!({
            "level": level.name(),
            "levels": levels.collect::<Vec<_>>(),
            "choice": choice,
            "most_copies": MAX_COPIES,
            "answers_per_page": answers_per_page(level),
            "student": sheet("student")?,
            "answer_key": sheet("key")?,
            "blank": sheet("template")?,
        });
        context.render("worksheet", &data)
    }
}

fn level_named(name: &str) -> Result<Level, Fault> {
    let names = Level::ALL.map(Level::name);
    Level::from_name(name).ok_or_else(|| {
        let fault = Fault::new(format!("there is no worksheet level `{name}`")).key("level");
        fault.suggest(name, names, format!("the levels are {}", names.join(", ")))
    })
}

/// The key of the page that a level's button leads to.
fn page_of(level: Level) -> &'static str {
    match level {
        Level::Primary => "worksheet-primary",
        Level::Middle => "worksheet",
        Level::Advanced => "worksheet-advanced",
    }
}

/// How many copies' solutions fit on a page. The advanced ones take two or three lines each.
fn answers_per_page(level: Level) -> usize {
    match level {
        Level::Primary => 20,
        Level::Middle => 16,
        Level::Advanced => 10,
    }
}

fn puzzle(puzzle: Scramble) -> Value {
    json!({
        "position": puzzle.start.to_string(),
        "svg": puzzle.diagram().to_string(),
        "minimum": puzzle.minimum(),
        "moves": puzzle.solution().map(step).collect::<Vec<_>>(),
        "reasons": puzzle.costs().map(|(reason, _)| step(reason)).collect::<Vec<_>>(),
        "costs": puzzle.costs().map(|(_, cost)| cost).collect::<Vec<_>>(),
    })
}
