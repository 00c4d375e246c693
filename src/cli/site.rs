//! The commands that work on a site: `build`, `check` and `serve`.

use std::path::{self, PathBuf};
use std::process::ExitCode;
use std::time::Instant;

use clap::Args;

use super::{say, show, tell};
use crate::diagnostic::{Diagnostic, Level};
use crate::output::Destination;
use crate::render::Output;
use crate::site::{Memos, Options};
use crate::source::Root;
use crate::source::config::BaseUrl;
use crate::{pdf, pipeline, serve};

type Outcome = Result<ExitCode, Diagnostic>;

#[derive(Args)]
struct Sources {
    /// The folder that holds content/ [default: the current one, or else the built-in site]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Include the pages marked `draft: true`
    #[arg(long)]
    drafts: bool,
}

#[derive(Args)]
pub struct Build {
    #[command(flatten)]
    sources: Sources,
    /// Where to write the site [default: dist in the root]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The address at which it will be published, for the sitemap, social cards and QR codes
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,
    /// Also print the pages marked `pdf: true`, with the installed Chrome, Chromium or Edge, or HANOI_BROWSER
    #[arg(long)]
    pdf: bool,
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    sources: Sources,
}

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    sources: Sources,
    /// The port to try first; if it is busy, the next free one is used
    #[arg(long, value_name = "N", default_value_t = 1883)]
    port: u16,
    /// Open the site in the browser
    #[arg(long)]
    open: bool,
    /// Look for changes every second, where the system does not report them: network drives, WSL's /mnt
    #[arg(long)]
    poll: bool,
}

impl Sources {
    fn find(&self, base_url: Option<BaseUrl>) -> Result<(Root, Options), Diagnostic> {
        let root = Root::find(self.root.as_deref())?;
        if root.uses_builtin_content {
            tell(
                "There is no content/ here, so this is the built-in site. `hanoi init --inherit FOLDER` starts yours.",
            );
        }
        pipeline::start_threads()?;
        Ok((root, Options { base_url, drafts: self.drafts, ..Options::default() }))
    }
}

impl Build {
    pub fn run(self) -> Outcome {
        let started = Instant::now();
        let (root, options) = self.sources.find(self.base_url)?;
        let out = self.out.unwrap_or_else(|| self.sources.root.unwrap_or_default().join("dist"));
        let destination = Destination::approve(&out, &root.path)?;
        let browser = self.pdf.then(pdf::Browser::find).transpose()?;
        let Some((build, output)) = build_whole(&root, options, browser, "written")? else {
            return Ok(ExitCode::FAILURE);
        };
        let written =
            destination.write(&output, &|| tell("Another build is writing to that folder. Waiting for it."))?;
        say_notes(&build.diagnostics);
        say(&format!("Built {} in {:.2} s.", pages(&build), started.elapsed().as_secs_f64()));
        let (changed, removed) = (written.changed, written.removed);
        let kept = output.len() - changed;
        say(&format!("Wrote {} to {} ({kept} unchanged, {removed} removed).", count(changed, "file"), out.display()));
        // Not the canonical path: on Windows that starts with `\\?\`, which browsers cannot open.
        let home = out.join(&build.home);
        say(&format!("Open {}", path::absolute(&home).unwrap_or(home).display()));
        Ok(ExitCode::SUCCESS)
    }
}

impl Check {
    pub fn run(self) -> Outcome {
        let (root, options) = self.sources.find(None)?;
        let build = pipeline::build(&root, &Options { compares_translations: true, ..options });
        show(&build.diagnostics);
        say_notes(&build.diagnostics);
        say(&format!("Checked {}: {}.", pages(&build), tally(&build.diagnostics)));
        Ok(if build.output.is_some() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

impl Serve {
    pub fn run(self) -> Outcome {
        let (root, options) = self.sources.find(None)?;
        let options = Options { memos: Memos::lasting(), is_preview: true, ..options };
        let server = serve::Server::bind(self.port)?;
        let port = server.address.port();
        if ![0, port].contains(&self.port) {
            tell(&format!("Port {} is busy, so the preview uses {port}.", self.port));
        }
        let url = server.url();
        let (mut is_first, mut has_site) = (true, false);
        server.run(&root, &options, self.poll, |build| {
            show(&build.diagnostics);
            match build.output {
                Some(_) => tell(&format!("Built {}.", pages(build))),
                None if has_site => {
                    tell(&format!("Found {}. The last good site is still shown.", tally(&build.diagnostics)));
                }
                None => tell(&format!("Found {}. The site will appear once it builds.", tally(&build.diagnostics))),
            }
            has_site |= build.output.is_some();
            if std::mem::take(&mut is_first) {
                say(&format!("Serving at {url} (Ctrl+C stops it)"));
                if !self.poll {
                    tell("If saving does not reload the page, as on a network drive, add --poll.");
                }
                if self.open && open::that_detached(&url).is_err() {
                    tell("No browser could be started. Open that address in yours.");
                }
            }
        })?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Builds the site, with its PDFs if there is a `browser`, and shows the messages. If the site has errors, it says that
/// nothing was `done`, and returns `None`.
pub(super) fn build_whole(
    root: &Root,
    options: Options,
    browser: Option<pdf::Browser>,
    done: &str,
) -> Result<Option<(pipeline::Build, Output)>, Diagnostic> {
    let mut build = pipeline::build(root, &Options { pdfs: browser.is_some(), ..options }).without_advice();
    show(&build.diagnostics);
    let Some(mut output) = build.output.take() else {
        tell(&format!("Found {}. Nothing was {done}.", tally(&build.diagnostics)));
        return Ok(None);
    };
    match browser {
        Some(_) if build.pdfs.is_empty() => tell("No page has `pdf: true` in its front matter, so there are no PDFs."),
        Some(browser) => {
            tell(&format!("Printing {}…", count(build.pdfs.len(), "PDF")));
            pdf::print(&mut output, &build.pdfs, build.base_url.as_ref(), &browser, &root.path)?;
        }
        None => {}
    }
    Ok(Some((build, output)))
}

pub(super) fn pages(build: &pipeline::Build) -> String {
    let each: Vec<_> = build.pages.iter().map(|(language, pages)| format!("{language} {pages}")).collect();
    format!("{} ({})", count(build.pages.iter().map(|(_, pages)| pages).sum(), "page"), each.join(", "))
}

pub(super) fn say_notes(diagnostics: &[Diagnostic]) {
    diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Note).for_each(|note| say(&note.message));
}

fn tally(diagnostics: &[Diagnostic]) -> String {
    let at = |level| diagnostics.iter().filter(|diagnostic| diagnostic.level == level).count();
    format!("{} and {}", count(at(Level::Error), "error"), count(at(Level::Warning) + at(Level::Advice), "warning"))
}

pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
