//! No bytes in a page, a config or a widget make the build panic or hang.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::{Site, files_in};

/// Random bytes seldom get past decoding, so most input is made of pieces that mean something to a parser.
const PIECES: &str = "---\n|\n|\n\n|\r|\t|  |# |## |{#a}|{.faq}|> |> [!TIP]\n|- |1. |*|`|``|```|```c\n|$|$$|R$1|\\frac|\\|{|}|^|_|[|]|(|)|![|[^a]|\
    [^a]: |x[^a]\n\n[^a]: |](index.md|#|%|<|>|</|/>|<b>|</b>|<div>|</div>|<!--|-->|<script>|<a href=\"|\"|'|&|&a |*a|: |, |ç|\u{a0}|\u{301}|\u{1}|😀|a|0|64|-1|999999999999999999999|\
    \\text{|\\begin{eqnarray}|\\end{eqnarray}|title: |aliases: |problem:\n|slug: |discs: |3-4|next: |layout: |menu: |extra:\n|languages: |base_url: |http://|true|../|`= moves(|`= time(|n";
const VALUES: &str = "0|1|3|16|64|65|255|-1|AAA|ABCD|ç|A C|A A|2r1b/2b1r/|//|ring|two-colours|four-pegs|all|[0, 99]|[moves]|[]|1-64|9-2|index.md|''|\
    true|primary|random|player|embed|phases|each-disc|[index]|{index: a}|[{position: A}]|18446744073709551615";

/// Each widget's name, from its descriptor, and its keys, from what it says of an unknown one.
static WIDGETS: LazyLock<Vec<(String, Vec<String>)>> = LazyLock::new(|| {
    let sources = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/widgets"));
    let source: String = sources.values().map(|bytes| String::from_utf8_lossy(bytes)).collect();
    let names = source.split("const NAME: &str = ").skip(1).map(|rest| rest.split('"').nth(1).unwrap());
    names.filter_map(|name| Some((name.to_owned(), keys_of(name)?))).collect()
});

/// `None` for a widget that only other widgets draw, which an author cannot write.
fn keys_of(widget: &str) -> Option<Vec<String>> {
    let run = Site::with_widget(widget, "zzzzzzzz: 1").run(&["check"]);
    if run.stderr.contains("is neither a widget") {
        return None;
    }
    let run = run.fails().says("unknown key `zzzzzzzz`");
    let list = run.stderr.split_once("use one of: ").and_then(|(_, rest)| rest.lines().next());
    Some(list.into_iter().flat_map(|list| list.split(", ")).map(str::to_owned).collect())
}

fn one_of(list: &'static str) -> impl Strategy<Value = &'static str> {
    prop::sample::select(list.split('|').collect::<Vec<_>>())
}

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(one_of(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

/// A block of this widget, with up to three of its own keys set to anything.
fn block((name, keys): &'static (String, Vec<String>)) -> impl Strategy<Value = String> {
    let keys = prop::sample::subsequence(keys.as_slice(), 0..=keys.len().min(3));
    let value = prop_oneof![4 => one_of(VALUES).prop_map(str::to_owned), 1 => text()];
    (keys, prop::collection::vec(value, 3)).prop_map(move |(keys, values)| {
        let lines: String = keys.iter().zip(values).map(|(key, value)| format!("{key}: {value}\n")).collect();
        format!("```{name}\n{lines}```\n")
    })
}

fn source() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 0..64),
        6 => text().prop_map(String::into_bytes),
        2 => (text(), text()).prop_map(|(settings, body)| format!("---\n{settings}\n---\n{body}").into_bytes()),
    ]
}

fn ends_in_order(site: &Site) -> Result<(), TestCaseError> {
    let run = site.run(&["check"]);
    prop_assert!(run.code == Some(0) || (run.code == Some(1) && run.stderr.contains("error")), "{}", run.stderr);
    Ok(())
}

#[test]
fn the_widgets_and_their_keys_are_found() {
    assert!(WIDGETS.len() >= 39);
    assert!(WIDGETS.contains(&("counter".into(), vec!["discs".into(), "gray".into()])));
}

proptest! {
    // `PROPTEST_CASES` asks for a longer search.
    #![proptest_config(Config {
        cases: std::env::var("PROPTEST_CASES").map_or(32, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn in_pages(sources in prop::collection::vec(source(), 1..80)) {
        let site = Site::with_home("# A").with("content/site.yaml", "search: true");
        sources.iter().enumerate().for_each(|(index, bytes)| site.write(&format!("content/pt/{index}.md"), bytes));
        ends_in_order(&site)?;
    }

    #[test]
    fn in_every_widget(blocks in WIDGETS.iter().cycle().take(3 * WIDGETS.len()).map(block).collect::<Vec<_>>()) {
        let site = Site::with_home("# A").with("content/pt/embed.md", "# B").with("content/site.yaml", "search: true");
        blocks.iter().enumerate().for_each(|(index, block)| site.write(&format!("content/pt/{index}.md"), block));
        ends_in_order(&site)?;
    }

    #[test]
    fn in_the_config_strings_and_styles(config in source(), strings in source(), styles in source()) {
        let site = Site::with_home("# A").with("content/site.yaml", config).with("templates/strings/pt.yaml", strings);
        ends_in_order(&site.with("templates/styles/custom.css", styles))?;
    }
}
