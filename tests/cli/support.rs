//! A site in a temporary folder, and the real binary run on it.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;
use walkdir::WalkDir;

pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Site(TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// The built-in site, built once for every test that only reads it.
pub static BUILT_IN: LazyLock<Files> = LazyLock::new(|| {
    let site = Site::empty();
    site.run(&["build", "--base-url", "https://example.org/hanoi"]).succeeds();
    site.output()
});

pub fn hanoi() -> Command {
    Command::new(env!("CARGO_BIN_EXE_hanoi"))
}

impl Site {
    pub fn empty() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A site whose only page is `content/pt/index.md`.
    pub fn with_home(markdown: impl AsRef<[u8]>) -> Self {
        Self::empty().with("content/pt/index.md", markdown)
    }

    /// A site whose home page is one widget, with its arguments from line 4.
    pub fn with_widget(name: &str, arguments: &str) -> Self {
        Self::with_home(page_with_widget(name, arguments))
    }

    /// The same in `content/en/index.md`.
    pub fn with_english_widget(name: &str, arguments: &str) -> Self {
        Self::with_home("# Início").with("content/en/index.md", page_with_widget(name, arguments))
    }

    pub fn with(self, path: &str, bytes: impl AsRef<[u8]>) -> Self {
        self.write(path, bytes);
        self
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), bytes).unwrap();
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = hanoi();
        command.args(arguments).current_dir(self.0.path());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    /// Runs as someone who may write anywhere in the site but in `folder`.
    #[cfg(unix)]
    pub fn run_where_read_only(&self, folder: &str, arguments: &[&str]) -> Run {
        use std::os::unix::fs::{MetadataExt, PermissionsExt};

        let set_mode = |mode| fs::set_permissions(self.path(folder), fs::Permissions::from_mode(mode)).unwrap();
        let mut command = self.command(arguments);
        // Root writes anywhere, unless it gives up that power.
        if self.path("").metadata().unwrap().uid() == 0 {
            command = Command::new("setpriv");
            command.arg("--bounding-set=-dac_override").arg(hanoi().get_program()).args(arguments);
        }
        set_mode(0o555);
        let run = Run::of(command.current_dir(self.path("")));
        set_mode(0o755);
        run
    }

    pub fn build(&self) -> Run {
        self.run(&["build"])
    }

    /// Builds, and expects neither error nor warning.
    #[track_caller]
    pub fn built(self) -> Self {
        assert_eq!(self.build().succeeds().stderr, "");
        self
    }

    /// A file of `dist/`.
    #[track_caller]
    pub fn read(&self, address: &str) -> String {
        fs::read_to_string(self.path("dist").join(address)).unwrap_or_else(|error| panic!("{address}: {error}"))
    }

    /// A page of `dist/`, parsed as a browser would.
    #[track_caller]
    pub fn page(&self, address: &str) -> Page {
        Page::parse(&self.read(address))
    }

    /// The search index of a built site that has one language.
    pub fn search_index(&self) -> String {
        let files = self.output();
        self.read(files.keys().find(|address| address.starts_with("assets/search-index.")).unwrap())
    }

    pub fn has(&self, path: &str) -> bool {
        self.path(path).symlink_metadata().is_ok()
    }

    pub fn output(&self) -> Files {
        files_in(&self.path("dist"))
    }
}

fn page_with_widget(name: &str, arguments: &str) -> String {
    format!("# Hanoi\n\n```{name}\n{arguments}\n```\n")
}

/// The text of the large script `name`, found as the scripts of `page` find it.
pub fn on_demand(files: &Files, page: &str, name: &str) -> String {
    let strings = Page::parse(&String::from_utf8_lossy(&files[page])).text("[data-strings]");
    let strings: serde_json::Value = serde_json::from_str(&strings).unwrap();
    String::from_utf8_lossy(&files[strings[name].as_str().unwrap().trim_start_matches("../")]).into_owned()
}

pub fn files_in(folder: &Path) -> Files {
    let files = WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
    files.map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap())).collect()
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.code, Some(0), "{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn fails(self) -> Self {
        assert_eq!(self.code, Some(1), "{}{}", self.stdout, self.stderr);
        self
    }

    /// Expects `words` among the messages.
    #[track_caller]
    pub fn says(self, words: &str) -> Self {
        assert!(self.stderr.contains(words), "expected `{words}` in:\n{}", self.stderr);
        self
    }

    /// Expects `words` among the results.
    #[track_caller]
    pub fn prints(self, words: &str) -> Self {
        assert!(self.stdout.contains(words), "expected `{words}` in:\n{}", self.stdout);
        self
    }
}

pub struct Page(pub scraper::Html);

impl Page {
    pub fn parse(html: &str) -> Self {
        Self(scraper::Html::parse_document(html))
    }

    /// The text of each element that matches.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        self.select(selector).map(|element| element.text().collect()).collect()
    }

    /// The text of the one element that matches.
    #[track_caller]
    pub fn text(&self, selector: &str) -> String {
        let [text] = self.texts(selector).try_into().unwrap_or_else(|found| panic!("{selector} matched {found:?}"));
        text
    }

    /// The attribute `name` of each element that matches and has it.
    pub fn attributes(&self, selector: &str, name: &str) -> Vec<String> {
        self.select(selector).filter_map(|element| element.attr(name).map(str::to_owned)).collect()
    }

    fn select(&self, selector: &str) -> impl Iterator<Item = scraper::ElementRef<'_>> {
        self.0.select(&scraper::Selector::parse(selector).unwrap()).collect::<Vec<_>>().into_iter()
    }
}
