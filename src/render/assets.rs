//! The files that are not pages: styles and scripts under names that change with their bytes, and files copied as they are.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{NOT_FOUND, RenderedPage, search, styles};
use crate::check::Addresses;
use crate::diagnostic::Diagnostic;
use crate::output::Output;
use crate::site::{Language, Page, SEARCH, Site};
use crate::source::bundle::hex;
use crate::source::{Bytes, Folder};
use crate::widgets::Uses;
use crate::{address, html};

pub struct Asset {
    pub address: String,
    pub bytes: Bytes,
}

pub struct Assets {
    pub common_styles: Asset,
    pub all_styles: Asset,
    /// Holds the maths font, so only pages with formulas load it.
    pub maths: Asset,
    /// By name.
    pub scripts: BTreeMap<String, Asset>,
    copied: Output,
}

/// What one page loads, by relative address.
#[derive(Serialize)]
pub struct Needs {
    styles: Vec<String>,
    scripts: Vec<String>,
    /// The scripts' text, as JSON.
    strings: String,
}

impl Asset {
    fn new(name: &str, extension: &str, bytes: Bytes) -> Self {
        Self { address: format!("assets/{name}.{}.{extension}", hex(&Sha256::digest(&bytes)[..4])), bytes }
    }

    /// The text of a stylesheet, such that it cannot end the `<style>` around it.
    pub fn as_style_element(&self) -> String {
        String::from_utf8_lossy(&self.bytes).replace("</", "<\\/")
    }
}

impl Assets {
    pub fn prepare(site: &Site, folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let scripts = folder
            .files()
            .filter_map(|(path, bytes)| Some((path.strip_prefix("scripts/")?.strip_suffix(".js")?, bytes)));
        // A checkout on Windows may have changed the line endings, and the output must not depend on that.
        let script = |(name, bytes): (&str, &Bytes)| {
            let bytes = if bytes.contains(&b'\r') {
                bytes.iter().copied().filter(|byte| *byte != b'\r').collect()
            } else {
                bytes.clone()
            };
            (name.to_owned(), Asset::new(name, "js", bytes))
        };
        let (scripts, ((common, all), maths)) = rayon::join(
            || scripts.collect::<Vec<_>>().into_par_iter().map(script).collect(),
            || (styles::stylesheets(folder, diagnostics), styles::maths(folder, diagnostics)),
        );
        let of_templates = folder.files().filter_map(|(path, bytes)| Some((path.strip_prefix("static/")?, bytes)));
        let of_content =
            site.files.iter().filter_map(|(path, address)| Some((address.as_str(), site.content.get(path)?)));
        Self {
            common_styles: Asset::new("site", "css", common.into_bytes().into()),
            all_styles: Asset::new("site", "css", all.into_bytes().into()),
            maths: Asset::new("maths", "css", maths.into_bytes().into()),
            scripts,
            copied: of_templates
                .chain(of_content)
                .map(|(address, bytes)| (address.to_owned(), bytes.clone()))
                .collect(),
        }
    }

    /// Every address that a page may link to.
    pub fn addresses(&self, site: &Site, diagnostics: &mut Vec<Diagnostic>) -> Addresses {
        let assets = [&self.common_styles, &self.all_styles, &self.maths].into_iter().chain(self.scripts.values());
        let mut made: Vec<_> = assets.map(|asset| asset.address.clone()).collect();
        for language in site.published_languages() {
            made.extend(site.search.then(|| search::address(language)));
            made.extend(site.single_file.then(|| language.single_file_address()));
        }
        for (_, page) in site.pages().filter(|(_, page)| self.copied.contains_key(&page.address)) {
            // A clash within `content/` has been reported already.
            if !site.files.values().any(|address| *address == page.address) {
                let message = format!("this page and `templates/static/{}` would have one address", page.address);
                diagnostics.push(page.document.at_key("slug", Diagnostic::error(message).help("rename one of them")));
            }
        }
        let pages = site.pages().map(|(_, page)| page.address.clone());
        let mut addresses = Addresses::new(made, pages.chain(self.copied.keys().cloned()), diagnostics);
        addresses.allow(NOT_FOUND);
        addresses
    }

    pub fn needs(&self, language: &Language, page: &Page, uses: &Uses) -> Result<Needs, Diagnostic> {
        let scripts = &uses.scripts;
        let href = |address: &str| address::href(&page.address, address);
        let mut addresses = Vec::new();
        for name in scripts {
            addresses.extend((*name == SEARCH).then(|| href(&search::address(language))));
            addresses.push(href(&self.script(name)?.address));
        }
        Ok(Needs {
            styles: self.styles(uses).map(|sheet| href(&sheet.address)).collect(),
            scripts: addresses,
            strings: if scripts.is_empty() { String::new() } else { strings_for(language, scripts) },
        })
    }

    fn styles(&self, uses: &Uses) -> impl Iterator<Item = &Asset> {
        let main = if uses.activities { &self.all_styles } else { &self.common_styles };
        [main].into_iter().chain(uses.maths.then_some(&self.maths))
    }

    pub fn script(&self, name: &str) -> Result<&Asset, Diagnostic> {
        let missing =
            || Diagnostic::error(format!("templates/scripts/{name}.js is missing")).help("run `npm run bundle`");
        self.scripts.get(name).ok_or_else(missing)
    }

    /// The copied files, and the styles and scripts that `pages` load.
    pub fn files<'a>(&self, pages: impl Iterator<Item = &'a RenderedPage<'a>>) -> Output {
        let used = pages.flat_map(|page| {
            page.uses.scripts.iter().filter_map(|name| self.scripts.get(*name)).chain(self.styles(&page.uses))
        });
        let mut output = self.copied.clone();
        output.extend(used.map(|asset| (asset.address.clone(), asset.bytes.clone())));
        output
    }
}

/// The strings that `scripts` read, as JSON for a `<script>` element.
pub fn strings_for(language: &Language, scripts: &[&str]) -> String {
    let sections = ["format"].iter().chain(scripts).flat_map(|name| language.strings.section(name));
    html::script_json(&sections.collect::<BTreeMap<_, _>>())
}
