//! Faults are reported together, each with its file, line, excerpt and fix.

use crate::support::Site;

#[test]
fn one_run_reports_every_fault() {
    let page = "# A\n\n[a](formla.md)\n\n$\\fracc{1}{2}$\n\n```baord\n```\n\n```board\ndisks: 3\n```\n\n[b](formula.md#prof)\n";
    let site = Site::with_home(page)
        .with("content/pt/formula.md", "---\nlayout: hom\n---\n")
        .with("content/pt/other.md", "---\nmenu: lern\nnext: indx.md\n---\n## Proof\n[a](#prof)");
    let run = site.build().fails().says("[a](formla.md)").says("Nothing was written");
    let faults = [
        ("index.md:3:1", "did you mean `formula.md`?"),
        ("index.md:5:2", "check its spelling"),
        ("index.md:7:1", "did you mean `board`?"),
        ("index.md:11:1", "did you mean `discs`?"),
        ("formula.md:2:1", "did you mean `home`?"),
        ("other.md:2:1", "did you mean `learn`?"),
        ("other.md:3:1", "did you mean `index.md`?"),
        ("other.md:6:1", "did you mean `proof`?"),
    ];
    for (place, words) in faults {
        let found = run.stderr.split("\n\n").any(|report| report.contains(place) && report.contains(words));
        assert!(found, "no `{words}` at {place} in:\n{}", run.stderr);
    }
    assert!(!site.has("dist"));
}

#[test]
fn a_link_that_leads_nowhere_is_an_error_with_the_near_match() {
    let links = [
        ("[a](Formula.md)", "did you mean `formula.md`?"),
        ("![a](Tower.PNG)", "did you mean `images/tower.png`?"),
        ("![a](images/Tower.png)", "did you mean `images/tower.png`?"),
        ("[a](formla.html)", "did you mean `formula.html`?"),
        ("[a](formula.md#Soluçõa)", "did you mean `solucao`?"),
        ("[a](www.example.org)", "https://www.example.org"),
        ("[a](../../secret.txt)", "out of the content folder"),
        ("![a](C:\\Users\\a.png)", "your own computer"),
        ("<a href=\"formla.html\">a</a>", "did you mean `formula.html`?"),
    ];
    for (link, fix) in links {
        let site = Site::with_home(format!("# A\n\n{link}")).with("content/pt/formula.md", "## Solução");
        site.with("content/pt/images/tower.png", "png").build().fails().says("index.md:3:").says(fix);
    }
}

#[test]
fn a_fault_in_a_template_is_placed_in_that_template() {
    let faults = [
        ("parts/footer.html", "<p>\n{{ page.title </p>", "footer.html:2:"),
        ("parts/footer.html", "<p>\n{{ page.titel }}</p>", "footer.html:2:"),
        ("parts/footer.html", "<p>\n{{ page.title | shout }}</p>", "footer.html:2:"),
        ("parts/footer.html", "<p>\n{{ t(key='page.skp') }}</p>", "did you mean `page.skip`?"),
        ("parts/footer.html", "<p>\n{{ link(page='indx') }}</p>", "did you mean `index`?"),
        ("parts/footer.html", "<p>\n{% include \"parts/nothing.html\" %}", "footer.html:2:"),
        ("parts/footer.html", "<p>\n{% include \"parts/footer.html\" %}", "footer.html:2:"),
        ("parts/footer.html", "<p>\n<img src=\"logo.png\" alt=\"\">", "footer.html:2:"),
        ("layouts/page.html", "\n{% extends \"layouts/bse.html\" %}", "did you mean `layouts/base.html`?"),
        ("styles/custom.css", "h1 { color: red }\nh2 ) { color: blue }", "custom.css:2:"),
        ("strings/pt.yaml", "page:\n  skip: [a]", "pt.yaml:2:"),
    ];
    for (file, text, words) in faults {
        Site::with_home("# A").with(&format!("templates/{file}"), text).build().fails().says(file).says(words);
    }
}

#[test]
fn check_writes_nothing_and_adds_what_is_missing() {
    let site = Site::with_home("# A\n\n![](a.png)")
        .with("content/pt/a.png", "png")
        .with("content/pt/b.md", "# B")
        .with("content/en/index.md", "# A")
        .with("content/es/index.md", "# A")
        .with("content/site.yaml", "languages: [pt, en, es]");
    let run = site.run(&["check"]).succeeds().prints("0 errors");
    run.says("no alt text").says("index.md:3:").says("write content/en/b.md").says("missing strings in `es`");
    assert!(!site.has("dist"));
    assert!(!site.build().succeeds().stderr.contains("translation in"));
    site.write("content/pt/b.md", "[a](nowhere.md)");
    site.run(&["check"]).fails().prints("1 error ");
}

#[test]
fn the_built_in_site_has_nothing_to_report() {
    Site::empty().run(&["check"]).succeeds().prints("0 errors and 0 warnings");
}

#[test]
fn a_checkout_warns_when_its_scripts_are_older_than_their_sources() {
    // The hash is that of `a` and a line feed.
    let site = Site::with_home("# A").with("templates/scripts/fingerprint", "87428fc522803d31 playground/web/a.ts\r\n");
    let site = site.with("playground/web/a.ts", "a\r\n");
    assert_eq!(site.build().succeeds().stderr, "");
    site.write("playground/web/a.ts", "changed");
    site.build().succeeds().says("`playground/web/a.ts` has changed").says("npm run bundle");
}

