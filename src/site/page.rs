//! A page before it is rendered: its key, title and output path.

use std::collections::BTreeSet;

use crate::source::front_matter::{Document, FrontMatter, PdfSetting};

pub const HOME: &str = "index";
pub const SEARCH: &str = "search";

pub struct Page {
    /// The code of its language.
    pub language: String,
    pub key: String,
    /// Its source's path in `content/`.
    pub path: String,
    /// Its path in the output.
    pub address: String,
    /// The names that it had before.
    pub aliases: Vec<Alias>,
    /// Its number of discs, if it is one of a series.
    pub discs: Option<u8>,
    /// `title` is always set.
    pub settings: FrontMatter,
    pub document: Document,
    /// Whether it comes from the built-in site, in which case the author cannot fix it.
    pub is_inherited: bool,
}

/// An old name of a page. It may have been the source's name or the slug, so it stands for a key and for an address.
pub struct Alias {
    pub key: String,
    pub address: String,
}

impl Page {
    /// The output paths that lead to it, apart from its own.
    pub fn old_addresses(&self) -> impl Iterator<Item = &str> {
        let addresses: BTreeSet<_> = self.aliases.iter().map(|alias| alias.address.as_str()).collect();
        addresses.into_iter().filter(|address| *address != self.address)
    }

    /// Every output path that leads to it.
    pub fn addresses(&self) -> impl Iterator<Item = &str> {
        self.old_addresses().chain([self.address.as_str()])
    }

    /// Its source's path below the language folder, without `.md`. The pages of a series share it.
    pub fn source_key(&self) -> &str {
        &self.path[self.language.len() + 1..self.path.len() - ".md".len()]
    }

    pub fn title(&self) -> &str {
        &self.settings.title
    }

    /// Whether it appears in search and the sitemap. A `bare` page does not, as it is for other sites to embed.
    pub fn is_listed(&self) -> bool {
        self.settings.layout != "bare" && self.settings.problem.as_ref().is_none_or(|problem| !problem.is_unlisted)
    }

    pub fn has_pdf(&self) -> bool {
        match &self.settings.pdf {
            PdfSetting::All(is_on) => *is_on,
            PdfSetting::Sizes(sizes) => self.discs.is_some_and(|discs| sizes.contains(&discs.into())),
            PdfSetting::Other => false,
        }
    }

    pub fn is_in_menu(&self) -> bool {
        !matches!(self.settings.menu.as_str(), "" | "false" | "no")
    }

    /// Its name in menus and lists.
    pub fn short_title(&self) -> &str {
        if self.settings.menu_title.is_empty() { self.title() } else { &self.settings.menu_title }
    }
}
