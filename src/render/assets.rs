//! Stylesheets and scripts, with a content hash in each name, and which of them a page loads.

use std::collections::BTreeMap;

use serde::Serialize;
use sha2::{Digest, Sha256};

use super::styles::{self, ACTIVITY_STYLES, SITE_STYLES};
use crate::diagnostic::Diagnostic;
use crate::site::{Language, Page};
use crate::source::bundle::hex;
use crate::source::{Bytes, Folder};
use crate::widgets::{MATHS_STYLES, PROBLEM_BANK, SEARCH_INDEX, Uses, WORD_WRITER};
use crate::{address, html};

/// Every page loads these, before its widgets' assets.
pub const ON_EVERY_PAGE: &[&str] = &[SITE_STYLES, "page.js"];
/// On a page with formulas, this runs before the body is parsed.
pub const MATHS_SCRIPT: &str = "maths.js";
/// In the order of the cascade.
const STYLESHEETS: [&str; 3] = [SITE_STYLES, ACTIVITY_STYLES, MATHS_STYLES];
/// These are large, so a page has only their URLs. A widget fetches one with `loadScript` when it needs it.
pub const ON_DEMAND: [&str; 4] = ["python.js", PROBLEM_BANK, SEARCH_INDEX, WORD_WRITER];
/// The sections of the strings that any script may read.
const COMMON_STRINGS: [&str; 2] = ["format", "storage"];
/// The other sections that a script reads, because it shares code that has text.
const SHARED_STRINGS: [(&str, &[&str]); 5] = [
    ("builder", &["classroom.js"]),
    ("builder.names_read", &["results.js"]),
    ("classes", &["builder.js", "results.js"]),
    ("export", &["homework.js", "results.js", "save.js", "sheets.js", "solver.js"]),
    ("homework", &["builder.js", "results.js"]),
];

#[derive(Clone)]
pub struct Asset {
    pub address: String,
    pub bytes: Bytes,
}

/// By file name, such as `board.js`.
#[derive(Clone, Default)]
pub struct Assets(BTreeMap<String, Asset>);

/// The relative URLs of what one page loads.
#[derive(Serialize)]
pub struct Needs {
    styles: Vec<String>,
    head_scripts: Vec<String>,
    scripts: Vec<String>,
    /// The scripts' strings and the URLs of the on-demand scripts, as JSON. Empty if no widget has a script.
    pub strings: String,
}

impl Asset {
    /// The text of a stylesheet, escaped so that it cannot close the `<style>` around it.
    pub fn as_style_element(&self) -> String {
        String::from_utf8_lossy(&self.bytes).replace("</", "<\\/")
    }
}

impl Assets {
    pub fn prepare(folder: &Folder, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut assets = Self::default();
        for (path, bytes) in folder.files() {
            let Some(name) = path.strip_prefix("scripts/").filter(|name| name.ends_with(".js")) else { continue };
            // A checkout on Windows may have changed the line endings, and the output must not depend on that.
            assets.insert(name, String::from_utf8_lossy(bytes).replace('\r', ""));
        }
        for (name, css) in styles::sheets(folder, diagnostics) {
            assets.insert(name, css);
        }
        assets
    }

    pub fn insert(&mut self, name: &str, contents: impl Into<Bytes>) -> &Asset {
        let bytes = contents.into();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let address = format!("assets/{stem}.{}.{extension}", hex(&Sha256::digest(&bytes)[..4]));
        self.0.insert(name.to_owned(), Asset { address, bytes });
        &self.0[name]
    }

    pub fn get(&self, name: &str) -> Result<&Asset, Diagnostic> {
        let missing = || Diagnostic::error(format!("templates/scripts/{name} is missing")).help("run `npm run bundle`");
        self.0.get(name).ok_or_else(missing)
    }

    pub fn addresses(&self) -> impl Iterator<Item = &String> {
        self.0.values().map(|asset| &asset.address)
    }

    pub fn needs(&self, language: &Language, page: &Page, uses: &Uses) -> Result<Needs, Diagnostic> {
        let hrefs = |names: &[&str]| -> Result<Vec<_>, Diagnostic> {
            names.iter().map(|name| Ok(address::href(&page.address, &self.get(name)?.address))).collect()
        };
        let styles: Vec<_> = STYLESHEETS.into_iter().filter(|name| uses.has(name)).collect();
        let (head_scripts, scripts): (Vec<_>, Vec<_>) = uses.scripts().partition(|name| *name == MATHS_SCRIPT);
        let (on_demand, scripts): (Vec<_>, Vec<_>) = scripts.into_iter().partition(|name| ON_DEMAND.contains(name));

        let mut strings = String::new();
        if scripts.iter().any(|name| !ON_EVERY_PAGE.contains(name)) {
            let on_demand: Vec<_> = on_demand.into_iter().chain(uses.borrowed()).collect();
            let readers: Vec<_> = scripts.iter().copied().chain(uses.borrowed()).collect();
            let addresses = hrefs(&on_demand)?;
            let addresses = on_demand.iter().copied().zip(addresses.iter().map(String::as_str));
            strings = html::script_json(&strings_of(language, &readers).chain(addresses).collect::<BTreeMap<_, _>>());
        }
        Ok(Needs { styles: hrefs(&styles)?, head_scripts: hrefs(&head_scripts)?, scripts: hrefs(&scripts)?, strings })
    }
}

/// The strings that `scripts` read, by key. Each script gets the section that has its name.
pub fn strings_of<'a>(language: &'a Language, scripts: &[&'a str]) -> impl Iterator<Item = (&'a str, &'a str)> {
    let own = scripts.iter().filter(|name| !ON_EVERY_PAGE.contains(name)).filter_map(|name| name.strip_suffix(".js"));
    let shared = SHARED_STRINGS.into_iter().filter(|(_, readers)| readers.iter().any(|name| scripts.contains(name)));
    COMMON_STRINGS
        .into_iter()
        .chain(own)
        .chain(shared.map(|(section, _)| section))
        .flat_map(|section| language.strings.section(section))
}
