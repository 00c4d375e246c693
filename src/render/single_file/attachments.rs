//! Chooses which pictures and other attachments fit in a single file.

use std::collections::{BTreeMap, HashMap};

use crate::diagnostic::{Diagnostic, short_list};
use crate::render::{Output, styles};
use crate::source::config::BaseUrl;
use crate::source::{Bytes, unreadable};

/// With more, the file would not pass as an e-mail attachment, or open on a cheap phone.
const MOST_MEGABYTES: u64 = 20;

#[derive(Default)]
pub struct Attachments {
    /// The URL that pages use for each file: a `data:` URL if it fits, or else its URL on the published site.
    links: BTreeMap<String, String>,
    /// The contents of the files that stylesheets embed.
    bytes: HashMap<String, Bytes>,
    /// Largest first.
    left_out: Vec<String>,
}

/// How many copies of a file are needed: one for all pages, and one for each style rule that names it.
#[derive(Default)]
pub struct Need {
    pub by_pages: bool,
    pub by_styles: u64,
}

impl Attachments {
    /// Takes the smallest first, so that one video does not crowd out a hundred pictures.
    pub fn choose(needs: &BTreeMap<String, Need>, output: &Output, base: Option<&BaseUrl>) -> Result<Self, Diagnostic> {
        let mut by_size = BTreeMap::new();
        for (address, need) in needs {
            let Some(contents) = output.get(address) else { continue };
            let copies = u64::from(need.by_pages) + need.by_styles;
            by_size.insert((contents.size().saturating_mul(copies), address), (need, contents));
        }
        let mut attachments = Self::default();
        let mut room = MOST_MEGABYTES * 1_000_000;
        for ((size, address), (need, contents)) in by_size {
            let link = if size <= room {
                room -= size;
                let bytes = contents.read().map_err(|error| unreadable(error).in_file(address))?;
                attachments.bytes.extend((need.by_styles > 0).then(|| (address.clone(), bytes.clone())));
                need.by_pages.then(|| styles::data_address(address, &bytes))
            } else {
                attachments.left_out.push(address.clone());
                base.filter(|_| need.by_pages).map(|base| base.join(address))
            };
            attachments.links.extend(link.map(|link| (address.clone(), link)));
        }
        attachments.left_out.reverse();
        Ok(attachments)
    }

    pub fn link(&self, address: &str) -> Option<&str> {
        self.links.get(address).map(String::as_str)
    }

    pub fn bytes(&self, address: &str) -> Option<&[u8]> {
        self.bytes.get(address).map(|bytes| &**bytes)
    }

    pub fn into_links(self) -> BTreeMap<String, String> {
        self.links
    }

    /// Lists the attachments that did not fit in `file`.
    pub fn warning(&self, file: &str, has_base_url: bool) -> Option<Diagnostic> {
        if self.left_out.is_empty() {
            return None;
        }
        let message = format!(
            "the single file `{file}` has room for {MOST_MEGABYTES} MB of attachments, so it leaves out {}",
            short_list(self.left_out.iter().map(String::as_str))
        );
        let help = if has_base_url {
            "it links to the published site for those; to have them offline, make them smaller"
        } else {
            "make them smaller, or set `base_url` in content/site.yaml so that it links to the published site for those"
        };
        Some(Diagnostic::warning(message).help(help))
    }
}
