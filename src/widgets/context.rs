//! A widget's access to its page and its site.

use std::collections::HashMap;

use serde::Serialize;

use super::bank::Bank;
use super::{Fault, Uses, Value, Values};
use crate::address;
use crate::diagnostic::Diagnostic;
use crate::site::{Language, Page, Site, Strings};
use crate::templates::Templates;

pub struct Context<'a> {
    pub site: &'a Site,
    pub language: &'a Language,
    pub page: &'a Page,
    templates: &'a Templates,
    /// The problems in the page's language. Empty while the problems themselves are being rendered.
    pub bank: &'a Bank,
    /// Set while a version of a problem is being rendered.
    pub values: Option<Values>,
    pub uses: Uses,
    /// Each id in use, and the last numeric suffix tried for it.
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

    /// A context for another page, shown in this page's language.
    pub fn for_page(&self, page: &'a Page) -> Self {
        Self::new(self.site, self.language, page, self.templates, self.bank)
    }

    pub fn start_version(&mut self, values: Values) {
        self.values = Some(values);
        self.ids.clear();
    }

    /// The value of `name` in this version of a problem.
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

    /// Renders `templates/widgets/NAME.html`, with the fields of `data` as its variables.
    pub fn render(&self, name: &str, data: &impl Serialize) -> Result<String, Fault> {
        Ok(self.templates.render_data(&format!("widgets/{name}.html"), &self.page.address, data)?)
    }

    /// `wanted`, with a number after it if the page or its layout already uses that id.
    pub fn unique_id(&mut self, wanted: &str) -> String {
        // Prefix a problem's ids with its key, because it may share a page with other problems.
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

    /// Reserves exactly this id. Returns false if it is in use.
    pub fn claim_id(&mut self, id: &str) -> bool {
        !self.templates.uses_id(id) && !self.ids.contains_key(id) && self.ids.insert(id.to_owned(), 1).is_none()
    }

    /// The relative URL of the page `key`, if the site has it.
    pub fn link(&self, key: &str) -> Option<String> {
        self.site.find(self.language, key).map(|(_, page)| self.href(&page.address))
    }

    /// The relative URL from this page to the output path `address`.
    pub fn href(&self, address: &str) -> String {
        address::href(&self.page.address, address)
    }
}
