//! `worksheet`: a level's questions as a sheet, with the form that makes a set for a class.

use hanoi_engine::exercise::{Level, MAX_COPIES};
use serde::Deserialize;
use serde_json::json;

use super::sheets::Sheets;
use super::{ASSETS, link_table};
use crate::site::place_of_question;
use crate::widgets::bank::Problem;
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worksheet {
    level: Option<String>,
}

impl Widget for Worksheet {
    const NAME: &str = "worksheet";
    const ASSETS: &[&str] = &["classroom.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let level = self.level.as_deref().map_or(Ok(Level::Middle), level_named)?;
        let problems = questions(level, context);
        context.uses.add(ASSETS);
        let strings = context.strings();
        let title =
            format!("{} · {}", strings.get("sheet.title"), strings.get(&format!("sheet.levels.{}", level.name())));
        let form = json!({
            "title": title,
            "kit": link_table(problems.iter().copied(), &[], context) + &context.bank.excerpt(&problems),
            "keys": problems.iter().map(|problem| &problem.key).collect::<Vec<_>>(),
            "most_copies": MAX_COPIES,
        });
        let form = context.render("paper/class-set", &form)?;
        let levels = Level::ALL.into_iter().filter_map(|other| {
            let href = context.link(page_of(other))?;
            Some(json!({ "name": other.name(), "href": href }))
        });
        let levels: Vec<_> = levels.collect();
        let sheets = Sheets { problems, title, states_aim: true, form }.html(context)?;
        context.render("worksheet", &json!({ "level": level.name(), "levels": levels, "sheets": sheets }))
    }
}

/// The level's questions, in the order of their numbers.
fn questions<'a>(level: Level, context: &Context<'a>) -> Vec<&'a Problem> {
    let numbered = context.language.questions.keys().filter_map(|key| {
        let (_, number) = place_of_question(key).filter(|(own, _)| *own == level)?;
        Some((number, context.bank.get(key)?))
    });
    let mut numbered: Vec<_> = numbered.collect();
    numbered.sort_by_key(|(number, _)| *number);
    numbered.into_iter().map(|(_, problem)| problem).collect()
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
