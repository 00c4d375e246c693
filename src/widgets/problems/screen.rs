//! `problems`: some problems to answer on screen, or the list of them all.

use serde::Deserialize;
use serde_json::json;

use super::definition::yes;
use super::{Shown, kit_for, named};
use crate::source::yaml;
use crate::widgets::bank::Problem;
use crate::widgets::{Context, Fault, Widget};

/// The page that lists the bank, if the site has it.
const LIST: &str = "problems";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Problems {
    pages: Option<Vec<String>>,
    #[serde(default = "yes", deserialize_with = "yaml::flag")]
    titles: bool,
    #[serde(default = "yes", deserialize_with = "yaml::flag")]
    another: bool,
}

impl Widget for Problems {
    const NAME: &str = "problems";
    const ASSETS: &[&str] = &["activities.css"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        match &self.pages {
            Some(pages) => self.show(&named(pages, context)?, context),
            None => List.html(context),
        }
    }
}

impl Problems {
    fn show(&self, problems: &[&Problem], context: &mut Context) -> Result<String, Fault> {
        let data = json!({
            "kit": kit_for(problems.iter().copied(), &[], context) + &context.bank.excerpt(problems),
            "problems": problems.iter().map(|problem| Shown::new(problem, context)).collect::<Vec<_>>(),
            "titles": self.titles,
            "another": self.another,
        });
        context.render("problems/screen", &data)
    }
}

/// The body of a problem's own page.
pub fn own_page(problem: &Problem, context: &mut Context) -> Result<String, Fault> {
    let bank = context.bank;
    let listed = bank.all().filter(|other| bank.lists(other));
    let next = listed.skip_while(|other| other.key != problem.key).nth(1);
    let data = json!({
        "level": problem.level,
        "topic": problem.topic,
        "listed": bank.lists(problem),
        "problem": Problems { pages: None, titles: false, another: true }.show(&[problem], context)?,
        "list": context.link(LIST),
        "next": next.map(|next| json!({ "title": next.title, "href": context.href(&next.address) })),
    });
    context.render("problems/page", &data)
}

/// Every problem, with the reader's progress.
struct List;

impl Widget for List {
    const NAME: &str = "progress";
    const ASSETS: &[&str] = &["progress.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let listed: Vec<_> = context.bank.all().filter(|problem| context.bank.lists(problem)).collect();
        let entry = |problem: &&Problem| {
            json!({
                "key": problem.key,
                "title": problem.title,
                "fingerprint": problem.fingerprint,
                "href": context.href(&problem.address),
            })
        };
        let topic = |problems: &[&Problem]| json!({ "name": problems[0].topic, "problems": problems.iter().map(entry).collect::<Vec<_>>() });
        let level = |problems: &[&Problem]| {
            let topics: Vec<_> = problems.chunk_by(|left, right| left.topic == right.topic).map(topic).collect();
            json!({ "name": problems[0].level, "count": problems.len(), "topics": topics })
        };
        let mut levels: Vec<_> = listed.chunk_by(|left, right| left.level == right.level).map(level).collect();
        for level in &mut levels {
            level["id"] = context.unique_id(level["name"].as_str().unwrap_or_default()).into();
        }
        context.render("problems/list", &json!({ "levels": levels }))
    }
}
