//! What people paste from GitHub, a word processor or another tool comes out as meant, or gets a message at its line.

use crate::formulas::expect_messages;
use crate::support::{Page, Site};

fn page(markdown: &str) -> Page {
    Site::with_home(format!("# T\n\n{markdown}")).built().page("index.html")
}

#[test]
fn links_reach_headings_by_githubs_anchors_and_ours_stay() {
    let headings =
        "## Três pinos\n## Prós & contras\n## Dica\n## Dica\n## mover_torre\n## 1.2 D'água?\n## Fim {#lição}";
    let typed = ["três-pinos", "pr%C3%B3s--contras", "dica-1", "mover_torre", "12-dágua", "lição", "dica-2", "Dica"];
    let ids = ["tres-pinos", "pros-contras", "dica-2", "mover-torre", "1-2-d-agua", "licao", "dica-2", "dica"];
    let links = |page: &str| typed.map(|anchor| format!("[x]({page}#{anchor})")).join(" ");
    let site = Site::with_home(format!("# T\n\n{}\n\n{headings}", links("")))
        .with("content/pt/b.md", links("index.md"))
        .with("content/site.yaml", "single_file: true")
        .built();
    assert_eq!(site.page("index.html").attributes("[data-content] p a", "href"), ids.map(|id| format!("#{id}")));
    assert_eq!(site.page("b.html").attributes("[data-content] a", "href"), ids.map(|id| format!("index.html#{id}")));
    assert!(!site.read("offline/torre-de-hanoi.html").contains("dica-1"));
    Site::with_home("# T\n[x](#a-1)\n## A\n## A\n## A").build().succeeds().says("index.md:2:").says("the third");
}

#[test]
fn a_link_to_a_folder_leads_to_its_index_and_entities_in_addresses_are_read() {
    let site = Site::with_home("# T\n\n[a](aulas/) [b](aulas) [c](/) <a href='li&ccedil;&#227;o.txt'>d</a>")
        .with("content/pt/aulas/index.md", "[a](..) [b](/) [c](./)")
        .with("content/pt/lição.txt", "")
        .built();
    let links = |address| site.page(address).attributes("[data-content] p a", "href");
    assert_eq!(links("index.html"), ["aulas/index.html", "aulas/index.html", "index.html", "lição.txt"]);
    assert_eq!(links("aulas/index.html"), ["../index.html", "../index.html", "../aulas/index.html"]);
    Site::with_home("[a](aulas/)").with("content/pt/aulas/a.md", "").build().fails().says("index.md:1:");
}

#[test]
fn a_box_takes_a_title_and_a_portuguese_marker() {
    let page =
        page("> [!WARNING] Com *três* pinos\n> Um\n> dois\n>\n> Três\n\n> [!note] Só título\n\n> [!ATENÇÃO]\n> Quatro");
    assert_eq!(page.texts(".note.warning .note-title"), ["Com três pinos", "Atenção"]);
    assert_eq!(page.texts(".note.remark p"), ["Só título"]);
    assert_eq!(page.texts(".note p:not(.note-title)"), ["Um dois", "Três", "Quatro"]);
}

#[test]
fn tasks_are_named_checkboxes() {
    let page = page("- [x] ler *as* regras\n  - [ ] jogar\n- [y] outro");
    assert_eq!(page.attributes("li input[type=checkbox]", "aria-label"), ["ler as regras", "jogar"]);
    assert_eq!(page.attributes("input[checked]", "aria-label"), ["ler as regras"]);
}

#[test]
fn a_listing_is_coloured_whatever_surrounds_its_language() {
    let fences = ["{.c file=a}", "{ .c .numberLines }", "{#id .c}", "{c}", "c title=\"a.c\"", "c:a.c", "c{1,3}", "C++"];
    let page = page(&fences.map(|fence| format!("```{fence}\nint n;\n```\n")).concat());
    assert_eq!(page.texts("pre .k"), fences.map(|_| "int"));
}

