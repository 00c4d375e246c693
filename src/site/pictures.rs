//! The site's pictures and videos: the copy of each that is published, the size of each picture, and the logo.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::{Language, Site};
use crate::diagnostic::{Diagnostic, OrReport, nearest};
use crate::picture::{self, Size, Survey, Treatment};
use crate::source::config::{self, Config};
use crate::source::{CONTENT, Folder, TEMPLATES};
use crate::{address, parallel};

const HEADER: &str = "parts/header.html";
/// Scaling a phone's photo takes about 70 MB, so this limit does not grow with the number of cores.
const PHOTOS_AT_A_TIME: usize = 2;

#[derive(Default)]
pub struct Pictures {
    /// By output path.
    sizes: BTreeMap<String, Size>,
    /// Why a file must not be published, by output path.
    errors: BTreeMap<String, Diagnostic>,
    /// The logo's output path.
    pub logo: Option<String>,
}

impl Pictures {
    pub fn size(&self, address: &str) -> Option<Size> {
        self.sizes.get(address).copied()
    }

    /// The errors of the files that are published. Errors in other files do not matter.
    pub fn errors(&self, is_published: impl Fn(&str) -> bool) -> impl Iterator<Item = Diagnostic> {
        self.errors.iter().filter(move |(address, _)| is_published(address)).map(|(_, error)| error.clone())
    }

    /// Prepares `static/` and embedded pictures. Must run before [`Site::assemble`] and the theme share `templates`.
    pub fn of_static(
        templates: &mut Folder,
        content: &Folder,
        survey: &Survey,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let is_markup =
            |path: &str| !path.starts_with("static/") && (path.ends_with(".html") || path.ends_with(".css"));
        let mut cleaned = Vec::new();
        for (path, text) in templates.files().filter(|(path, _)| is_markup(path)) {
            let outcome = picture::without_positions(text).map_err(|error| error.in_file(templates.display(path)));
            cleaned.extend(outcome.or_report(diagnostics).flatten().map(|text| (path.to_owned(), text)));
        }
        for (path, text) in cleaned {
            templates.replace(path, text.into());
        }
        // Errors in the settings are reported later, when the site reads them.
        let config = Config::read(content, &mut Vec::new());
        Self::prepare(templates, &static_files(templates), &config, Treatment::WithoutPosition, survey)
    }

    /// Replaces each of `files` in `folder` with its published copy. `files` maps source paths to output paths.
    fn prepare(
        folder: &mut Folder,
        files: &BTreeMap<String, String>,
        config: &Config,
        treatment: Treatment,
        survey: &Survey,
    ) -> Self {
        let kept: BTreeSet<_> = config.keep_position.iter().flat_map(|typed| meanings(typed)).collect();
        let look = |(path, _): &(&String, &String)| {
            let name = folder.display(path);
            let treatment = if kept.contains(&name) { Treatment::Unchanged } else { treatment };
            folder.contents(path).map(|contents| survey.of(&name, contents, treatment))
        };
        let files = Vec::from_iter(files);
        let lanes = Vec::from_iter(files.chunks(files.len().div_ceil(PHOTOS_AT_A_TIME).max(1)));
        let outcomes: Vec<Vec<_>> = parallel::map(&lanes, |lane| lane.iter().map(look).collect());

        let mut pictures = Self::default();
        for ((path, address), findings) in files.into_iter().zip(outcomes.into_iter().flatten()) {
            let Some(findings) = findings else { continue };
            pictures.sizes.extend(findings.size.map(|size| (address.clone(), size)));
            match findings.copy {
                Ok(Some(copy)) => folder.replace(path.clone(), copy),
                Ok(None) => {}
                Err(error) => drop(pictures.errors.insert(address.clone(), error)),
            }
        }
        pictures
    }
}

/// The name and the logo of a school's own edition.
#[derive(Clone)]
pub struct Brand {
    title: String,
    logo: Option<(String, Size)>,
}

impl Brand {
    /// The template variable `brand`, for the file at `from`.
    pub fn seen_from(&self, from: &str) -> Value {
        let logo = |(address, size): &(String, Size)| json!({ "src": address::href(from, address), "width": size.width, "height": size.height });
        json!({ "title": self.title, "logo": self.logo.as_ref().map(logo) })
    }
}

impl Site {
    /// `None` unless the site has a logo, or inherits under a name of its own.
    pub fn brand(&self, language: &Language) -> Option<Brand> {
        let logo =
            self.pictures.logo.as_ref().and_then(|address| Some((address.clone(), self.pictures.size(address)?)));
        let has_own_name = self.inherits && language.site_title != language.strings.get("site.title");
        (logo.is_some() || has_own_name).then(|| Brand { title: language.site_title.clone(), logo })
    }

