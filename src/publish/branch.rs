//! Fetches the last commit of a remote's branch, adds a commit that holds the site, and pushes it without force.

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use tempfile::TempDir;

use super::checkout::Checkout;
use super::git::{Failure, Git};
use super::github::Repository;
use super::plan::{self, CNAME, Plan, Tree};
use super::remote::Remote;
use crate::diagnostic::Diagnostic;
use crate::output::manifest::{self, Manifest, Unreadable};
use crate::render::Output;

/// The names of the fetched commit and of the new one, in the temporary repository.
const OLD: &str = "refs/hanoi/old";
const NEW: &str = "refs/hanoi/new";
const SETTINGS: [(&str, &str); 6] = [
    // On Windows, a page that is renamed only in its letter case would otherwise keep its old name.
    ("core.ignorecase", "false"),
    // Git would otherwise publish an email address that it made from the names of the user and the computer.
    ("user.useconfigonly", "true"),
    ("gc.auto", "0"),
    ("maintenance.auto", "false"),
    // A connection that has been silent for two minutes counts as cut.
    ("http.lowspeedlimit", "1"),
    ("http.lowspeedtime", "120"),
];
const COMMIT_SUBJECT: &str = "Publish the site with hanoi";
const CHOOSE_ANOTHER: &str = "choose a new branch with --branch, or another repository with --remote";

/// A branch that is new, is empty, or holds a site of ours.
pub struct Branch {
    pub name: String,
    pub remote: Remote,
    pub github: Option<Repository>,
    git: Git,
    /// `None` if the remote has no such branch yet.
    tree: Option<Tree>,
    manifest: Option<Manifest>,
    _scratch: TempDir,
}

#[derive(PartialEq)]
pub enum Pushed {
    FirstSite,
    Update,
    /// The branch already holds this very site.
    Nothing,
}

impl Branch {
    /// Reads the branch `name` of `remote`, for the site in `root`.
    pub fn fetch(root: &Path, remote: Option<&str>, name: &str) -> Result<Self, Diagnostic> {
        Git::check_installed()?;
        check_name(name)?;
        let checkout = Checkout::of_site(root);
        let remote = Remote::find(remote, checkout.as_ref())?;
        let scratch = tempfile::tempdir()
            .map_err(|error| Diagnostic::error(format!("cannot make a temporary folder: {error}")))?;
        let git = temporary_repository(scratch.path(), &remote, checkout.as_ref())
            .map_err(|failure| failed("cannot make a temporary git repository", &failure, &remote))?;
        // The user's `insteadOf` settings may expand a short name into a GitHub address.
        let expanded = || git.text(&["ls-remote", "--get-url", "--", &remote.url]).ok();
        let github = Repository::at(&remote.url).or_else(|| Repository::at(&expanded()?));
        let mut branch =
            Self { name: name.to_owned(), remote, github, git, tree: None, manifest: None, _scratch: scratch };
        branch.tree = branch.fetch_tree().map_err(|failure| {
            failed(&format!("cannot reach the repository `{}`", branch.remote), &failure, &branch.remote).help(
                "check the connection, that the repository exists at that address, and that you may write to it. \
                 Nothing was published",
            )
        })?;
        branch.manifest = branch.read_manifest()?;
        Ok(branch)
    }

    /// The domain that the branch's `CNAME` names.
    pub fn domain(&self) -> Option<String> {
        plan::domain_in(&self.read(CNAME)?)
    }

    /// Calls `on_send` before the push, if there is anything to push.
    pub fn publish(&self, output: &Output, on_send: impl FnOnce()) -> Result<Pushed, Diagnostic> {
        let no_tree = Tree::new();
        let plan = Plan::new(self.tree.as_ref().unwrap_or(&no_tree), &self.own_files(), output, |path| self.read(path))
            .map_err(|path| self.in_the_way(&path))?;
        let is_changed =
            self.commit(&plan).map_err(|failure| failed("cannot commit the site", &failure, &self.remote))?;
        if !is_changed {
            return Ok(Pushed::Nothing);
        }
        on_send();
        let refspec = format!("{NEW}:refs/heads/{}", self.name);
        let push = ["push", "--porcelain", "--no-signed", "--", &self.remote.url, &refspec];
        self.git.run(&push).map_err(|failure| self.not_pushed(failure))?;
        Ok(if self.manifest.is_some() { Pushed::Update } else { Pushed::FirstSite })
    }

