//! The name and the icon with which a phone puts the site on its home screen.

use serde_json::json;

use super::FOLDER;
use crate::diagnostic::{Diagnostic, Level, OrReport};
use crate::render::{Output, styles};
use crate::site::{Language, Site};
use crate::source::{Contents, Folder, unreadable};
use crate::{address, picture};

/// In `templates/`. A site with a logo uses that instead.
const PICTURE: &str = "app-icon.png";
const PNG_ICON: &str = "app/icon.png";
const SVG_ICON: &str = "app/icon.svg";

pub struct Icon {
    pub contents: Contents,
    /// As a manifest writes it.
    sizes: String,
}

pub fn address(language: &Language) -> String {
    format!("{FOLDER}{}.webmanifest", language.code)
}

/// The build can redraw only a PNG or a JPEG. Any other logo is framed in an SVG.
pub fn icon_address(site: &Site) -> &'static str {
    let is_redrawn =
        |logo| [".png", ".jpg", ".jpeg"].iter().any(|ending| address::strip_extension(logo, ending).is_some());
    if site.pictures.logo.as_deref().is_none_or(is_redrawn) { PNG_ICON } else { SVG_ICON }
}

/// A logo that browsers show may still be one that the build cannot redraw, so that is only a warning.
pub fn icon(site: &Site, templates: &Folder, output: &Output, diagnostics: &mut Vec<Diagnostic>) -> Option<Icon> {
    let logo = site.pictures.logo.as_ref().and_then(|logo| Some((logo, output.get(logo)?)));
    match logo.map(|(name, contents)| icon_from(name, contents, icon_address(site))) {
        Some(Ok(icon)) => return Some(icon),
        Some(Err(mut fault)) => {
            fault.level = Level::Warning;
            diagnostics.push(fault);
        }
        None => {}
    }
    icon_from(&templates.display(PICTURE), templates.contents(PICTURE)?, icon_address(site)).or_report(diagnostics)
}

fn icon_from(name: &str, contents: &Contents, address: &str) -> Result<Icon, Diagnostic> {
    let bytes = contents.read().map_err(|error| unreadable(error).in_file(name))?;
    if address == SVG_ICON {
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 8 8\" width=\"512\" height=\"512\">\
             <path d=\"M0 0h8v8H0z\" fill=\"#fff\"/><image x=\"1\" y=\"1\" width=\"6\" height=\"6\" href=\"{}\"/></svg>",
            styles::data_address(name, &bytes)
        );
        return Ok(Icon { contents: svg.into(), sizes: "any".to_owned() });
    }
    let (png, side) = picture::icon_of(&bytes).map_err(|error| error.in_file(name))?;
    Ok(Icon { contents: Contents::Held(png.into()), sizes: format!("{side}x{side}") })
}

pub fn manifest(site: &Site, language: &Language, icon: &Icon) -> String {
    let href = |to: &str| address::href(&address(language), to);
    json!({
        "name": language.site_title,
        "lang": language.tag(),
        "start_url": language.home().map(|home| href(&home.address)),
        "scope": "../",
        // The reader keeps the browser's Back button.
        "display": "minimal-ui",
        "icons": [{ "src": href(icon_address(site)), "sizes": icon.sizes }],
    })
    .to_string()
}
