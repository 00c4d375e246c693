//! `hanoi publish`, against bare repositories on this computer.

mod addresses;
mod author;
mod failures;
mod guide;

use std::process::Command;

use crate::support::{Run, Site};

/// A tiny site that is not a git checkout, a home folder with git's settings, and an empty remote.
struct Author {
    site: Site,
    home: Site,
}

impl Author {
    fn new() -> Self {
        let author = Self { site: Site::with_home("# Torre"), home: Site::empty().with("gitconfig", "") };
        author.git(&["init", "--quiet", "--bare", "--template=", &author.remote()]);
        author
    }

    fn remote(&self) -> String {
        self.home.path("remote.git").display().to_string()
    }

    /// Makes `url` lead to the local remote.
    fn redirect(&self, url: &str) {
        self.git(&["config", "--global", "--add", &format!("url.{}.insteadOf", self.remote()), url]);
    }

    /// Gives `command` none of this computer's git settings, and no way to reach another computer.
    fn isolated(&self, mut command: Command) -> Command {
        for (name, _) in std::env::vars_os() {
            let text = name.to_string_lossy().to_uppercase();
            if text.starts_with("GIT_") || text.ends_with("_PROXY") || text == "EMAIL" {
                command.env_remove(name);
            }
        }
        command.env("GIT_CONFIG_GLOBAL", self.home.path("gitconfig")).env("GIT_CONFIG_NOSYSTEM", "1");
        command.env("GIT_ALLOW_PROTOCOL", "file").env("GIT_TERMINAL_PROMPT", "0").env("LC_ALL", "C");
        command
    }

    fn command(&self, arguments: &[&str]) -> Command {
        self.isolated(self.site.command(&[&["publish"], arguments].concat()))
    }

    fn run(&self, arguments: &[&str]) -> Run {
        Run::of(&mut self.command(arguments))
    }

    fn publish(&self) -> Run {
        self.run(&["--remote", &self.remote()])
    }

    /// Runs git in the site's folder.
    #[track_caller]
    fn git(&self, arguments: &[&str]) -> String {
        let mut git = self.isolated(Command::new("git"));
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.org"]);
        Run::of(git.args(arguments).current_dir(self.site.path(""))).succeeds().stdout.trim_end().to_owned()
    }

    #[track_caller]
    fn on_remote(&self, arguments: &[&str]) -> String {
        self.git(&[&["--git-dir", &self.remote()], arguments].concat())
    }

    /// Every branch of the remote, with its commit.
    fn branches(&self) -> String {
        self.on_remote(&["for-each-ref"])
    }

    #[track_caller]
    fn published(&self, path: &str) -> String {
        self.on_remote(&["show", &format!("gh-pages:{path}")])
    }

    /// A new checkout of the remote's `gh-pages`, with the bytes as they are stored.
    fn served(&self) -> crate::support::Files {
        let folder = Site::empty();
        let mut git = self.isolated(Command::new("git"));
        git.env("GIT_CONFIG_GLOBAL", self.home.path("none")).current_dir(folder.path(""));
        Run::of(git.args(["clone", "--quiet", "--branch", "gh-pages", &self.remote(), "."])).succeeds();
        let mut files = crate::support::files_in(&folder.path(""));
        files.retain(|path, _| !path.starts_with(".git/"));
        files
    }

    /// Adds a commit with these files to a branch, as someone might on the host's own pages.
    fn commit_on_remote(&self, branch: &str, files: &[(&str, &str)]) {
        let folder = Site::empty();
        let path = folder.path("").display().to_string();
        let git = |arguments: &[&str]| self.git(&[&["-C", &path], arguments].concat());
        git(&["init", "--quiet", "--template="]);
        if self.branches().contains(&format!("refs/heads/{branch}")) {
            git(&["pull", "--quiet", &self.remote(), branch]);
        }
        files.iter().for_each(|(path, text)| folder.write(path, text));
        git(&["add", "--all"]);
        git(&["commit", "--quiet", "--message", "By hand"]);
        git(&["push", "--quiet", &self.remote(), &format!("HEAD:refs/heads/{branch}")]);
    }

    /// Writes a shell script in the home folder, and returns its path.
    fn script(&self, name: &str, text: &str) -> String {
        // A child writes it, so that no thread of this process has it open when it is run.
        let write = r#"mkdir -p "$(dirname "$1")" && printf '#!/bin/sh\n%s\n' "$2" > "$1" && chmod +x "$1""#;
        Run::of(Command::new("sh").args(["-c", write, "sh", name, text]).current_dir(self.home.path(""))).succeeds();
        self.home.path(name).display().to_string()
    }
}