    /// The host's settings change a domain by a commit, so `CNAME` is ours only while the last commit is.
    fn own_files(&self) -> HashSet<&str> {
        let subject = self.git.text(&["log", "-1", "--format=%s", "--no-show-signature", OLD, "--"]);
        let is_untouched = subject.is_ok_and(|subject| subject.starts_with(COMMIT_SUBJECT));
        self.manifest.iter().flat_map(Manifest::addresses).filter(|path| is_untouched || *path != CNAME).collect()
    }

    fn in_the_way(&self, path: &str) -> Diagnostic {
        let error = Diagnostic::error(format!("`{path}` on the branch `{}` is in the way", self.name));
        match self.domain().filter(|_| path == CNAME) {
            Some(domain) => error.help(format!(
                "it names {domain}, and your own CNAME does not. To keep that domain, correct or delete your file; \
                 to leave it, change it in the host's settings first"
            )),
            None => {
                error.help("hanoi did not write it, and needs that name. Delete it from the branch or from the site")
            }
        }
    }

    fn fetch_tree(&self) -> Result<Option<Tree>, Failure> {
        let (url, full_name) = (&self.remote.url, format!("refs/heads/{}", self.name));
        let found = self.git.text(&["ls-remote", "--", url, &full_name])?;
        if !found.lines().any(|line| line.split('\t').nth(1) == Some(full_name.as_str())) {
            return Ok(None);
        }
        self.git.run(&["fetch", "--quiet", "--no-tags", "--depth=1", "--", url, &format!("{full_name}:{OLD}")])?;
        // Each entry is `MODE TYPE ID`, a tab, and the path.
        let entries = self.git.text(&["ls-tree", "-r", "-z", "--full-tree", OLD])?;
        let files = entries.split('\0').filter_map(|entry| {
            let (details, path) = entry.split_once('\t')?;
            Some((path.to_owned(), details.rsplit(' ').next()?.to_owned()))
        });
        Ok(Some(files.collect()))
    }

    fn read(&self, path: &str) -> Option<Vec<u8>> {
        self.git.run(&["cat-file", "blob", self.tree.as_ref()?.get(path)?]).ok()
    }

    /// Fails unless the branch is ours to publish to.
    fn read_manifest(&self) -> Result<Option<Manifest>, Diagnostic> {
        let refusal = |cause: &str| {
            Diagnostic::error(format!("refusing to publish to the branch `{}`: {cause}", self.name))
                .help(CHOOSE_ANOTHER)
        };
        let Some(bytes) = self.read(manifest::FILE) else {
            return match self.tree.as_ref().and_then(plan::first_foreign) {
                Some(path) => Err(refusal(&format!("it holds files that hanoi did not write, such as `{path}`"))),
                None => Ok(None),
            };
        };
        Manifest::parse(&bytes).map(Some).map_err(|cause| match cause {
            Unreadable::Newer => refusal("a newer hanoi wrote it").help("update hanoi"),
            Unreadable::Damaged => refusal(&format!("its list of files, `{}`, is damaged", manifest::FILE)),
        })
    }

    /// Returns whether the new commit's files differ from the old one's.
    ///
    /// `fast-import` stores the bytes that it is given, so no line ending, filter or ignore rule can change the site.
    fn commit(&self, plan: &Plan) -> Result<bool, Failure> {
        let committer = self.git.text(&["var", "GIT_COMMITTER_IDENT"]).unwrap_or_else(|_| {
            let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
            format!("hanoi <hanoi@localhost> {now} +0000")
        });
        let write = |input: &mut dyn Write| write_commit(input, &committer, self.tree.is_some(), plan);
        self.git.feed(&["fast-import", "--quiet", "--done"], write)?;
        let tree_of = |commit: &str| self.git.text(&["log", "-1", "--format=%T", "--no-show-signature", commit, "--"]);
        Ok(self.tree.is_none() || tree_of(OLD)? != tree_of(NEW)?)
    }

