//! The assets that a page's contents need, by file name. `render/assets.rs` gives each its output path.

pub const MATHS_STYLES: &str = "maths.css";
pub const WORD_WRITER: &str = "word.js";
/// The build writes these two for each language.
pub const PROBLEM_BANK: &str = "problem-bank.js";
pub const SEARCH_INDEX: &str = "search-index.js";

/// In the order in which they were added.
#[derive(Default)]
pub struct Uses(Vec<&'static str>);

impl Uses {
    pub fn add(&mut self, names: &[&'static str]) {
        for name in names {
            if !self.has(name) {
                self.0.push(name);
            }
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains(&name)
    }

    pub fn all(&self) -> &[&'static str] {
        &self.0
    }

    pub fn scripts(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().copied().filter(|name| name.ends_with(".js"))
    }
}
