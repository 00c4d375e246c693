//! Resolves a path that an author typed to a page or a file, or suggests what was probably meant.

use std::collections::HashMap;
use std::sync::Arc;

use super::{HOME, Language, Page, Site};
use crate::address;
use crate::diagnostic::{Diagnostic, nearest};

/// What a path typed in a page resolves to.
pub enum Target<'a> {
    Page(&'a Language, &'a Page),
    /// Its path in `content/`, and its output path.
    File(&'a str, &'a str),
    /// The output path of a file in `templates/static/`.
    Static(&'a str),
}

impl Site {
    /// Resolves `typed` relative to the source of `page`. If its language lacks the target, another language's is used.
    pub fn resolve(&self, typed: &str, page: &Page) -> Result<Target<'_>, Diagnostic> {
        let Some(path) = path_in_content(typed, &page.path) else {
            return Err(Diagnostic::error(format!("`{typed}` leads out of the content folder"))
                .help("move the file into content/, beside the page"));
        };
        self.target_at(&path).or_else(|| self.static_at(&path)).ok_or_else(|| self.missing(typed, &path, page))
    }

    /// The file in `templates/static/` that is published where `path` in `content/` would be, in any language.
    fn static_at(&self, path: &str) -> Option<Target<'_>> {
        let Some((own, inside)) = self.language_of(path) else {
            return self.static_files.get(path).map(|address| Target::Static(address));
        };
        let mut addresses =
            [own].into_iter().chain(&self.languages).map(|language| format!("{}{inside}", language.prefix));
        addresses.find_map(|address| self.static_files.get(&address)).map(|address| Target::Static(address))
    }

    /// The output path of the file that `typed` names in the source at `from`, if it names one.
    pub fn file_named(&self, typed: &str, from: &str) -> Option<&str> {
        match self.target_at(&path_in_content(typed, from)?)? {
            Target::File(_, address) => Some(address),
            Target::Page(..) | Target::Static(_) => None,
        }
    }

    fn target_at(&self, path: &str) -> Option<Target<'_>> {
        let file = |path: &str| self.files.get_key_value(path).map(|(path, address)| Target::File(path, address));
        let in_any_language = |path: &str| {
            let (language, inside) = self.language_of(path)?;
            match address::strip_extension(inside, ".md") {
                Some(key) => self.find(language, key).map(|(language, page)| Target::Page(language, page)),
                None => self.languages.iter().find_map(|other| file(&format!("{}/{inside}", other.code))),
            }
        };
        let at = |path: &str| file(path).or_else(|| in_any_language(path));
        at(path).or_else(|| at(&format!("{path}/{HOME}.md"))).or_else(|| at(&format!("{path}/{}", address::INDEX)))
    }

    /// Whether `typed`, in an inherited page, names a page that this site does not publish.
    pub fn leads_to_left_out(&self, typed: &str, page: &Page) -> bool {
        let path = page.is_inherited.then(|| address::join(&page.path, &address::decode(typed))).flatten();
        path.is_some_and(|path| key_in(&path).is_some_and(|key| !self.publishes(key)))
    }

    fn missing(&self, typed: &str, path: &str, from: &Page) -> Diagnostic {
        if self.drafts.contains(path) {
            return Diagnostic::error(format!("`{typed}` is a draft, so it is not published"))
                .help("remove this link, or that page's `draft` line");
        }
        if key_in(path).is_some_and(|key| self.is_left_out(key)) {
            return Diagnostic::error(format!("`{typed}` is left out of this site"))
                .help("remove this link, or take that page out of `exclude` in content/site.yaml");
        }
        let error = Diagnostic::error(format!("there is no page or file `{typed}`"));
        let sources = Arc::clone(self.sources.get_or_init(|| Arc::new(Sources::of(self))));
        let published_as = address::join(&from.address, typed).unwrap_or_default();
        let (typed, path, from) = (typed.to_owned(), path.to_owned(), from.path.clone());
        error.help_later(move || match sources.by_address.get(&published_as) {
            Some(source) => format!("did you mean `{}`? Links name the source file", address::relative(&from, source)),
            None => match sources.nearest_to(&path, &from) {
                Some(near) => format!("did you mean `{near}`?"),
                None if typed.starts_with("www.") => format!("for another site, write `https://{typed}`"),
                None => format!("create content/{path}, or remove the link"),
            },
        })
    }
}

/// The paths in `content/` that a link may name.
pub(super) struct Sources {
    all: Vec<String>,
    /// Each page's source path, by output path.
    by_address: HashMap<String, String>,
}

impl Sources {
    fn of(site: &Site) -> Self {
        let (mut all, mut by_address) = (Vec::new(), HashMap::new());
        for (_, page) in site.pages() {
            let path = format!("{}/{}.md", page.language, page.key);
            by_address.insert(page.address.clone(), path.clone());
            all.push(path);
        }
        all.extend(site.files.keys().cloned());
        Self { all, by_address }
    }

    /// The known path most like `path`, relative to the file `from`.
    fn nearest_to(&self, path: &str, from: &str) -> Option<String> {
        let known: Vec<_> = self.all.iter().map(|known| address::relative(from, known)).collect();
        let mut known = known.iter().map(String::as_str);
        let has_same_name = |known: &&str| address::file_name(known).eq_ignore_ascii_case(address::file_name(path));
        let near = nearest(&address::relative(from, path), known.clone()).or_else(|| known.find(has_same_name));
        near.map(str::to_owned)
    }
}

/// Resolves `typed` relative to the source at `from`. A leading slash means the language's folder.
fn path_in_content(typed: &str, from: &str) -> Option<String> {
    let decoded = address::decode(typed).replace('\\', "/");
    let language_folder = &from[..from.find('/').map_or(0, |slash| slash + 1)];
    address::join(if decoded.starts_with('/') { language_folder } else { from }, &decoded)
}

/// The key of the page whose source is at `path` in `content/`.
fn key_in(path: &str) -> Option<&str> {
    address::strip_extension(path.split_once('/')?.1, ".md")
}
