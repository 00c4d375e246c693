//! `tabs`: a row of short links between related pages, with the current one marked.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::json;

use super::{find_page, is_left_out, no_pages};
use crate::widgets::{Context, Fault, Widget};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tabs {
    /// What the pages differ in, for screen readers.
    label: String,
    /// Each page's key and the text of its link.
    #[serde(deserialize_with = "in_order")]
    pages: Vec<(String, String)>,
}

impl Widget for Tabs {
    const NAME: &str = "tabs";

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if self.pages.is_empty() {
            return Err(no_pages());
        }
        let tab = |(key, text): &(String, String)| {
            let (page, link) = find_page(key, context)?;
            Ok(json!({ "text": text, "link": link, "is_current": page.key == context.page.key }))
        };
        let kept = self.pages.iter().filter(|(key, _)| !is_left_out(key, context));
        let tabs = kept.map(tab).collect::<Result<Vec<_>, Fault>>()?;
        if tabs.is_empty() {
            return Ok(String::new());
        }
        context.render("tabs", &json!({ "label": self.label, "tabs": tabs }))
    }
}

/// Reads a map without sorting its keys.
fn in_order<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<(String, String)>, D::Error> {
    struct Entries;
    impl<'de> Visitor<'de> for Entries {
        type Value = Vec<(String, String)>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("one indented `key: text` line for each page")
        }

        fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    deserializer.deserialize_map(Entries)
}
