//! Styles and scripts, under names that change with their bytes, and which of them a page loads.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::{board_words, search, styles};
use crate::diagnostic::Diagnostic;
use crate::site::{Language, Page};
use crate::source::bundle::hex;
use crate::source::{Bytes, Folder};
use crate::widgets::problems::{BANK_SCRIPT, Bank};
use crate::widgets::{Activities, BOARD_WORDS, LATER, SEARCH_INDEX, Uses};
use crate::{address, html, parallel};

/// The script that every page loads, ahead of its widgets' own.
const PAGE_SCRIPT: &str = "page";

/// Every script gets these strings of the section `format`. The rest are units of time, which only one script reads.
const NUMBER_MARKS: [&str; 2] = ["format.decimal", "format.group"];
const DURATIONS_SCRIPT: &str = "calculator";
/// Every script gets this section too, for the notice that work is not being saved.
const STORAGE_STRINGS: &str = "storage";

pub struct Asset {
    pub address: String,
    pub bytes: Bytes,
}

pub struct Assets {
    pub common_styles: Asset,
    later_styles: Asset,
    style_parts: styles::Parts,
    /// Of the stylesheet for each set of activities, which is made only once a page has asked for it.
    activity_addresses: BTreeMap<Activities, String>,
    /// Holds the maths font, so only pages with formulas load it.
    pub maths: Asset,
    /// Written into the pages that have scripts, for when those are off.
    pub no_script_styles: Asset,
    /// By name.
    scripts: BTreeMap<String, Asset>,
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
    pub fn new(name: &str, extension: &str, bytes: Bytes) -> Self {
        Self { address: format!("assets/{name}.{}.{extension}", short_hash(&bytes)), bytes }
    }

    /// The text of a stylesheet, such that it cannot end the `<style>` around it.
    pub fn as_style_element(&self) -> String {
        String::from_utf8_lossy(&self.bytes).replace("</", "<\\/")
    }
}

impl Assets {
    pub fn prepare(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let scripts = folder
            .files()
            .filter_map(|(path, bytes)| Some((path.strip_prefix("scripts/")?.strip_suffix(".js")?, bytes)));
        // A checkout on Windows may have changed the line endings, and the output must not depend on that.
        let script = |&(name, bytes): &(&str, &Bytes)| {
            let bytes = if bytes.contains(&b'\r') {
                bytes.iter().copied().filter(|byte| *byte != b'\r').collect()
            } else {
                bytes.clone()
            };
            (name.to_owned(), Asset::new(name, "js", bytes))
        };
        let scripts = parallel::map(&scripts.collect::<Vec<_>>(), script).into_iter().collect();
        let style_parts = styles::Parts::read(folder, diagnostics);
        let maths = styles::maths(folder, diagnostics);
        let recipe = short_hash(style_parts.recipe().as_bytes());
        let address = |set: Activities| (set, format!("assets/site-{}.{recipe}.css", set.bits()));
        Self {
            common_styles: Asset::new("site", "css", style_parts.without_activities().into_bytes().into()),
            later_styles: Asset::new("later", "css", style_parts.later().into_bytes().into()),
            activity_addresses: Activities::combinations().map(address).collect(),
            style_parts,
            maths: Asset::new("maths", "css", maths.into_bytes().into()),
            no_script_styles: Asset::new(
                "no-script",
                "css",
                styles::no_script(folder, diagnostics).into_bytes().into(),
            ),
            scripts,
        }
    }

    pub fn addresses(&self) -> impl Iterator<Item = &String> {
        let ready = [&self.common_styles, &self.later_styles, &self.maths].into_iter().chain(self.scripts.values());
        ready.map(|asset| &asset.address).chain(self.activity_addresses.values())
    }

