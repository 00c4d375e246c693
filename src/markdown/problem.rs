//! Renders every version of a problem like an ordinary page, and then splits each into its parts.

use std::collections::BTreeSet;

use hanoi_engine::problem::{Expected, fingerprint};
use hanoi_engine::{Variant, exercise};

use super::folds::{DIVIDER, Part, Role};
use super::{Body, Section};
use crate::diagnostic::{Diagnostic, Level, OrReport, has_errors};
use crate::widgets::bank::{self, Local, Problem, Reply, Version};
use crate::widgets::problems::{self, Answer, Definition, rewording, vary};
use crate::widgets::{Context, Fault, MATHS_STYLES, Value, Values};

/// One rendered version, with the data that the whole problem needs from it.
struct Worked {
    version: Version,
    expected: Expected,
    text: String,
}

/// `None` if any version has an error. `on_version` is called with each version as it is rendered.
pub fn work_out(
    context: &mut Context,
    on_version: &mut dyn FnMut(&Body),
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Problem> {
    let page = context.page;
    if page.document.is_faulty {
        return None;
    }
    let definition = Definition::read(&page.document).or_report(diagnostics)?;
    diagnostics.extend(rewording::unshown_values(page, &definition));
    let all_values = vary::versions(&definition.vary, context).map_err(|fault| context.at_key("problem.vary", fault));
    let all_values = all_values.or_report(diagnostics)?;
    let mut addresses = BTreeSet::new();
    let mut worked = Vec::new();
    for values in &all_values {
        let mut found = Vec::new();
        let version = work_out_version(&definition, values, &mut addresses, context, on_version, &mut found);
        let failed = has_errors(&found);
        diagnostics.extend(found.into_iter().map(|diagnostic| with_values(diagnostic, values)));
        worked.push(version.filter(|_| !failed)?);
    }
    let fingerprint = fingerprint_of(&all_values, &worked);
    let (kind, text) = (problems::traits(worked[0].expected.kind()), std::mem::take(&mut worked[0].text));
    let mut versions: Vec<_> = worked.into_iter().map(|worked| worked.version).collect();
    let (topic_place, topic) = bank::topic(&definition.topic, context.language);
    Some(Problem {
        key: page.key.clone(),
        title: page.title().to_owned(),
        level: definition.level,
        topic,
        kind: kind.name,
        fingerprint,
        count: definition.pair.map_or(versions.len(), |level| exercise::versions(level).len()),
        pair: definition.pair.map(exercise::Level::name),
        unit: definition.unit,
        lines: definition.lines.unwrap_or(kind.lines),
        has_answer_line: kind.has_answer_line,
        address: page.address.clone(),
        language: context.language.tag().to_owned(),
        packed: bank::pack(&versions),
        local: Local {
            listed: page.settings.problem.as_ref().is_some_and(|problem| !problem.is_unlisted),
            rank: (topic_place, page.settings.order),
            first: versions.swap_remove(0),
            text,
            uses: std::mem::take(&mut context.uses),
            addresses,
        },
    })
}

/// The body of a problem's own page, which is empty if the problem has errors.
pub fn page(context: &mut Context, diagnostics: &mut Vec<Diagnostic>) -> Body {
    let Some(problem) = context.bank.get(&context.page.key) else { return Body::default() };
    let html = problems::own_page(problem, context).map_err(Diagnostic::from).or_report(diagnostics);
    let sections = vec![Section { heading: None, text: problem.local.text.clone() }];
    Body { html: html.unwrap_or_default(), sections, ..Body::default() }
}

fn work_out_version(
    definition: &Definition,
    values: &Values,
    addresses: &mut BTreeSet<(String, String)>,
    context: &mut Context,
    on_version: &mut dyn FnMut(&Body),
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Worked> {
    let total = definition.pair.map(|level| ("total".to_owned(), Value::whole(level.total_moves())));
    context.start_version(values.iter().cloned().chain(total).collect());
    let derived = vary::derive(&definition.derived, context).map_err(|fault| context.at_key("problem.let", fault));
    derived.or_report(diagnostics)?;
    let body = super::render_markdown(context, diagnostics);
    on_version(&body);
    let mut note = |attribute: &str, address: &str| {
        addresses.insert((attribute.to_owned(), address.to_owned()));
    };
    let html = bank::relocate(&body.html, &context.page.address, "", &mut note);
    let choices = body.parts.iter().filter(|part| part.role == Role::Choice).count();
    let answer = Answer::of(definition, choices, context).map_err(Diagnostic::from).or_report(diagnostics)?;
    if html.contains("<math") || answer.shown.contains("<math") {
        context.uses.add(&[MATHS_STYLES]);
    }

    let mut version = Version {
        statement: html.split(DIVIDER).step_by(2).collect(),
        values: values.iter().map(|(name, value)| (name.clone(), value.to_string())).collect(),
        expected: answer.expected.to_string(),
        ..Version::default()
    };
    for (part, html) in body.parts.iter().zip(html.split(DIVIDER).skip(1).step_by(2)) {
        let added = add_part(&mut version, part, html, &answer, definition, context);
        let source = &context.page.document.source;
        added.map_err(|fault| Diagnostic::from(fault).at(source, part.span.clone())).or_report(diagnostics);
    }
    if matches!(answer.expected, Expected::Open) && version.guide.is_empty() && version.solution.is_empty() {
        let fault = Fault::new("an open problem needs a guide to marking it");
        diagnostics.push(context.at_key("problem.open", fault.help("add a quotation that starts with `> [!GUIDE]`")));
    }
    version.answer = answer.shown;
    version.puzzles = answer.tasks;
    let text = body.sections.into_iter().map(|section| section.text).collect::<Vec<_>>().join(" ");
    Some(Worked { version, expected: answer.expected, text })
}

fn add_part(
    version: &mut Version,
    part: &Part,
    html: &str,
    answer: &Answer,
    definition: &Definition,
    context: &mut Context,
) -> Result<(), Fault> {
    let html = html.trim().to_owned();
    match part.role {
        Role::Hint => version.hints.push(html),
        Role::Solution => version.solution.push_str(&html),
        Role::Guide => version.guide.push_str(&html),
        Role::Choice if definition.answer.is_none() => {
            return Err(Fault::new("choices need an `answer`").help("give the right one's number, as in `answer: 2`"));
        }
        Role::Choice => version.choices.push(html),
        Role::Reply if part.figure.is_empty() => {
            let fault = Fault::new("this reply does not say which wrong answer it is for");
            return Err(fault.help("put that after the marker, in backticks: > [!WRONG] `= 2 * n`"));
        }
        Role::Reply => {
            let expected = answer.mistake(&part.figure, definition, context)?.to_string();
            version.replies.extend((expected != version.expected).then_some(Reply { expected, html }));
        }
    }
    Ok(())
}

/// Adds the version's values to an error's message, because the error may occur in only that version.
fn with_values(mut diagnostic: Diagnostic, values: &Values) -> Diagnostic {
    if diagnostic.level == Level::Error && !values.is_empty() {
        let named: Vec<_> = values.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        diagnostic.message = format!("{} (with {})", diagnostic.message, named.join(", "));
    }
    diagnostic
}

/// Hashes each version's numbers, positions and answer. Names and words are left out, because translation changes them.
fn fingerprint_of(all_values: &[Values], worked: &[Worked]) -> String {
    let is_position = |words: &str| {
        let is_stacks = words.contains('/') && words.contains(|letter: char| letter.is_ascii_digit());
        is_stacks || words.chars().all(|letter| matches!(letter, 'A'..='F' | ' ')) || words.parse::<Variant>().is_ok()
    };
    let mut text = String::new();
    for (values, worked) in all_values.iter().zip(worked) {
        let values = values.iter().map(|(_, value)| value);
        let fixed = values.filter(|value| !matches!(value, Value::Words(words) if !is_position(words)));
        text.extend(fixed.map(|value| format!("{value};")));
        text.extend([worked.version.expected.as_str(), "\n"]);
    }
    fingerprint(&text)
}
