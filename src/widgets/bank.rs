//! A language's problems with every version rendered, for widgets and for the script that the browser loads.
//!
//! Their HTML is shown on many pages, so its URLs are relative to the site's root.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::Uses;
use crate::address::{self, Reference};
use crate::html;
use crate::site::Language;

/// The topics that have names in the strings, in the order in which they are taught.
const TOPICS: [&str; 14] = [
    "rules",
    "counting",
    "doubling",
    "formula",
    "estimates",
    "series",
    "induction",
    "remainders",
    "which-disc",
    "any-position",
    "binary",
    "map",
    "recursion",
    "variants",
];
const COMPRESSION_LEVEL: u8 = 6;

#[derive(Default)]
pub struct Bank {
    /// Sorted by level, topic and order.
    problems: Vec<Arc<Problem>>,
    /// Each key's index in `problems`.
    places: BTreeMap<String, usize>,
    /// The tag of its language.
    language: String,
    pub activity_pages: Vec<ActivityPage>,
}

/// A page with a lab or a path, which homework can show. The browser finds its tasks or steps.
#[derive(Serialize)]
pub struct ActivityPage {
    pub key: String,
    pub title: String,
    /// Its body as HTML, deflated.
    pub packed: String,
    /// The scripts of its widgets, except those that they fetch themselves.
    pub scripts: Vec<&'static str>,
    #[serde(skip)]
    pub uses: Uses,
    /// The attribute name and value of each URL in it.
    #[serde(skip)]
    pub addresses: BTreeSet<(String, String)>,
}

/// `playground/web/lib/problems.ts` describes the fields that the browser gets.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    #[serde(skip)]
    pub key: String,
    pub title: String,
    pub level: Level,
    pub topic: String,
    pub kind: &'static str,
    pub fingerprint: String,
    pub count: usize,
    pub unit: String,
    pub lines: u8,
    pub has_answer_line: bool,
    /// The level of a `pair` problem. Only its first version is packed, and the browser deals the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pair: Option<&'static str>,
    #[serde(skip)]
    pub address: String,
    pub language: String,
    /// Its versions as JSON, deflated because they are nearly identical.
    pub packed: String,
    #[serde(skip)]
    pub local: Local,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Primary,
    #[default]
    Middle,
    Advanced,
    University,
}

/// The parts of a problem that only the generator needs.
pub struct Local {
    pub listed: bool,
    /// Its topic's index, then the page's `order`.
    pub rank: (usize, i32),
    pub first: Version,
    /// The first version's statement, for search.
    pub text: String,
    pub uses: Uses,
    /// The attribute name and value of each URL in any version.
    pub addresses: BTreeSet<(String, String)>,
}

#[derive(Default, Serialize)]
pub struct Version {
    pub statement: String,
    pub choices: Vec<String>,
    pub hints: Vec<String>,
    pub solution: String,
    pub guide: String,
    pub answer: String,
    pub replies: Vec<Reply>,
    pub expected: String,
    pub values: BTreeMap<String, String>,
    /// One for a `moves` problem, and two for a `pair`.
    pub puzzles: Vec<Task>,
}

/// A puzzle to solve.
#[derive(Serialize)]
pub struct Task {
    pub variant: &'static str,
    pub from: String,
    pub to: String,
    pub minimum: u64,
    pub shortest: bool,
    /// The number of boxes to write moves in, on paper. With none, the puzzle asks only for its minimum.
    pub boxes: u64,
    pub board: String,
    pub picture: String,
}

#[derive(Serialize)]
pub struct Reply {
    pub expected: String,
    pub html: String,
}