    pub(super) fn add_pictures(
        &mut self,
        config: &Config,
        templates: &Folder,
        survey: &Survey,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        let treatment = if config.photos_for_web { Treatment::ForWeb } else { Treatment::WithoutPosition };
        self.pictures = Pictures::prepare(&mut self.content, &self.files, config, treatment, survey);
        diagnostics.extend(self.unknown_kept_files(config, templates));
        if !config.logo.is_empty() {
            let logo = self.find_logo(&config.logo).map_err(|fault| config.at_key("logo", fault));
            self.pictures.logo = logo.or_report(diagnostics);
            diagnostics.extend(header_without_logo(templates));
        }
    }

    /// Adds what [`Pictures::of_static`] found, except where a file in `content/` has the same output path.
    pub fn add_static_pictures(&mut self, of_static: Pictures) {
        let replaced: BTreeSet<_> = self.files.values().collect();
        self.pictures.sizes.extend(of_static.sizes.into_iter().filter(|(address, _)| !replaced.contains(address)));
        self.pictures.errors.extend(of_static.errors.into_iter().filter(|(address, _)| !replaced.contains(address)));
    }

    fn unknown_kept_files(&self, config: &Config, templates: &Folder) -> Vec<Diagnostic> {
        if config.keep_position.is_empty() {
            return Vec::new();
        }
        let mut names: BTreeSet<_> = self.files.keys().map(|path| self.content.display(path)).collect();
        names.extend(static_files(templates).keys().map(|path| templates.display(path)));
        let warning = |typed: &String| {
            let meanings = meanings(typed);
            if meanings.iter().any(|name| names.contains(name)) {
                return None;
            }
            let names = || names.iter().map(String::as_str);
            let in_other_folder = || names().find(|name| address::file_name(name) == address::file_name(&meanings[0]));
            let near = in_other_folder().or_else(|| meanings.iter().find_map(|name| nearest(name, names())));
            let help = match near {
                Some(name) => format!("did you mean `{name}`?"),
                None => "write the file's path, such as `content/pt/film.mp4`, or delete this name".to_owned(),
            };
            let warning = Diagnostic::warning(format!("`keep_position` names `{typed}`, but there is no such file"));
            Some(config.at_key("keep_position", warning.help(help)))
        };
        config.keep_position.iter().filter_map(warning).collect()
    }

    fn find_logo(&self, typed: &str) -> Result<String, Diagnostic> {
        let path = address::join("", &typed.replace('\\', "/")).unwrap_or_default();
        let Some(address) = self.files.get(&path) else {
            let pictures = self.files.iter().filter(|(_, address)| self.pictures.size(address).is_some());
            let mut pictures = pictures.map(|(path, _)| path.as_str());
            let error = Diagnostic::error(format!("there is no picture `{typed}` in the content folder"));
            let otherwise = format!("put the picture beside {}, and write its name here", config::FILE);
            let error = error.suggest(&path, pictures.clone(), otherwise);
            // Windows hides extensions, so `escola.png` is often `escola.png.png`.
            return Err(
                match pictures.find(|known| address::file_name(known).starts_with(address::file_name(&path))) {
                    Some(known) => error.help(format!("did you mean `{known}`?")),
                    None => error,
                },
            );
        };
        if self.pictures.size(address).is_none() || !picture::is_for_browsers(address) {
            return Err(Diagnostic::error(format!("`{typed}` is not a picture that browsers can show"))
                .help("use a PNG, a JPEG, or an SVG that has a size or a `viewBox`"));
        }
        Ok(address.clone())
    }
}

/// The output path of each file in `static/`, by its path among the templates.
pub(super) fn static_files(templates: &Folder) -> BTreeMap<String, String> {
    templates.paths().filter_map(|path| Some((path.to_owned(), path.strip_prefix("static/")?.to_owned()))).collect()
}

/// The files that a name under `keep_position` may mean, as messages name them. The name may omit the top folder.
fn meanings(typed: &str) -> [String; 3] {
    let path = address::join("", &address::composed(typed.replace('\\', "/"))).unwrap_or_default();
    [path.clone(), format!("{CONTENT}/{path}"), format!("{TEMPLATES}/{path}")]
}

/// Warns if an author's own header does not show the logo.
fn header_without_logo(templates: &Folder) -> Option<Diagnostic> {
    let header = String::from_utf8_lossy(templates.get(HEADER)?).replace('\0', "");
    let warning = Diagnostic::warning("this header does not show the site's logo")
        .help("delete this file to use the built-in header, or add `<img src=\"{{ brand.logo.src }}\" alt=\"\">`");
    (!header.contains("logo")).then(|| warning.in_file(templates.display(HEADER)))
}
