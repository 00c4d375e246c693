//! `keep`: the button that keeps this language on the reader's device.

use serde::Deserialize;
use serde_json::json;

use crate::widgets::{Context, Fault, Widget};

/// Stands for the size of the download, which is known only once every page is finished.
pub const KEPT_SIZE: &str = "hanoi-kept-size";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Keep {}

impl Widget for Keep {
    const NAME: &str = "keep";

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        button(context)
    }
}

/// Empty if the site cannot be kept.
pub fn button(context: &Context) -> Result<String, Fault> {
    if context.site.keep_offline { context.render("keep", &json!({ "size": KEPT_SIZE })) } else { Ok(String::new()) }
}
