//! `sheet`: the first versions of some problems on paper, and their key.

use hanoi_engine::problem::fingerprint_of_all;
use serde::Deserialize;
use serde_json::json;

use super::{Shown, named};
use crate::widgets::{Context, Fault, Widget};

/// The page that makes a set for a class, if the site has it.
const BUILDER: &str = "builder";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pages: Vec<String>,
    title: Option<String>,
}

impl Widget for Sheet {
    const NAME: &str = "sheet";
    const ASSETS: &[&str] = &["activities.css", "sheets.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let problems = named(&self.pages, context)?;
        problems.iter().for_each(|problem| context.uses.add(problem.local.uses.all()));
        let keys: Vec<_> = problems.iter().map(|problem| crate::address::encode(&problem.key)).collect();
        let data = json!({
            "choice": context.unique_id("print-choice"),
            "title": self.title.as_deref().unwrap_or(context.page.title()),
            "fingerprint": fingerprint_of_all(problems.iter().map(|problem| problem.fingerprint.as_str())),
            "problems": problems.iter().map(|problem| Shown::new(problem, context)).collect::<Vec<_>>(),
            "builder": context.link(BUILDER).map(|href| format!("{href}#problems={}", keys.join(","))),
        });
        context.render("problems/sheet", &data)
    }
}
