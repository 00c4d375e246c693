//! Finds Chrome, Chromium or Edge, and has it print one page.

use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::address;
use crate::diagnostic::Diagnostic;

const VARIABLE: &str = "HANOI_BROWSER";
const ON_PATH: [&str; 6] = [
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "chromium",
    "chromium-browser",
    "chromium-headless-shell",
];
/// Under the folders that [`WINDOWS_FOLDERS`] name.
const ON_WINDOWS: [&str; 3] = [
    r"Google\Chrome\Application\chrome.exe",
    r"Microsoft\Edge\Application\msedge.exe",
    r"Chromium\Application\chrome.exe",
];
const WINDOWS_FOLDERS: [&str; 3] = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"];
const ON_MACOS: [&str; 3] = ["Google Chrome", "Microsoft Edge", "Chromium"];
const FLAGS: [&str; 8] = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
    "--generate-pdf-document-outline",
];
const TIME_LIMIT: Duration = Duration::from_secs(120);

pub struct Browser(PathBuf);

impl Browser {
    pub fn find() -> Result<Self, Diagnostic> {
        if let Some(named) = env::var_os(VARIABLE).filter(|named| !named.is_empty()) {
            let found = [PathBuf::from(&named)].into_iter().chain(on_path(named.clone())).find(|path| path.is_file());
            return found.and_then(|path| std::path::absolute(path).ok()).map(Self).ok_or_else(|| {
                Diagnostic::error(format!("{VARIABLE} names `{}`, and there is no such program", named.display()))
                    .help("give it the whole path of Chrome, Chromium or Edge, or unset it")
            });
        }
        let folders = WINDOWS_FOLDERS.iter().filter_map(env::var_os);
        let mut places = (ON_PATH.iter().flat_map(|name| on_path(name.into())))
            .chain(folders.flat_map(|folder| ON_WINDOWS.map(|program| Path::new(&folder).join(program))))
            .chain(ON_MACOS.map(|name| format!("/Applications/{name}.app/Contents/MacOS/{name}").into()));
        places.find(|path| path.is_file()).map(Self).ok_or_else(|| {
            Diagnostic::error("--pdf needs Chrome, Chromium or Edge, and none was found")
                .help(format!("install one, or set {VARIABLE} to its path, or build without --pdf"))
        })
    }

    /// Prints the HTML file `page`, which messages call `name`. It works in the new folder `scratch`.
    pub fn print(&self, page: &Path, scratch: &Path, name: &str) -> Result<Vec<u8>, Diagnostic> {
        let (pdf, log) = (scratch.join("page.pdf"), scratch.join("log"));
        let cause = match self.start(page, &pdf, &log, scratch).and_then(wait) {
            Err(error) => format!("it could not be run: {error}"),
            Ok(None) => format!("it took more than {} seconds", TIME_LIMIT.as_secs()),
            Ok(Some(status)) if !status.success() => format!("it failed with {status}"),
            Ok(Some(_)) => match fs::read(&pdf) {
                Ok(bytes) if bytes.starts_with(b"%PDF") && bytes.trim_ascii_end().ends_with(b"%%EOF") => {
                    return Ok(bytes);
                }
                _ => "it wrote no whole PDF, as happens with a browser installed as a Snap".to_owned(),
            },
        };
        let said = fs::read_to_string(&log).unwrap_or_default();
        let last_words = said.trim_end().lines().last().map(|line| format!(". Its last message was: {line}"));
        let message =
            format!("`{}` did not print `{name}`: {cause}{}", self.0.display(), last_words.unwrap_or_default());
        Err(Diagnostic::error(message)
            .help(format!("nothing was written; set {VARIABLE} to another browser, or build without --pdf")))
    }

    fn start(&self, page: &Path, pdf: &Path, log: &Path, scratch: &Path) -> io::Result<Child> {
        fs::create_dir(scratch)?;
        let with_path = |flag: &str, path: &Path| OsString::from_iter([flag.as_ref(), path.as_os_str()]);
        let mut command = Command::new(&self.0);
        command
            .args(FLAGS)
            .arg(with_path("--user-data-dir=", &scratch.join("profile")))
            .arg(with_path("--print-to-pdf=", pdf));
        // The browser refuses to start its sandbox as root, which is the usual user in a container.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&scratch.metadata()?) == 0 {
            command.arg("--no-sandbox");
        }
        command.arg(file_url(page)).stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(log)?).spawn()
    }
}

/// The temporary folder may be under a user's name that has spaces, accents or a `#`.
fn file_url(path: &Path) -> String {
    let slashed = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    format!("file:///{}", address::encode(slashed.trim_start_matches('/')).replace("%3A", ":"))
}

fn on_path(name: OsString) -> Vec<PathBuf> {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).map(|folder| folder.join(&name)).collect()
}

/// `None` if it had to be stopped.
fn wait(mut child: Child) -> io::Result<Option<ExitStatus>> {
    let started = Instant::now();
    while started.elapsed() < TIME_LIMIT {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(status));
        }
        sleep(Duration::from_millis(20));
    }
    child.kill()?;
    child.wait().map(|_| None)
}