#[test]
fn other_tools_habits_get_a_warning_at_their_line() {
    let site = expect_messages(
        "warning",
        &[
            ("Faça 5*6*7.", "emphasis"),
            ("Faça a*b*c.", "emphasis"),
            ("Faça 2**3 + 4**2.", "emphasis"),
            ("\tEra uma vez um templo.", "indented"),
            ("•\tum item", "bullet"),
            ("a) um\nb) dois", "runs on"),
            ("##Regras do jogo", "not a heading"),
            ("![foto](nossa turma.jpg)", "between < and >"),
            ("Leia [isto](aula um.md).", "between < and >"),
            ("![[turma.jpg]]", "another tool"),
            ("Veja [[Regras do jogo]].", "another tool"),
            ("::: tip\nTexto\n:::", "[!NOTE]"),
            ("!!! note\n    Texto", "[!NOTE]"),
            ("> [!EXAMPLE]\n> Texto", "no box"),
            ("[TOC]", "another tool"),
            ("Veja a ==marca== aqui.", "highlight"),
            ("**Resposta: **sete", "no emphasis"),
            ("A **resposta:**sete", "no emphasis"),
            ("São ** sete** jogadas", "no emphasis"),
            ("São *sete *jogadas", "no emphasis"),
            ("São ~~oito ~~sete", "no emphasis"),
            ("![a](https://example.org/a.png){width=50%}", "braces"),
            ("{{< figure src=\"a.png\" >}}", "site generator"),
            ("{{#include aula.md}}", "site generator"),
            ("Veja {% include_relative aula.md %}", "site generator"),
            ("--8<-- \"aula.md\"", "site generator"),
            ("## Com $k$ pinos {data-toc-label=\"Pinos\"}", "braces"),
            ("## Pinos {#pinos lang=pt}", "braces"),
            ("## Notas {-}", "braces"),
            ("## Fim {#sec:fim}", "braces"),
            ("Um [site](https://example.org){target=_blank}", "braces"),
            ("Um parágrafo {#alvo}", "braces"),
            ("Veja [isto](#Três pinos).", "between < and >"),
            ("Veja [isto](https://example.org/a b).", "between < and >"),
            ("<p id=\"antigo\"></p>\n### Título", "blank line"),
            ("<div>\n- um item\n</div>", "blank line"),
            ("> <div>\n> ![foto](a.png)\n> </div>", "blank line"),
            ("<center>**Resposta**</center>", "blank line"),
            ("Uma nota[^7].", "no text"),
            ("| a | b |\n|---|\n| 1 | 2 |", "do not make a table"),
            ("| a |\n|---|\n| 1 | 2 |", "more cells"),
            ("| a |\n|---|\n| `x|y` |", "more cells"),
            (r"\textbf{Regras}", "in no formula"),
        ],
    );
    assert_eq!(site.page("index.html").texts("em")[0], "6");
}

#[test]
fn what_only_looks_like_a_slip_gets_no_warning() {
    page(
        "in*cri*vel, **2**x, (*a*), 2 * 3 * 4, 2\\*3\\*4, a[i][j], [[1, 2], [3]], [^a-z], f[x](1, 2), C:\\temp\\to\\a\n\n\
         #1 e #hanoi\n\nb) sozinho\n\n    int n = 3;\n\n`• [[a b]] \\frac{1}{2}` e \\[[página]]\n\n| a | b |\n|-|-|\n| 1 |\n| 1 | 2 | |",
    );
}

#[test]
fn braces_and_html_that_are_meant_get_no_warning() {
    let page = page(
        "## Um {#um .faq}\n## O conjunto {1, 2}\n## Dois pinos\n\n{n=3}, {a, b}, {.5} e {{ nome }} [x](<#Dois pinos>)\n\n\
         <pre>\n# comentário\n</pre>\n\n<div>\n<!--\n## oculto\n-->\n#1 - a[i](2)\n</div>",
    );
    assert_eq!(page.attributes("[data-content] p a", "href"), ["#dois-pinos"]);
}

