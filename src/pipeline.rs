//! Builds and checks a site in memory. `build`, `check`, `serve` and `publish` all use this.

use indicatif::{ProgressBar, ProgressStyle};

use crate::check;
use crate::diagnostic::{self, Diagnostic, Level};
use crate::render::{self, Output, Pdf, Theme};
use crate::site::{Options, Pictures, Site};
use crate::source::config::BaseUrl;
use crate::source::{Root, bundle};

/// Third-party parsers recurse on the author's input, as deep as our nesting limits allow.
const STACK_BYTES: usize = 256 << 20;
/// A site with fewer pages is built too quickly to need a progress bar.
const FEWEST_FOR_PROGRESS: usize = 500;

pub struct Build {
    /// `None` if there is any error.
    pub output: Option<Output>,
    /// The files that the output links to, and that are still to be printed.
    pub pdfs: Vec<Pdf>,
    pub base_url: Option<BaseUrl>,
    pub diagnostics: Vec<Diagnostic>,
    /// Each language's name and number of pages.
    pub pages: Vec<(String, usize)>,
    /// The output path of the page to open first.
    pub home: String,
}

impl Build {
    pub fn without_advice(mut self) -> Self {
        self.diagnostics.retain(|diagnostic| diagnostic.level != Level::Advice);
        self
    }
}

/// Call once, before the first build.
pub fn start_threads() -> Result<(), Diagnostic> {
    rayon::ThreadPoolBuilder::new().stack_size(STACK_BYTES).build_global().map_err(|error| {
        Diagnostic::error(format!("the system refuses to start the build's threads: {error}"))
            .help("raise its limit on memory or processes, or set RAYON_NUM_THREADS=1")
    })
}

pub fn build(root: &Root, options: &Options) -> Build {
    rayon::scope(|_| {
        let mut diagnostics = Vec::from_iter(bundle::stale_warning(&root.path));
        let (mut templates, mut of_theme) = (root.templates(&mut diagnostics), Vec::new());
        let content = root.content(&mut diagnostics);
        let static_pictures = Pictures::of_static(&mut templates, &content, &options.survey, &mut diagnostics);
        let (mut site, theme) = rayon::join(
            || Site::assemble(content, &templates, options, &mut diagnostics),
            || Theme::load(&templates, &mut of_theme),
        );
        diagnostics.append(&mut of_theme);
        site.add_static_pictures(static_pictures);
        let progress = progress_bar(site.pages().count());
        let (output, pdfs) = render::render(&site, &theme, &|_| progress.inc(1), &mut diagnostics);
        progress.finish_and_clear();
        diagnostics.extend(site.pictures.errors(|address| output.contains_key(address)));
        if options.compares_translations {
            diagnostics.extend(check::translations(&site));
        }
        options.memos.end_build();
        diagnostic::tidy(&mut diagnostics);
        let home = site.published_languages().find_map(|language| language.home());
        Build {
            output: (!diagnostic::has_errors(&diagnostics)).then_some(output),
            pdfs,
            base_url: site.base_url.clone(),
            diagnostics,
            pages: site
                .published_languages()
                .map(|language| (language.name().to_owned(), language.pages.len()))
                .collect(),
            home: home.map(|page| page.address.clone()).unwrap_or_default(),
        }
    })
}

/// The bar is drawn only on a terminal.
fn progress_bar(pages: usize) -> ProgressBar {
    if pages < FEWEST_FOR_PROGRESS {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("Rendering {bar:30} {pos}/{len} pages");
    ProgressBar::new(pages as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}
