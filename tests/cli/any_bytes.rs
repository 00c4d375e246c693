//! No bytes in a page, a config or a widget make the build panic or hang.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::support::Site;

/// Random bytes seldom get past decoding, so most input is made of pieces that mean something to a parser.
const PIECES: &str = "---\n|\n|\n\n|\r|\t|  |# |## |{#a}|{.faq}|> |> [!TIP]\n|- |1. |*|`|``|```|```c\n|$|$$|R$1|\\frac|\\|{|}|^|_|[|]|(|)|![|[^a]|\
    [^a]: |x[^a]\n\n[^a]: |](index.md|#|%|<|>|</|/>|<b>|</b>|<div>|</div>|<!--|-->|<script>|<a href=\"|\"|'|&|&a |*a|: |, |ç|\u{a0}|\u{301}|\u{1}|😀|a|0|64|-1|999999999999999999999|\
    title: |slug: |discs: |3-4|next: |layout: |menu: |extra:\n|languages: |base_url: |http://|true|../|`= moves(|`= time(|n";
const WIDGETS: [&str; 6] = ["board", "diagram", "table", "solution", "cards", "listing"];
const KEYS: [&str; 12] =
    ["discs", "from", "to", "variant", "position", "move", "highlight", "block", "steps", "columns", "pages", "file"];
const VALUES: &str = "0|1|3|16|64|65|255|-1|AAA|ABCD|ç|A C|A A|2r1b/2b1r/|//|ring|two-colours|four-pegs|all|[0, 99]|[moves]|[]|1-64|9-2|index.md|''";

fn one_of(list: &'static str) -> impl Strategy<Value = &'static str> {
    prop::sample::select(list.split('|').collect::<Vec<_>>())
}

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(one_of(PIECES), 0..40).prop_map(|pieces| pieces.concat())
}

fn widget() -> impl Strategy<Value = String> {
    let line = (prop::sample::select(&KEYS[..]), one_of(VALUES)).prop_map(|(key, value)| format!("{key}: {value}\n"));
    let block = (prop::sample::select(&WIDGETS[..]), prop::collection::vec(line, 0..3));
    block.prop_map(|(name, lines)| format!("```{name}\n{}```\n", lines.concat()))
}

fn source() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 0..64),
        6 => text().prop_map(String::into_bytes),
        2 => (text(), text()).prop_map(|(settings, body)| format!("---\n{settings}\n---\n{body}").into_bytes()),
        3 => widget().prop_map(String::into_bytes),
    ]
}

fn ends_in_order(site: &Site) -> Result<(), TestCaseError> {
    let run = site.run(&["check"]);
    prop_assert!(run.code == Some(0) || (run.code == Some(1) && run.stderr.contains("error")), "{}", run.stderr);
    Ok(())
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
    fn in_the_config_strings_and_styles(config in source(), strings in source(), styles in source()) {
        let site = Site::with_home("# A").with("content/site.yaml", config).with("templates/strings/pt.yaml", strings);
        ends_in_order(&site.with("templates/styles/custom.css", styles))?;
    }
}
