//! `listing`: a file of the site as numbered, coloured code, whole or in part.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::json;

use crate::address;
use crate::site::Target;
use crate::source::yaml;
use crate::typeset::code::highlight;
use crate::widgets::{Context, Fault, Widget};

const MAX_LINES: usize = 2000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Listing {
    /// A path, written as in a link.
    file: String,
    lines: Option<String>,
}

impl Widget for Listing {
    const NAME: &str = "listing";
    const ASSETS: &[&str] = &["listing.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let path = match context.site.resolve(&self.file, context.page) {
            Ok(Target::File(path, _)) => path,
            Ok(Target::Page(..)) => {
                let fault = Fault::new(format!("`{}` is a page", self.file)).key("file");
                return Err(fault.help("a listing shows a file that is published as it is, such as a program"));
            }
            Ok(Target::Static(_)) => {
                let fault = Fault::new(format!("`{}` is in templates/static/", self.file)).key("file");
                return Err(fault.help("move it to content/, beside the page"));
            }
            Err(diagnostic) => return Err(Fault::from(diagnostic).key("file")),
        };
        let code = read(path, context)?;
        let count = code.lines().count();
        let range = self.lines.as_deref().map_or(Ok(1..=count), |typed| parse_lines(typed, count))?;
        if range.clone().count() > MAX_LINES {
            let fault = Fault::new(format!("this listing is longer than the limit of {MAX_LINES} lines"));
            return Err(fault.help("show part of it with `lines: 1-40`, and link to the file"));
        }

        let name = address::file_name(path);
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        // The whole file is coloured, because an excerpt may start inside a comment or a string.
        let coloured = highlight(&code, &extension.to_lowercase(), &context.site.memos.coloured_code);
        let numbered = (1..).zip(coloured.lines()).filter(|(number, _)| range.contains(number));
        let lines: Vec<_> = numbered.map(|(number, html)| json!({ "number": number, "html": html })).collect();
        if self.lines.is_some() {
            return context.render("excerpt", &json!({ "lines": lines }));
        }
        // A `data:` URL, because on `file://` a browser ignores `download` on a link to a file, and opens the file.
        let href = format!("data:application/octet-stream,{}", address::encode(&code));
        context.render("listing", &json!({ "name": name, "href": href, "lines": lines }))
    }
}

fn read(path: &str, context: &Context) -> Result<String, Fault> {
    let source = context.site.content.text(path, &mut Vec::new());
    source.map(|source| source.text.clone()).ok_or_else(|| {
        Fault::new(format!("`{path}` is not a text file, or is too large to show"))
            .key("file")
            .help("link to it instead, or save it as UTF-8")
    })
}

/// `4-11`, or `4` alone, in a file of `count` lines.
fn parse_lines(typed: &str, count: usize) -> Result<RangeInclusive<usize>, Fault> {
    yaml::range(typed).filter(|range| *range.start() >= 1 && *range.end() <= count).ok_or_else(|| {
        Fault::new(format!("`{typed}` is not a range of this file's lines"))
            .key("lines")
            .help(format!("write the first and the last, from 1 to {count}, as in `lines: 1-{count}`"))
    })
}
