//! The shape of a page, which its translation should share: its sections, and the widgets and formulas in each.

use std::collections::HashSet;
use std::rc::Rc;

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use serde_yaml::Value;

use super::fences::Block;
use super::values::figure_in;
use super::{Faults, end_of, maths, parse, raw_html, recover};
use crate::diagnostic::Span;
use crate::prose::{plain_text, take_attributes};
use crate::source::front_matter::Document;
use crate::source::yaml::Yaml;
use crate::typeset::maths::without_language;

/// The widgets' keys whose text says what is shown, in any language. Other text, such as a caption, is translated.
const NEUTRAL_KEYS: [&str; 13] = [
    "discs", "variant", "position", "from", "to", "arrow", "steps", "mode", "level", "columns", "formula", "formulas",
    "pages",
];
/// Its numbers count the lines of a file, which each language may have its own version of.
const LINES_KEY: &str = "lines";
/// The figure that chooses among words.
const PICK: &str = "pick(";
/// Finding a value's line reads the whole front matter, so only this many are compared.
const MOST_VALUES: usize = 100;

#[derive(Default)]
pub struct Section {
    /// 0 for the opening, which has the title and what comes before the next heading.
    pub level: usize,
    pub heading: String,
    /// The anchor that its author chose, if any.
    pub id: Option<String>,
    /// Where its heading is in the source.
    pub span: Span,
    /// The text of its heading, and of each paragraph, list item and cell.
    pub prose: Vec<String>,
    pub items: Vec<Item>,
}

/// A widget or a formula. A computed figure counts as a formula.
pub struct Item {
    /// `None` for a formula.
    pub widget: Option<String>,
    /// What a translation must keep of it.
    pub essence: String,
    pub span: Span,
}

/// The opening, and then each section. The page's errors are left for its rendering to report.
pub fn of(document: &Document) -> Vec<Section> {
    let Document { source, body_start, .. } = document;
    let faults = &mut Faults { source, body_start: *body_start, found: &mut Vec::new(), guessed: HashSet::new() };
    let mut events = parse::events(document.body(), faults);
    raw_html::join_blocks(&mut events);
    recover::in_html(&mut events, faults);
    maths::unfence_all(&mut events, faults);

    let mut sections = Vec::new();
    let mut section = Section { span: *body_start..*body_start, items: given_values(document), ..Section::default() };
    let (mut text, mut in_block, mut is_first_heading) = (String::new(), false, true);
    for index in 0..events.len() {
        let span = faults.in_source(&events[index].1);
        if let Some(block) = Block::at(&events, index) {
            in_block = true;
            let essence = block.widget().map(|_| settings(&Yaml { source, start: span.start, text: &block.text }));
            section.items.extend(essence.map(|essence| Item { widget: Some(block.name), essence, span }));
            continue;
        }
        match &events[index].0 {
            Event::Start(Tag::Heading { level, .. }) => {
                let (level, end) = (*level, end_of(&events, index));
                let (id, _) = take_attributes(&mut events[index..end]);
                let is_title = std::mem::take(&mut is_first_heading) && level == HeadingLevel::H1;
                if !is_title {
                    let heading = plain_text(&events[index..end]);
                    let next = Section { level: level as usize, heading, id, span, ..Section::default() };
                    sections.push(std::mem::replace(&mut section, next));
                }
            }
            Event::End(TagEnd::CodeBlock) => in_block = false,
            Event::End(TagEnd::Heading(_) | TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                section.prose.push(std::mem::take(&mut text));
            }
            Event::Text(words) if !in_block => text.push_str(words),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::InlineMath(tex) | Event::DisplayMath(tex) => section.items.extend(formula(tex, span)),
            Event::Code(code) => section.items.extend(figure_in(code).and_then(|figure| formula(&figure, span))),
            _ => {}
        }
    }
    sections.push(section);
    sections
}

fn formula(tex: &str, span: Span) -> Option<Item> {
    let essence = without_language(tex).filter(|_| !tex.contains(PICK))?;
    Some(Item { widget: None, essence, span })
}

/// The numbers and sums that a problem sets with `let`. They change what it asks, even if it has no answer to compare.
fn given_values(document: &Document) -> Vec<Item> {
    let yaml = document.yaml();
    let settings: Value = yaml.parse().unwrap_or(Value::Null);
    let given = settings["problem"]["let"].as_mapping().into_iter().flatten().take(MOST_VALUES);
    let item = |(name, value): (&Value, &Value)| {
        let span = yaml.line_of(&format!("problem.let.{}", name.as_str()?));
        match value {
            Value::Number(number) => Some(Item { widget: None, essence: number.to_string(), span }),
            Value::String(sum) if sum.contains(|c: char| c.is_ascii_digit()) => formula(sum, span),
            _ => None,
        }
    };
    given.filter_map(item).collect()
}

/// A widget's numbers, switches and neutral texts, sorted by key.
fn settings(yaml: &Yaml) -> String {
    let mut kept = Vec::new();
    let mut pending = vec![(Rc::<str>::from(""), yaml.parse().unwrap_or(Value::Null))];
    while let Some((key, value)) = pending.pop() {
        match value {
            Value::Mapping(entries) => {
                pending.extend(entries.into_iter().filter_map(|(key, value)| Some((Rc::from(key.as_str()?), value))));
            }
            Value::Sequence(items) => pending.extend(items.into_iter().map(|item| (Rc::clone(&key), item))),
            Value::String(text) if NEUTRAL_KEYS.contains(&&*key) => kept.push((key, text)),
            Value::Number(number) if &*key != LINES_KEY => kept.push((key, number.to_string())),
            Value::Bool(is_on) => kept.push((key, is_on.to_string())),
            _ => {}
        }
    }
    kept.sort();
    let of_key =
        |run: &[(Rc<str>, String)]| format!("{}: {:?}\n", run[0].0, Vec::from_iter(run.iter().map(|(_, value)| value)));
    kept.chunk_by(|one, other| one.0 == other.0).map(of_key).collect()
}
