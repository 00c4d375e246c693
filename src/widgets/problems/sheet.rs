//! `sheet`: the first versions of some problems on paper, and their key.

use serde::Deserialize;

use super::named;
use super::sheets::Sheets;
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    pages: Vec<String>,
    title: Option<String>,
}

impl Widget for Sheet {
    const NAME: &str = "sheet";

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let problems = named(&self.pages, context)?;
        let title = self.title.unwrap_or_else(|| context.page.title().to_owned());
        Sheets { problems, title, ..Sheets::default() }.html(context)
    }
}
