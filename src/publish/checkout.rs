//! Reads the remotes and the settings of the author's own git checkout. It changes nothing there.

use std::path::{Path, PathBuf};

use super::git::{Git, Setting};
use crate::source::CONTENT;

/// The settings that say who the author is, and how to reach a remote.
const FOR_PUSHING: [&str; 8] =
    ["user.", "credential.", "http.", "url.", "ssh.", "protocol.", "core.sshcommand", "core.askpass"];

pub struct Checkout {
    pub top: PathBuf,
    settings: Vec<Setting>,
}

impl Checkout {
    /// The checkout of the site in `root`. One that only happens to be around it belongs to another project.
    pub fn of_site(root: &Path) -> Option<Self> {
        let git = Git::in_folder(root);
        let way_up = git.text(&["rev-parse", "--show-cdup"]).ok()?;
        let holds_the_site = way_up.is_empty() || !git.run(&["ls-files", "--", CONTENT]).ok()?.is_empty();
        holds_the_site.then(|| Self { top: root.join(way_up), settings: git.configuration() })
    }

    /// The address to which the remote called `name` is pushed.
    pub fn remote(&self, name: &str) -> Option<&str> {
        let value = |key: String| self.settings.iter().find(|(known, _)| *known == key).map(|(_, url)| url.as_str());
        value(format!("remote.{name}.pushurl")).or_else(|| value(format!("remote.{name}.url")))
    }

    /// The settings that a push from here would have, and that a repository with only the `common` ones lacks.
    pub fn own_settings(&self, common: &[Setting]) -> Vec<Setting> {
        let mut own = self.settings.clone();
        for setting in common {
            if let Some(index) = own.iter().position(|known| known == setting) {
                own.remove(index);
            }
        }
        own.retain(|(key, _)| FOR_PUSHING.iter().any(|start| key.starts_with(start)));
        own
    }
}
