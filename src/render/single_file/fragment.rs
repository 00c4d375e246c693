//! The fragments that name a page of the single file, and a place in it.

use crate::{address, html};

pub fn page_id(key: &str) -> String {
    format!("page={}", address::encode(key))
}

/// Escapes a fragment for an attribute. It differs from a prefixed id, since `web/site/offline-pages.ts` removes every prefix.
pub fn escape_fragment(fragment: &str) -> String {
    html::escape(fragment).replace("&amp;", "&#38;")
}
