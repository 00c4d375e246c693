//! `builder`: the form with which a teacher makes sheets and tests from the bank. The script does the rest.

use serde::Deserialize;
use serde_json::json;

use super::{kit, named};
use crate::widgets::{Activity, Context, Fault, Widget, homework};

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
    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let mut selections = Vec::new();
        for Selection { title, description, pages } in &self.selections {
            let keys: Vec<_> = named(pages, context)?.iter().map(|problem| problem.key.as_str()).collect();
            if !keys.is_empty() {
                selections.push(json!({ "title": title, "description": description, "keys": keys }));
            }
        }
        let kit = kit(context)?;
        // For its strings, which are the words on the paper.
        context.need_script("sheets");
        context.need_script("builder");
        context.need_styles(Activity::Classroom);
        let data = json!({
            "kit": kit,
            "selections": selections,
            "choice": context.unique_id("print-choice"),
            "handout": homework::handout(context)?,
        });
        context.render("problems/builder", &data)
    }
}
