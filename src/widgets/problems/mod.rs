//! Problems: their settings, versions and answers, and the widgets that show them on screen and on paper.
//!
//! `markdown/problem.rs` renders the bank before any page.

mod answer;
mod definition;
mod kind;
pub mod rewording;
pub(super) mod screen;
pub(super) mod sheet;
pub(super) mod sheets;
mod tex;
pub mod vary;
pub(super) mod worksheet;

use std::collections::BTreeSet;

use hanoi_engine::game::Setup;
use serde::Serialize;

use super::bank::{ActivityPage, Problem, relocate};
use super::play::Board;
use super::{Context, Fault, PROBLEM_BANK, Widget, figures};
use crate::diagnostic::Diagnostic;
use crate::html;
use crate::source::yaml::Yaml;
pub use answer::Answer;
pub use definition::Definition;
pub use kind::traits;
pub use screen::own_page;

/// What a page needs to show problems that can be answered. Only the builder and homework fetch the bank.
const ASSETS: &[&str] = &["activities.css", PROBLEM_BANK, "problems.js"];

/// A problem's first version, as a template reads it.
#[derive(Serialize)]
struct Shown<'a> {
    key: &'a str,
    title: &'a str,
    kind: &'a str,
    unit: &'a str,
    lines: u8,
    has_answer_line: bool,
    /// The tag of its language, if that is not the page's.
    foreign: Option<&'a str>,
    version: serde_json::Value,
}

impl<'a> Shown<'a> {
    fn new(problem: &'a Problem, context: &Context) -> Self {
        let mut version = serde_json::to_value(&problem.local.first).unwrap_or_default();
        if !problem.local.addresses.is_empty() {
            relocate_texts(&mut version, &context.page.address);
        }
        let Problem { key, title, kind, unit, lines, has_answer_line, language, .. } = problem;
        let foreign = (language != context.language.tag()).then_some(language.as_str());
        Self { key, title, kind, unit, lines: *lines, has_answer_line: *has_answer_line, foreign, version }
    }
}

fn relocate_texts(value: &mut serde_json::Value, to: &str) {
    match value {
        serde_json::Value::String(text) => *text = relocate(text, "", to, |_, _| ()),
        serde_json::Value::Array(items) => items.iter_mut().for_each(|item| relocate_texts(item, to)),
        serde_json::Value::Object(fields) => fields.values_mut().for_each(|field| relocate_texts(field, to)),
        _ => {}
    }
}

/// A `board` in a problem's body, with the picture that takes its place on paper.
pub fn board_and_picture(arguments: &Yaml, context: &mut Context) -> Result<String, Diagnostic> {
    let board = Board { stands_alone: false, ..arguments.parse()? };
    let draw = |context: &mut Context| -> Result<String, Fault> {
        let Setup { variant, start, goal, .. } = board.setup()?;
        let picture = figures::start_and_goal(variant, start, goal, context)?;
        Ok(format!("<div class=\"on-screen\">{}</div><div class=\"on-paper\">{picture}</div>", board.html(context)?))
    };
    draw(context).map_err(|fault| fault.locate(arguments))
}

/// Lets the page's scripts show anything in the bank. The returned HTML can be put anywhere in the page.
pub fn kit(context: &mut Context) -> String {
    let bank = context.bank;
    kit_for(bank.all(), &bank.activity_pages, context)
}

/// Adds the assets that `problems` need, and returns the [`link_table`] of them and of `pages`.
fn kit_for<'a>(
    problems: impl Iterator<Item = &'a Problem> + Clone,
    pages: &[ActivityPage],
    context: &mut Context,
) -> String {
    problems.clone().for_each(|problem| context.uses.add(problem.local.uses.all()));
    context.uses.add(ASSETS);
    link_table(problems, pages, context)
}

/// A table from each URL in `problems` and `pages` to its form on this page.
///
/// The entries are real links, so they are checked, and rewritten for the single file, like any others.
fn link_table<'a>(problems: impl Iterator<Item = &'a Problem>, pages: &[ActivityPage], context: &Context) -> String {
    let mut addresses: BTreeSet<_> = problems.flat_map(|problem| problem.local.addresses.iter().cloned()).collect();
    addresses.extend(pages.iter().flat_map(|page| page.addresses.iter().cloned()));
    let entry = |(attribute, address): (String, String)| match (attribute.as_str(), html::escape(&address)) {
        ("href", address) => format!("<a href=\"{address}\">{address}</a>"),
        (_, address) => format!("<img src=\"{address}\" alt=\"{address}\">"),
    };
    let table: String = addresses.into_iter().map(entry).collect();
    format!("<template data-problem-links>{}</template>", relocate(&table, "", &context.page.address, |_, _| ()))
}

/// The problems that a widget's `pages` names. It skips those that the site excludes, and those whose errors are
/// already reported.
pub(super) fn named<'a>(pages: &[String], context: &Context<'a>) -> Result<Vec<&'a Problem>, Fault> {
    if context.values.is_some() {
        return Err(Fault::new("a problem cannot hold other problems").help("list them together on an ordinary page"));
    }
    if pages.is_empty() {
        return Err(Fault::new("`pages` is empty").key("pages").help("name at least one problem"));
    }
    let mut problems = Vec::new();
    for typed in pages {
        let key = context.site.key_named(context.language, typed);
        match context.site.find(context.language, key) {
            None if let Some(question) = context.bank.get(key) => problems.push(question),
            Some((_, page)) if page.settings.problem.is_some() => problems.extend(context.bank.get(&page.key)),
            Some(_) => {
                let fault = Fault::new(format!("the page `{key}` is not a problem")).key("pages");
                return Err(fault.help("give it `problem` in its front matter, or take it off this list"));
            }
            None if context.site.is_left_out(key) => {}
            None => return Err(unknown(key, context)),
        }
    }
    Ok(problems)
}

fn unknown(key: &str, context: &Context) -> Fault {
    let fault = Fault::new(format!("there is no problem `{key}`")).key("pages");
    let mut keys = context.bank.all().map(|problem| problem.key.as_str());
    match keys.clone().find(|known| known.ends_with(&format!("/{key}"))) {
        Some(whole) => fault.help(format!("did you mean `{whole}`? A key includes its folder")),
        None => fault.suggest(key, &mut keys, "a key is a page's path below the language folder, without `.md`"),
    }
}
