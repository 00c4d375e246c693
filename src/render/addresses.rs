//! Detects clashes between output paths. Case is ignored, because Windows and macOS would write both to one file.

use std::collections::{HashMap, HashSet};

use super::copied::Copied;
use super::{Assets, NOT_FOUND, keep};
use crate::address;
use crate::diagnostic::Diagnostic;
use crate::site::{Language, Page, Site};

#[derive(Clone, Copy)]
enum Owner<'a> {
    /// A style, a script, or a file for keeping the site offline.
    Build,
    SingleFile(&'a Language),
    /// A copied file, by its name in messages.
    File(&'a str),
    Page(&'a Page),
    /// An old address of this page.
    Alias(&'a Page),
}

/// Returns every output path. Reports any that has two owners, or is also a folder.
pub fn claim(site: &Site, assets: &Assets, copied: &[Copied], diagnostics: &mut Vec<Diagnostic>) -> HashSet<String> {
    let single_files = site.published_languages().filter(|_| site.single_file);
    let old_addresses =
        site.pages().flat_map(|(_, page)| page.old_addresses().map(move |old| (old.to_owned(), Owner::Alias(page))));
    let claims = (assets.addresses().cloned().chain(keep::addresses(site)).map(|address| (address, Owner::Build)))
        .chain(single_files.map(|language| (language.single_file_address(), Owner::SingleFile(language))))
        .chain(copied.iter().map(|file| (file.address.to_owned(), Owner::File(&file.source))))
        .chain(site.pages().map(|(_, page)| (page.address.clone(), Owner::Page(page))))
        .chain(old_addresses);
    let (mut owners, mut all) = (HashMap::new(), HashSet::new());
    for (address, owner) in claims {
        // A page or a file may replace the build's 404 page, but a redirect there would catch every mistyped address.
        let reserved = (address == NOT_FOUND && matches!(owner, Owner::Alias(_))).then_some(Owner::Build);
        if let Some(first) = owners.insert(address.to_lowercase(), owner).or(reserved) {
            diagnostics.push(owner.clash_with(first, &address));
        }
        all.insert(address);
    }
    for folder in all.iter().flat_map(|address| address::folders_of(address)).collect::<HashSet<_>>() {
        if let Some(owner) = owners.get(&folder.to_lowercase()) {
            let message = format!("{} would be published as `{folder}`, which is also a folder", owner.name());
            diagnostics.push(owner.blame(Diagnostic::error(message)));
        }
    }
    all
}

impl Owner<'_> {
    fn name(self) -> String {
        match self {
            Self::Build => "a file that the build writes".into(),
            Self::SingleFile(language) => format!("the single file of `{}`", language.code),
            Self::File(source) => format!("`{source}`"),
            Self::Page(page) => format!("`{}`", page.document.source.name),
            Self::Alias(page) => format!("an alias of `{}`", page.document.source.name),
        }
    }

    fn clash_with(self, first: Self, address: &str) -> Diagnostic {
        match (first, self) {
            (Self::Page(first), Self::Page(page)) if first.path == page.path => {
                let error = Diagnostic::error(format!("every page of this series would be published as `{address}`"));
                page.document.at_key("slug", error).help("put `{n}` in the slug of a series")
            }
            (Self::Alias(first), Self::Alias(page)) if first.path == page.path => {
                let error = Diagnostic::error(format!("`{address}` would lead to every page of this series"));
                page.document.at_key("aliases", error).help("put `{n}` in each alias, as in `aliases: [\"old-{n}\"]`")
            }
            (Self::Page(inherited), Self::Alias(_)) if inherited.is_inherited => {
                let key = &inherited.key;
                let fix = format!(
                    "remove this alias or, to replace that page, add `{key}` to `exclude` in content/site.yaml"
                );
                self.blame(self.shares_with(first, address)).help(fix)
            }
            _ => self.blame(self.shares_with(first, address)),
        }
    }

    fn shares_with(self, first: Self, address: &str) -> Diagnostic {
        Diagnostic::error(format!("{} and {} would both be published as `{address}`", first.name(), self.name()))
    }

    fn blame(self, error: Diagnostic) -> Diagnostic {
        match self {
            Self::Build => error.help("rename the other"),
            Self::SingleFile(Language { code, .. }) => {
                error.in_file(format!("templates/strings/{code}.yaml")).help("change `language.single_file`")
            }
            Self::File(source) => error.in_file(source).help("rename one of them"),
            Self::Page(page) => {
                page.document.at_key("slug", error).help("rename one of them, or give it another `slug`")
            }
            Self::Alias(page) => page.document.at_key("aliases", error).help("remove this alias, or rename the other"),
        }
    }
}
