//! `builder`: the form with which a teacher makes sheets and tests from the bank. The script does the rest.

use serde::Deserialize;
use serde_json::json;

use super::homework::Handout;
use super::problems::sheets::Sheets;
use super::problems::{kit, named};
use super::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Builder {
    #[serde(default)]
    selections: Vec<Selection>,
}

/// A ready-made list to start from.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Selection {
    title: String,
    #[serde(default)]
    description: String,
    pages: Vec<String>,
}

impl Widget for Builder {
    const NAME: &str = "builder";
    const ASSETS: &[&str] = &["activities.css", "builder.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let mut selections = Vec::new();
        for Selection { title, description, pages } in &self.selections {
            let keys: Vec<_> = named(pages, context)?.iter().map(|problem| problem.key.as_str()).collect();
            if !keys.is_empty() {
                selections.push(json!({ "title": title, "description": description, "keys": keys }));
            }
        }
        let kit = kit(context);
        let data = json!({
            "kit": kit,
            "selections": selections,
            "sheets": Sheets::default().html(context)?,
            "handout": Handout::to_student_page(context).map(|handout| handout.html(context)).transpose()?,
        });
        context.render("paper/builder", &data)
    }
}
