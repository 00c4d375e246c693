//! `print`: a button that prints the page, or only the section that it is in.

use serde::Deserialize;
use serde_json::json;

use crate::source::yaml;
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {
    #[serde(default, deserialize_with = "yaml::flag")]
    section: bool,
}

impl Widget for Print {
    const NAME: &str = "print";
    const ASSETS: &[&str] = &["activities.css", "print.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        context.render("print", &json!({ "section": self.section }))
    }
}
