//! The `cards`, `tabs` and `listing` widgets.

use percent_encoding::percent_decode_str;

use crate::support::Site;

const PROGRAM: &str = "/* <one>\n   two */\nint a[2][2] = {{3,2},{0}};\n\n\treturn a && b;\n";

fn site(home: &str) -> Site {
    Site::with_home(home)
        .with("content/pt/regras.md", "---\ntitle: A & <B>\ndescription: Três regras.\nslug: como\n---\n")
        .with("content/en/only.md", "# Only here")
}

fn with_program(home: &str) -> Site {
    site(home).with("content/code/torre.c", PROGRAM.replace('\n', "\r\n"))
}

#[test]
fn cards_show_each_page_and_mark_another_language() {
    let page = site("```cards\npages: [regras.md, only]\n```").built().page("index.html");
    assert_eq!(page.attributes(".cards a", "href"), ["como.html", "en/only.html"]);
    assert_eq!(page.texts(".cards a"), ["A & <B>", "Only here (English)"]);
    assert_eq!(page.texts(".cards p"), ["Três regras."]);
    assert_eq!(page.attributes(".cards li", "lang"), ["en"]);
}

#[test]
fn tabs_keep_their_order_and_mark_the_present_page() {
    let page = site("```tabs\nlabel: Páginas\npages:\n  regras: C#\n  index: 3\n```").built().page("index.html");
    assert_eq!(page.texts(".tabs a"), ["C#", "3"]);
    assert_eq!(page.text(".tabs [aria-current]"), "3");
}

#[test]
fn a_listing_is_the_file_itself_and_offers_it_for_download() {
    let page = with_program("```listing\nfile: ../code/torre.c\n```").built().page("index.html");
    assert_eq!(page.text("hanoi-listing code"), PROGRAM);
    let href = page.attributes("hanoi-listing a[download='torre.c']", "href").concat();
    assert_eq!(percent_decode_str(href.split_once(',').unwrap().1).decode_utf8_lossy(), PROGRAM);
}

#[test]
fn an_excerpt_keeps_its_numbers_and_the_colour_that_began_above_it() {
    let page = with_program("```listing\nfile: ../code/torre.c\nlines: 2-3\n```").built().page("index.html");
    assert_eq!(page.attributes("code > span", "data-line"), ["2", "3"]);
    assert_eq!(page.text("code .c"), "   two */");
    assert!(page.texts("hanoi-listing").is_empty());
}

#[test]
fn every_bad_argument_is_explained_in_one_run() {
    let faults = [
        ("cards", "pages: [regars]", "did you mean `regras`?"),
        ("cards", "pages: []", "`pages` is empty"),
        ("tabs", "label: A\npages: [index]", "`key: text` line for each page"),
        ("listing", "file: ../code/tore.c", "did you mean `../code/torre.c`?"),
        ("listing", "file: ../../outside.c", "leads out of the content folder"),
        ("listing", "file: regras.md", "`regras.md` is a page"),
        ("listing", "file: ../code/torre.c\nlines: 4-6", "from 1 to 5"),
        ("listing", "file: image.png", "is not a text file"),
        ("listing", "file: long.txt", "limit of 2000 lines"),
    ];
    let home: String = faults.iter().map(|(name, body, _)| format!("```{name}\n{body}\n```\n\n")).collect();
    let site = with_program(&home)
        .with("content/pt/image.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")
        .with("content/pt/long.txt", "line\n".repeat(2001));
    faults.iter().fold(site.build().fails(), |run, (.., message)| run.says(message));
}
