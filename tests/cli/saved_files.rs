//! Files as people really save them give the same site as clean ones, or a message that names the cause.

use crate::support::Site;

const CLEAN: &str = "---\ntitle: Solução\n---\n## Ação — já\n\nUma linha,\noutra “linha”.\n\n```text\na\nb\n```\n";

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn encodings_and_line_endings_do_not_change_the_site() {
    let expected = Site::with_home(CLEAN).built().output();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let variants = [
        ("byte-order mark and CRLF", marked.clone().into_bytes()),
        ("CR", CLEAN.replace('\n', "\r").into_bytes()),
        ("UTF-16 LE", utf16(&marked, u16::to_le_bytes)),
        ("UTF-16 BE", utf16(&marked, u16::to_be_bytes)),
        ("spaces after the dashes", CLEAN.replace("---\n", "--- \t\n").into_bytes()),
        ("blank lines first", format!("\n \n{CLEAN}").into_bytes()),
    ];
    for (name, bytes) in variants {
        assert!(Site::with_home(bytes).built().output() == expected, "{name}");
    }
    let site = Site::with_home(encoding_rs::WINDOWS_1252.encode(CLEAN).0);
    site.build().succeeds().says("warning").says("windows-1252");
    assert!(site.output() == expected);
    Site::with_home(utf16(CLEAN, u16::to_le_bytes)).build().fails().says("index.md").says("save the file as UTF-8");
}

#[test]
fn a_short_text_in_windows_1252_is_read_as_typed() {
    for text in ["É", "Olá", "1º", "ação", "NÃO", "20 °C", "“Hanói”", "5 €", "a – b", "2³ × 4", "¿Qué?", "Édouard"]
    {
        let site = Site::with_home(encoding_rs::WINDOWS_1252.encode(&format!("# {text}\n")).0);
        site.build().succeeds();
        assert_eq!(site.page("index.html").text("h1"), text);
    }
}

#[test]
fn a_byte_order_mark_spoils_no_kind_of_source() {
    let files = [
        ("content/pt/index.md", "# Olá\n"),
        ("content/site.yaml", "title: Ação\n"),
        ("templates/parts/footer.html", "<footer>\nFim\n</footer>\n"),
        ("templates/styles/custom.css", "h1 { color: red }\n"),
        ("templates/strings/pt.yaml", "page:\n  skip: Avançar\n"),
    ];
    let site =
        |save: fn(&str) -> Vec<u8>| files.iter().fold(Site::empty(), |site, (path, text)| site.with(path, save(text)));
    let from_notepad = site(|text| utf16(&format!("\u{feff}{}", text.replace('\n', "\r\n")), u16::to_le_bytes));
    assert!(from_notepad.built().output() == site(|text| text.into()).built().output());
}

#[test]
fn a_title_is_exactly_the_characters_typed() {
    for title in [
        "no",
        "1883",
        "1.020",
        "null",
        "Hanói: a lenda",
        "C# e C++",
        "[Rascunho] 1",
        "\"Torre\" hoje",
        "d'água",
        "*Novo*",
    ] {
        assert_eq!(Site::with_home(format!("---\ntitle: {title}\n---\n")).built().page("index.html").text("h1"), title);
    }
}

#[test]
fn slips_in_front_matter_are_named_with_their_line_and_mend() {
    let slips = [
        ("---\ntitle: A\nextra:\n\ta: b\n---\n", "index.md:4:", "replace the tab"),
        ("---\ntitle: A\n\nText", "index.md:1:", "never closed"),
        ("---\ntitle: A\ndescriptoin: B\n---\n", "index.md:3:", "did you mean `description`?"),
        ("---\ntítulo: A\n---\n", "index.md:2:", "did you mean `title`?"),
        ("---\ntitle: A\ndraft: maybe\n---\n", "index.md:3:", "true, false"),
        ("title: A\n---\n", "index.md:1:", "three hyphens"),
    ];
    for (source, place, fix) in slips {
        Site::with_home(source).build().fails().says(place).says(fix);
    }
    Site::with_home("# A")
        .with("content/site.yaml", "\nserach: true")
        .build()
        .fails()
        .says("site.yaml:2:")
        .says("`search`?");
    Site::with_home("# A").with("content/pt/b.md.txt", "# B").build().fails().says("Notepad");
    Site::with_home("# A").with("content/pt/b.txt", "# B").build().says("its name must end in `.md`");
    for path in ["styles/custom.css.txt", "strings/pt.yaml.txt", "parts/footer.html.txt", "static/CNAME.txt"] {
        Site::with_home("# A").with(&format!("templates/{path}"), "").build().says(path).says("Notepad");
    }
    let edition = Site::with_home("# A\n\n[B](formula.md)").with("content/site.yaml.txt", "inherit: true");
    edition.build().fails().says("rename the file to `site.yaml`").says("Found 1 error");
}

#[test]
fn a_fence_that_a_word_processor_made_into_dashes_is_an_error_at_its_line() {
    let refused = |source: String, line: usize| {
        let site = Site::with_home(source);
        site.build().fails().says(&format!("index.md:{line}:1")).says("three plain hyphens");
        assert!(!site.has("dist"));
    };
    for dashes in ["—", "–", "–-", "—-", "-—", "−−−", "‑‑‑", "―", "--", "— ", r"\-\--", "---\u{200b}"]
    {
        refused(format!("{dashes}\ndraft: true\n{dashes}\nSegredo"), 1);
        refused(format!("---\ndraft: true\n{dashes}\nSegredo\n\n---\n"), 3);
    }
    for settings in ["author: Ana\ndraft: true", "\nDraft: true\n", "# Prova\nrascunho: sim", "tags:\n- a\ndraft: true"]
    {
        refused(format!("\n—\n{settings}\n---\n"), 2);
    }
    refused("---\n# Prova\ndraft: true\n—\nSegredo".into(), 4);
    Site::with_home("draft: true\n—\nSegredo").build().fails().says("no opening line");
}

