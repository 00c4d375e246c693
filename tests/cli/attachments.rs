//! Files that are only copied may have any size, and the single file holds each once.

use crate::support::Site;

const SINGLE_FILE: &str = "offline/torre-de-hanoi.html";

fn with_single_file(home: &str) -> Site {
    Site::with_home(home).with("content/site.yaml", "single_file: true")
}

#[test]
fn only_text_has_a_limit() {
    let film: Vec<_> = (0..17 << 20).map(|place: u32| (place % 251) as u8).collect();
    let site = Site::with_home("[Filme](film.mp4)").with("content/pt/film.mp4", &film).built();
    assert!(site.output()["film.mp4"] == film);
    site.with("content/pt/long.md", vec![b'a'; 17 << 20]).build().fails().says("limit of 16 MiB");
}

#[test]
fn a_file_that_many_pages_offer_is_held_once() {
    let site = with_single_file("# A").with("content/pt/sheet.pdf", "abc".repeat(100));
    (0..30).for_each(|number| site.write(&format!("content/pt/{number}.md"), "[Folha](sheet.pdf) [Outra](sheet.pdf)"));
    assert_eq!(site.built().read(SINGLE_FILE).matches(&"YWJj".repeat(100)).count(), 1);
}

#[test]
fn what_does_not_fit_is_named_and_left_to_the_published_site() {
    let site = with_single_file("[Filme](film.mp4) [Folha](sheet.pdf)")
        .with("content/pt/film.mp4", vec![0; 19_000_000])
        .with("content/pt/sheet.pdf", "abc");
    let run = site.run(&["build", "--base-url", "https://example.org/"]).succeeds();
    assert!(!run.says("kept under 25 MB").says("leaves out `film.mp4`").stderr.contains("sheet.pdf"));
    let links = site.page(SINGLE_FILE).attributes("a[download]", "href");
    assert_eq!(links, ["https://example.org/film.mp4", "data:application/pdf;base64,YWJj"]);
    assert!(!site.read(SINGLE_FILE).contains("por falta de espaço"));
    // With nowhere to link to, the reader is told.
    site.build().succeeds();
    assert_eq!(
        site.page(SINGLE_FILE).text("h1 + p em"),
        "Esta edição em um só arquivo não inclui film.mp4, por falta de espaço. Procure no site completo."
    );
}

#[test]
fn the_limit_counts_the_finished_file_and_any_larger_file_gets_a_warning() {
    let site = with_single_file("[A](a.pdf) [B](b.pdf) [Filme](film.mp4)")
        .with("content/pt/a.pdf", vec![0; 9_350_000])
        .with("content/pt/b.pdf", vec![0; 9_360_000])
        .with("content/pt/film.mp4", vec![0; (25 << 20) + 1]);
    site.build().succeeds().says("leaves out `film.mp4`, `b.pdf`").says("`film.mp4` is larger than 25 MiB");
    assert!((12_000_000..25_000_000).contains(&site.read(SINGLE_FILE).len()));
}