#[test]
fn a_program_is_a_listing_even_if_its_language_is_named_like_a_widget() {
    let programs = ["program Torre;\nbegin\nend.", "n := 3", "n: integer;", "{ Hanói: três pinos }\nbegin end."];
    let fenced = |name: &str, text: &str| format!("```{name}\n{text}\n```\n\n");
    let listings = page(&programs.map(|program| fenced("pascal", program)).concat());
    assert_eq!(listings.texts("pre"), programs.map(|program| format!("{program}\n")));
    assert!(listings.texts("pre .k").contains(&"begin".to_owned()));
    let widgets =
        page(&["", "# Pequeno\ndiscs: 2", "{ discs: 1 }"].map(|settings| fenced("pascal", settings)).concat());
    assert!(widgets.texts("pre").is_empty() && widgets.texts("[data-content] svg").len() == 3);

    let site = expect_messages(
        "warning",
        &[("```prolog\nmover(1) :- true.\n```", "plain text"), ("```tab\ne|--3--\n```", "plain text")],
    );
    assert_eq!(site.page("index.html").texts("pre").len(), 2);
    expect_messages("error", &[("```pascal\ndisks: 2\n```", "`discs`"), ("```prof\nclaim: a\n```", "`proof`")]);

    let problem = format!(
        "---\nproblem:\n  vary: {{ n: 3 }}\n  answer: n\n---\n`= n`\n\n{}",
        fenced("pascal", "mover(a, n, b);")
    );
    assert_eq!(Site::with_home(problem).built().page("index.html").text("pre"), "mover(a, n, b);\n");
}

#[test]
fn the_signs_of_a_program_are_no_emphasis() {
    page("n==0 ou n==1, a == b == c\n\na ==> b <== c\n\n2 ** n ou ainda 3 ** n\n\nint *from, *to\n\n\\*\\*sete \\*\\*");
}

#[test]
fn search_does_not_give_away_what_is_folded() {
    let site = Site::with_home(
        "# T\n\nantes\n\n<details>\n<summary>Resposta</summary>\n\nsegredo\n\n<details open><summary>x</summary>segredo</details>\n\n\
         ## Um segredo\n\nsegredo\n\n</details>\n\nmeio <details><summary>y</summary>segredo</details> depois",
    );
    let index = site.with("content/site.yaml", "search: true").built().search_index();
    assert!(
        !index.contains("segredo") && ["antes", "meio", "depois"].iter().all(|word| index.contains(word)),
        "{index}"
    );
}

#[test]
fn a_file_has_one_encoding() {
    // In Windows-1252 an accented capital before a closing quote or dots is also a valid pair of UTF-8.
    let text = "“É VOCÊ” AÍ… ATÉ—JÁ";
    let site = Site::with_home(encoding_rs::WINDOWS_1252.encode(&format!("# T\n\n{text}")).0);
    site.build().succeeds().says("windows-1252");
    assert_eq!(site.page("index.html").text("[data-content] p"), text);
    Site::with_home(b"\xef\xbb\xbf# T\n\nol\xe1").build().succeeds().says("index.md:3:").says("cannot be read");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_another_system_cannot_hold_are_named() {
    Site::with_home("# A").with("content/pt/Icon\r", "").built();
    for path in ["pt/AUX.txt", "nul/a.txt", "com1.tar.gz", "pt/notas.", "pt/Fotos/b.txt"] {
        let site = Site::with_home(format!("[a](fotos/a.txt) [b](../{path})"));
        let site = site.with("content/pt/fotos/a.txt", "").with(&format!("content/{path}"), "");
        site.run(&["check"]).succeeds().says("Windows").prints("1 warning");
    }
}

#[test]
fn a_language_is_left_out_or_added_without_a_flood_or_a_surprise() {
    let site = Site::with_home("# A").with("content/en/a.md", "").with("content/en/b.md", "");
    let site = site.with("content/site.yaml", "languages: [pt]\ntitle: { pt: A, en: B }").built();
    site.with("content/aulas/a.md", "").with("content/aulas/b.md", "").build().says("content/aulas").succeeds();

    let english = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/strings/en.yaml")).unwrap();
    let spanish = |strings: &str| {
        let site = Site::empty().with("content/es/index.md", "# A").with("content/site.yaml", "languages: [es]");
        site.with("templates/strings/es.yaml", strings)
    };
    spanish(&english).build().succeeds().says("`language.name` still says").says("`language.tag` still says");
    let named = english.replace("name: English", "name: Español");
    let tagged = |tag: &str| spanish(&named.replacen("tag: en", &format!("tag: {tag}"), 1));
    assert_eq!(tagged("es_AR").built().page("index.html").attributes("html", "lang"), ["es-AR"]);
    let site = tagged("español");
    site.build().succeeds().says("not a language tag");
    assert_eq!(site.page("index.html").attributes("html", "lang"), ["es"]);
}
