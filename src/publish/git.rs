//! Runs the installed git.

use std::env;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use crate::diagnostic::Diagnostic;

/// An older git ignores the settings that are passed in its environment.
const OLDEST: (u32, u32) = (2, 31);
/// These would point git at another repository. They are set inside a git hook, for example.
const OF_ANOTHER_REPOSITORY: [&str; 11] = [
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_COMMON_DIR",
    "GIT_INDEX_FILE",
    "GIT_OBJECT_DIRECTORY",
    "GIT_ALTERNATE_OBJECT_DIRECTORIES",
    "GIT_QUARANTINE_PATH",
    "GIT_SHALLOW_FILE",
    "GIT_GRAFT_FILE",
    "GIT_NAMESPACE",
    "GIT_CONFIG",
];

/// The key and the value of one line of git's configuration.
pub type Setting = (String, String);

pub struct Git {
    /// Where git runs, which matters to a remote that is a relative path.
    pub folder: PathBuf,
    /// `None` lets git look for the repository that holds `folder`.
    pub repository: Option<PathBuf>,
    /// These override the user's configuration.
    pub settings: Vec<Setting>,
}

/// What a failed git command printed.
#[derive(Default)]
pub struct Failure {
    pub results: String,
    pub messages: String,
}

impl Git {
    pub fn in_folder(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), repository: None, settings: Vec::new() }
    }

    pub fn check_installed() -> Result<(), Diagnostic> {
        let refusal = |message: String| {
            Diagnostic::error(message)
                .help("install it from https://git-scm.com/downloads, then open a new terminal and try again")
        };
        let Ok(version) = Self::in_folder(".").text(&["--version"]) else {
            return Err(refusal("publishing needs git, and it was not found".to_owned()));
        };
        let mut numbers = version.split([' ', '.']).filter_map(|part| part.parse().ok());
        if numbers.next().zip(numbers.next()).is_some_and(|found| found < OLDEST) {
            let (major, minor) = OLDEST;
            return Err(refusal(format!("publishing needs git {major}.{minor} or later, and this is {version}")));
        }
        Ok(())
    }

    /// Returns its standard output. Git asks for a password on the terminal itself, so that still works.
    pub fn run(&self, arguments: &[&str]) -> Result<Vec<u8>, Failure> {
        results(self.command(arguments).output()?)
    }

    /// Its standard output as text, without the last line break.
    pub fn text(&self, arguments: &[&str]) -> Result<String, Failure> {
        Ok(String::from_utf8_lossy(&self.run(arguments)?).trim_end_matches(['\r', '\n']).to_owned())
    }

    /// Runs a command that prints little, with what `write` writes as its standard input.
    pub fn feed(
        &self,
        arguments: &[&str],
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        let mut child =
            self.command(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn()?;
        let written = child.stdin.take().map(BufWriter::new).map_or(Ok(()), |mut input| {
            write(&mut input)?;
            input.flush()
        });
        let outcome = results(child.wait_with_output()?);
        match written {
            // A broken pipe means that git stopped first, so its own message has the cause.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => outcome.map(drop),
        }
    }

    /// Every setting in force, in the order in which git reads them.
    pub fn configuration(&self) -> Vec<Setting> {
        let listed = self.text(&["config", "--null", "--list"]).unwrap_or_default();
        let settings = listed.split_terminator('\0').map(|line| line.split_once('\n').unwrap_or((line, "true")));
        settings.map(|(key, value)| (key.to_owned(), value.to_owned())).collect()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new("git");
        command.args(arguments).current_dir(&self.folder);
        for name in OF_ANOTHER_REPOSITORY {
            command.env_remove(name);
        }
        if let Some(repository) = &self.repository {
            // A new repository must use the hash that hosts use, whatever the user's default is.
            command.env("GIT_DIR", repository).env("GIT_DEFAULT_HASH", "sha1");
        }
        // A setting may hold a token, and other users of a computer can read a command's arguments.
        let inherited = env::var("GIT_CONFIG_COUNT").ok().and_then(|count| count.parse::<u16>().ok()).unwrap_or(0);
        for (number, (key, value)) in (usize::from(inherited)..).zip(&self.settings) {
            command.env(format!("GIT_CONFIG_KEY_{number}"), key).env(format!("GIT_CONFIG_VALUE_{number}"), value);
            command.env("GIT_CONFIG_COUNT", (number + 1).to_string());
        }
        command
    }
}

fn results(output: Output) -> Result<Vec<u8>, Failure> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() {
        return Ok(output.stdout);
    }
    Err(Failure { results: text(&output.stdout), messages: text(&output.stderr) })
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self { messages: error.to_string(), ..Self::default() }
    }
}
