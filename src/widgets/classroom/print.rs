//! `print`: a button that prints the page.

use serde::Deserialize;
use serde_json::json;

use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {}

impl Widget for Print {
    const NAME: &str = "print";
    const ASSETS: &[&str] = &["activities.css", "print.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        context.render("print", &json!({}))
    }
}
