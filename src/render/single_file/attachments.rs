//! Chooses which pictures and other attachments fit in a single file.

use std::cell::RefCell;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::pieces::Pieces;
use super::rewrite::Inner;
use crate::address;
use crate::diagnostic::{Diagnostic, short_list};
use crate::render::assets::Asset;
use crate::render::{Output, styles};
use crate::source::config::BaseUrl;
use crate::source::{Bytes, unreadable};

/// The size of the finished file. With more, some hosts and most e-mail services would refuse it.
const MOST_MEGABYTES: u64 = 25;
/// More than the start of a `data:` URL and the markup around it, apart from the file's name.
const BYTES_AROUND: u64 = 200;

/// By output path.
pub struct Attachments(BTreeMap<String, Attachment>);

#[derive(Default)]
struct Attachment {
    size: u64,
    is_picture: bool,
    is_download: bool,
    /// The number of style rules that name it. Each needs a copy, while all pages share one.
    rules: u64,
    /// `None` unless it fits.
    bytes: Option<Bytes>,
    /// Its URL on the published site, which pages use if it does not fit.
    published: Option<String>,
}

impl Attachment {
    fn is_in_pages(&self) -> bool {
        self.is_picture || self.is_download
    }

    fn room_needed(&self, address: &str) -> u64 {
        let copy = self.size.div_ceil(3) * 4 + BYTES_AROUND + 3 * address::encode(address).len() as u64;
        copy.saturating_mul(self.rules + u64::from(self.is_in_pages()))
    }
}

impl Attachments {
    /// The files that the pages and the stylesheet use. None is held yet.
    pub fn needed_by(inners: &[Inner], sheet: &Asset, output: &Output, base: Option<&BaseUrl>) -> Self {
        let all = RefCell::new(BTreeMap::<_, Attachment>::new());
        styles::with_files_inside(&sheet.as_style_element(), &sheet.address, |address| {
            all.borrow_mut().entry(address.to_owned()).or_default().rules += 1;
            None
        });
        let mut all = all.into_inner();
        for Inner { pictures, downloads, .. } in inners {
            for address in pictures.union(downloads) {
                let file = all.entry(address.clone()).or_default();
                file.is_picture |= pictures.contains(address);
                file.is_download |= downloads.contains(address);
            }
        }
        all.retain(|address, _| output.contains_key(address));
        for (address, file) in &mut all {
            file.size = output[address].size();
            file.published = base.map(|base| base.join(address));
        }
        Self(all)
    }

    /// Reads those that fit beside `taken` bytes. The smallest go first, so that one video does not crowd out a hundred pictures.
    pub fn fill(&mut self, taken: u64, output: &Output) -> Result<(), Diagnostic> {
        let mut room = (MOST_MEGABYTES * 1_000_000).saturating_sub(taken);
        let mut by_size = Vec::from_iter(&mut self.0);
        by_size.sort_by_cached_key(|(address, file)| file.room_needed(address));
        for (address, file) in by_size {
            let Some(left) = room.checked_sub(file.room_needed(address)) else { break };
            room = left;
            file.bytes = Some(output[address].read().map_err(|error| unreadable(error).in_file(address))?);
        }
        Ok(())
    }

    /// The text of `sheet`, with the files that fit inside it.
    pub fn put_into(&self, sheet: &Asset) -> String {
        styles::with_files_inside(&sheet.as_style_element(), &sheet.address, |address| {
            self.0.get(address)?.bytes.as_deref()
        })
    }

    /// The template's variable `files`.
    pub fn listed(&self, pieces: &mut Pieces) -> Value {
        let entry = |(address, file): (&String, &Attachment)| {
            let held = file.bytes.as_ref().map(|bytes| styles::data_address(address, bytes));
            json!({
                "id": address::encode(address),
                "name": address::file_name(address),
                "is_picture": file.is_picture,
                "is_download": file.is_download,
                "url": held.or(file.published.clone()).map(|url| pieces.mark(url.into())),
            })
        };
        self.0.iter().filter(|(_, file)| file.is_in_pages()).map(entry).collect()
    }

    /// The names of the page's files that are neither held nor published.
    pub fn missing<'a>(&self, inner: &'a Inner) -> Vec<&'a str> {
        let is_missing = |address: &&String| self.0[*address].bytes.is_none() && self.0[*address].published.is_none();
        inner.pictures.union(&inner.downloads).filter(is_missing).map(|address| address::file_name(address)).collect()
    }

    /// Lists the attachments that did not fit in `file`, the largest first.
    pub fn warning(&self, file: &str, has_base_url: bool) -> Option<Diagnostic> {
        let mut left_out: Vec<_> = self.0.iter().filter(|(_, file)| file.bytes.is_none()).collect();
        if left_out.is_empty() {
            return None;
        }
        left_out.sort_by_key(|(_, file)| std::cmp::Reverse(file.size));
        let message = format!(
            "the single file `{file}` is kept under {MOST_MEGABYTES} MB, so it leaves out {}",
            short_list(left_out.iter().map(|(address, _)| address.as_str()))
        );
        let help = if has_base_url {
            "it links to the published site for those; to have them offline, make them smaller"
        } else {
            "make them smaller, or set `base_url` in content/site.yaml so that it links to the published site for those"
        };
        Some(Diagnostic::warning(message).help(help))
    }
}
