//! Colours code at build time, with a handful of short classes that the theme styles.

use std::sync::LazyLock;

use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

use crate::html;
use crate::memo::Memo;

const PLAIN: [&str; 8] = ["", "text", "txt", "plain", "plaintext", "console", "output", "toml"];
const ALIASES: [(&str, &str); 6] =
    [("csharp", "cs"), ("shell", "sh"), ("typescript", "js"), ("ts", "js"), ("jinja", "html"), ("tera", "html")];
/// Grammars are slow on a long text or a very long line, so those are not coloured.
const MOST_BYTES: usize = 64 << 10;
const LONGEST_LINE: usize = 500;
/// The first scope that matches gives the class.
const CLASSES: [(&str, &str); 9] = [
    ("comment", "c"),
    ("string", "s"),
    ("constant", "n"),
    ("keyword.operator", ""),
    ("keyword", "k"),
    ("storage", "k"),
    ("entity.name", "f"),
    ("support.function", "f"),
    ("support.macro", "f"),
];

static GRAMMARS: LazyLock<SyntaxSet> = LazyLock::new(SyntaxSet::load_defaults_newlines);
static SCOPES: LazyLock<Vec<(Scope, &str)>> =
    LazyLock::new(|| CLASSES.iter().filter_map(|(scope, class)| Some((Scope::new(scope).ok()?, *class))).collect());

pub fn knows(language: &str) -> bool {
    PLAIN.contains(&language) || grammar(language).is_some()
}

/// `code` as HTML, to go inside `<code>`. `language` is a name or a file extension. No `<span>` crosses a line break.
pub fn highlight(code: &str, language: &str, memo: &Memo<String>) -> String {
    let is_modest = code.len() <= MOST_BYTES && code.lines().all(|line| line.len() <= LONGEST_LINE);
    memo.of(&[code, language], || {
        let coloured = grammar(language).filter(|_| is_modest).and_then(|grammar| colour(code, grammar));
        coloured.unwrap_or_else(|| html::escape(code))
    })
}

fn grammar(language: &str) -> Option<&'static SyntaxReference> {
    if PLAIN.contains(&language) {
        return None;
    }
    GRAMMARS
        .find_syntax_by_token(ALIASES.iter().find(|(alias, _)| *alias == language).map_or(language, |(_, name)| name))
}

fn colour(code: &str, grammar: &SyntaxReference) -> Option<String> {
    let (mut parser, mut stack) = (ParseState::new(grammar), ScopeStack::new());
    let mut coloured = String::new();
    for line in code.split_inclusive('\n') {
        let (changes, mut pieces) = (parser.parse_line(line, &GRAMMARS).ok()?, Vec::new());
        for (text, change) in ScopeRegionIterator::new(&changes, line) {
            stack.apply(change).ok()?;
            pieces.push((class_of(&stack), text.trim_end_matches('\n')));
        }
        pieces.retain(|(_, text)| !text.is_empty());
        for run in pieces.chunk_by(|a, b| a.0 == b.0) {
            let text = html::escape(&run.iter().map(|(_, text)| *text).collect::<String>());
            match run[0].0 {
                "" => coloured.push_str(&text),
                class => coloured.extend(["<span class=\"", class, "\">", &text, "</span>"]),
            }
        }
        coloured.extend(line.ends_with('\n').then_some('\n'));
    }
    Some(coloured)
}

fn class_of(stack: &ScopeStack) -> &'static str {
    let applies = |wanted: Scope| stack.as_slice().iter().any(|scope| wanted.is_prefix_of(*scope));
    SCOPES.iter().find(|(scope, _)| applies(*scope)).map_or("", |(_, class)| class)
}
