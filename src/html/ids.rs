//! Renames the ids in a piece of HTML, so that it can share a document with other pieces.

use std::collections::HashSet;

use super::{Attribute, Tag, replace, tags};

/// The attributes that hold an id, or a list of them.
const OF_IDS: [&str; 8] =
    ["id", "for", "list", "form", "headers", "aria-labelledby", "aria-describedby", "aria-controls"];

/// `html` with `prefix` before each id and each reference to one. `prefix` is written as it is, so escape it first.
pub fn prefix_ids(html: &str, prefix: &str) -> String {
    let attributes = tags(html).flat_map(|tag| {
        let is_grouped = is_grouped_by_name(&tag);
        tag.attributes().filter(move |attribute| is_grouped || attribute.name != "name")
    });
    let attributes: Vec<_> = attributes.collect();
    let ids: HashSet<_> = attributes.iter().filter(|found| found.name == "id").map(|found| found.value).collect();
    let renamed = |id: &str| ids.contains(id).then(|| format!("{prefix}{id}"));
    let edit = |&Attribute { name, value, ref span }: &Attribute| {
        let value = match name {
            "name" => format!("{prefix}{value}"),
            "href" | "xlink:href" => format!("#{}", renamed(value.strip_prefix('#')?)?),
            _ if OF_IDS.contains(&name) => {
                let each = value.split_ascii_whitespace().map(|id| renamed(id).unwrap_or_else(|| id.to_owned()));
                each.collect::<Vec<_>>().join(" ")
            }
            _ => format!("url(#{})", renamed(value.strip_prefix("url(#")?.strip_suffix(')')?)?),
        };
        Some((span.clone(), format!("{name}=\"{}\"", value.replace('"', "&quot;"))))
    };
    replace(html, attributes.iter().filter_map(edit))
}

/// Of the radio buttons with one name, only one in a document can be checked.
fn is_grouped_by_name(tag: &Tag) -> bool {
    tag.is("input") && tag.attribute("type") == Some("radio")
}
