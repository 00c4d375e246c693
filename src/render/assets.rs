//! The files that are not pages: styles and scripts under names that change with their bytes, and files copied as they are.

use std::collections::BTreeMap;

use rayon::prelude::*;
use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{Output, RenderedPage, search, styles};
use crate::diagnostic::Diagnostic;
use crate::site::{Language, Page, Site};
use crate::source::bundle::hex;
use crate::source::{Bytes, Folder};
use crate::widgets::{SEARCH_INDEX, Uses};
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
    scripts: BTreeMap<String, Asset>,
    pub copied: Vec<Copied>,
    has_search: bool,
}

/// A file that is published as it is.
pub struct Copied {
    pub address: String,
    /// Its name in messages.
    pub source: String,
    bytes: Bytes,
}

/// What one page loads, by relative address.
#[derive(Serialize)]
pub struct Needs {
    styles: Vec<String>,
    /// They run before the body is read.
    head_scripts: Vec<String>,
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
        Self {
            common_styles: Asset::new("site", "css", common.into_bytes().into()),
            all_styles: Asset::new("site", "css", all.into_bytes().into()),
            maths: Asset::new("maths", "css", maths.into_bytes().into()),
            scripts,
            copied: copied(site, folder),
            has_search: site.search,
        }
    }

    /// Those of the styles and scripts that a page in `language` may load.
    pub fn addresses(&self, language: &Language) -> impl Iterator<Item = String> {
        let assets = [&self.common_styles, &self.all_styles, &self.maths].into_iter().chain(self.scripts.values());
        assets.map(|asset| asset.address.clone()).chain(self.has_search.then(|| search::address(language)))
    }

    pub fn needs(&self, language: &Language, page: &Page, uses: &Uses) -> Result<Needs, Diagnostic> {
        let scripts = &uses.scripts;
        let href = |address: &str| address::href(&page.address, address);
        let script = |name: &&str| self.script_address(name, language).map(|address| href(&address));
        Ok(Needs {
            styles: self.styles(uses).map(|sheet| href(&sheet.address)).collect(),
            head_scripts: head_scripts(uses).iter().map(script).collect::<Result<_, _>>()?,
            scripts: scripts.iter().map(script).collect::<Result<_, _>>()?,
            strings: if scripts.is_empty() { String::new() } else { strings_for(language, scripts) },
        })
    }

    fn styles(&self, uses: &Uses) -> impl Iterator<Item = &Asset> {
        let main = if uses.activities { &self.all_styles } else { &self.common_styles };
        [main].into_iter().chain(uses.maths.then_some(&self.maths))
    }

    /// The search index is made from the finished pages, so it has an address before it has bytes.
    pub fn script_address(&self, name: &str, language: &Language) -> Result<String, Diagnostic> {
        Ok(if name == SEARCH_INDEX { search::address(language) } else { self.script(name)?.address.clone() })
    }

    pub fn script(&self, name: &str) -> Result<&Asset, Diagnostic> {
        let missing =
            || Diagnostic::error(format!("templates/scripts/{name}.js is missing")).help("run `npm run bundle`");
        self.scripts.get(name).ok_or_else(missing)
    }

    /// The copied files, and the styles and scripts that `pages` load.
    pub fn files<'a>(&self, pages: impl Iterator<Item = &'a RenderedPage<'a>>) -> Output {
        let used = pages.flat_map(|page| {
            let names = page.uses.scripts.iter().chain(head_scripts(&page.uses));
            names.filter_map(|name| self.scripts.get(*name)).chain(self.styles(&page.uses))
        });
        let mut output: Output = self.copied.iter().map(|file| (file.address.clone(), file.bytes.clone())).collect();
        output.extend(used.map(|asset| (asset.address.clone(), asset.bytes.clone())));
        output
    }
}

fn head_scripts(uses: &Uses) -> &'static [&'static str] {
    if uses.maths { &["maths"] } else { &[] }
}

/// The files of `templates/static/`, and those of `content/`, which replace them.
fn copied(site: &Site, templates: &Folder) -> Vec<Copied> {
    let file = |folder: &Folder, path: &str, address: &str| {
        Some(Copied { address: address.to_owned(), source: folder.display(path), bytes: folder.get(path)?.clone() })
    };
    let is_kept = |address: &&str| !site.files.values().any(|other| other == address);
    let of_templates =
        templates.paths().filter_map(|path| file(templates, path, path.strip_prefix("static/").filter(is_kept)?));
    of_templates.chain(site.files.iter().filter_map(|(path, address)| file(&site.content, path, address))).collect()
}

/// The strings that `scripts` read, as JSON for a `<script>` element.
pub fn strings_for(language: &Language, scripts: &[&str]) -> String {
    let sections = ["format"].iter().chain(scripts).flat_map(|name| language.strings.section(name));
    html::script_json(&sections.collect::<BTreeMap<_, _>>())
}
