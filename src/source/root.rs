//! Finds the folder that holds a site's sources.

use std::path::{self, Path, PathBuf};

use super::{CONTENT, DROP_TXT, Folder, TEMPLATES, builtin, config, is_litter, walk};
use crate::diagnostic::{Diagnostic, short_list};

/// Where a site's sources are.
pub struct Root {
    pub path: PathBuf,
    /// True if there is no `content/`, so the built-in pages are used.
    pub uses_builtin_content: bool,
}

impl Root {
    /// Uses `asked`, which must contain `content/`. The default is the current folder, which need not, unless the
    /// author seems to have meant a site nearby.
    pub fn find(asked: Option<&Path>) -> Result<Self, Diagnostic> {
        let path = asked.unwrap_or(Path::new(".")).to_owned();
        if path.join(CONTENT).symlink_metadata().is_ok() {
            return Ok(Self { path, uses_builtin_content: false });
        }
        let place = asked.map_or("here".to_owned(), |path| format!("in `{}`", path.display()));
        let error = |rest: &str| Diagnostic::error(format!("there is no `content` folder {place}{rest}"));
        match sites_near(&path).as_slice() {
            [] if asked.is_none() => Ok(Self { path, uses_builtin_content: true }),
            [] => {
                Err(error("")
                    .help("--root names the folder that holds `content`; `hanoi init --inherit FOLDER` makes one"))
            }
            [site] => Err(error(&format!(", but there is a site in `{site}`"))
                .help(format!("go to that folder, or use --root \"{site}\""))),
            sites => Err(error(&format!(", but there are sites in {}", short_list(sites.iter().map(String::as_str))))
                .help("go to the one that you mean, or name it with --root")),
        }
    }

    /// Like [`Self::find`], for a command that makes no sense on the built-in site. The message names its `purpose`.
    pub fn find_own(asked: Option<&Path>, purpose: &str) -> Result<Self, Diagnostic> {
        let root = Self::find(asked)?;
        if root.uses_builtin_content {
            return Err(Diagnostic::error(format!("there is no site here to {purpose}: this folder has no `content`"))
                .help("go to the site's folder, or make one with `hanoi init --inherit FOLDER`"));
        }
        Ok(root)
    }

    pub fn content(&self, diagnostics: &mut Vec<Diagnostic>) -> Folder {
        if self.uses_builtin_content { builtin::content() } else { walk::read(&self.path, CONTENT, diagnostics) }
    }

    /// The built-in templates, each replaced by the author's file of the same name.
    pub fn templates(&self, diagnostics: &mut Vec<Diagnostic>) -> Folder {
        let mut templates = builtin::templates();
        let own = walk::read(&self.path, TEMPLATES, diagnostics);
        for (path, on_disk) in &own.files {
            if is_misnamed(path) {
                let warning = Diagnostic::warning("this file has no effect, because its name ends in `.txt`");
                diagnostics.push(warning.in_file(own.display(path)).help(DROP_TXT));
            }
            let is_only_copied = path.starts_with("static/");
            let contents =
                if is_only_copied { Some(on_disk.clone()) } else { own.read(path, diagnostics).map(Into::into) };
            templates.files.extend(contents.map(|contents| (path.clone(), contents)));
        }
        templates
    }
}

/// Whether Notepad seems to have added its ending to a template's name. A static text may have any name.
fn is_misnamed(path: &str) -> bool {
    let is_template = |name: &str| [".css", ".html", ".yaml"].iter().any(|ending| name.ends_with(ending));
    let meant = path.strip_suffix(".txt").unwrap_or_default();
    meant.strip_prefix("static/").map_or(is_template(meant), |name| name == "CNAME")
}

/// The site that `folder` is a part of, or else the sites directly inside it.
fn sites_near(folder: &Path) -> Vec<String> {
    let absolute = path::absolute(folder).unwrap_or_default();
    // From deeper in a site, only its own folders count, so that an unrelated folder in a checkout stays usable.
    let is_part =
        |inner: &&Path| *inner == absolute || [CONTENT, TEMPLATES, "dist"].iter().any(|name| inner.ends_with(name));
    if let Some(site) = absolute.ancestors().filter(is_part).filter_map(Path::parent).find(|outer| is_site(outer)) {
        return vec![site.display().to_string()];
    }
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let inside = entries.filter(|entry| !is_litter(&entry.file_name().to_string_lossy())).map(|entry| entry.path());
    let shown = |site: PathBuf| site.strip_prefix(".").unwrap_or(&site).display().to_string();
    let mut sites: Vec<_> = inside.filter(|inner| is_site(inner)).map(shown).collect();
    sites.sort();
    sites
}

/// Other programs have a `content` folder too, so it must hold our settings or one of our languages.
fn is_site(folder: &Path) -> bool {
    builtin::LANGUAGES.iter().chain(&[config::FILE]).any(|name| folder.join(CONTENT).join(name).exists())
}
