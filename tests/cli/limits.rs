//! Each stated limit allows exactly what the docs say, and refuses one more.

use crate::support::Site;

const CUSTOM: &str = "templates/styles/custom.css";

/// Expects the site to build with no warning at `limit`, and to fail with these `words` just past it.
#[track_caller]
fn holds(limit: usize, words: &str, site: impl Fn(usize) -> Site) {
    site(limit).built();
    site(limit + 1).build().fails().says(words);
}

fn nested(opening: &str, inside: &str, closing: &str, depth: usize) -> String {
    opening.repeat(depth) + inside + &closing.repeat(depth)
}

fn with_styles(css: impl AsRef<[u8]>) -> Site {
    Site::with_home("# A").with(CUSTOM, css)
}

fn with_extra(yaml: &str) -> Site {
    Site::with_home(format!("---\nextra:\n{yaml}\n---\n"))
}

fn with_problem(settings: &str) -> Site {
    Site::with_home(format!("---\nproblem:\n{settings}\n---\nQuanto?"))
}

#[test]
fn css_nests_20_deep() {
    let calc = |depth| format!("\n\np {{ width: {} }}", nested("calc(1px + ", "var(--a)", ")", depth));
    holds(20, "limit of 20 levels", |depth| with_styles(calc(depth - 2)));
    holds(20, "limit of 20 levels", |depth| with_styles(nested("a {", "color: red", "}", depth)));
    holds(4, "limit of 4 levels", |depth| {
        with_styles(format!("@media (width > {}) {{ p {{ top: 0 }} }}", nested("calc(1px + ", "1em", ")", depth)))
    });
    for file in ["custom.css", "maths.css", "no-script.css", "activities/own.css"] {
        for css in [calc(24), format!("\n\n{}", "a {".repeat(50_000)), format!("\n\n{}", "a { )".repeat(50_000))] {
            let run = Site::with_home("# A").with(&format!("templates/styles/{file}"), css).build().fails();
            run.says("limit of 20 levels").says(&format!("{file}:3:"));
        }
    }
}

#[test]
fn brackets_in_strings_and_comments_are_not_nesting() {
    let brackets = "({[".repeat(30);
    let escaped = "\\(".repeat(30);
    let site = with_styles(format!("/* {brackets} */ .a{escaped} {{ content: '{brackets}' }}")).built();
    assert!(site.read("404.html").contains(&brackets));
    with_styles("a { content: '}'; /* } */".repeat(21)).build().fails().says("limit of 20 levels");
}

#[test]
fn deep_functions_within_the_limit_are_kept_however_many_there_are() {
    let values = [nested("calc(1px + ", "var(--a)", ")", 18), nested("atan2(", "var(--a)", ",1)", 18)];
    let rules = format!("p {{ width: {}; rotate: {} }}\n", values[0], values[1]).repeat(500);
    let site = Site::with_widget("board", "discs: 3").with(CUSTOM, rules).built();
    let sheet = site.read(&site.page("index.html").attributes("link[rel=stylesheet]", "href")[0]);
    assert!(values.iter().all(|value| sheet.contains(value)));
}

#[test]
fn nested_rules_that_multiply_are_refused() {
    for opening in ["a, b, c {", "& & & {", "a:fullscreen {"] {
        with_styles(nested(opening, "color: red", "}", 20))
            .build()
            .fails()
            .says("limit of 4 MiB")
            .says("custom.css:1:");
    }
    let usual = ".a, .b { color: red; .c, .d { &:hover, &:focus { color: blue } @media print { color: green } } }\n";
    with_styles(usual.repeat(1000)).built();
}

#[test]
fn yaml_has_16_aliases() {
    holds(16, "limit of 16 aliases", |count| with_extra(&format!("  a: &a 1\n  b: [{}]", "*a, ".repeat(count))));
    holds(16, "limit of 16 aliases", |count| with_extra(&format!("  a: &a 1\n  b: [{}]", "\t*a,".repeat(count))));
    with_extra(&format!("  text: |\n    Q&A\n{}", "    - *this*\n".repeat(20))).built();
}

