//! Problems as authors write them: versions, parts, faults, and the widgets that show them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::support::{Site, on_demand};

const ONE_MORE: &str = "\
A tower of `= n` discs takes $2^`= n` - 1 = `= moves(n)`$ moves. See [home](../index.md).

```diagram
discs: n
highlight: `= n - 1`
```

> [!WRONG] `= 2 * moves(n)`
> Nearly.

> [!HINT]
> Secret hint.

> [!SOLUTION]
> Secret solution: `= 2 * moves(n) + 1`.
";

fn problem(settings: &str, body: &str) -> String {
    let indented: String = settings.lines().map(|line| format!("  {line}\n")).collect();
    format!("---\ntitle: A problem\nproblem:\n{indented}---\n\n{body}")
}

fn site(settings: &str, body: &str) -> Site {
    Site::with_home("# Início").with("content/pt/problems/p.md", problem(settings, body))
}

fn entries(site: &Site) -> Vec<Value> {
    let script = on_demand(&site.output(), "problems/p.html", "problem-bank.js");
    serde_json::from_str(script.split_once('=').unwrap().1.split_once(";hanoiActivityPages=").unwrap().0).unwrap()
}

/// One field of each version of the site's first problem.
fn versions(site: &Site, pointer: &str) -> Vec<String> {
    let packed = BASE64_STANDARD.decode(entries(site)[0]["packed"].as_str().unwrap()).unwrap();
    let versions: Vec<Value> =
        serde_json::from_slice(&miniz_oxide::inflate::decompress_to_vec(&packed).unwrap()).unwrap();
    versions.iter().map(|version| version.pointer(pointer).and_then(Value::as_str).unwrap_or("").to_owned()).collect()
}

#[test]
fn one_slip_in_the_front_matter_is_one_error() {
    let sound = problem("vary: { n: 3-5 }\nanswer: moves(n)", ONE_MORE);
    let slips = [
        ("3-5 }", "3-5"),
        ("  answer", "   answer"),
        ("  answer", "\tanswer: ["),
        ("problem:\n", "order: first\nproblem:\n"),
        ("(n)\n---\n", "(n)\n"),
        ("  vary: { n: 3-5 }\n  answer: moves(n)\n", ""),
    ];
    for (right, slip) in slips {
        let site = Site::with_widget("problems", "pages: [problems/p]");
        let run = site.with("content/pt/problems/p.md", sound.replace(right, slip)).build().fails();
        assert_eq!(run.stderr.matches(".md:").count(), 1, "{slip}: {}", run.stderr);
    }
}

#[test]
fn the_least_problem_is_an_answer() {
    let page = "---\nproblem: { answer: 7 }\n---\n# Três discos\n\nQuantas jogadas?\n";
    let page = Site::with_home("# Início").with("content/pt/p.md", page).built().page("p.html");
    assert_eq!(page.texts("h1"), ["Três discos"]);
    assert_eq!(page.text("[data-problem='p'] .problem-statement").trim(), "Quantas jogadas?");
    assert_eq!(page.text("details:not([open]) p"), "Resposta: 7");
}

#[test]
fn values_reach_prose_tex_and_widgets() {
    let site = site("vary: { n: 10-11 }\nanswer: 2 * moves(n) + 1", ONE_MORE).built();
    let page = site.page("problems/p.html");
    assert!(page.text(".problem-statement > p").starts_with("A tower of 10 discs"));
    assert_eq!(page.texts(".problem-statement msup mn"), ["2", "10"]);
    assert!(page.text(".problem-statement math").ends_with("1.023"));
    assert_eq!(page.texts("svg > text").len(), 10);
    assert_eq!(versions(&site, "/expected"), ["number 2047", "number 4095"]);
    assert_eq!(versions(&site, "/replies/0/expected"), ["number 2046", "number 4094"]);
    assert_eq!(versions(&site, "/solution"), ["<p>Secret solution: 2.047.</p>", "<p>Secret solution: 4.095.</p>"]);
}

/// Sheets and receipts name versions by number, so a failure here is fixed in the code.
#[test]
fn a_long_range_is_sampled_alike_at_every_build() {
    let site = site("vary: { n: 1-1000000, p: scrambled(4, 11) }\nanswer: distance(p)", "?").built();
    let mut drawn = versions(&site, "/values/n");
    assert_eq!(drawn[..3], ["22017", "47902", "65961"]);
    drawn.dedup();
    assert_eq!(drawn.len(), 12);
    assert_eq!(versions(&site, "/expected"), ["number 11"; 12]);
}

