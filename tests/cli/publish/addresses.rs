//! The base URL that `publish` works out, and the `CNAME` that it keeps.

use super::Author;

const GITHUB: &str = "https://github.com/Escola/Torre.git";

fn on_github() -> Author {
    let author = Author::new();
    author.redirect(GITHUB);
    author
}

#[track_caller]
fn expect_base_url(author: &Author, url: &str) {
    assert!(
        author.published("sitemap.xml").contains(&format!("<loc>{url}</loc>")),
        "{}",
        author.published("sitemap.xml")
    );
}

#[test]
fn a_github_remote_gives_the_address_and_the_next_steps() {
    let author = on_github();
    let run = author.run(&["--remote", GITHUB]).succeeds();
    run.prints("https://github.com/Escola/Torre/settings/pages")
        .prints("address is https://escola.github.io/Torre/")
        .prints("no robots.txt in a subfolder, so give them https://escola.github.io/Torre/sitemap.xml");
    expect_base_url(&author, "https://escola.github.io/Torre/");

    let (author, own_site) = (Author::new(), "git@github.com:Escola/escola.github.io");
    author.redirect(own_site);
    assert!(!author.run(&["--remote", own_site]).succeeds().stdout.contains("robots.txt"));
    expect_base_url(&author, "https://escola.github.io/");
}

#[test]
fn credentials_are_neither_shown_nor_published() {
    let (author, url) = (Author::new(), "https://user:secret-token@github.com/escola/torre");
    author.redirect(url);
    let run = author.run(&["--remote", url]).succeeds().prints("of https://github.com/escola/torre.");
    assert!(!(run.stdout + &run.stderr).contains("secret"));
    assert!(!author.on_remote(&["cat-file", "commit", "gh-pages"]).contains("secret"));
    assert!(author.served().values().all(|bytes| !String::from_utf8_lossy(bytes).contains("secret-token")));
}

#[test]
fn the_address_follows_the_flag_then_the_settings_then_the_domain() {
    let author = on_github();
    author.commit_on_remote("gh-pages", &[("CNAME", "Torre.example.org\r\n")]);
    author.run(&["--remote", GITHUB]).succeeds();
    expect_base_url(&author, "https://torre.example.org/");

    author.site.write("content/site.yaml", "base_url: https://old.example.org/");
    author.run(&["--remote", GITHUB]).succeeds().says("but this branch is served at https://torre.example.org/");
    expect_base_url(&author, "https://old.example.org/");

    let run = author.run(&["--remote", GITHUB, "--base-url", "https://new.example.org"]).succeeds();
    assert!(!run.stderr.contains("warning"));
    expect_base_url(&author, "https://new.example.org/");
    assert_eq!(author.served()["CNAME"], b"Torre.example.org\r\n");
}

#[test]
fn a_domain_in_the_sources_is_followed_and_outlives_its_file() {
    let author = on_github();
    for (number, path) in ["content/CNAME", "content/pt/CNAME", "templates/static/CNAME"].into_iter().enumerate() {
        author.site.write(path, format!("torre{number}.example.org\n"));
        author.run(&["--remote", GITHUB]).succeeds();
        expect_base_url(&author, &format!("https://torre{number}.example.org/"));
        std::fs::remove_file(author.site.path(path)).unwrap();
    }
    author.run(&["--remote", GITHUB]).succeeds();
    assert_eq!(author.published("CNAME"), "torre2.example.org");

    // The file is no longer ours, as if the host's settings had written it.
    author.site.write("content/CNAME", "torre2.example.org\r\n");
    author.run(&["--remote", GITHUB]).succeeds().prints("Nothing has changed");
    author.site.write("content/CNAME", "other.example.org");
    author.run(&["--remote", GITHUB]).fails().says("`CNAME` on the branch `gh-pages` is in the way");
}

#[test]
fn a_domain_that_was_changed_in_the_hosts_settings_is_not_undone() {
    let author = on_github();
    let as_notepad_saves: Vec<_> = "\u{feff}old.example.org".encode_utf16().flat_map(u16::to_le_bytes).collect();
    author.site.write("content/CNAME", as_notepad_saves);
    author.run(&["--remote", GITHUB]).succeeds();
    assert_eq!(author.published("CNAME"), "old.example.org");

    author.commit_on_remote("gh-pages", &[("CNAME", "new.example.org")]);
    author.run(&["--remote", GITHUB]).fails().says("it names new.example.org");
    std::fs::remove_file(author.site.path("content/CNAME")).unwrap();
    author.run(&["--remote", GITHUB]).succeeds();
    expect_base_url(&author, "https://new.example.org/");
}
