//! A school's own edition: `inherit`, `exclude`, `logo`, `init --inherit` and `copy`.

use std::fs;

use crate::pictures::png;
use crate::support::{BUILT_IN, Site, files_in};

/// A Portuguese edition with these further settings. It has no single file, which takes most of a build's time.
fn edition(settings: &str) -> Site {
    Site::empty().with("content/site.yaml", format!("inherit: true\nlanguages: [pt]\nsingle_file: false\n{settings}"))
}

/// The key of each built-in Portuguese source.
fn built_in_keys() -> Vec<String> {
    let listed = Site::empty().run(&["copy", "--list"]).succeeds().stdout;
    listed.lines().filter_map(|path| Some(path.strip_prefix("content/pt/")?.strip_suffix(".md")?.to_owned())).collect()
}

#[test]
fn one_line_gives_the_whole_built_in_site() {
    let site = Site::empty().with("content/site.yaml", "inherit: true\nbase_url: https://example.org/hanoi").built();
    assert!(site.output() == *BUILT_IN);
}

#[test]
fn own_pages_replace_and_join_the_inherited_ones_and_an_unlisted_language_is_left_out() {
    let site = edition("title: { pt: Clube, en: Club }")
        .with("content/pt/formula.md", "# A nossa fórmula\n\n[História](history.md)")
        .with("content/pt/clube.md", "---\nmenu: teach\n---\n# O clube")
        .with("content/pt/map.md", "---\ndraft: true\n---\n# Um dia")
        .with("content/en/club.md", "# The club")
        .built();
    assert_eq!(site.page("formula.html").text("h1"), "A nossa fórmula");
    let home = site.page("index.html");
    assert!(home.texts(".menu a").contains(&"O clube".to_owned()));
    assert!(home.texts("a[hreflang]").is_empty());
    for (address, bytes) in site.output() {
        assert!(!address.split('/').any(|folder| folder == "en"), "{address}");
        let text = String::from_utf8_lossy(&bytes);
        assert!(!text.contains("formula.html#"), "{address} links to a section that is gone");
        assert!(!text.contains("data-page=map"), "{address}");
    }
}

#[test]
fn whichever_pages_are_excluded_the_rest_build_cleanly() {
    // Two keys differ in some bit of their place in the list, so each is published once while the other is not.
    let keys: Vec<_> = built_in_keys()
        .into_iter()
        .filter(|key| key != "index" && !key.starts_with("problems/") && !key.starts_with("worksheets/"))
        .collect();
    for bit in 0..=keys.len().ilog2() {
        for side in [0, 1] {
            let gone = keys.iter().enumerate().filter(|(place, _)| place >> bit & 1 == side);
            let gone: Vec<_> = gone.map(|(_, key)| key.as_str()).collect();
            let site = edition(&format!("exclude: [{}, solution-1*, problems/*]", gone.join(", ")));
            assert_eq!(site.run(&["check"]).succeeds().stderr, "", "{gone:?}");
        }
    }
}

#[test]
fn an_excluded_page_is_gone_and_the_words_of_its_links_stay() {
    let site = edition("exclude: [code-*, daily.md, solution, search]")
        .with("content/pt/lista.md", "# Lista\n\n```cards\npages: [daily, formula]\n```")
        .built();
    let output = site.output();
    let has_page =
        |key: &str| output.values().any(|bytes| String::from_utf8_lossy(bytes).contains(&format!("data-page={key}")));
    assert!(has_page("formula") && has_page("solutions"));
    assert!(!has_page("code-") && !has_page("daily") && !has_page("solution-") && !has_page("search"));
    assert_eq!(site.page("lista.html").attributes(".cards a", "href"), ["formula.html"]);
    let sentences = |html: &[u8]| {
        let paragraphs = crate::support::Page::parse(str::from_utf8(html).unwrap()).texts("[data-content] > p");
        paragraphs.join(" ").replace('\n', " ")
    };
    assert_eq!(sentences(&output["algoritmo.html"]), sentences(&BUILT_IN["algoritmo.html"]));
}

#[test]
fn slips_in_an_edition_are_named() {
    let site = edition("exclude: [dayly, desafio, clube, history, solution]")
        .with("content/pt/clube.md", "# Clube\n\n[x](history.md)")
        .with("content/pt/algoritmo.md", "# Meu algoritmo");
    site.run(&["check"])
        .fails()
        .says("site.yaml:4:")
        .says("did you mean `daily`?")
        .says("delete `content/pt/clube.md`")
        .says("`history.md` is left out")
        .says("name yours content/pt/algorithm.md");
    Site::with_home("# A").with("content/site.yaml", "exclude: daily").build().succeeds().says("add `inherit: true`");
    let faulty = edition("serach: true").with("content/pt/a.md", "[x](formula.md)");
    faulty.run(&["check"]).fails().prints("1 error");
}

