//! What a widget may know of the page that it is on, and ask of it.

use std::collections::HashMap;

use serde::Serialize;

use super::problems::Bank;
use super::problems::vary::Values;
use super::{Activities, Activity, Fault, Value};
use crate::address;
use crate::diagnostic::Diagnostic;
use crate::site::{Language, Page, Site, Strings};
use crate::templates::Templates;

/// A script whose name ends like this is not loaded with its page. `web/lib/later.ts` fetches it when it is wanted.
pub const LATER: &str = "-later";

/// The heavy scripts that a path is unlikely to need in its first step.
const AFTER_FIRST_STEP: [&str; 2] = ["problems", "lessons"];

/// What a page has that makes it load more than the common stylesheet.
#[derive(Default)]
pub struct Uses {
    /// Whether its scripts may show any problem. Otherwise the page itself holds those that it shows.
    pub whole_bank: bool,
    /// Those of `scripts` that are of no use until the whole bank has come. They are fetched after it.
    pub after_bank: Vec<&'static str>,
    /// Whether it opens a step at a time.
    pub path: bool,
    /// In the order in which they were asked for.
    pub scripts: Vec<&'static str>,
    pub activities: Activities,
    pub maths: bool,
    /// Whether some problem of the whole bank has a formula. Their styles are fetched with it.
    pub maths_in_bank: bool,
}

impl Uses {
    /// Whether the page ever shows a formula.
    pub fn may_show_maths(&self) -> bool {
        self.maths || self.maths_in_bank
    }

    /// The scripts that the page fetches once it has shown what comes first: its first step, or the bank.
    pub fn waiting_scripts(&self) -> Vec<&'static str> {
        let waits = |name: &&str| self.after_bank.contains(name) || (self.path && AFTER_FIRST_STEP.contains(name));
        self.scripts.iter().copied().filter(waits).collect()
    }
}

pub struct Context<'a> {
    pub site: &'a Site,
    pub language: &'a Language,
    pub page: &'a Page,
    templates: &'a Templates,
    /// The problems in the page's language. It is empty while they are being worked out.
    pub bank: &'a Bank,
    /// Set while a version of a problem is being worked out.
    pub values: Option<Values>,
    pub uses: Uses,
    /// Each id in use, and the last number tried after it.
    ids: HashMap<String, usize>,
}

impl<'a> Context<'a> {
    pub fn new(
        site: &'a Site,
        language: &'a Language,
        page: &'a Page,
        templates: &'a Templates,
        bank: &'a Bank,
    ) -> Self {
        Self { site, language, page, templates, bank, values: None, uses: Uses::default(), ids: HashMap::new() }
    }

    pub fn start_version(&mut self, values: Values) {
        self.values = Some(values);
        self.ids.clear();
    }

    /// What `name` stands for in this version of a problem.
    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values.as_ref()?.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// Places `fault` at the line of the front matter that sets `key`.
    pub fn at_key(&self, key: &str, fault: Fault) -> Diagnostic {
        self.page.document.at_key(key, fault.into())
    }

    pub fn strings(&self) -> &'a Strings {
        &self.language.strings
    }

    /// Draws `templates/widgets/NAME.html`, whose variables are the fields of `data`.
    pub fn render(&self, name: &str, data: &impl Serialize) -> Result<String, Fault> {
        Ok(self.templates.render_data(&format!("widgets/{name}.html"), &self.page.address, data)?)
    }

    /// Loads `templates/scripts/NAME.js` on this page, with the section `NAME` of the strings.
    pub fn need_script(&mut self, name: &'static str) {
        self.uses.after_bank.retain(|waiting| *waiting != name);
        if !self.uses.scripts.contains(&name) {
            self.uses.scripts.push(name);
        }
    }

    /// The same for a script that can wait until the whole bank has come, unless another widget needs it sooner.
    pub fn need_script_after_bank(&mut self, name: &'static str) {
        if !self.uses.scripts.contains(&name) {
            self.uses.scripts.push(name);
            self.uses.after_bank.push(name);
        }
    }

    /// Loads an activity's styles on this page. A widget gets those of its own without asking.
    pub fn need_styles(&mut self, activity: Activity) {
        self.uses.activities.insert(activity);
    }

    /// `wanted`, with a number after it if the page or its layout already uses that id.
    pub fn unique_id(&mut self, wanted: &str) -> String {
        // A problem is shown on other pages, beside other problems.
        let prefix = self.values.as_ref().map(|_| address::slug(&self.page.key, "") + "-");
        let wanted = &(prefix.unwrap_or_default() + wanted);
        let mut id = wanted.to_owned();
        while !self.claim_id(&id) {
            let number = self.ids.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            id = format!("{wanted}-{number}");
        }
        id
    }

    /// Takes exactly this id. False if it is in use.
    pub fn claim_id(&mut self, id: &str) -> bool {
        !self.templates.uses_id(id) && !self.ids.contains_key(id) && self.ids.insert(id.to_owned(), 1).is_none()
    }

    /// The address of the page `key` from this one, if the site has it.
    pub fn link(&self, key: &str) -> Option<String> {
        self.site.find(self.language, key).map(|(_, page)| self.href(&page.address))
    }

    /// The way from this page to an `address` of the site.
    pub fn href(&self, address: &str) -> String {
        address::href(&self.page.address, address)
    }
}
