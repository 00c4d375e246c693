//! The assets that a page's contents need, by file name. `render/assets.rs` gives each its output path.

pub const MATHS_STYLES: &str = "maths.css";
pub const WORD_WRITER: &str = "word.js";
/// The build writes these two for each language.
pub const PROBLEM_BANK: &str = "problem-bank.js";
pub const SEARCH_INDEX: &str = "search-index.js";

/// In the order in which they were added.
#[derive(Default)]
pub struct Uses {
    names: Vec<&'static str>,
    /// Other pages' scripts, which this page fetches only if it comes to show their widgets.
    borrowed: Vec<&'static str>,
}

impl Uses {
    pub fn add(&mut self, names: &[&'static str]) {
        for name in names {
            if !self.has(name) {
                self.names.push(name);
            }
        }
    }

    /// Adds the stylesheets of `other`, and makes its scripts available on demand.
    pub fn borrow(&mut self, other: &Self) {
        for name in other.all() {
            if name.ends_with(".js") { self.borrowed.push(name) } else { self.add(&[name]) }
        }
    }

    /// The borrowed scripts that the page does not load anyway.
    pub fn borrowed(&self) -> impl Iterator<Item = &'static str> {
        self.borrowed.iter().copied().filter(|name| !self.has(name))
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    pub fn all(&self) -> &[&'static str] {
        &self.names
    }

    pub fn scripts(&self) -> impl Iterator<Item = &'static str> {
        self.names.iter().copied().filter(|name| name.ends_with(".js"))
    }
}
