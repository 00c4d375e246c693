//! Stage 3, site → output: every file of the published site. Nothing is written yet.

mod activities;
mod addresses;
mod assets;
mod banks;
mod chrome;
mod copied;
mod keep;
mod layout;
mod marks;
mod metadata;
mod minify;
mod paper;
mod redirects;
mod search;
mod single_file;
mod styles;
mod theme;

use std::collections::{BTreeMap, BTreeSet};

use crate::check::{self, Anchors};
use crate::diagnostic::{Diagnostic, OrReport, has_errors};
use crate::markdown::{self, Body};
use crate::site::{Language, Page, Site};
use crate::source::{Bytes, Contents};
use crate::templates::Templates;
use crate::widgets::bank::Bank;
use crate::widgets::{Context, MATHS_STYLES, Uses, keep_button};
use crate::{address, parallel};
use assets::{Assets, MATHS_SCRIPT, ON_EVERY_PAGE};
use chrome::Chrome;
use copied::{References, Used};
pub use metadata::SITEMAP;
use minify::minify;
pub use paper::pdf_links::Pdf;
pub use theme::Theme;

pub const NOT_FOUND: &str = "404.html";

/// Every file of the site, by output path.
pub type Output = BTreeMap<String, Contents>;

/// What the pages of one language are rendered with.
struct Renderer<'a> {
    site: &'a Site,
    language: &'a Language,
    /// Includes this language's problem bank and search index.
    assets: Assets,
    references: &'a References<'a>,
    templates: Templates,
    bank: Bank,
    /// Keyed by `address::link_origin`, because links are relative.
    chrome: BTreeMap<&'a str, Chrome>,
    /// The pages at this language's old addresses, and their script.
    redirects: Output,
}

struct RenderedPage<'a> {
    page: &'a Page,
    html: Bytes,
    uses: Uses,
    files: Used<'a>,
    /// Empty if the site has no search.
    search_entries: search::Entries,
    anchors: Anchors,
    pdfs: Vec<Pdf>,
}

/// `on_page` is called with each page's HTML before it is minified, from any thread. The output links to the PDFs
/// that are returned with it, but does not have them yet.
pub fn render(
    site: &Site,
    Theme { folder, assets, templates }: &Theme,
    on_page: &(impl Fn(&str) + Sync),
    diagnostics: &mut Vec<Diagnostic>,
) -> (Output, Vec<Pdf>) {
    let copied = copied::files(site, folder);
    let mut addresses = addresses::claim(site, assets, &copied, diagnostics);
    let Some(templates) = templates else { return Default::default() };
    // An author's own file may take the place of any of these.
    let site_files = metadata::site_files(site);
    addresses.extend(site_files.keys().cloned().chain([NOT_FOUND.to_owned()]));
    let published = check::Addresses::new(addresses);
    let references = &References::new(site, &copied);
    let renderer = |language| Renderer {
        site,
        language,
        assets: assets.clone(),
        references,
        templates: templates.for_language(site, language),
        bank: Bank::default(),
        chrome: Chrome::by_folder(site, language, diagnostics),
        redirects: Output::new(),
    };
    let mut renderers: Vec<_> = site.published_languages().map(renderer).collect();
    let mut used = banks::fill(&mut renderers, diagnostics);
    renderers.iter_mut().for_each(search::add_placeholder);
    for Renderer { assets, language, .. } in renderers.iter_mut().filter(|_| site.keep_offline) {
        keep::add_strings(assets, language).or_report(diagnostics);
    }
    let mut editions = pages_by_language(&renderers, &published, on_page, diagnostics);
    check_anchors(&mut editions, templates, diagnostics);
    let mut output = Output::new();
    for (renderer, pages) in renderers.iter_mut().zip(&mut editions) {
        search::add_index(renderer, pages);
        renderer.redirects = redirects::files(renderer).or_report(diagnostics).unwrap_or_default();
        output.extend(renderer.redirects.clone());
        let names: BTreeSet<_> = pages.iter().flat_map(|rendered| rendered.uses.all()).collect();
        let loaded = names.into_iter().filter_map(|name| renderer.assets.get(name).ok());
        output.extend(loaded.map(|asset| (asset.address.clone(), asset.bytes.clone().into())));
    }
    used.extend(references.in_styles(&output));
    used.extend(editions.iter().flatten().flat_map(|rendered| &rendered.files));
    let has_own_not_found =
        site.pages().any(|(_, page)| page.address == NOT_FOUND) || copied.iter().any(|file| file.address == NOT_FOUND);
    if let Some(first) = renderers.first().filter(|_| !has_own_not_found)
        && let Some(html) = first.not_found().or_report(diagnostics)
    {
        used.extend(references.in_html(&String::from_utf8_lossy(&html), NOT_FOUND));
        output.insert(NOT_FOUND.to_owned(), html.into());
    }
    output.extend(copied::publish(site, &copied, references, used, diagnostics));
    if site.keep_offline && !has_errors(diagnostics) {
        keep::files(&renderers, &mut editions, folder, &mut output, diagnostics);
    }
    output.extend(
        editions.iter().flatten().map(|rendered| (rendered.page.address.clone(), rendered.html.clone().into())),
    );
    for (address, contents) in site_files {
        output.entry(address).or_insert(contents);
    }
    if site.single_file && !has_errors(diagnostics) {
        // One language at a time, so that only one has its attachments in memory twice.
        let mut files = Vec::new();
        for (renderer, pages) in renderers.iter().zip(&editions) {
            let file = single_file::edition(renderer, pages, &output, diagnostics);
            files.extend(file.or_report(diagnostics).map(|file| (renderer.language.single_file_address(), file)));
        }
        output.extend(files);
    }
    diagnostics.extend(metadata::too_large_for_hosts(&output));
    (output, editions.into_iter().flatten().flat_map(|rendered| rendered.pdfs).collect())
}

