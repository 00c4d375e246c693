//! The commands that give an author files to edit: `init` and `copy`.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::site::count;
use super::{lookup, say, tell};
use crate::diagnostic::Diagnostic;
use crate::output::scaffold;
use crate::render::Output;
use crate::source::config::{self, Config};
use crate::source::{Root, builtin};

/// Built-in templates that are generated, or are no part of a site.
const NOT_FOR_EDITING: [&str; 2] = ["scripts/", "starter/"];

#[derive(Args)]
pub struct Init {
    /// The folder to write it in
    dir: PathBuf,
    /// Write only a few files, and inherit the other pages, with their later improvements
    #[arg(long)]
    inherit: bool,
}

#[derive(Args)]
#[command(after_help = COPY_EXAMPLES)]
pub struct Copy {
    /// A page's key or published name, or the path of a built-in file or folder
    #[arg(value_name = "PATH", required_unless_present = "list")]
    paths: Vec<String>,
    /// The folder that holds content/ [default: the current one]
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Print what can be copied, and copy nothing
    #[arg(long, conflicts_with = "paths")]
    list: bool,
}

const COPY_EXAMPLES: &str = "\
Examples:
  hanoi copy history                 That page, in each of the site's languages
  hanoi copy content/pt/index.md     The Portuguese home page
  hanoi copy parts/footer.html       A template";

impl Init {
    pub fn run(self) -> Result<ExitCode, Diagnostic> {
        let written = if self.inherit { scaffold::init_edition(&self.dir) } else { scaffold::init(&self.dir) }?;
        let folder = self.dir.display();
        let next =
            if self.inherit { "Start with its content/site.yaml." } else { "The pages are in its content folder." };
        say(&format!("Wrote {} to {folder}. {next}", count(written, "file")));
        say(&format!("To see them as you edit: hanoi serve --open --root \"{folder}\""));
        Ok(ExitCode::SUCCESS)
    }
}

impl Copy {
    pub fn run(self) -> Result<ExitCode, Diagnostic> {
        let offered = offered();
        if self.list {
            offered.keys().for_each(|path| say(path));
            return Ok(ExitCode::SUCCESS);
        }
        let root = Root::find_own(self.root.as_deref(), "copy into")?;
        // The next build reports any error in the settings.
        let config = Config::read(&root.content(&mut Vec::new()), &mut Vec::new());
        let mut files = Output::new();
        for typed in &self.paths {
            files.extend(lookup::named(typed, &offered, &config)?);
        }
        scaffold::copy(&root.path, &files)?;
        let folder = self.root.unwrap_or_default();
        files.keys().for_each(|path| say(&format!("Wrote {}", folder.join(path).display())));
        if config.inherit {
            tell("A copy replaces the built-in file, and no longer follows its updates. Delete it to go back.");
        }
        Ok(ExitCode::SUCCESS)
    }
}

/// Every built-in file that can be copied, by its path in a site.
fn offered() -> Output {
    let mut files = Output::new();
    for folder in [builtin::content(), builtin::templates()] {
        let is_offered =
            |path: &str| path != config::FILE && !NOT_FOR_EDITING.iter().any(|start| path.starts_with(start));
        let offered = folder.files().filter(|(path, _)| is_offered(path));
        files.extend(offered.map(|(path, bytes)| (folder.display(path), bytes.clone().into())));
    }
    files
}