#[test]
fn the_logo_and_the_title_reach_the_header_and_the_sheets() {
    let site = Site::with_widget("worksheet", "level: primary")
        .with("content/site.yaml", "title: Escola <Sol>\nlogo: brasão.png\nsingle_file: true")
        .with("content/brasão.png", png(30, 20))
        .with("content/pt/aulas/uma.md", "# Uma")
        .built();
    let inner = site.page("aulas/uma.html");
    assert_eq!(inner.attributes("header .brand img[width='30'][height='20']", "src"), ["../bras%C3%A3o.png"]);
    let home = site.page("index.html");
    assert_eq!(home.text("[data-sheet=student] [data-part=school]").trim(), "Escola <Sol>");
    assert_eq!(home.attributes("[data-sheet=key] .paper-title img", "src"), ["bras%C3%A3o.png"]);

    let single_file = site.read("offline/torre-de-hanoi.html");
    for page in ["b", "c"] {
        site.write(&format!("content/pt/{page}.md"), "# Outra");
    }
    let copies = |html: &str| html.matches("data:image/png").count();
    assert_eq!(copies(&site.built().read("offline/torre-de-hanoi.html")), copies(&single_file));
}

#[test]
fn a_logo_that_cannot_be_shown_is_named() {
    let with_logo = |name: &str| Site::with_home("# A").with("content/site.yaml", format!("\nlogo: {name}"));
    with_logo("escola.png")
        .with("content/escola.png.png", png(1, 1))
        .build()
        .fails()
        .says("yaml:2:")
        .says("`escola.png.png`?");
    with_logo("escola.png").with("content/escola.png", "text").build().fails().says("not a picture");
    with_logo("../../escola.png").build().fails().says("no picture");
    let old_header = with_logo("a.png").with("content/a.png", png(1, 1)).with("templates/parts/header.html", "<p>");
    old_header.build().succeeds().says("does not show the site's logo");
}

#[test]
fn init_writes_a_few_files_that_build_with_a_page_and_a_problem() {
    let site = Site::empty();
    site.run(&["init", "--inherit", "."]).succeeds();
    let written = files_in(&site.path(""));
    assert!(written.len() <= 6, "{:?}", written.keys());
    assert!(written[".gitignore"] == b"/dist\n" && !site.has(".github"));
    site.run(&["init", "--inherit", "."]).fails().says("exists already");
    let site = site.built();
    assert!(site.page("index.html").texts(".menu a").contains(&"Nossa escola".to_owned()));
    assert!(site.has("dist/problems/duas-torres.html") && site.has("dist/en/index.html"));
}

#[test]
fn copy_fetches_a_page_or_a_template_however_it_is_named() {
    let both = ["content/en/history.md", "content/pt/history.md"];
    let cases: [(&str, &[&str]); 14] = [
        ("history", &both),
        ("history.md", &both),
        ("pt/history.md", &both[1..]),
        ("historia", &both),
        ("historia.html", &both),
        ("pt/historia.md", &both[1..]),
        ("en/history.html", &both[..1]),
        ("http://localhost:1883/escola/historia.html#lenda", &both),
        ("https://example.org/escola/en/", &["content/en/index.md"]),
        ("example.org/escola/en/history.html", &["content/en/history.md"]),
        ("pt/solution-5", &["content/pt/solution.md"]),
        (".\\content\\en\\history.md", &both[..1]),
        ("parts/footer.html", &["templates/parts/footer.html"]),
        ("templates/strings", &["templates/strings/en.yaml", "templates/strings/pt.yaml"]),
    ];
    for (typed, expected) in cases {
        let site = Site::empty().with("content/site.yaml", "inherit: true");
        site.run(&["copy", typed]).succeeds();
        let mut written = files_in(&site.path(""));
        written.remove("content/site.yaml");
        assert_eq!(Vec::from_iter(written.keys()), expected, "{typed}");
        for (path, bytes) in written {
            assert!(bytes == fs::read(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap());
        }
    }
}

#[test]
fn copy_writes_all_or_nothing_and_only_into_a_site() {
    let site = edition("").with("content/pt/history.md", "# Minha");
    let before = files_in(&site.path(""));
    site.run(&["copy", "formula", "history"]).fails().says("history.md` exists already");
    site.run(&["copy", "formula", "histroy"]).fails().says("did you mean `history`?");
    site.run(&["copy", "atividdae"]).fails().says("did you mean `atividade`?");
    site.run(&["copy", "nada/atividade"]).fails();
    site.run(&["copy", "footer.html"]).fails().says("`templates/parts/footer.html`?");
    site.run(&["copy", "../../Cargo.toml"]).fails();
    assert!(files_in(&site.path("")) == before);
    Site::empty().run(&["copy", "history"]).fails().says("init --inherit");
}
