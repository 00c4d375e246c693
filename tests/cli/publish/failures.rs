//! Each way in which `publish` can fail gets its own message, and leaves the remote as it was.

use std::io::Read;
use std::net::TcpListener;

use super::Author;
use crate::support::{Run, Site};

/// An author who has published once, and has changed a page since.
fn with_a_change() -> (Author, String) {
    let author = Author::new();
    author.publish().succeeds();
    author.site.write("content/pt/index.md", "# Nova");
    let branches = author.branches();
    (author, branches)
}

#[test]
fn nothing_is_sent_without_git_a_sound_site_and_sound_names() {
    let (author, before) = with_a_change();
    let remote = format!("--remote={}", author.remote());
    Run::of(author.command(&[&remote]).env("PATH", "")).fails().says("publishing needs git");
    author.script("old/git", "echo git version 2.9.5.windows.1");
    Run::of(author.command(&[&remote]).env("PATH", author.home.path("old"))).fails().says("git 2.31 or later");
    author.run(&[]).fails().says("nowhere to publish to");
    author.run(&["--remote", "missing.git"]).fails().says("cannot reach the repository `missing.git`");
    for address in ["--remote=", "--remote=--quiet"] {
        author.run(&[address]).fails().says("is not a repository's address");
    }
    for branch in ["", "--force", "a b", "a:b", "a..b", "*", "HEAD"] {
        author.run(&[&remote, &format!("--branch={branch}")]).fails().says("cannot be the name of a branch");
    }
    let elsewhere = Site::empty();
    Run::of(author.command(&[&remote]).current_dir(elsewhere.path(""))).fails().says("no site here to publish");
    author.site.write("content/pt/index.md", "# Nova\n\n[Quebrado](nada.md)");
    author.publish().fails().says("`nada.md`").says("Nothing was published");
    assert_eq!(author.branches(), before);
}

#[test]
fn a_rejected_push_gives_the_reason_of_the_host() {
    let (author, before) = with_a_change();
    author.script("remote.git/hooks/pre-receive", "echo This branch is protected. >&2; exit 1");
    author.publish().fails().says("rejected the push").says("This branch is protected.");
    assert_eq!(author.branches(), before);
}

#[test]
fn a_commit_that_arrives_during_the_build_is_not_overwritten() {
    let (author, _) = with_a_change();
    let first = author.on_remote(&["rev-parse", "gh-pages"]);
    author.commit_on_remote("gh-pages", &[("theirs.txt", "theirs")]);
    let theirs = author.on_remote(&["rev-parse", "gh-pages"]);
    author.on_remote(&["update-ref", "refs/heads/gh-pages", &first]);
    let arrive = format!("git --git-dir '{}' update-ref refs/heads/gh-pages {theirs}", author.remote());

    over_ssh(&author, &format!("{arrive}; eval \"$2\"")).fails().says("changed while the site was being built");

    assert_eq!(author.on_remote(&["rev-parse", "gh-pages"]), theirs);
    author.publish().succeeds();
    assert_eq!(author.published("theirs.txt"), "theirs");
}

#[test]
fn a_connection_that_is_cut_during_the_push_changes_nothing() {
    let (author, before) = with_a_change();
    over_ssh(&author, "dd bs=1 count=300 2>/dev/null | eval \"$2\"").fails().says("did not finish");
    assert_eq!(author.branches(), before);
    author.publish().succeeds().prints("Published");
}

/// Publishes through a script that stands in for ssh. It runs `push` for the push, with the remote's command as `$2`.
fn over_ssh(author: &Author, push: &str) -> Run {
    let ssh =
        author.script("ssh", &format!("unset GIT_DIR; case $2 in *receive-pack*) {push};; *) eval \"$2\";; esac"));
    let mut command = author.command(&["--remote", &format!("localhost:{}", author.remote())]);
    Run::of(command.env("GIT_SSH", ssh).env("GIT_SSH_VARIANT", "simple").env("GIT_ALLOW_PROTOCOL", "ssh"))
}

#[test]
fn a_server_that_hangs_up_is_named_without_the_password() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.local_addr().unwrap();
    std::thread::spawn(move || server.incoming().flatten().for_each(|mut request| drop(request.read(&mut [0; 64]))));
    let author = Author::new();
    let mut command = author.command(&["--remote", &format!("http://user:secret@{address}/torre.git")]);
    let run = Run::of(command.env("GIT_ALLOW_PROTOCOL", "http")).fails();
    assert!(!run.says(&format!("cannot reach the repository `http://{address}/torre.git`")).stderr.contains("secret"));
}