    /// The stylesheet for each of `sets` that has an activity.
    pub fn activity_styles(
        &self,
        sets: &BTreeSet<Activities>,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> BTreeMap<Activities, Asset> {
        let mut parts = None;
        let sheet = |(&set, address): (&Activities, &String)| {
            let css = parts.get_or_insert_with(|| self.style_parts.with_activities(diagnostics)).join(set);
            (set, Asset { address: address.clone(), bytes: css.into_bytes().into() })
        };
        self.activity_addresses.iter().filter(|(set, _)| sets.contains(set)).map(sheet).collect()
    }

    pub fn needs(&self, language: &Language, page: &Page, uses: &Uses) -> Result<Needs, Diagnostic> {
        let scripts = &uses.scripts;
        let href = |address: &str| address::href(&page.address, address);
        let script = |name: &&str| self.script_address(name, language).map(|address| href(&address));
        let loaded = scripts.iter().filter(|name| uses.whole_bank || **name != BANK_SCRIPT);
        let waiting = uses.waiting_scripts();
        let (later, at_once): (Vec<_>, Vec<_>) =
            loaded.partition(|name| name.ends_with(LATER) || waiting.contains(name));
        let addresses = later.into_iter().map(|name| Ok((format!("scripts.{name}"), script(name)?)));
        let mut addresses = addresses.collect::<Result<Vec<_>, Diagnostic>>()?;
        if scripts.contains(&BOARD_WORDS) {
            addresses.push(("styles.later".to_owned(), href(&self.later_styles.address)));
        }
        if uses.maths_in_bank && !uses.maths {
            addresses.push(("styles.maths".to_owned(), href(&self.maths.address)));
        }
        if !waiting.is_empty() {
            addresses.push(("scripts.waiting".to_owned(), waiting.join(" ")));
        }
        let strings = || {
            let mut strings = strings_of(language, scripts);
            strings.extend(addresses.iter().map(|(key, address)| (key.as_str(), address.as_str())));
            html::script_json(&strings)
        };
        let main_sheet = self.activity_addresses.get(&uses.activities).unwrap_or(&self.common_styles.address);
        let styles = [main_sheet].into_iter().chain(uses.maths.then_some(&self.maths.address));
        Ok(Needs {
            styles: styles.map(|address| href(address)).collect(),
            head_scripts: head_scripts(uses).iter().map(script).collect::<Result<_, _>>()?,
            scripts: [PAGE_SCRIPT].iter().chain(at_once).map(script).collect::<Result<_, _>>()?,
            strings: if scripts.is_empty() { String::new() } else { strings() },
        })
    }

    /// The search index, the bank and the board's words are made from the site, so they have addresses before they have bytes.
    pub fn script_address(&self, name: &str, language: &Language) -> Result<String, Diagnostic> {
        Ok(match name {
            SEARCH_INDEX => search::address(language),
            BOARD_WORDS => board_words::address(language),
            BANK_SCRIPT => Bank::address(language),
            _ => self.script(name)?.address.clone(),
        })
    }

    pub fn script(&self, name: &str) -> Result<&Asset, Diagnostic> {
        let missing =
            || Diagnostic::error(format!("templates/scripts/{name}.js is missing")).help("run `npm run bundle`");
        self.scripts.get(name).ok_or_else(missing)
    }

    /// All that a page loads, apart from [`Assets::activity_styles`].
    pub fn loaded_by<'a>(&'a self, uses: &'a Uses) -> impl Iterator<Item = &'a Asset> {
        let names = uses.scripts.iter().chain(head_scripts(uses)).chain(&[PAGE_SCRIPT]);
        let styles = [
            uses.activities.is_empty().then_some(&self.common_styles),
            uses.may_show_maths().then_some(&self.maths),
            uses.scripts.contains(&BOARD_WORDS).then_some(&self.later_styles),
        ];
        names.filter_map(|name| self.scripts.get(*name)).chain(styles.into_iter().flatten())
    }
}

fn short_hash(contents: &[u8]) -> String {
    hex(&Sha256::digest(contents)[..4])
}

fn head_scripts(uses: &Uses) -> &'static [&'static str] {
    if uses.maths { &["maths"] } else { &[] }
}

/// The strings that `scripts` read, as JSON for a `<script>` element.
pub fn strings_for(language: &Language, scripts: &[&str]) -> String {
    html::script_json(&strings_of(language, scripts))
}

fn strings_of<'a>(language: &'a Language, scripts: &[&str]) -> BTreeMap<&'a str, &'a str> {
    let writes_durations = scripts.contains(&DURATIONS_SCRIPT);
    let formats = language.strings.section("format").filter(|(key, _)| writes_durations || NUMBER_MARKS.contains(key));
    let sections = scripts.iter().chain(&[STORAGE_STRINGS]).flat_map(|name| language.strings.section(name));
    formats.chain(sections.filter(|(key, _)| !board_words::holds(key))).collect()
}
