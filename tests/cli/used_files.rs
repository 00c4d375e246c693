//! A file of `content/` is published only if the site uses it, and the build names the others.

use crate::support::Site;

const DRAFT: &str = "---\ndraft: true\n---\n[Gabarito](gabarito.pdf)";
const SINGLE_FILE: &str = "offline/torre-de-hanoi.html";
const BASE_URL: &str = "base_url: https://example.org/escola/";

/// With a file at each of these paths in `content/`, which holds its own path.
fn with_files(site: Site, paths: &str) -> Site {
    paths.split(' ').fold(site, |site, path| site.with(&format!("content/{path}"), path))
}

/// Those of `addresses` that are in `dist/`.
fn published(site: &Site, addresses: &str) -> String {
    addresses.split(' ').filter(|address| site.has(&format!("dist/{address}"))).collect::<Vec<_>>().join(" ")
}

/// Expects a build with no warning that publishes each of `paths`.
#[track_caller]
fn publishes(site: Site, paths: &str) {
    let addresses = paths.replace("pt/", "");
    assert_eq!(published(&with_files(site, paths).built(), &addresses), addresses);
}

#[test]
fn stray_files_and_a_drafts_attachment_are_named_and_not_published() {
    let site = Site::with_home("# A").with("content/pt/prova.md", DRAFT).with("content/site.yaml", "single_file: true");
    let site = with_files(site, "pt/gabarito.pdf notas.xlsx pt/turma.csv pt/x.md.old");
    let run = site.build().succeeds().says("4 files are not published").says("templates/static/");
    let run = run.says("refers to `content/notas.xlsx`, `content/pt/turma.csv`, `content/pt/x.md.old`;");
    assert_eq!(run.says("pages use `content/pt/gabarito.pdf`").stderr.matches("warning").count(), 1);
    let all = "gabarito.pdf notas.xlsx turma.csv x.md.old";
    assert_eq!(published(&site, all), "");
    assert!(!site.read(SINGLE_FILE).contains("gabarito"));

    assert!(!site.run(&["build", "--drafts"]).succeeds().says("3 files").stderr.contains("gabarito"));
    assert_eq!(published(&site, all), "gabarito.pdf");
    site.build().succeeds();
    assert_eq!(published(&site, all), "");
}

#[test]
fn the_files_of_unpublished_pages_get_a_note_and_no_warning() {
    let more = "\n\n<img src=\"a.svg\" alt=\"\">\n\n```listing\nfile: ../b.py\n```\n";
    let site = Site::with_home("# A")
        .with("content/site.yaml", "languages: [pt]")
        .with("content/pt/prova.md", format!("{DRAFT}{more}"))
        .with("content/pt/a.svg", "<svg><image href=\"c.png\"/></svg>")
        .with("content/en/index.md", "[Key](key.pdf)");
    let site = with_files(site, "pt/gabarito.pdf b.py pt/c.png en/key.pdf");
    let run = site.build().succeeds().prints("Not published").prints("`content/pt/gabarito.pdf`");
    assert_eq!(run.prints("templates/static/").stderr, "");
    assert_eq!(published(&site, "gabarito.pdf a.svg b.py c.png en/key.pdf"), "");
    // The one warning is about the language that is not listed.
    site.run(&["check"]).succeeds().prints("`content/en/key.pdf`").prints("0 errors and 1 warning.");
}

#[test]
fn many_unused_files_get_one_short_message() {
    let site = (0..300).fold(Site::with_home("# A"), |site, number| site.with(&format!("content/{number}.csv"), ""));
    assert_eq!(site.build().succeeds().says("300 files").says("and 295 more").stderr.matches(".csv").count(), 5);
    let listed = site.run(&["check"]).succeeds().stderr;
    assert!((0..300).all(|number| listed.contains(&format!("content/{number}.csv"))));
}

#[test]
fn a_page_with_an_error_does_not_make_its_files_seem_unused() {
    let site = with_files(Site::with_home("---\nlayout: none\n---\n[a](a.pdf)"), "pt/a.pdf");
    assert!(!site.build().fails().stderr.contains("not published"));
}

