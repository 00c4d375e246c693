//! What a browser needs to keep a language on the device: the list of its files, the service worker and the app's manifest.
//!
//! `playground/web/keep/` reads these.

mod app;

use std::collections::{BTreeMap, BTreeSet};

use memchr::memmem;
use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::assets::Assets;
use super::{Output, RenderedPage, Renderer, marks};
use crate::diagnostic::{Diagnostic, OrReport};
use crate::site::{Language, Page, Site};
use crate::source::bundle::hex;
use crate::source::{Bytes, Contents, Folder, unreadable};
use crate::widgets::KEPT_SIZE;
use crate::{address, html, parallel};

const SCRIPT: &str = "keep.js";
/// A worker serves only its own folder and those below, so it is at the top. Devices remember its address.
const WORKER: &str = "hanoi-worker.js";
const FOLDER: &str = "app/";
/// Stands for the hash of the page that holds it.
const REVISION: &str = "hanoi-kept-revision";
/// A larger attachment is left on the host, and so are sound and video, which browsers fetch in parts.
const LARGEST_KEPT_BYTES: u64 = 5_000_000;

/// One file of a list.
#[derive(Serialize)]
struct Entry {
    path: String,
    revision: String,
    bytes: u64,
    /// Whether the file holds its own revision, as a page does. Some hosts rewrite HTML, which would change its hash.
    stamped: bool,
}

fn list_address(language: &Language) -> String {
    format!("{FOLDER}{}.json", language.code)
}

/// The output paths of the files that [`files`] writes.
pub fn addresses(site: &Site) -> Vec<String> {
    let of_languages = site.published_languages().flat_map(|language| [list_address(language), app::address(language)]);
    let all = of_languages.chain([WORKER.to_owned(), app::icon_address(site).to_owned()]);
    all.filter(|_| site.keep_offline).collect()
}

/// Gives the button's script the strings of `language`, so that no page has to carry them.
pub fn add_strings(assets: &mut Assets, language: &Language) -> Result<(), Diagnostic> {
    let strings: BTreeMap<_, _> = language.strings.section("keep").collect();
    let script = with_constant(assets, SCRIPT, "STRINGS", &strings)?;
    assets.insert(SCRIPT, script);
    Ok(())
}

fn with_constant(assets: &Assets, script: &str, name: &str, value: &impl Serialize) -> Result<String, Diagnostic> {
    let script = String::from_utf8_lossy(&assets.get(script)?.bytes);
    Ok(format!("{{const {name}={};{script}}}\n", html::script_json(value)))
}

/// Adds to the page's `<head>` what `web/site/keep-button.ts` reads.
pub fn mark(html: String, page: &Page, Renderer { assets, language, .. }: &Renderer) -> Result<String, Diagnostic> {
    let [script, app] =
        [&assets.get(SCRIPT)?.address, &app::address(language)].map(|to| address::href(&page.address, to));
    let element =
        format!("<meta name=\"hanoi-keep\" content=\"{REVISION}\" data-script=\"{script}\" data-app=\"{app}\">");
    Ok(marks::add_to_head(html, &element))
}

/// Finishes the pages of each language, and adds the other files to `output`, which has the assets and the copied files.
pub fn files(
    renderers: &[Renderer],
    editions: &mut [Vec<RenderedPage>],
    templates: &Folder,
    output: &mut Output,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let Some(Renderer { site, assets, .. }) = renderers.first() else { return };
    let Some(icon) = app::icon(site, templates, output, diagnostics) else { return };
    output.insert(app::icon_address(site).to_owned(), icon.contents.clone());
    let mut folders = BTreeSet::new();
    for (renderer, pages) in renderers.iter().zip(editions) {
        output.insert(app::address(renderer.language), app::manifest(site, renderer.language, &icon).into());
        let Some(list) = list(renderer, pages, output).or_report(diagnostics) else { continue };
        folders.extend(list.iter().filter_map(|entry| Some(entry.path.split_once('/')?.0.to_owned())));
        let list = json!({ "version": 1, "files": list, "notKept": not_kept(renderer).or_report(diagnostics) });
        output.insert(list_address(renderer.language), list.to_string().into());
    }
    let lists: Vec<_> = renderers.iter().map(|renderer| list_address(renderer.language)).collect();
    let worker = with_constant(assets, "worker.js", "SITE", &json!({ "folders": folders, "lists": lists }))
        .or_report(diagnostics);
    output.extend(worker.map(|script| (WORKER.to_owned(), script.into())));
}

