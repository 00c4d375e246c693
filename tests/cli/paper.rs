//! What the build adds so that a page stands alone on paper: its answers, its address, and booklets.

use crate::support::Site;

#[test]
fn folded_answers_are_listed_at_the_end_with_a_numbered_mark_in_each_place() {
    let markdown = "# Aula\n\n> [!DICA]\n> Pense[^1].\n\n[^1]: Devagar.\n\n\
        <details>\n<summary>E com <b>quatro</b>?</summary>\n\n## Quinze {#quinze}\n\n[Veja](#quinze)\n\n\
        <details><summary>Por quê?</summary>Dobra.</details>\n\n```board\ndiscs: 2\nmode: practice\n```\n\n</details>\n\n\
        <details open><summary>Aberto</summary>Já visível.</details>\n\n\
        <div class=\"on-screen\">\n\n> [!SOLUTION]\n> Só na tela.\n\n</div>\n\n```board\n```";
    let page = Site::with_home(markdown).built().page("index.html");

    let marks = ["Dica (nº 1 em “Respostas”, no fim)", "E com quatro? (nº 2 em “Respostas”, no fim)"];
    assert_eq!(page.texts(".answer-mark"), marks);
    assert_eq!(page.texts("[data-at-end] > summary"), ["Dica", "E com quatro?"]);
    assert_eq!(page.attributes(".answers > ol > li", "value"), ["1", "2"]);
    assert_eq!(page.texts(".answers details[open] summary"), ["Por quê?"]);
    assert_eq!(page.attributes(".answers h2[id]", "id"), ["answer-2-quinze"]);
    assert_eq!(page.attributes(".answers li[value='2'] a", "href"), ["#answer-2-quinze"]);
    assert_eq!(page.attributes(".answers [data-widget]", "data-widget"), ["still"]);
}

#[test]
fn a_page_with_nothing_folded_and_a_problems_own_page_have_no_answers() {
    let problem = "---\nproblem: { answer: 7 }\n---\nQuantas?\n\n> [!SOLUTION]\n> Sete.";
    let site = Site::with_home("# Aula").with("content/pt/p.md", problem).built();
    for address in ["index.html", "p.html"] {
        assert!(site.page(address).texts(".answers, .answer-mark").is_empty(), "{address}");
    }
}

#[test]
fn the_address_is_the_published_one_if_that_is_known() {
    let site = Site::with_home("# Aula").with("content/pt/a.md", "# A").built();
    assert_eq!(site.page("a.html").text("main .page-address[data-guess]"), "Torre de Hanói · a.html");
    site.run(&["build", "--base-url", "https://school.example/hanoi/"]).succeeds();
    assert_eq!(site.page("a.html").text(".page-address:not([data-guess])"), "https://school.example/hanoi/a.html");
}

#[test]
fn search_has_only_what_a_screen_shows() {
    let markdown = "# Aula\n\n<span class=\"on-screen\">Toque</span><span class=\"on-paper\">Numere <span>já</span> $7$</span> aqui.\n\n\
        <div class=\"on-paper\">\n\nMoedas.\n\n</div>\n\nFim.";
    let site = Site::with_home(markdown).with("content/site.yaml", "search: true").built();
    assert!(site.search_index().contains("Toque aqui. Fim."));
}

fn booklet(pages: &str) -> Site {
    Site::with_widget("booklet", &format!("pages: [{pages}]"))
        .with("content/pt/aulas/um.md", "# Um\n\n## Regras {#rules}\n\n[aqui](#rules) [lá](../dois.md#rules) [fora](../tres.md) ![x](x.svg)\n\n> [!SOLUTION]\n> Primeira.")
        .with("content/pt/aulas/x.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
        .with("content/pt/dois.md", "---\ntitle: A & <B>\n---\n## Regras {#rules}\n\n$2^n$ [um](aulas/um.md)\n\n```drill\n```\n\n<div class=\"on-screen\">Toque</div>")
        .with("content/pt/tres.md", "# Três")
}

#[test]
fn a_booklet_joins_its_pages_with_their_links_pictures_and_answers() {
    let site = booklet("aulas/um, dois.md").built();
    let page = site.page("index.html");

    assert_eq!(page.texts(".booklet-contents a"), ["Um", "A & <B>"]);
    assert_eq!(page.texts(".chapter :is(h1, h2, h3)"), ["1. Um", "Regras", "2. A & <B>", "Regras"]);
    let links = ["#chapter-aulas-um-rules", "#chapter-dois-rules", "tres.html", "#chapter-aulas-um"];
    assert_eq!(page.attributes(".chapter a", "href"), links);
    assert_eq!(page.attributes(".chapter img", "src"), ["aulas/x.svg"]);
    assert_eq!(page.attributes(".chapter [data-widget]", "data-widget"), ["still"]);
    assert!(!page.text(".booklet").contains("Toque"));
    assert_eq!(page.attributes(".answers > ol > li", "value"), ["1", "2", "3", "4"]);
    let assets = [page.attributes("script", "src"), page.attributes("link[rel=stylesheet]", "href")].concat().join(" ");
    assert!(assets.contains("maths.") && !assets.contains("lessons."), "{assets}");
}

#[test]
fn a_booklet_refuses_what_it_cannot_hold() {
    booklet("doiz").build().fails().says("did you mean `dois`").says("index.md:4");
    booklet("dois, dois").build().fails().says("`dois` is in a booklet on this page already");
    booklet("").build().fails().says("from 1 to 50 pages");
    booklet("index").build().fails().says("`index` prints alone");
    booklet("torre").with("content/pt/torre.md", "```paper-tower\n```").build().fails().says("`torre` prints alone");
    let run = booklet("mal").with("content/pt/mal.md", "[x](nada.md)").build().fails();
    assert_eq!(run.stderr.matches("error:").count(), 1, "a page's own error is reported once:\n{}", run.stderr);
}