#[test]
fn the_branch_gets_the_built_site_and_nothing_else() {
    let author = Author::new();
    author.site.write("content/pt/Lição um.md", "# Lição\n\n[A lista](<lista de exercícios.txt>)");
    author.site.write("content/pt/lista de exercícios.txt", "um\r\ndois\n");
    author.site.write("content/pt/prova.md", "---\ndraft: true\n---\n# Segredo\n\n[Gabarito](gabarito.txt)");
    author.site.write("content/pt/gabarito.txt", "Segredo");
    author.site.write("templates/static/.well-known/security.txt", "Contact");
    author.site.write("notas.txt", "Segredo");
    let sources = crate::support::files_in(&author.site.path(""));

    author.publish().succeeds().prints("Published to the branch `gh-pages`").prints("--base-url");

    assert!(crate::support::files_in(&author.site.path("")) == sources);
    author.site.build().succeeds();
    assert!(author.served() == author.site.output());
    assert!(author.served().contains_key("lista de exercícios.txt"));
    assert_eq!(author.on_remote(&["log", "--all", "--format=%s", "-S", "Segredo"]), "");
    assert_eq!(author.on_remote(&["fsck", "--strict", "--unreachable"]), "");
}

#[test]
fn each_change_adds_one_commit_and_keeps_the_files_of_others() {
    let author = Author::new();
    author.site.write("content/pt/Velha.md", "# Velha");
    author.publish().succeeds();
    author.commit_on_remote("gh-pages", &[("extra/notes.txt", "mine"), ("index.html", "edited")]);
    let before = author.on_remote(&["rev-parse", "gh-pages"]);
    std::fs::rename(author.site.path("content/pt/Velha.md"), author.site.path("content/pt/velha.md")).unwrap();

    author.publish().succeeds().prints("Published");

    assert_eq!(author.on_remote(&["rev-parse", "gh-pages^"]), before);
    let served = author.served();
    assert!(served.contains_key("velha.html") && !served.contains_key("Velha.html"));
    assert_eq!(served["extra/notes.txt"], b"mine");
    assert!(author.published("index.html").contains("Torre"));

    let branches = author.branches();
    author.publish().succeeds().prints("Nothing has changed");
    assert_eq!(author.branches(), branches);
}

#[test]
fn a_branch_that_holds_something_else_is_refused_and_the_others_are_left_alone() {
    let author = Author::new();
    author.commit_on_remote("main", &[("README.md", "# torre")]);
    author.commit_on_remote("sources", &[("content/pt/index.md", "# A"), ("dist/.hanoi-manifest", "{}")]);
    author.commit_on_remote("newer", &[(".hanoi-manifest", r#"{"version": 2}"#)]);
    author.commit_on_remote("damaged", &[(".hanoi-manifest", "<<<<<<<")]);
    let before = author.branches();
    for (branch, cause) in [
        ("main", "did not write, such as `README.md`"),
        ("sources", "such as `content/pt/index.md`"),
        ("newer", "a newer hanoi"),
        ("damaged", "is damaged"),
    ] {
        author.run(&["--remote", &author.remote(), "--branch", branch]).fails().says("refusing").says(cause);
    }
    assert_eq!(author.branches(), before);

    author.run(&["--remote", &author.remote(), "--branch", "site/edição"]).succeeds();
    assert!(author.branches().starts_with(&before[..before.rfind('\n').unwrap()]));
    assert_eq!(author.on_remote(&["rev-list", "--count", "site/edição"]), "1");
}

#[test]
fn a_file_of_someone_else_is_never_replaced() {
    let author = Author::new();
    author.publish().succeeds();
    author.commit_on_remote("gh-pages", &[("a.txt", "theirs"), ("b", "theirs"), ("c/d.txt", "theirs")]);
    let before = author.branches();
    for (ours, theirs) in [("a.txt", "`a.txt`"), ("b/e.txt", "`b`"), ("c", "`c/d.txt`")] {
        author.site.write(&format!("templates/static/{ours}"), "ours");
        author.publish().fails().says(theirs).says("is in the way");
        std::fs::remove_dir_all(author.site.path("templates")).unwrap();
    }
    author.site.write("templates/static/a.txt", "theirs");
    author.publish().succeeds().prints("Nothing has changed");
    assert_eq!(author.branches(), before);
}

#[test]
fn pdfs_are_published_on_request() {
    let author = Author::new();
    author.site.write("content/pt/index.md", "---\npdf: true\n---\n# Torre");
    let print = r#"for a; do case $a in --print-to-pdf=*) echo '%PDF-1.4 %%EOF' > "${a#*=}";; esac; done"#;
    let mut command = author.command(&["--remote", &author.remote(), "--pdf"]);
    Run::of(command.env("HANOI_BROWSER", author.script("browser", print))).succeeds();
    assert!(author.published("pdf/index.pdf").starts_with("%PDF"));
    assert!(author.published("index.html").contains("pdf/index.pdf"));
}