#[test]
fn values_may_come_in_rows_or_depend_on_each_other() {
    let dependent = site("vary:\n  n: 1-3\n  k: 1..n\nlet: { gap: max(n, 1) - k }\nanswer: gap", "?").built();
    assert_eq!(versions(&dependent, "/answer"), ["0", "1", "0", "2", "1", "0"]);
    let body = "`= who`?\n\n> [!CHOICES]\n> - One\n> - `= peg(p, 1)`\n\n> [!WRONG] `= 1`\n> No.\n";
    let rows = site("vary:\n  - { who: Ana, p: BA, r: 1 }\n  - { who: Rui, p: CA, r: 2 }\nanswer: r", body).built();
    assert_eq!(versions(&rows, "/expected"), ["choice 1 2", "choice 2 2"]);
    assert_eq!(versions(&rows, "/choices/1"), ["B", "C"]);
    assert_eq!(versions(&rows, "/replies/0/html"), ["", "<p>No.</p>"]);
}

#[test]
fn the_fingerprint_follows_values_and_answers_and_not_words() {
    let fingerprint = |settings, body| entries(&site(settings, body).built())[0]["fingerprint"].clone();
    let first = fingerprint("vary: { n: 3-5, who: [Ana] }\nanswer: moves(n)", "Quantas?");
    assert_eq!(first, fingerprint("vary: { k: [3, 4, 5], name: [Ann] }\nanswer: 2^k - 1\nunit: moves", "How many?"));
    assert_ne!(first, fingerprint("vary: { n: 3-5 }\nanswer: 2^n", "Quantas?"));
    assert_ne!(fingerprint("vary: { p: [BA] }\nanswer: 1", "?"), fingerprint("vary: { p: [CA] }\nanswer: 1", "?"));
}

#[test]
fn a_translation_with_another_answer_gets_a_warning() {
    let site = site("answer: 7", "?").with("content/en/index.md", "# Home");
    site.with("content/en/problems/p.md", problem("answer: 8", "?"))
        .build()
        .succeeds()
        .says("values or answers differ");
}

#[test]
fn hints_and_solutions_fold_anywhere_and_stay_out_of_search() {
    let home = "# Início\n\nVisible.\n\n> [!HINT]\n> Secret one.\n\n> [!solução]\n> ## Secret two\n";
    let site = site("vary: { n: 3 }\nanswer: 1", ONE_MORE).with("content/pt/index.md", home);
    let site = site.with("content/pt/step.md", problem("answer: 1\nlisted: false", "Secret step."));
    let site = site.with("content/site.yaml", "search: true").built();
    assert_eq!(site.page("index.html").texts("[data-content] details > summary"), ["Dica", "Solução"]);
    assert!(!site.read("index.html").contains("problems"));
    let index = site.search_index();
    assert!(index.contains("Visible") && index.contains("A tower of 3") && !index.contains("Secret"), "{index}");
}

#[test]
fn a_sheet_has_room_for_each_kind_and_a_key_with_every_answer() {
    let home = "# Folha\n\n```sheet\npages: [problems/p, formula, moves, open]\n```\n";
    let site = site("vary: { n: 3 }\nanswer: 15", ONE_MORE).with("content/pt/index.md", home);
    let site = site.with("content/pt/formula.md", problem("formula: (3^n - 1)/2", "?"));
    let site = site.with("content/pt/moves.md", problem("moves: { discs: 2 }", "?"));
    let site = site.with("content/pt/open.md", problem("open: true\nlines: 7", "?\n\n> [!GUIDE]\n> Says why.\n"));
    let page = site.built().page("index.html");
    assert_eq!(page.attributes("[data-sheet='student'] a", "href"), ["index.html"]);
    assert_eq!(page.texts("[data-problem='moves'] .question-boxes span").len(), 10);
    assert_eq!(page.texts("[data-problem='open'] .question-lines span").len(), 7);
    assert!(!page.text("[data-sheet='student']").contains("Secret"));
    let answers = page.texts(".question-result > span").join("; ").replace('\u{a0}', "");
    assert_eq!(answers, "15; 3n−12; 3 jogadas: A→B, A→C, B→C");
    assert!(["Secret solution", "Says why."].iter().all(|text| page.text("[data-sheet='key']").contains(text)));
}

