//! The build touches nothing but its own files, and never leaves a broken site.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

use crate::support::{Run, Site, files_in};

fn two_pages() -> Site {
    Site::with_home("# A").with("content/pt/old/b.md", "# B")
}

#[test]
fn a_folder_that_is_not_ours_is_refused_untouched() {
    let parent = Site::empty().with("site/content/pt/index.md", "# A").with("site/notes/mine.txt", "mine");
    let mut folders =
        vec!["site", ".", "site/content", "site/content/pt/new", "site/templates/x", "site/new/../content"];
    folders.extend(["site/notes", "site/notes/mine.txt"]);
    #[cfg(unix)]
    for (link, target) in [("to-root", "site"), ("to-content", "site/content")] {
        std::os::unix::fs::symlink(target, parent.path(link)).unwrap();
        folders.push(link);
    }
    let before = files_in(&parent.path(""));
    for out in folders {
        parent.run(&["build", "--root", "site", "--out", out]).fails().says("refusing to write");
        assert!(files_in(&parent.path("")) == before, "{out}");
    }
}

#[test]
fn only_our_own_stale_files_go() {
    let site = two_pages().with("dist/.git/HEAD", "ref").with("dist/CNAME", "example.org").built();
    site.write("dist/mine.pdf", "mine");
    fs::rename(site.path("content/pt/old/b.md"), site.path("content/pt/c.md")).unwrap();
    site.build().succeeds().prints("1 removed");
    assert!(site.has("dist/c.html") && !site.has("dist/old"));
    site.write("content/pt/c.md", "---\ndraft: true\n---\n");
    site.build().succeeds();
    assert!(!site.has("dist/c.html") && site.has("dist/.nojekyll"));
    assert_eq!([".git/HEAD", "CNAME", "mine.pdf"].map(|file| site.read(file)), ["ref", "example.org", "mine"]);
}

