//! `check` says when a page and its translation are out of step.

use crate::support::{Run, Site};

const PORTUGUESE: &str = "# A torre\n\nUma torre exige $J_n = 2^n - 1$ jogadas.\n\n\
    ## A lenda de Benares\n\nEm 1883, Lucas contou a lenda do templo.\n\n\
    ## O jogo\n\nJogue com os discos.\n\n```board\ndiscs: 3\ncaption: Três discos\n```\n\n\
    ## A demonstração\n\nPor indução, são `= moves(5)` jogadas.\n";
const ENGLISH: &str = "---\ntitle: The tower\n---\nA tower takes $M_n=2^{n}-1$ moves.\n\n\
    ## The legend of Benares\n\nIn 1883, Lucas told the legend of the temple.\n\n\
    ## The game\n\nPlay with the discs.\n\n```board\ncaption: Three discs\ndiscs: 3\n```\n\n\
    ## The proof\n\nBy induction, it takes `= moves(5)` moves.\n";

fn site(portuguese: &str, english: &str) -> Site {
    Site::with_home(portuguese).with("content/en/index.md", english)
}

#[track_caller]
fn one_warning(portuguese: &str, english: &str) -> Run {
    site(portuguese, english).run(&["check"]).succeeds().prints("0 errors and 1 warning.")
}

#[test]
fn what_a_translation_rightly_changes_is_no_difference() {
    let portuguese = "\nCom $n$ e $1.000$, $\\sen x \\cdot 0{,}5$ e $a + 1 \\text{ se par}$ e $a + 1$, por R$ 5 ou R$ 6.\n\n```c\nint jogadas;\n```";
    let english =
        "\nSo $$a + 1 \\text{ if even}.$$ and \\(\\sin x \\times 0.5\\), for $5 or $6.\n\n```c\nint moves;\n```";
    let site = site(&[PORTUGUESE, portuguese].concat(), &[ENGLISH, english].concat());
    let same = "# Édouard Lucas\n\n```board\n```";
    let site = site.with("content/pt/lucas.md", same).with("content/en/lucas.md", same);
    assert_eq!(site.run(&["check"]).succeeds().stderr, "");
}

#[test]
fn an_added_section_is_named_wherever_it_is_and_only_by_check() {
    let section = "## Outros pinos\n\nExperimente também com quatro hastes.\n\n";
    for (before, line) in [("## A lenda", 5), ("## O jogo", 9), ("## A demonstração", 18)] {
        one_warning(&PORTUGUESE.replace(before, &format!("{section}{before}")), ENGLISH)
            .says("the translation `content/en/index.md` is behind `content/pt/index.md`")
            .says(&format!("English lacks the section \"Outros pinos\", which is at content/pt/index.md:{line}\n"));
    }
    let longer = format!(
        "{}\n## More\n\nSomething else.",
        ENGLISH.replace("## The game", "## Extra\n\nWhy not?\n\n## The game")
    );
    one_warning(PORTUGUESE, &longer)
        .says("the translation `content/pt/index.md` is behind")
        .says("Português lacks the section \"Extra\"")
        .says("Português lacks the section \"More\"");
    site(PORTUGUESE, &longer).built();
}

#[test]
fn widgets_formulas_and_levels_are_compared() {
    let cases = [
        (
            "Jogue com os discos.",
            "Jogue.\n\n```solver\n```",
            "English lacks the widget `solver`, which is at content/pt/index.md:13",
        ),
        ("discs: 3", "discs: 4", "`board` at content/pt/index.md:13 is not the same at content/en/index.md:14"),
        ("discs: 3", "discs: 3\nvariant: ring", "the widget `board` at"),
        (
            "2^n - 1",
            "2^n + 1",
            "the formula $J_n = 2^n + 1$ at content/pt/index.md:3 is not the same at content/en/index.md:4",
        ),
        ("2^n - 1", "2^{n - 1}", "the formula $J_n = 2^{n - 1}$ at"),
        ("moves(5)", "moves(6)", "the formula `= moves(6)` at"),
        ("Por indução,", "Como $$3^k$$", "English lacks the formula $$3^k$$"),
        ("$J_n = 2^n - 1$", "muitas", "Português lacks the formula $M_n=2^{n}-1$"),
        ("## O jogo", "### O jogo", "the level of the heading \"O jogo\""),
    ];
    for (old, new, words) in cases {
        one_warning(&PORTUGUESE.replace(old, new), ENGLISH).says(words);
    }
}

#[test]
fn grouping_decimals_and_a_problems_given_numbers_are_compared() {
    for (portuguese, english) in [(r"\sqrt{n+1}", r"\sqrt{n}+1"), (r"\frac{1}{23}", r"\frac{12}{3}"), ("1,5+n", "15+n")]
    {
        one_warning(&format!("# A\n\n${portuguese}$"), &format!("# B\n\n${english}$")).says("is not the same");
    }
    let alike = site("# A\n\n$\\frac12 + 1.000,5 n$", "# B\n\n$\\frac{1}{2} + 1{,}000.5 n.$");
    assert_eq!(alike.run(&["check"]).succeeds().stderr, "");

    let asking = |n: u8, text: &str| {
        format!(
            "---\ntitle: T\nproblem:\n  let:\n    n: {n}\n  open: true\n---\n{text} `= n`?\n\n> [!GUIDE]\n> {text}."
        )
    };
    let site = alike.with("content/pt/p.md", asking(10, "Quanto")).with("content/en/p.md", asking(20, "How much"));
    site.run(&["check"]).succeeds().says("n: 10 at content/pt/p.md:5 is not the same at content/en/p.md:5");
}

#[test]
fn an_untranslated_copy_is_named_in_either_language() {
    let retitled = PORTUGUESE.replace("# A torre", "# The tower");
    for copy in [PORTUGUESE, &retitled] {
        one_warning(PORTUGUESE, copy).says("untranslated copy of `content/pt/index.md`").says("into English");
    }
    one_warning(ENGLISH, ENGLISH).says("untranslated copy of `content/en/index.md`").says("into Português");
}

#[test]
fn an_edition_that_changes_one_language_is_told_how_to_change_the_other() {
    let site = Site::empty().with("content/site.yaml", "inherit: true\nsingle_file: false\nkeep_offline: false");
    site.run(&["copy", "pt/history", "pt/formula"]).succeeds();
    let history = std::fs::read_to_string(site.path("content/pt/history.md")).unwrap();
    site.write("content/pt/history.md", history + "\n## Na nossa escola\n\nChegou em 2020.\n");
    site.run(&["check"])
        .prints("and 1 warning.")
        .says("`(built in) content/en/history.md` is behind `content/pt/history.md`")
        .says("--> content/pt/history.md:")
        .says("lacks the section \"Na nossa escola\"")
        .says("run `hanoi copy en/history.md`")
        .succeeds();
}
