//! The author's own checkout and git settings: what `publish` takes from them, and what it leaves alone.

use super::Author;
use crate::support::{Run, files_in};

#[test]
fn a_checkout_gives_its_remote_and_its_settings_and_is_not_changed() {
    let (author, url) = (Author::new(), "git@github.com:escola/torre.git");
    author.git(&["init", "--quiet", "--template="]);
    author.git(&["remote", "add", "origin", url]);
    author.git(&["config", &format!("url.{}.insteadOf", author.remote()), url]);
    author.git(&["config", "user.name", "Escola"]);
    author.git(&["config", "user.email", "escola@example.org"]);
    author.git(&["add", "--all"]);
    author.git(&["commit", "--quiet", "--message", "Sources"]);
    author.site.write("content/pt/staged.md", "# Staged");
    author.git(&["add", "--all"]);
    author.site.write("content/pt/index.md", "# Not committed");
    let before = files_in(&author.site.path(""));

    // A git hook runs with these.
    let mut command = author.command(&[]);
    command.env("GIT_DIR", author.site.path(".git")).env("GIT_INDEX_FILE", author.site.path(".git/index"));
    command.env("GIT_WORK_TREE", author.site.path("")).env("GIT_OBJECT_DIRECTORY", author.site.path(".git/objects"));
    Run::of(&mut command).succeeds().prints("https://escola.github.io/torre/");

    assert!(files_in(&author.site.path("")) == before);
    assert_eq!(author.on_remote(&["log", "--all", "--format=%an %ae"]), "Escola escola@example.org");
    assert!(author.published("index.html").contains("Not committed"));
}

#[test]
fn a_checkout_around_the_site_counts_only_if_it_tracks_the_site() {
    let author = Author::new();
    author.site.write("meu site/content/pt/index.md", "# Dentro");
    author.git(&["init", "--quiet", "--template="]);
    let relative = format!("../{}/remote.git", author.home.path("").file_name().unwrap().display());
    author.git(&["remote", "add", "origin", &relative]);
    author.git(&["remote", "add", "escola", &relative]);
    author.run(&["--root", "meu site"]).fails().says("nowhere to publish to").says("--remote https://");
    assert_eq!(author.branches(), "");

    author.git(&["add", "meu site"]);
    author.run(&["--root", "meu site"]).succeeds();
    assert!(author.published("index.html").contains("Dentro"));
    for remote in ["escola", &relative] {
        author.run(&["--root", "meu site", "--remote", remote]).succeeds().prints("Nothing has changed");
    }
}

#[test]
fn no_global_setting_changes_the_site_or_stops_it() {
    let author = Author::new();
    author.site.write("templates/static/lines.txt", "one\r\ntwo\r\n");
    author.home.write("ignore", "*.html\n.*");
    author.home.write("attributes", "* text eol=crlf");
    author.script("hooks/pre-push", "exit 1");
    author.script("hooks/pre-commit", "exit 1");
    for (key, value) in [
        ("core.autocrlf", "true".to_owned()),
        ("core.excludesFile", author.home.path("ignore").display().to_string()),
        ("core.attributesFile", author.home.path("attributes").display().to_string()),
        ("core.hooksPath", author.home.path("hooks").display().to_string()),
        ("commit.gpgSign", "true".to_owned()),
        ("push.gpgSign", "true".to_owned()),
        ("init.defaultObjectFormat", "sha256".to_owned()),
        ("safe.bareRepository", "explicit".to_owned()),
    ] {
        author.git(&["config", "--global", key, &value]);
    }

    author.publish().succeeds();
    author.publish().succeeds().prints("Nothing has changed");

    author.site.build().succeeds();
    assert!(author.served() == author.site.output());
    // This author has told git no name.
    assert_eq!(author.on_remote(&["log", "--format=%an %ae", "gh-pages"]), "hanoi hanoi@localhost");
}