#[test]
fn yaml_that_its_aliases_make_too_large_is_refused_wherever_it_is() {
    let doubled: String = (1..=7).map(|n| format!("  a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    for first in [format!("[{}]", "1,".repeat(200_000)), "a".repeat(400_000)] {
        let yaml = format!("extra:\n  a0: &a0 {first}\n{doubled}");
        for (path, text) in [
            ("content/pt/page.md", format!("---\n{yaml}---\n")),
            ("content/pt/widget.md", format!("```board\n{yaml}```\n")),
            ("content/site.yaml", yaml.clone()),
            ("templates/strings/pt.yaml", yaml.clone()),
        ] {
            let run = Site::with_home("# A").with(path, text).build().fails();
            run.says("expanded, this YAML is larger than the limit of 1024 KiB").says(path);
        }
    }
    with_extra(&format!("  a: &a {}\n  b: *a", "a".repeat(500_000))).built();
}

#[test]
fn yaml_has_1_mib_128_levels_and_5000_brackets() {
    holds(1 << 20, "limit of 1024 KiB", |size| {
        with_extra(&format!("  a: {}", "a".repeat(size - "extra:\n  a: \n".len())))
    });
    holds(128, "limit of 128 levels", |depth| with_extra(&format!("  a: {}", nested("[", "1", "]", depth - 2))));
    holds(5000, "limit of 5000 opening brackets", |count| with_extra(&format!("  a: [{}]", "{},".repeat(count - 1))));
}

#[test]
fn a_formula_has_500_uses_of_macros_and_4096_bytes() {
    holds(500, "limit of 500", |uses| Site::with_home(format!("$\\def\\a{{x}}{}$", "\\a".repeat(uses))));
    let sum = |size: usize| "x+".repeat(2000) + &"1".repeat(size - 4000);
    holds(4096, "limit of 4096", |size| Site::with_home(format!("${}$", sum(size))));
    holds(4096, "limit of 4096", |size| {
        Site::with_home(format!("$\\def\\a{{{}}}$ $\\a{}$", sum(4001), "1".repeat(size - 4001)))
    });
    for (opening, closing) in [(r"\(", r"\)"), (r"\[", r"\]"), ("$$", "$$")] {
        let site = Site::with_home(format!("{opening}{}{closing}", sum(4096))).built();
        assert_eq!(site.page("index.html").texts("math").len(), 1, "{opening}");
    }
}

#[test]
fn markdown_html_and_tex_nest_200_deep() {
    holds(200, "limit of 200", |depth| Site::with_home(nested("> ", "a", "", depth)));
    holds(200, "limit of 200", |depth| Site::with_home(nested("<div>", "a", "</div>", depth)));
    holds(200, "limit of 200", |depth| Site::with_home(format!("${}$", nested("{", "x", "}", depth))));
}

#[test]
fn a_text_has_16_mib() {
    holds(16 << 20, "limit of 16 MiB", |size| Site::with_home("# A").with("templates/notes.txt", vec![b'a'; size]));
}

#[test]
fn a_listing_is_coloured_up_to_64_kib_in_lines_of_500_bytes() {
    let is_coloured = |code: String| {
        !Site::with_home(format!("```python\n{code}```")).built().page("index.html").texts("pre span").is_empty()
    };
    let comment = |bytes: usize| "#".repeat(bytes) + "\n";
    assert_eq!([500, 501].map(|bytes| is_coloured(comment(bytes))), [true, false]);
    assert_eq!([255, 256].map(|last| is_coloured(comment(255).repeat(255) + &comment(last))), [true, false]);
}

#[test]
fn a_template_has_a_million_numbers_and_64_mib() {
    let with_layout = |text: String| Site::with_home("---\nlayout: own\n---").with("templates/layouts/own.html", text);
    holds(1_000_000, "limit of 1000000", |count| {
        with_layout(format!("{{{{ range(end=1) | length }}}}{{{{ range(end={}) | length }}}}", count - 1))
    });
    let of_size = |size: usize| {
        let (mib, rest) = ("a".repeat(1 << 20), "a".repeat(size - (64 << 20)));
        with_layout(format!("{{% for _ in range(end=64) %}}{mib}{{% endfor %}}{rest}"))
    };
    of_size(64 << 20).build().succeeds().says("which some hosts refuse");
    of_size((64 << 20) + 1).build().fails().says("limit of 64 MiB");
}

#[test]
fn a_problem_has_12_versions_24_values_and_127_moves() {
    let lines = |count, line: fn(usize) -> String| (1..=count).map(line).collect::<String>();
    holds(12, "1 to 12 rows", |rows| {
        with_problem(&format!("  vary:\n{}  answer: n", lines(rows, |n| format!("    - n: {n}\n"))))
    });
    holds(24, "limit of 24 values", |count| {
        let derived = lines(count - 1, |n| format!("    v{}: n\n", "a".repeat(n)));
        with_problem(&format!("  vary:\n    n: [1]\n  let:\n{derived}  answer: n"))
    });
    holds(7, "1 to 127 moves", |discs| with_problem(&format!("  moves:\n    discs: {discs}")));
}

#[test]
fn a_figure_has_200_characters_and_128_bits() {
    holds(200, "limit of 200 characters", |length| {
        Site::with_home(format!("`= {}{}`", "1+".repeat(99), "1".repeat(length - 198)))
    });
    holds(1, "too large", |added| Site::with_home(format!("`= (2^127 - 1) * 2 + {added}`")));
}