#[test]
fn markdown_and_listings_refer_to_files() {
    let page = "![a](a.png) [b](../b.pdf#page=2) [c][c] [d](d.pdf) [e](jogo/)\n\n[c]: c.pdf\n\n\
        ```listing\nfile: e.py\n```\n\n> [!HINT]\n> ```listing\n> file: f.py\n> lines: 1\n> ```\n";
    publishes(Site::with_home(page), "pt/a.png b.pdf pt/c.pdf en/d.pdf pt/jogo/index.html pt/e.py pt/f.py");
}

#[test]
fn raw_html_refers_to_files() {
    let page = r#"<div style="background: URL(&quot;a.png&quot;)">
<img alt="" SRC=b.png srcset="c,1.png 1x,d.png, e.png 3x" data-full="f.png">
<video poster="g.png"><source src="h.mp4#t=3"><track src="i.vtt"></video>
<object data=" j.pdf?v=1&amp;w=2 "></object>
<svg><use xlink:href="k.svg#icon"/><path fill="url(l.svg#paint)"/></svg>
<a href="https://example.org/escola/m.pdf" onclick="play('n.mp3')">m</a>
<style>p { background: url('o.png') }</style>
<script>fetch("p.json")</script>
<iframe srcdoc="&lt;img src='q.png'&gt;"></iframe>
</div>"#;
    let files =
        "a.png b.png c,1.png d.png e.png f.png g.png h.mp4 i.vtt j.pdf k.svg l.svg m.pdf n.mp3 o.png p.json q.png";
    publishes(Site::with_home(page).with("content/site.yaml", BASE_URL), files);
}

#[test]
fn a_name_that_is_no_link_publishes_nothing() {
    let page = "---\ntitle: a.pdf\n---\na.pdf `[a](a.pdf)` <!-- <a href=\"a.pdf\"> --> <b title=\"a.pdf\" data-name=\"a.pdf\">a</b>\n\
        [a](https://example.org/a.pdf) [a](https://example.org/escolaa.pdf) [a](https://example.com/escola/a.pdf)\n\n\
        ```html\n<a href=\"a.pdf\">\n```\n";
    let site = Site::with_home(page)
        .with("content/site.yaml", BASE_URL)
        .with("templates/styles/custom.css", "/* url(../a.pdf) */ p::after { content: 'url(../a.pdf)' }")
        .with("templates/layouts/idle.html", "<a href=\"a.pdf\">a</a>")
        .with("content/idle.html", "<a href=\"a.pdf\">a</a> <a href=\"idle.html\">b</a>");
    let site = with_files(site, "a.pdf");
    site.build().succeeds().says("2 files");
    assert_eq!(published(&site, "a.pdf idle.html"), "");
}

#[test]
fn every_version_of_a_problem_refers_to_files() {
    let problem = "---\nproblem:\n  vary:\n    n: [2, 3]\n  answer: n\n---\nQuanto? ![a](a.png)\n\n\
        > [!WRONG] `= n + 1`\n> <img alt=\"\" src=\"b.png\" srcset=\"c.png 2x\">\n\n\
        > [!SOLUTION]\n> ```listing\n> file: d.py\n> ```\n";
    publishes(Site::with_home("# A").with("content/pt/p.md", problem), "pt/a.png pt/b.png pt/c.png pt/d.py");
}

