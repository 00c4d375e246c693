//! `build --pdf`, with the real browser and with programs that fail in its place.

use std::fs;
use std::process::Command;

use crate::support::{Run, Site};

fn site() -> Site {
    Site::with_home("---\npdf: true\n---\n# Folha\n\n```worksheet\n```")
        .with("content/site.yaml", "base_url: https://school.example/hanoi/\nsingle_file: true")
        .with("content/pt/aulas/torre.md", "---\ntitle: Torre de {n}\ndiscs: 2-4\npdf: 3-3\n---\n[Volte](../index.md)\n\n> [!SOLUTION]\n> Sete jogadas.")
}

fn with_browser(site: &Site, browser: impl AsRef<std::ffi::OsStr>) -> Run {
    Run::of(site.command(&["build", "--pdf"]).env("HANOI_BROWSER", browser))
}

fn read(site: &Site, program: &str, arguments: &[&str]) -> String {
    Run::of(Command::new(program).args(arguments).current_dir(site.path("dist/pdf"))).succeeds().stdout
}

#[test]
fn each_marked_page_links_to_its_files_which_are_the_same_at_every_build() {
    let site = site();
    site.run(&["build", "--pdf"]).succeeds().says("Printing 3 PDFs");

    assert_eq!(
        site.page("index.html").attributes("[data-pdfs] a", "href"),
        ["pdf/index.pdf", "pdf/index-gabarito.pdf"]
    );
    assert_eq!(site.page("aulas/torre-3.html").attributes("[data-pdfs] a", "href"), ["../pdf/aulas/torre-3.pdf"]);
    assert!(site.page("aulas/torre-4.html").texts("[data-pdfs]").is_empty());
    assert!(!site.read("offline/torre-de-hanoi.html").contains("index.pdf"));
    let text = |file| read(&site, "pdftotext", &[file, "-"]);
    let (sheet, key) = (text("index.pdf"), text("index-gabarito.pdf"));
    assert!(sheet.contains("Nome:") && sheet.contains("Jogue na tela") && !sheet.contains("Gabarito"), "{sheet}");
    assert!(key.contains("12,1 dias") && !key.contains("Nome:"), "{key}");
    assert_eq!([sheet, key].map(|text| text.matches('\x0c').count()), [1, 1]);
    assert!(text("aulas/torre-3.pdf").contains("Sete jogadas."));
    assert!(read(&site, "pdfinfo", &["index.pdf"]).contains("(A4)"));
    let links = read(&site, "pdfinfo", &["-url", "aulas/torre-3.pdf"]);
    assert!(links.contains("https://school.example/hanoi/index.html") && !links.contains("file:"), "{links}");

    site.run(&["build", "--pdf"]).succeeds().prints("Wrote 0 files");
    site.build().succeeds();
    assert!(!site.has("dist/pdf/index.pdf") && site.page("index.html").texts("[data-pdfs]").is_empty());
}

#[test]
fn a_missing_browser_is_named_and_is_not_needed_without_the_flag() {
    let site = site();
    with_browser(&site, "nowhere").fails().says("HANOI_BROWSER names `nowhere`");
    let without_programs = |arguments| Run::of(site.command(arguments).env("PATH", "").env_remove("HANOI_BROWSER"));
    // Elsewhere, a browser is also found in its usual folder.
    if cfg!(target_os = "linux") {
        without_programs(&["build", "--pdf"]).fails().says("needs Chrome, Chromium or Edge");
    }
    assert!(!site.has("dist"));
    without_programs(&["build"]).succeeds();
}

#[cfg(unix)]
#[test]
fn a_failing_browser_leaves_the_last_site_whole() {
    use std::os::unix::fs::PermissionsExt;

    let site = site().built();
    let before = site.output();
    site.write("content/pt/nova.md", "# Nova");
    let writes_half = r#"for a; do case $a in --print-to-pdf=*) echo %PDF-1.4 > "${a#*=}";; esac; done"#;
    for (script, cause) in [
        ("echo no display >&2; exit 3", "exit status: 3. Its last message was: no display"),
        ("true", "no whole PDF"),
        (writes_half, "no whole PDF"),
    ] {
        site.write("browser.sh", script);
        // The script is written by a child, so that no thread of this process has it open when it is run.
        Run::of(
            Command::new("sh")
                .args(["-c", "{ echo '#!/bin/sh'; cat browser.sh; } > browser"])
                .current_dir(site.path("")),
        )
        .succeeds();
        fs::set_permissions(site.path("browser"), fs::Permissions::from_mode(0o755)).unwrap();
        with_browser(&site, "browser").fails().says("did not print `").says(cause);
        assert!(site.output() == before);
    }
    with_browser(&site, "browser.sh").fails().says("could not be run");
}

#[test]
fn a_setting_that_prints_nothing_says_so() {
    let site = Site::with_home("---\npdf: apostila.pdf\n---\n# Aula");
    site.run(&["build", "--pdf"]).succeeds().says("this value of `pdf` has no effect").says("No page has `pdf: true`");
}
