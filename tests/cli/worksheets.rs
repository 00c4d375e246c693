//! The ready-made worksheets, as built with no script, and the problem files that they are made of.

use crate::support::{Page, Site};

const STUDENT: &str = "[data-sheet=student]";
const KEY: &str = "[data-sheet=key]";

fn worksheet(level: &str) -> Page {
    Site::with_english_widget("worksheet", &format!("level: {level}")).built().page("en/index.html")
}

fn edition(settings: &str) -> Site {
    Site::empty().with("content/site.yaml", format!("inherit: true\nlanguages: [en]\nsingle_file: false\n{settings}"))
}

/// A key downloaded today has to match the sheets that were photocopied last year.
#[test]
fn each_single_sheet_keeps_its_puzzles_and_has_its_answers_only_on_the_key() {
    for (level, puzzles, answers) in [
        ("primary", "ACB ABBA", ["15 + 1 = 31", "Disc 2 is under another", "1 | 3 | 2 · Minimum 7"]),
        ("middle", "ACBA BBCB", ["7 + 1 + 7 = 15", "12.1 days", "– | 421 | 3 · Minimum 12"]),
        ("advanced", "BAAAB ACACB", ["1 + 2 + 4 + 8 = 15", "585 billion years", "Minimum 16 + 1 = 17"]),
    ] {
        let page = worksheet(level);
        assert_eq!(page.attributes(STUDENT, "data-puzzles"), [puzzles]);
        for answer in answers {
            assert!(page.text(KEY).contains(answer), "the {level} key lacks {answer}");
            assert!(!page.text(STUDENT).contains(answer), "the {level} sheet gives away {answer}");
        }
        let fields = page.texts("[data-sheet=student] .paper-head .paper-fields > span").concat().replace(' ', "");
        assert_eq!(fields, "School:Date:Mark:Name:No.:Class:");
    }
}

#[test]
fn qr_codes_need_a_base_url() {
    assert!(worksheet("middle").attributes("[data-qr]", "data-qr").is_empty());
    let site = Site::with_english_widget("worksheet", "")
        .with("content/site.yaml", "base_url: https://school.example/hanoi/")
        .built();
    let boards = site.page("en/index.html").attributes("[data-sheet=student] [data-qr]", "data-qr");
    assert_eq!(boards, ["https://school.example/hanoi/en/index.html"; 2]);
}

#[test]
fn an_edition_changes_drops_and_adds_questions_in_markdown_and_the_key_follows() {
    let site = edition("exclude: [problems/*]");
    site.run(&["copy", "worksheets/middle-5", "worksheets/middle-3"]).succeeds();
    let edit = |name: &str, from: &str, to: &str| {
        let path = format!("content/en/worksheets/{name}.md");
        site.write(&path, std::fs::read_to_string(site.path(&path)).unwrap().replacen(from, to, 1));
    };
    edit("middle-5", "n: 20", "n: 10");
    edit("middle-3", "title:", "draft: true\ntitle:");
    site.write("content/en/worksheets/middle-10.md", "---\nproblem:\n  answer: moves(9)\n---\nAnd nine discs?");

    let site = site.built();

    let page = site.page("worksheet.html");
    let keys = [1, 2, 4, 5, 6, 10].map(|number| format!("worksheets/middle-{number}"));
    assert_eq!(page.attributes("[data-sheet] [data-problem]", "data-problem"), keys);
    assert!(page.text(STUDENT).contains("a tower of 10 discs in one day"));
    for answer in ["Yes.", "1,023 moves", "17.1 minutes", "511"] {
        assert!(page.text(KEY).contains(answer), "{answer}");
    }
    assert!(page.attributes("[data-part=to-builder]", "href")[0].contains(&keys.join(",")));
    assert!(!site.has("dist/worksheets"), "a question has no page of its own");
}

#[test]
fn a_language_with_no_questions_of_its_own_gets_the_english_ones() {
    let site = Site::empty()
        .with("content/site.yaml", "languages: [es]")
        .with("content/es/index.md", "# Hoja\n\n~~~ Worksheet\nlevel: primary\n~~~");
    site.build().succeeds();
    assert!(site.page("index.html").text(STUDENT).contains("Is each move allowed?"));
}

#[test]
fn a_changed_sheet_string_gets_a_warning_that_names_the_upgrade_step() {
    const STEP: &str = "If you changed a `sheet` string";
    let site = Site::with_widget("worksheet", "").with(
        "templates/strings/pt.yaml",
        "sheet:\n  name: Nome\n  title: Hanói\n  wait:\n    ask: E com 10 discos?\n",
    );
    let run = site.build().succeeds().says("your string `sheet.wait.ask`\n").says("pt.yaml:5").says(STEP);
    assert_eq!(run.stderr.matches("warning").count(), 1);
    assert!(site.page("index.html").text(STUDENT).starts_with("Hanói ·"));
    assert!(include_str!("../../CHANGELOG.md").contains(STEP));
}

#[test]
fn a_question_reworded_with_a_number_that_the_key_does_not_use_gets_a_warning() {
    let build = |wording: &str| {
        let text =
            format!("---\nproblem:\n  let: {{ n: 20 }}\n  answer: moves(n)\n---\n{wording}\n\n> [!SOLUTION]\n> `= n`");
        Site::with_widget("worksheet", "").with("content/pt/worksheets/middle-1.md", text).build().succeeds()
    };
    build("E com 10 discos?").says("worked out with `n: 20`, but the question does not show `n`").says("middle-1.md:3");
    assert!(!build("E com `= n` discos?").stderr.contains("does not show"));
}

#[test]
fn errors_say_how_to_fix_them() {
    Site::with_widget("worksheet", "level: advansed")
        .build()
        .fails()
        .says("did you mean `advanced`")
        .says("index.md:4");
    let with_question = |text: &str| Site::with_widget("worksheet", "").with("content/pt/worksheets/middle-1.md", text);
    with_question("Quantas jogadas?").build().fails().says("middle-1.md").says("`problem`");
    with_question("---\nproblem:\n  pair: hard\n---\nDois").build().fails().says("primary, middle, advanced");
    with_question("---\nproblem:\n  pair: middle\n  vary: { n: 3 }\n---\nDois").build().fails().says("remove `vary`");
    edition("exclude: [worksheets/middle-5]").run(&["check"]).succeeds().says("give it `draft: true`");
}