/// The page that stands for anything that the copy lacks, when there is no connection. Its links start at the site's top.
fn not_kept(Renderer { language, templates, .. }: &Renderer) -> Result<String, Diagnostic> {
    let home = language.home().map(|home| address::encode(&home.address));
    templates.render_data("not-kept.html", "", &json!({ "language": language.tag(), "home": home }))
}

fn list(renderer: &Renderer, pages: &mut [RenderedPage], output: &mut Output) -> Result<Vec<Entry>, Diagnostic> {
    let names = pages.iter().flat_map(|page| page.uses.all()).chain([&SCRIPT]).collect::<BTreeSet<_>>();
    let assets = names.into_iter().filter_map(|name| renderer.assets.get(name).ok());
    let assets: Output = assets.map(|asset| (asset.address.clone(), asset.bytes.clone().into())).collect();
    output.extend(assets.clone());

    let mut used = renderer.references.in_styles(&assets);
    used.extend(pages.iter().flat_map(|page| &page.files));
    renderer.references.follow(&mut used, &BTreeSet::new());
    let app = app::address(renderer.language);
    let attachments = used.into_iter().filter(|path| output.get(*path).is_some_and(|file| is_kept(path, file)));
    let built = assets.keys().chain(renderer.redirects.keys()).map(String::as_str);
    let others = attachments.chain(built).chain([&app, app::icon_address(renderer.site)]);
    let mut list = others.map(|path| entry(path, &output[path])).collect::<Result<Vec<_>, _>>()?;

    let bytes = list.iter().map(|entry| entry.bytes).chain(pages.iter().map(|page| page.html.len() as u64));
    let megabytes = bytes.sum::<u64>().div_ceil(1_000_000).to_string();
    let finished = parallel::map(pages, |page| {
        let html = replaced(&page.html, KEPT_SIZE, &megabytes);
        let revision = revision(&html);
        (replaced(&html, REVISION, &revision), revision)
    });
    for (page, (html, revision)) in pages.iter_mut().zip(finished) {
        // An author's layout may have no `<head>` to hold it.
        let stamped = memmem::find(&html, revision.as_bytes()).is_some();
        list.push(Entry { path: page.page.address.clone(), revision, bytes: html.len() as u64, stamped });
        page.html = html;
    }
    Ok(list)
}

fn is_kept(path: &str, file: &Contents) -> bool {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    file.size() <= LARGEST_KEPT_BYTES && !["audio", "video"].contains(&kind.type_().as_str())
}

fn entry(path: &str, file: &Contents) -> Result<Entry, Diagnostic> {
    let bytes = file.read().map_err(|error| unreadable(error).in_file(path))?;
    let revision = revision(&bytes);
    Ok(Entry { path: path.to_owned(), revision, bytes: file.size(), stamped: false })
}

/// Carriage returns are left out, because git may change a text file's line endings on its way to the host.
fn revision(bytes: &[u8]) -> String {
    let (mut hash, mut start) = (Sha256::new(), 0);
    for end in memchr::memchr_iter(b'\r', bytes).chain([bytes.len()]) {
        hash.update(&bytes[start..end]);
        start = end + 1;
    }
    hex(&hash.finalize()[..6])
}

fn replaced(html: &[u8], placeholder: &str, text: &str) -> Bytes {
    let edits = memmem::find_iter(html, placeholder).map(|at| (at..at + placeholder.len(), text.to_owned()));
    html::replace(str::from_utf8(html).unwrap_or_default(), edits).into()
}