    fn not_pushed(&self, mut failure: Failure) -> Diagnostic {
        // Unlike git's messages, this line is never translated.
        let verdict = failure.results.lines().find(|line| line.starts_with('!'));
        let verdict = verdict.and_then(|line| line.rsplit('\t').next()).unwrap_or_default().to_owned();
        let remote = &self.remote;
        if verdict.starts_with("[rejected]") {
            let message = format!("the branch `{}` changed while the site was being built", self.name);
            return Diagnostic::error(message).help("nothing was published; run the same command again");
        }
        // A host that got only a part of the push cannot unpack it.
        if verdict.starts_with("[remote rejected]") && !verdict.contains("unpack") {
            failure.messages += &verdict;
            return failed(&format!("the repository `{remote}` rejected the push"), &failure, remote)
                .help("nothing was published; check that you may write to that branch, and the repository's rules");
        }
        failed(&format!("the push to `{remote}` did not finish"), &failure, remote).help(
            "check the connection, and that you may write to the repository, then run the same command again. \
             The branch never holds half a site",
        )
    }
}

fn check_name(name: &str) -> Result<(), Diagnostic> {
    let is_well_formed = Git::in_folder(".").run(&["check-ref-format", &format!("refs/heads/{name}")]).is_ok();
    if is_well_formed && !name.starts_with('-') && name != "HEAD" {
        return Ok(());
    }
    Err(Diagnostic::error(format!("`{name}` cannot be the name of a branch"))
        .help("use letters, digits and inner hyphens, as in --branch gh-pages"))
}

fn temporary_repository(folder: &Path, remote: &Remote, checkout: Option<&Checkout>) -> Result<Git, Failure> {
    let mut git = Git { repository: Some(folder.to_owned()), ..Git::in_folder(&remote.folder) };
    // The user's hooks are meant for sources. With no template, this folder has none.
    let hooks = ("core.hookspath".to_owned(), folder.join("hooks").to_string_lossy().into_owned());
    git.settings.push(hooks);
    git.run(&["init", "--quiet", "--bare", "--template="])?;
    git.settings.extend(checkout.map(|checkout| checkout.own_settings(&git.configuration())).unwrap_or_default());
    git.settings.extend(SETTINGS.map(|(key, value)| (key.to_owned(), value.to_owned())));
    Ok(git)
}

/// Writes the commit in the language of `git fast-import`.
fn write_commit(input: &mut dyn Write, committer: &str, has_parent: bool, plan: &Plan) -> io::Result<()> {
    let quoted = |path: &str| format!("\"{}\"", path.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n"));
    let message = format!("{COMMIT_SUBJECT} {}\n", env!("CARGO_PKG_VERSION"));
    writeln!(input, "commit {NEW}\ncommitter {committer}\ndata {}\n{message}", message.len())?;
    if has_parent {
        writeln!(input, "from {OLD}^0")?;
    }
    for path in &plan.removed {
        writeln!(input, "D {}", quoted(path))?;
    }
    for (path, contents) in &plan.written {
        writeln!(input, "M 100644 inline {}\ndata {}", quoted(path), contents.size())?;
        for chunk in contents.chunks() {
            input.write_all(&chunk?)?;
        }
        writeln!(input)?;
    }
    writeln!(input, "done")
}

/// An error that quotes git's own messages.
fn failed(message: &str, failure: &Failure, remote: &Remote) -> Diagnostic {
    let said = remote.without_credentials(&failure.messages);
    let lines = said.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    Diagnostic::error([message].into_iter().chain(lines).collect::<Vec<_>>().join("\n"))
}
