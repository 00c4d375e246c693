//! Resolves a path that an author typed to a page or a file, or suggests what was probably meant.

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
        if let Some(target) = self.target_at(&path).or_else(|| self.static_at(&path)) {
            return Ok(target);
        }
        let path = self.source_published_as(typed, &path, page).unwrap_or(path);
        self.target_at(&path).ok_or_else(|| self.missing(typed, &path, page))
    }

    /// The source of the page that `typed` names as the address bar does. `path` is where it leads in `content/`.
    fn source_published_as(&self, typed: &str, path: &str, from: &Page) -> Option<String> {
        let decoded = address::decode(typed).replace('\\', "/");
        let address = address::join(if decoded.starts_with('/') { "" } else { &from.address }, &decoded);
        let at_address = || self.names.source_at(address.as_ref()?).map(str::to_owned);
        let by_name = || {
            let (language, inside) = self.language_of(path)?;
            Some(format!("{}/{}.md", language.code, self.key_published_as(language, inside)?))
        };
        by_name().or_else(at_address)
    }

    /// The key of the page that has the published `name` in the language `wanted` or, failing that, in another.
    fn key_published_as(&self, wanted: &Language, name: &str) -> Option<&str> {
        [wanted].into_iter().chain(&self.languages).find_map(|language| {
            let source = self.names.source_at(&format!("{}{name}", language.prefix))?;
            key_in(source).filter(|_| self.language_of(source).is_some_and(|(own, _)| own.code == language.code))
        })
    }

    /// The key that a widget's list of pages means by `typed`, which is a key or a published name.
    pub fn key_named<'a>(&'a self, wanted: &Language, typed: &'a str) -> &'a str {
        let name = address::page_name(typed);
        let is_key = self.publishes(name) || self.left_out.contains(name);
        if is_key { name } else { self.key_published_as(wanted, name).unwrap_or(name) }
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
        let (typed, path, from) = (typed.to_owned(), path.to_owned(), from.path.clone());
        error.help_later(move || match sources.nearest_to(&path, &from) {
            Some(near) => format!("did you mean `{near}`?"),
            None if typed.starts_with("www.") => format!("for another site, write `https://{typed}`"),
            None => format!("create content/{path}, or remove the link"),
        })
    }
}

/// The paths in `content/` that a link may name.
pub(super) struct Sources(Vec<String>);

impl Sources {
    fn of(site: &Site) -> Self {
        let of_page = |(Language { code, prefix, .. }, page): (&Language, &Page)| {
            let name = address::page_name(&page.address[prefix.len()..]);
            [format!("{code}/{}.md", page.key), format!("{code}/{name}.md"), format!("{code}/{name}.html")]
        };
        Self(site.pages().flat_map(of_page).chain(site.files.keys().cloned()).collect())
    }

    /// The known path most like `path`, relative to the file `from`.
    fn nearest_to(&self, path: &str, from: &str) -> Option<String> {
        let known: Vec<_> = self.0.iter().map(|known| address::relative(from, known)).collect();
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