impl Bank {
    /// Takes the problems in `language` from `all`, plus one translation of each problem that the language lacks.
    pub fn new(language: &Language, all: &[Arc<Problem>]) -> Self {
        let (own, foreign): (Vec<_>, Vec<_>) = all.iter().partition(|problem| problem.language == language.tag());
        let mut keys: BTreeSet<_> = language.pages.keys().chain(language.questions.keys()).collect();
        let lacking = foreign.into_iter().filter(|problem| keys.insert(&problem.key));
        let mut problems: Vec<_> = own.into_iter().chain(lacking).cloned().collect();
        problems.sort_by_key(|problem| {
            let (topic, order) = problem.local.rank;
            (problem.level, topic, problem.topic.clone(), order, problem.key.clone())
        });
        let places = problems.iter().enumerate().map(|(place, problem)| (problem.key.clone(), place)).collect();
        Self { problems, places, language: language.tag().to_owned(), activity_pages: Vec::new() }
    }

    pub fn get(&self, key: &str) -> Option<&Problem> {
        Some(&self.problems[*self.places.get(key)?])
    }

    pub fn all(&self) -> impl Iterator<Item = &Problem> + Clone {
        self.problems.iter().map(Arc::as_ref)
    }

    pub fn lists(&self, problem: &Problem) -> bool {
        problem.local.listed && problem.language == self.language
    }

    /// The bank as a script, because a page opened from disk cannot fetch anything else.
    ///
    /// Homework links, receipts and the builder's links name a problem by its key, and the key decides who gets which
    /// version. So each `renamed` problem is also there under its old key, unlisted.
    pub fn script<'a>(&'a self, renamed: impl Iterator<Item = (&'a str, &'a str)>) -> String {
        let old = renamed.filter_map(|(key, new)| Some(Entry { key, listed: false, problem: self.get(new)? }));
        let entries: Vec<_> = self.all().map(|problem| self.entry(problem)).chain(old).collect();
        let pages = html::script_json(&self.activity_pages);
        format!("hanoiProblemBank={};hanoiActivityPages={pages}", html::script_json(&entries))
    }

    /// Inline JSON with only `problems`, for a page that shows no others. The single file has the whole bank instead.
    pub fn excerpt(&self, problems: &[&Problem]) -> String {
        let entries = html::script_json(&problems.iter().map(|problem| self.entry(problem)).collect::<Vec<_>>());
        format!("<script type=\"application/json\" data-problem-bank data-site-only>{entries}</script>")
    }

    fn entry<'a>(&self, problem: &'a Problem) -> Entry<'a> {
        Entry { listed: self.lists(problem), key: &problem.key, problem }
    }
}

/// A problem as the browser gets it.
#[derive(Serialize)]
struct Entry<'a> {
    listed: bool,
    key: &'a str,
    #[serde(flatten)]
    problem: &'a Problem,
}

/// A topic's index in teaching order, and its name for readers.
pub fn topic(typed: &str, language: &Language) -> (usize, String) {
    let place = TOPICS.iter().position(|known| *known == typed).unwrap_or(TOPICS.len());
    (place, language.strings.lookup(&format!("problem.topics.{typed}")).unwrap_or(typed).to_owned())
}

pub fn pack(versions: &[Version]) -> String {
    pack_bytes(&serde_json::to_vec(versions).unwrap_or_default())
}

/// Deflated and in base64, as `web/lib/unpack.ts` reads it.
pub fn pack_bytes(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec(bytes, COMPRESSION_LEVEL))
}

/// Rewrites the links in `text`, which are relative to the page at `from`, for the page at `to`.
///
/// `found` is called with each link's attribute name and new value.
pub fn relocate(text: &str, from: &str, to: &str, mut found: impl FnMut(&str, &str)) -> String {
    let attributes = html::tags(text).flat_map(|tag| tag.attributes());
    let edits =
        attributes.filter(|attribute| ["href", "src", "poster"].contains(&attribute.name)).filter_map(|attribute| {
            let link = html::unescape(attribute.value);
            let reference = Reference::internal(&link).filter(|reference| !reference.path.is_empty())?;
            let target = reference.target(from).filter(|_| !reference.path.starts_with('/'))?;
            let moved = address::href(to, &target) + reference.tail;
            found(attribute.name, &moved);
            Some((attribute.span.clone(), format!("{}=\"{}\"", attribute.name, html::escape(&moved))))
        });
    html::replace(text, edits)
}