#[test]
fn a_page_may_start_with_dialogue_or_a_dash() {
    for source in [
        "— Olá: disse ela.\n— Fim",
        "—\nAna: olá\nRui: oi\n—\nFim",
        "—\n\nUm verso.\n\ndraft: uma palavra\n\nFim",
        "—\n\nNext: the towers\n\nFim",
        "---\n\nUm verso.\n\n—\n\nFim",
        "---\nextra:\n  poem: |\n    —\n---\n—\n\nFim",
    ] {
        assert!(Site::with_home(source).built().page("index.html").text("main").contains("Fim"), "{source}");
    }
}

#[test]
fn accents_spaces_and_capitals_in_names_work() {
    let site = Site::with_home("# A\n![S](solução.png) [a](<Minha aula.MD>) [b](Minha%20aula.md) [c](sub\\b.md)")
        .with("content/pt/soluc\u{327}a\u{303}o.png", "png")
        .with("content/pt/Minha aula.MD", "# Aula")
        .with("content/pt/sub/b.md", "# B")
        .built();
    let page = site.page("index.html");
    assert_eq!(page.attributes("img", "src"), ["solu%C3%A7%C3%A3o.png"]);
    assert_eq!(page.attributes("[data-content] a", "href"), ["Minha-aula.html", "Minha-aula.html", "sub/b.html"]);
    assert_eq!(site.read("solução.png"), "png");
}

#[test]
fn two_sources_with_one_address_are_both_named() {
    for (first, second) in [("C.md", "C++.md"), ("C#.md", "C++.md"), ("hanói.md", "hanoi.md"), ("a.md", "a.html")] {
        let site = Site::with_home("# A")
            .with(&format!("content/pt/{first}"), "# 1")
            .with(&format!("content/pt/{second}"), "# 2");
        site.build().fails().says(&format!("content/pt/{first}")).says(&format!("content/pt/{second}"));
    }
}

#[test]
fn litter_is_never_published() {
    let expected = Site::with_home("# A").built().output();
    let litter = [".DS_Store", "a.md~", "._a.md", "Thumbs.db", "~$aula.docx", ".git/config"];
    let site =
        litter.iter().fold(Site::with_home("# A"), |site, name| site.with(&format!("content/pt/{name}"), [0, 5, 22]));
    #[cfg(unix)]
    std::os::unix::fs::symlink("nobody@nowhere.1", site.path("content/pt/.#a.md")).unwrap();
    assert!(site.built().output() == expected);
}

#[cfg(unix)]
#[test]
fn a_link_that_loops_or_leaves_the_root_is_named() {
    let elsewhere = Site::empty().with("private.md", "# Private");
    for target in ["..".into(), "link.md".into(), elsewhere.path("private.md")] {
        let site = Site::with_home("# A");
        std::os::unix::fs::symlink(target, site.path("content/pt/link.md")).unwrap();
        site.build().fails().says("content/pt/link.md");
    }
}

#[test]
fn what_is_too_large_or_deep_is_refused_with_the_limit() {
    let laughs: String =
        (1..12).map(|level| format!("  a{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9))).collect();
    let sources = [
        ("a".repeat((16 << 20) + 1), "16 MiB"),
        (">".repeat(100_000), "limit of 200"),
        ("- ".repeat(201) + "a", "limit of 200"),
        ("<div>".repeat(201), "limit of 200"),
        (format!("${}x{}$", "{".repeat(201), "}".repeat(201)), "limit of 200"),
        (format!("${}x$", "\\sqrt ".repeat(5000)), "limit of 4096"),
        (format!("---\nextra: {}\n---", "[".repeat(100_000)), "limit of 5000"),
        (format!("---\nextra: {}\n---", "[\"]\",".repeat(100_000)), "limit of 5000"),
        (format!("---\nextra:\n  a0: &a0 ha\n{laughs}---\n"), "limit of 16 aliases"),
    ];
    for (source, limit) in sources {
        Site::with_home(source).build().fails().says("index.md").says(limit);
    }
    Site::with_home("- ".repeat(200) + "a").built();
}

#[test]
fn no_break_spaces_pasted_from_a_web_page_are_understood_or_named() {
    let pasted =
        Site::with_home("---\ntitle:\u{a0}A\n---").with("content/site.yaml", "title:\n\u{a0}\u{a0}pt:\u{a0}B").built();
    assert_eq!(pasted.page("index.html").text("title"), "A · B");
    Site::with_home("# A\n\n##\u{a0}B").build().succeeds().says("index.md:3:").says("no-break space");

    let problem = |space: &str| {
        let text = format!("---\nproblem: {{ answer: 7 }}\n---\n# A\n\nR$ 5 ou R$ 6?\n\n>{space}[!SOLUÇÃO]\n> Sete.");
        Site::with_home(text).built().read("index.html")
    };
    assert_eq!(problem("\u{a0}"), problem(" "));
}

#[test]
fn a_draft_line_outside_the_front_matter_is_an_error_at_that_line() {
    for (source, line) in [
        ("title: R\ndraft: true\n\nSegredo", 2),
        ("---\ntitle: R\n---\n\nRascunho: sim\n", 5),
        ("___\ndraft: true\n___\nSegredo", 2),
    ] {
        Site::with_home(source).build().fails().says(&format!("index.md:{line}:1")).says("outside the front matter");
    }
    for source in ["```yaml\ndraft: true\n```", "    draft: true", "Escreva:\n\ndraft: true"] {
        assert!(Site::with_home(source).built().page("index.html").text("main").contains("draft"), "{source}");
    }
}