#[test]
fn nothing_is_silently_replaced_or_misnamed() {
    Site::with_home("# A")
        .with("templates/static/index.html", "mine")
        .build()
        .fails()
        .says("templates/static/index.html");
    Site::with_home("# `= moves(3)` moves").build().fails().says("give the page a `title`");
    let site = Site::with_home("# A").with("content/en/index.md", "# A").with("content/site.yaml", "single_file: true");
    let site = site.with("templates/strings/en.yaml", "language: {single_file: torre-de-hanoi}");
    site.build().fails().says("change `language.single_file`");
}

#[test]
fn a_file_cannot_take_an_address_that_the_build_or_a_folder_needs() {
    let site = || Site::with_home("# A").with("content/en/index.md", "# A").with("content/site.yaml", "search: true");
    let asset = format!("content/{}", site().built().page("index.html").attributes("script", "src")[0]);
    site().with(&asset, "mine").build().fails().says(&format!("a file that the build writes and `{asset}`"));
    site().with("content/pt/en", "mine").build().fails().says("`content/pt/en`").says("also a folder");
}

#[test]
fn a_number_that_cannot_be_read_is_an_error_at_its_line() {
    for (discs, words) in [("300", "out of range"), ("-12", "out of range"), ("three", "not a whole number")] {
        let run = Site::with_widget("board", &format!("discs: {discs}")).build().fails();
        run.says(words).says("index.md:4:");
    }
}

#[test]
fn a_series_with_one_slug_is_told_to_number_it() {
    let site = Site::with_home("# A").with("content/pt/b.md", "---\ndiscs: 3-5\nslug: fixo\n---\n");
    site.build().fails().says("every page of this series would be published as `fixo.html`").says("Found 1 error");
}

#[test]
fn no_control_character_of_a_source_reaches_the_terminal() {
    let site = Site::with_home("# A").with("templates/strings/pt.yaml", "language:\n  name: \"a\\e[2Jb\"\n");
    site.build().succeeds().prints("a\u{fffd}[2Jb");
}

#[test]
fn each_of_many_faults_that_is_shown_has_its_own_place_and_suggestion() {
    let link = |number| format!("[a](indx.md#n{number}) <a href=\"indx.html\">b</a>\n\n");
    let site = Site::with_home(format!("## Título\n\n{}", (0..1000).map(link).collect::<String>()));
    let run = site.build().fails().says("Found 2000 errors").says("and 1800 more");
    assert_eq!(run.stderr.matches("did you mean").count(), 200);
}

#[test]
fn a_lost_indent_gets_one_message_that_says_to_indent() {
    let problem =
        |settings: &str| Site::with_home(format!("---\nproblem:\n{settings}\n---\n# P\n\n`= 1`\n\n> [!HINT]\n> Um"));
    let cases = [
        (
            problem("level: middle\ntopic: rules\nvary:\nn: 3-5\nanswer: n"),
            "`level` is not indented, so it is not part of `problem`",
            3,
        ),
        (problem("  level: middle\nanswer: 7"), "`answer` is not indented", 4),
        (problem("level: middle\n  answer: 7"), "`level` is not indented", 3),
        (problem("  vary:\n  # sizes\n  n: 3-5\n  answer: n"), "`n` is not indented, so it is not part of `vary`", 5),
        (
            Site::with_widget("tabs", "label: A\npages:\nindex: Um"),
            "`index` is not indented, so it is not part of `pages`",
            6,
        ),
    ];
    for (site, words, line) in cases {
        site.build()
            .fails()
            .says(words)
            .says(&format!("index.md:{line}:"))
            .says("indent this")
            .says("1 error and 0 warnings");
    }
    problem("  answer: 7\nunit: dias").build().succeeds().says("`unit` is not indented");
    Site::with_home("---\nextra:\nsala: 7\n---\n").build().succeeds().says("not part of `extra`");

    // Every key that a problem takes is recognised outside it.
    let listed = problem("  answer: 7\n  zzzzzz: 1").build().fails().stderr;
    let keys = listed.split_once("use one of: ").unwrap().1.lines().next().unwrap().split(", ");
    let unindented: String = keys.clone().map(|key| format!("\n{key}: 1")).collect();
    let messages = problem(&format!("  answer: 7{unindented}")).build().succeeds().stderr;
    assert_eq!(messages.matches("is not indented").count(), keys.count());
}

#[test]
fn a_string_that_drops_a_placeholder_gets_a_warning() {
    let with = |strings: &str| Site::with_home("# A").with("templates/strings/pt.yaml", strings);
    with("page:\n  skip: Pular\n  keep: Guardar")
        .build()
        .succeeds()
        .says("`page.keep` lacks `{size}`")
        .says("pt.yaml:3:");
    with("format:\n  day: { other: dias }").build().succeeds().says("`format.day.other` lacks `{count}`");
    with("format:\n  day: { one: um dia }\npage:\n  keep: '{size} MB'").built();
}