#[test]
fn a_fault_in_one_version_is_an_error_at_its_line() {
    let in_body = site("vary: { n: 2-4 }\nanswer: n", "Fine.\n\n$`= 12 / (n + 1)`$\n");
    in_body.build().fails().says("12/5, which is not a whole number (with n = 4)").says("p.md:10:2");
    site("vary: { n: 63-65 }\nanswer: moves(n)", "?").build().fails().says("not 65 (with n = 65)").says("p.md:5:3");
}

#[test]
fn every_bad_problem_is_explained_in_one_run() {
    let rows = format!("answer: 1\nvary:\n{}", "  - { n: 1 }\n".repeat(13));
    let faults = [
        ("level: middle", "?", "this problem has no answer"),
        ("answer: 1\nopen: true", "?", "more than one kind of answer"),
        ("anwser: 1", "?", "did you mean `answer`?"),
        ("answer: 1\nlevel: midle", "?", "did you mean `middle`?"),
        ("answer: 1.023", "?", "with no grouping"),
        ("{ answer: moves(3, ring) }", "?", "a comma starts a new setting"),
        ("answer: move(3, 1)", "?", "offer words as `[!CHOICES]`"),
        ("answer: 1\ntolerance: lots", "?", "`lots` is not a tolerance"),
        ("answer: 1\nvary: { n: 9-3 }", "?", "smaller number first"),
        ("answer: 1\nvary: { p: scrambled(4, 2) }", "?", "from 8 to 15 moves away"),
        ("answer: m\nvary: { n: 3 }", "?", "no value `m`"),
        (&rows, "?", "from 1 to 12 rows"),
        ("formula: moves(n)", "?", "cannot call `moves`"),
        ("formula: 2^n\nvary: { n: 3 }", "?", "the formula's own variable"),
        ("moves: { discs: 8 }", "?", "from 1 to 127 moves"),
        ("open: true", "?", "needs a guide"),
        ("answer: 3", "> [!CHOICES]\n> - a\n> - b\n", "no choice 3"),
        ("answer: 1", "> [!CHOICES]\n> a or b\n", "a list of 2 to 8 choices"),
        ("answer: 1", "`=n`", "shown as code, and not as a value"),
        ("answer: 1", "?\n\n> [SOLUTION]\n> One.\n", "start it with `> [!SOLUTION]`"),
        ("answer: 1", "?\n\n[!DICA]\nUm.\n", "start it with `> [!DICA]`"),
        ("answer: 1", "?\n\n> [!HINT]\n> One.\n\n> Two.\n", "comes after a hint or a solution"),
        ("answer: 1", "´= 1´", "does not make a value"),
        ("answer: 2 x 3", "?", "to multiply, write `*`"),
        ("answer: 1", "> [!WRONG]\n> No.\n", "which wrong answer"),
        ("answer: 1", "> [!SOLUTON]\n> One.\n", "did you mean `SOLUTION`?"),
        ("answer: 1", "> [!HINT]\n> Think.\n> [!SOLUTION]\n> One.\n", "leave a blank line"),
        ("answer: 1", "```problems\npages: [0]\n```\n", "cannot hold other problems"),
    ];
    let site = Site::with_widget("sheet", "pages: [index]");
    for (number, (settings, body, _)) in faults.iter().enumerate() {
        site.write(&format!("content/pt/{number}.md"), problem(settings, body));
    }
    faults.iter().fold(site.build().fails().says("`index` is not a problem"), |run, (.., message)| run.says(message));
}

#[test]
fn the_new_figures_have_the_values_that_the_manual_gives() {
    let figures = [
        ("(3^4 - 1) / 2 % 7", "5"),
        ("move(BBA, 1)", "A → C"),
        ("disc(4, 6)", "2"),
        ("source(4, 6)", "C"),
        ("target(4, 6)", "B"),
        ("after(3, 4)", "BBC"),
        ("solution(BBA)", "A → C, B → A, B → C, A → C"),
        ("solution(A, B)", "A → B"),
        ("solution(1, ring)", "A → B, B → C"),
        ("peg(after(3, 4), 3)", "C"),
        ("binary(13)", "1101"),
        ("floor(7/2) + 10 * ceil(7/2) + 100 * round(7/2)", "443"),
        ("log(1000, 2) + digits(1023)", "13"),
        ("pick(2, odd, not odd)", "not odd"),
    ];
    let page: String = figures.iter().map(|(figure, _)| format!("- `= {figure}`\n")).collect();
    let found = Site::with_home(page).built().page("index.html").texts("[data-content] li");
    assert_eq!(found.join("|").replace('\u{a0}', " "), figures.map(|(_, value)| value).join("|"));
}
