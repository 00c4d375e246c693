//! The command that builds a site and pushes it to a git remote.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::site::{build_whole, pages, say_notes};
use super::{say, show, tell};
use crate::diagnostic::Diagnostic;
use crate::publish::{self, Branch, Pushed};
use crate::render::SITEMAP;
use crate::site::Options;
use crate::source::Root;
use crate::source::config::BaseUrl;
use crate::{pdf, pipeline};

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Publish {
    /// The repository's address, or the name of a remote of the site's checkout [default: origin]
    #[arg(long, value_name = "URL")]
    remote: Option<String>,
    /// The branch that holds the built site
    #[arg(long, value_name = "NAME", default_value = "gh-pages")]
    branch: String,
    /// The folder that holds content/ [default: the current one]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// The address at which it will be served [default: from site.yaml, a CNAME file or a GitHub remote]
    #[arg(long, value_name = "URL")]
    base_url: Option<BaseUrl>,
    /// Also print the pages marked `pdf: true`, with the installed Chrome, Chromium or Edge, or HANOI_BROWSER
    #[arg(long)]
    pdf: bool,
}

const EXAMPLES: &str = "\
Examples:
  hanoi publish --remote https://github.com/USER/REPOSITORY    From any site's folder
  hanoi publish --pdf                                          From a git checkout, to its origin";

impl Publish {
    pub fn run(self) -> Result<ExitCode, Diagnostic> {
        // A command typed in the wrong folder must not replace an edition with the built-in site.
        let root = Root::find_own(self.root.as_deref(), "publish")?;
        pipeline::start_threads()?;
        let browser = self.pdf.then(pdf::Browser::find).transpose()?;
        let branch = Branch::fetch(&root.path, self.remote.as_deref(), &self.branch)?;
        let (base_url, warning) =
            self.base_url.map_or_else(|| publish::base_url(&root, &branch), |given| (Some(given), None));
        show(warning.as_slice());
        let options = Options { base_url, ..Options::default() };
        let Some((build, output)) = build_whole(&root, options, browser, "published")? else {
            return Ok(ExitCode::FAILURE);
        };
        say_notes(&build.diagnostics);
        say(&format!("Built {}.", pages(&build)));
        let place = format!("the branch `{}` of {}", branch.name, branch.remote);
        let pushed = branch.publish(&output, || tell("Sending the site…"))?;
        say(&match pushed {
            Pushed::Nothing => format!("Nothing has changed: {place} already holds this site."),
            _ => format!("Published to {place}."),
        });
        say_what_is_next(&branch, build.base_url.as_ref(), &pushed);
        Ok(ExitCode::SUCCESS)
    }
}

fn say_what_is_next(branch: &Branch, base_url: Option<&BaseUrl>, pushed: &Pushed) {
    match &branch.github {
        Some(repository) => say(&format!(
            "If GitHub Pages is not on yet, open {}\n\
             There, choose \"Deploy from a branch\", then `{}` and `/ (root)`, and press Save.",
            repository.settings(),
            branch.name
        )),
        None => say("If your host does not serve that branch yet, choose it in the host's settings."),
    }
    let Some(base_url) = base_url else {
        return say("For QR codes and a sitemap, give the site's address with --base-url, or in content/site.yaml.");
    };
    if *pushed == Pushed::FirstSite && base_url.is_subfolder() {
        say(&format!("Search engines read no robots.txt in a subfolder, so give them {}", base_url.join(SITEMAP)));
    }
    say(&format!("The site's address is {} (a change can take some minutes to appear).", base_url.join("")));
}
