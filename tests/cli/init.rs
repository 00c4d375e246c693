//! `hanoi init` and `hanoi completions`.

use crate::support::{Site, files_in};

#[test]
fn the_copy_can_be_edited_and_built() {
    let site = Site::empty().with(".gitignore", "mine");
    site.run(&["init", "."]).succeeds().prints("hanoi serve");
    assert!(site.has("content/site.yaml") && site.has("templates/strings/en.yaml") && !site.has(".github"));
    assert_eq!(std::fs::read_to_string(site.path(".gitignore")).unwrap(), "mine");
    let site = site.with("content/pt/aula.md", "---\nmenu: teach\n---\n# Minha aula").built();
    assert!(site.page("index.html").texts(".menu a").contains(&"Minha aula".to_owned()));
}

#[test]
fn nothing_is_overwritten() {
    let site = Site::with_home("# Mine");
    let before = files_in(&site.path(""));
    site.run(&["init", "."]).fails().says("index.md` exists already");
    assert!(files_in(&site.path("")) == before);
}

#[test]
fn each_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        Site::empty().run(&["completions", shell]).succeeds().prints("base-url");
    }
}
