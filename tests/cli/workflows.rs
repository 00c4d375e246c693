//! Runs the shell steps of our GitHub workflows on a tiny checkout. A shell function stands in for Cargo.

use std::fs;
use std::process::Command;

use serde_yaml::Value;

use crate::support::{Run, Site, files_in};

fn read(path: &str) -> String {
    fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn job(workflow: &str, name: &str) -> Value {
    serde_yaml::from_str::<Value>(&read(&format!(".github/workflows/{workflow}.yml"))).unwrap()["jobs"][name].clone()
}

/// The step whose `key` starts with `start`.
fn step<'a>(job: &'a Value, key: &str, start: &str) -> &'a Value {
    let is_wanted = |step: &&Value| step[key].as_str().is_some_and(|value| value.starts_with(start));
    job["steps"].as_sequence().unwrap().iter().find(is_wanted).unwrap_or_else(|| panic!("no step has {key}: {start}"))
}

fn shell(checkout: &Site, cargo: &str, step: &Value) -> Command {
    let script = format!("cargo() {{ {cargo}; }}\n{}", step["run"].as_str().unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-euo", "pipefail", "-c", &script]).current_dir(checkout.path(""));
    bash
}

#[test]
fn a_fork_is_built_with_its_pdfs_for_the_address_that_github_gives() {
    let job = job("pages", "publish");
    let checkout = Site::with_home("---\npdf: true\n---\n# Torre");
    let cargo = r#"while [[ $1 != -- ]]; do shift; done; "$HANOI" "${@:2}""#;
    let mut build = shell(&checkout, cargo, step(&job, "name", "Build"));

    Run::of(build.env("HANOI", env!("CARGO_BIN_EXE_hanoi")).env("BASE_URL", "https://example.org/fork")).succeeds();

    let upload = &step(&job, "uses", "actions/upload-pages-artifact")["with"];
    let uploaded = files_in(&checkout.path(upload["path"].as_str().unwrap()));
    assert!(uploaded["pdf/index.pdf"].starts_with(b"%PDF"));
    assert!(String::from_utf8_lossy(&uploaded["sitemap.xml"]).contains("<loc>https://example.org/fork/</loc>"));
    assert_eq!(upload["include-hidden-files"], true);
}

#[test]
fn no_workflow_needs_a_setting_or_a_branch_of_a_certain_name() {
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/.github/workflows")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        for word in text.split(|c: char| !c.is_alphanumeric()) {
            assert!(!["vars", "secrets", "main", "master"].contains(&word), "`{word}` is in:\n{text}");
        }
    }
}

#[test]
fn the_tests_run_as_the_readme_says_with_the_rust_that_made_the_scripts() {
    let job = job("test", "test");
    let command = step(&job, "name", "Test")["run"].as_str().unwrap();
    assert!(read("README.md").lines().any(|line| line.split('#').next().unwrap().trim() == command));
    assert!(job["container"]["image"].as_str().unwrap().starts_with(concat!("rust:", env!("CARGO_PKG_RUST_VERSION"))));
}

#[test]
fn packing_a_release_changes_no_file_of_the_checkout() {
    let checkout = Site::empty();
    let sources = ["hanoi", "LICENSE", "templates/fonts/OFL.txt", "crates/pixels/Cargo.toml"];
    sources.iter().for_each(|path| checkout.write(path, "ours"));
    // Like `cargo vendor`, this empties the folder that it is given.
    let cargo = r#"to=${*: -1}; rm -rf "$to"; mkdir -p "$to/tera"; echo "The licence of Tera" >"$to/tera/LICENSE""#;
    let mut pack = shell(&checkout, cargo, step(&job("release", "build"), "name", "Pack"));

    Run::of(pack.envs([("NAME", "hanoi-linux"), ("BINARY", "hanoi"), ("RUNNER_OS", "Linux")])).succeeds();

    let files = files_in(&checkout.path(""));
    assert!(sources.iter().all(|path| files.get(*path).is_some_and(|bytes| bytes == b"ours")));
    assert!(String::from_utf8_lossy(&files["hanoi-linux/NOTICES.txt"]).contains("The licence of Tera"));
    assert!(files.contains_key("archive/hanoi-linux.tar.gz"));
}