#[test]
fn a_file_added_to_the_output_is_not_written_over() {
    let site = two_pages().built().with("dist/c.html", "mine").with("content/pt/c.md", "# C");
    site.build().fails().says("c.html` is in the way");
    assert_eq!(site.read("c.html"), "mine");
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_whose_name_differs_from_ours_only_in_case_is_not_written_over() {
    let site = two_pages().with("templates/static/Notes.txt", "ours").built().with("dist/notes.txt", "mine");
    fs::rename(site.path("templates/static/Notes.txt"), site.path("templates/static/notes.txt")).unwrap();
    site.build().fails().says("notes.txt` is in the way");
    assert_eq!(["Notes.txt", "notes.txt"].map(|file| site.read(file)), ["ours", "mine"]);
}

#[test]
fn a_file_that_the_site_had_a_copy_of_stays_its_owners() {
    let site = two_pages().with("dist/CNAME", "example.org").with("content/CNAME", "example.org").built();
    fs::remove_file(site.path("content/CNAME")).unwrap();
    assert_eq!(site.built().read("CNAME"), "example.org");
}

#[cfg(unix)]
#[test]
fn an_update_that_fails_half_way_is_taken_back() {
    let site = two_pages().with("content/pt/gone.md", "# Gone").built();
    let before = site.output();
    site.write("content/pt/index.md", "# Changed");
    site.write("content/pt/old/b.md", "# Changed");
    fs::rename(site.path("content/pt/gone.md"), site.path("content/pt/new.md")).unwrap();
    site.run_where_read_only("dist/old", &["build"]).fails().says("old/b.html").says("nothing was changed");
    assert!(site.output() == before);
}

#[cfg(unix)]
#[test]
fn an_init_that_fails_half_way_is_taken_back_and_can_be_run_again() {
    let site = Site::empty().with("new/templates/strings/notes.txt", "mine");
    site.run_where_read_only("new/templates/strings", &["init", "new"]).fails().says("nothing was changed");
    assert_eq!(Vec::from_iter(files_in(&site.path("new")).into_keys()), ["templates/strings/notes.txt"]);
    assert!(!site.has("new/content"));
    site.run(&["init", "new"]).succeeds();
}

#[test]
fn a_second_writer_waits_its_turn() {
    let site = two_pages().built().with("dist/.hanoi-staging/lock", "").with("content/pt/c.md", "# C");
    let lock = fs::File::open(site.path("dist/.hanoi-staging/lock")).unwrap();
    lock.lock().unwrap();
    let mut build = site.command(&["build"]).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let message = BufReader::new(build.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(message.contains("Waiting") && !site.has("dist/c.html"));
    drop(lock);
    assert!(build.wait().unwrap().success() && site.has("dist/c.html") && !site.has("dist/.hanoi-staging"));
}

#[test]
fn a_manifest_cannot_reach_outside_its_folder() {
    let site = two_pages().built().with("dist/.git/HEAD", "ref");
    for file in ["../content/pt/index.md".into(), site.path("content/pt/index.md"), ".git/HEAD".into()] {
        site.write("dist/.hanoi-manifest", serde_json::json!({ "version": 1, "files": [file] }).to_string());
        site.build().fails().says("damaged");
    }
    for newer in [r#"{"version": 2}"#, r#"{"version": 2, "files": {"index.html": {"size": 1}}}"#] {
        site.write("dist/.hanoi-manifest", newer);
        site.build().fails().says("newer hanoi");
    }
    assert!(site.has("content/pt/index.md") && site.has("dist/.git/HEAD"));
}

#[cfg(unix)]
#[test]
fn nothing_is_written_or_deleted_through_a_linked_folder() {
    let site = two_pages().built().with("elsewhere/b.html", "mine");
    fs::remove_dir_all(site.path("dist/old")).unwrap();
    std::os::unix::fs::symlink("../elsewhere", site.path("dist/old")).unwrap();
    site.build().fails().says("in the way");
    fs::remove_file(site.path("content/pt/old/b.md")).unwrap();
    site.build().succeeds();
    assert_eq!(fs::read_to_string(site.path("elsewhere/b.html")).unwrap(), "mine");
}

#[test]
fn a_manifest_of_format_1_is_read() {
    let manifest = r#"{"version": 1, "files": ["gone.html", "index.html"]}"#;
    let site =
        two_pages().with("dist/.hanoi-manifest", manifest).with("dist/gone.html", "old").with("dist/index.html", "old");
    assert!(site.built().output() == two_pages().built().output());
}

#[test]
fn a_failed_build_leaves_the_last_site_whole() {
    let site = two_pages().built();
    let before = site.output();
    site.write("content/pt/index.md", "# Changed");
    site.write("content/pt/old/b.md", "[a](nowhere.md)");
    site.build().fails();
    assert!(site.output() == before);
}

#[test]
fn a_killed_build_leaves_no_half_file_and_the_next_completes_it() {
    let site = |words: &str| {
        (0..300).fold(Site::with_home("# A"), |site, n| site.with(&format!("content/pt/{n}.md"), words.repeat(200)))
    };
    let whole = site("word ").built().output();
    // While a new folder is being staged; then, in an old one, while files are being staged and moved into place.
    for sign in [".dist.hanoi-staging", "dist/.hanoi-staging", "dist/0.html"] {
        let site = site("word ");
        if sign.starts_with("dist") {
            fs::create_dir(site.path("dist")).unwrap();
        }
        let mut build = site.command(&["build"]).stdout(Stdio::null()).spawn().unwrap();
        while !site.has(sign) && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        build.wait().unwrap();
        let left = site.output().into_iter().filter(|(address, _)| !address.starts_with(".hanoi-"));
        left.for_each(|(address, bytes)| assert!(whole[&address] == bytes, "{address}"));
        let site = site.built();
        assert!(site.output() == whole && !site.has(".dist.hanoi-staging"));
    }
}

#[test]
fn unchanged_files_are_not_rewritten() {
    let site = two_pages().built();
    let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000);
    for address in site.output().keys() {
        fs::File::options().write(true).open(site.path("dist").join(address)).unwrap().set_modified(long_ago).unwrap();
    }
    site.write("content/pt/old/b.md", "# Changed");
    site.build().succeeds().prints("Wrote 1 file ");
    let is_new = |address: &String| site.path("dist").join(address).metadata().unwrap().modified().unwrap() != long_ago;
    assert_eq!(site.output().into_keys().filter(is_new).collect::<Vec<_>>(), ["old/b.html"]);
}

#[test]
fn the_same_sources_give_the_same_bytes_in_any_folder_zone_and_locale() {
    let site = Site::empty();
    site.run(&["init", "outra pasta/ação"]).succeeds();
    let mut build = site.command(&["build", "--root", "outra pasta/ação", "--base-url", "https://example.org/hanoi/"]);
    Run::of(build.env("TZ", "Pacific/Kiritimati").env("LC_ALL", "tr_TR.UTF-8").env("RAYON_NUM_THREADS", "5"))
        .succeeds();
    let output = files_in(&site.path("outra pasta/ação/dist"));
    assert!(output.keys().eq(crate::support::BUILT_IN.keys()));
    output.iter().for_each(|(address, bytes)| assert!(crate::support::BUILT_IN[address] == *bytes, "{address}"));
}
