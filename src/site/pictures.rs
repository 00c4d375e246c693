//! The site's pictures: photos made ready for the web, the size of each picture, and the logo.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{Language, Site};
use crate::diagnostic::{Diagnostic, OrReport};
use crate::picture::{self, Size, Survey};
use crate::source::Folder;
use crate::source::config::{self, Config};
use crate::{address, parallel};

const HEADER: &str = "parts/header.html";
/// A phone's photo takes some 70 MB while it is being scaled, so more cores must not mean more photos at once.
const PHOTOS_AT_A_TIME: usize = 2;

#[derive(Default)]
pub struct Pictures {
    /// By address.
    sizes: BTreeMap<String, Size>,
    /// Its address.
    pub logo: Option<String>,
}

impl Pictures {
    pub fn size(&self, address: &str) -> Option<Size> {
        self.sizes.get(address).copied()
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
        self.survey_files(config, templates, survey, diagnostics);
        if !config.logo.is_empty() {
            let logo = self.find_logo(&config.logo).map_err(|fault| config.at_key("logo", fault));
            self.pictures.logo = logo.or_report(diagnostics);
            diagnostics.extend(header_without_logo(templates));
        }
    }

    fn survey_files(
        &mut self,
        config: &Config,
        templates: &Folder,
        survey: &Survey,
        diagnostics: &mut Vec<Diagnostic>,
    ) {
        // A file of `content/` replaces one of `static/`, so it comes later.
        let mut files = Vec::new();
        for path in templates.paths() {
            files.extend(path.strip_prefix("static/").map(|address| (templates, path, address, false)));
        }
        for (path, address) in &self.files {
            files.push((&self.content, path, address, config.photos_for_web));
        }
        let look = |&(folder, path, _, for_web): &(&Folder, &str, &str, bool)| {
            folder.contents(path).map(|contents| survey.of(&folder.display(path), contents, for_web))
        };
        let lanes = Vec::from_iter(files.chunks(files.len().div_ceil(PHOTOS_AT_A_TIME).max(1)));
        let outcomes: Vec<Vec<_>> = parallel::map(&lanes, |lane| lane.iter().map(look).collect());

        let mut web_copies = Vec::new();
        for ((folder, path, address, _), outcome) in files.into_iter().zip(outcomes.into_iter().flatten()) {
            let Some(findings) = outcome.and_then(|outcome| outcome.or_report(diagnostics)) else { continue };
            self.pictures.sizes.extend(findings.size.map(|size| (address.to_owned(), size)));
            web_copies.extend(findings.web_copy.map(|copy| (path.to_owned(), copy)));
            if findings.holds_position {
                diagnostics.push(position_published(config).in_file(folder.display(path)));
            }
        }
        for (path, copy) in web_copies {
            self.content.replace(path, copy);
        }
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

fn position_published(config: &Config) -> Diagnostic {
    let mend = if config.photos_for_web {
        "only a JPEG or a PNG in content/ can be cleaned: save it there as one, and delete this file".to_owned()
    } else {
        format!("add `photos: web` to content/{}, which publishes a small copy without it", config::FILE)
    };
    Diagnostic::warning("this photo is published with the GPS position at which it was taken").help(mend)
}

/// A header that an earlier `init` copied knows of no logo.
fn header_without_logo(templates: &Folder) -> Option<Diagnostic> {
    let header = String::from_utf8_lossy(templates.get(HEADER)?).replace('\0', "");
    let warning = Diagnostic::warning("this header does not show the site's logo")
        .help("delete this file to use the built-in header, or add `<img src=\"{{ brand.logo.src }}\" alt=\"\">`");
    (!header.contains("logo")).then(|| warning.in_file(templates.display(HEADER)))
}