#[test]
fn settings_templates_and_styles_refer_to_files() {
    let styles = "@import '../a.css'; p { background: image-set('../b.png' 1x, url(../c.png) 2x) }\
        @font-face { font-family: d; src: url(d.woff2) } h1 { --e: url(/escola/e\\(1\\).png) }";
    let layout = "{% extends \"layouts/base.html\" %}\
        {% block head %}<meta property=\"og:image\" content=\"{{ base_url }}f.png\">{% endblock %}";
    let site = Site::with_home("---\nlayout: own\n---\n")
        .with("content/site.yaml", format!("{BASE_URL}\nlogo: logo.svg"))
        .with("content/logo.svg", "<svg viewBox=\"0 0 1 1\"><image href=\"i.png\"/></svg>")
        .with("templates/styles/custom.css", styles)
        .with("templates/layouts/own.html", layout)
        .with("templates/parts/footer.html", "<a href=\"{{ site.root }}g.pdf\">g</a>")
        .with("templates/404.html", "<img src=\"/escola/h.png\">");
    publishes(site, "a.css b.png c.png assets/d.woff2 e(1).png f.png g.pdf h.png i.png");
}

#[test]
fn references_are_followed_through_html_css_and_svg() {
    let game = "<link href=a.css?v=2><a href='../one'>1</a><a href=./>0</a><img src='soluc%CC%A7a%CC%83o%201.png'>\
        <meta http-equiv=refresh content='5; URL=../two.HTM'><img src='img\\g.png'>";
    let in_utf16: Vec<_> =
        "\u{feff}<base href='jogo/'><img src=ação.png>".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let site = Site::with_home("# A")
        .with("templates/static/menu.html", "<a href=\"jogo/\">Jogo</a> <a href=\"../../f.pdf\">f</a>")
        .with("content/jogo/index.html", game)
        .with("content/jogo/a.css", "@import url(b.css);")
        .with("content/jogo/b.css", format!("@import 'a.css'; {} background: url(/c.svg#a)", "a {".repeat(50_000)))
        .with("content/c.svg", "<?xml-stylesheet href=\"d.css\"?><svg><image xlink:href=\"e.png\"/></svg>")
        .with("content/two.HTM", in_utf16)
        .with("content/jogo/solução 1.png", "")
        .with("content/jogo/ac\u{327}a\u{303}o.png", "");
    let site = with_files(site, "one.html d.css e.png f.pdf jogo/img/g.png").built();
    let all = "jogo/index.html jogo/b.css c.svg two.HTM jogo/ação.png one.html d.css e.png f.pdf jogo/img/g.png";
    assert_eq!(published(&site, all), all);
    assert!(site.has("dist/jogo/solução 1.png"));
}

#[test]
fn replacements_and_the_files_that_hosts_read_need_no_link() {
    let files =
        "favicon.svg social.png own.txt robots.txt sitemap.xml 404.html en/index.html CNAME _headers _redirects";
    for settings in ["", BASE_URL] {
        let site = Site::with_home("# A").with("content/site.yaml", settings).with("templates/static/own.txt", "");
        let site = with_files(site, files).built();
        files.split(' ').for_each(|file| assert_eq!(site.read(file), file));
    }
}

#[test]
fn the_files_of_excluded_pages_go_with_them_in_silence() {
    let site = Site::with_home("# A").with("content/site.yaml", "inherit: true\nlanguages: [pt]\nexclude: [code-c]");
    assert!(!site.build().succeeds().stdout.contains("Not published"));
    assert_eq!(published(&site.built(), "code/pt/hanoi.c code/pt/hanoi.py code/en/hanoi.py"), "code/pt/hanoi.py");
}

#[test]
fn markdown_links_to_a_static_file_as_it_would_to_one_beside_the_page() {
    let page = "[a](a.pdf) [b](../b.pdf) [c](c.pdf#page=2)";
    let site = Site::with_home(page).with("content/en/index.md", page);
    let site = ["a.pdf", "en/a.pdf", "b.pdf", "c.pdf"]
        .iter()
        .fold(site, |site, path| site.with(&format!("templates/static/{path}"), ""))
        .built();
    assert_eq!(site.page("index.html").attributes("[data-content] a", "href"), ["a.pdf", "b.pdf", "c.pdf#page=2"]);
    let english = site.page("en/index.html").attributes("[data-content] a", "href");
    assert_eq!(english, ["../en/a.pdf", "../b.pdf", "../c.pdf#page=2"]);
}