fn check_anchors(editions: &mut [Vec<RenderedPage>], templates: &Templates, diagnostics: &mut Vec<Diagnostic>) {
    let pages = editions.iter().flatten().map(|rendered| (rendered.page, &rendered.anchors, &*rendered.html));
    let mut respelt = check::anchors(pages, templates, diagnostics);
    for rendered in editions.iter_mut().flatten() {
        if let Some(html) = respelt.remove(&rendered.page.address) {
            rendered.html = html.into_bytes().into();
        }
    }
}

fn pages_by_language<'a>(
    renderers: &[Renderer<'a>],
    published: &check::Addresses,
    on_page: &(impl Fn(&str) + Sync),
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Vec<RenderedPage<'a>>> {
    let of_language = |index: usize| renderers[index].language.pages.values().map(move |page| (index, page));
    let mut pages: Vec<_> = (0..renderers.len()).flat_map(of_language).collect();
    // Keep translations together. On different threads, one would wait while the other compiles a grammar for both.
    pages.sort_by_key(|(_, page)| &page.key);
    let render = |&(index, page): &(usize, &'a Page)| {
        let mut found = Vec::new();
        (index, renderers[index].page(page, published, on_page, &mut found), found)
    };
    let mut editions: Vec<_> = renderers.iter().map(|_| Vec::new()).collect();
    for (index, page, found) in parallel::map(&pages, render) {
        editions[index].extend(page);
        diagnostics.extend(found);
    }
    editions
}

impl<'a> Renderer<'a> {
    fn page(
        &self,
        page: &'a Page,
        published: &check::Addresses,
        on_page: &impl Fn(&str),
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Option<RenderedPage<'a>> {
        let mut context = Context::new(self.site, self.language, page, &self.templates, &self.bank);
        context.uses.add(ON_EVERY_PAGE);
        let mut body = markdown::render(&mut context, diagnostics);
        paper::booklet::fill(&mut body.html, &mut context, diagnostics);
        // A problem's own page is printed to be handed out, so it has no answers.
        let is_lesson = page.settings.problem.is_none();
        let answers =
            if is_lesson { paper::answers::gather(&mut body.html, &self.language.strings) } else { String::new() };
        let next = layout::next_step(&context).or_report(diagnostics).flatten();
        // A page has one such button, so the footer has it unless the text does.
        let keep = keep_button(&context).map_err(Diagnostic::from).or_report(diagnostics);
        let keep = keep.filter(|button| !body.html.contains(button.trim())).unwrap_or_default();
        let mut uses = context.uses;
        if uses.has(MATHS_STYLES) || body.html.contains("<math") {
            uses.add(&[MATHS_STYLES, MATHS_SCRIPT]);
        }
        let needs = self.assets.needs(self.language, page, &uses).or_report(diagnostics)?;
        let has_widget_scripts = !needs.strings.is_empty();
        let chrome = &self.chrome[address::link_origin(&page.address)];
        let html = self.lay_out(page, &body, next, needs, chrome, &keep).or_report(diagnostics)?;
        let mut html = marks::mark_holders(paper::add_ending(html, &answers, self.site, self.language, page));
        if has_widget_scripts {
            html = marks::add_to_head(
                html,
                &marks::no_script_element(&self.assets, self.language).or_report(diagnostics)?,
            );
        }
        if self.site.keep_offline {
            html = keep::mark(html, page, self).or_report(diagnostics)?;
        }
        on_page(&html);
        let files = self.files_used(page, &body, &html);
        let anchors = check::links(page, &html, body.anchor_links, published, &self.templates, diagnostics);
        let search_entries = if self.site.search { search::entries(page, &body.sections) } else { Default::default() };
        let is_printed = self.site.with_pdfs && page.has_pdf();
        let pdfs = if is_printed { paper::pdf_links::add(&mut html, page, self.language) } else { Vec::new() };
        let html = self.site.memos.minified_pages.of(&[&html], || minify(&html));
        Some(RenderedPage { page, html, uses, files, search_entries, anchors, pdfs })
    }

    /// The copied files that a page's `html` refers to, and those that its `body` shows in listings.
    fn files_used(&self, page: &Page, body: &Body, html: &str) -> Used<'a> {
        let mut used = self.references.in_html(html, &page.address);
        used.extend(body.listed_files.iter().filter_map(|typed| self.site.file_named(typed, &page.path)));
        used
    }
}
