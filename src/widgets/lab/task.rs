//! `task`: how the lab checks one task, and its code in each language. The Markdown above it is the statement.

use std::collections::BTreeMap;

use hanoi_engine::Variant;
use hanoi_engine::verify::most_lab_discs;
use serde::Deserialize;
use serde_json::json;

use crate::source::yaml;
use crate::typeset::code::highlight;
use crate::widgets::notation::parse_variant;
use crate::widgets::{Context, Fault, Widget};

/// With more discs, a correct program would hit the lab's limits on moves and calls.
const MOST_DISCS: u8 = 12;
const USUAL_LARGEST: u8 = 6;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// The function that the lab calls. With none, the program's own statements are the solution.
    function: Option<String>,
    discs: Option<String>,
    variant: Option<String>,
    #[serde(default)]
    answer: Answer,
    #[serde(default = "allowed", deserialize_with = "yaml::flag")]
    recursion: bool,
    #[serde(default, deserialize_with = "yaml::flag")]
    shuffled: bool,
    /// Whether this task opens when a link names only a language.
    #[serde(default, deserialize_with = "yaml::flag")]
    main: bool,
    python: Option<Code>,
    javascript: Option<Code>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Answer {
    #[default]
    Moves,
    Count,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Code {
    start: String,
    solution: String,
}

fn allowed() -> bool {
    true
}

impl Widget for Task {
    const NAME: &str = "task";
    const ASSETS: &[&str] = &["activities.css"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        if !context.uses.has("lab.js") {
            return Err(Fault::new("a task needs a lab").help("put an empty `lab` block above the first task"));
        }
        let variant = self.variant.as_deref().map_or(Ok(Variant::Classic), parse_variant);
        let variant = variant.map_err(|fault| fault.key("variant"))?;
        let sizes = self.sizes(variant)?;
        self.check_function(&sizes)?;
        self.check_shuffle()?;

        let rules = json!({
            "variant": variant.name(),
            "sizes": sizes,
            "entry": self.function.as_deref().unwrap_or(""),
            "counts": self.answer == Answer::Count,
            "recursion": self.recursion,
            "shuffled": self.shuffled,
            "main": self.main,
            "start": self.codes().map(|(language, code)| (language, &code.start)).collect::<BTreeMap<_, _>>(),
        });
        let memo = &context.site.memos.coloured_code;
        let listings = |part: fn(&Code) -> &str| {
            let written = self.codes().filter(|(_, code)| !part(code).trim().is_empty());
            written.map(|(language, code)| (language, highlight(part(code), language, memo))).collect::<Vec<_>>()
        };
        let data = json!({
            "rules": rules.to_string(),
            "starts": listings(|code| &code.start),
            "solutions": listings(|code| &code.solution),
        });
        context.render("task", &data)
    }
}

impl Task {
    fn codes(&self) -> impl Iterator<Item = (&'static str, &Code)> {
        let codes = [("python", &self.python), ("javascript", &self.javascript)];
        codes.into_iter().filter_map(|(language, code)| Some((language, code.as_ref()?)))
    }

    fn sizes(&self, variant: Variant) -> Result<Vec<usize>, Fault> {
        let most = usize::from(most_lab_discs(variant).min(MOST_DISCS));
        let Some(typed) = &self.discs else { return Ok((1..=most.min(USUAL_LARGEST.into())).collect()) };
        let range = yaml::range(typed).filter(|range| *range.start() >= 1 && *range.end() <= most);
        range.map(Iterator::collect).ok_or_else(|| {
            Fault::new(format!("`{typed}` is not a range of sizes for this task"))
                .key("discs")
                .help(format!("write one size, or the first and the last, from 1 to {most}, as in `discs: 1-{most}`"))
        })
    }

    fn check_function(&self, sizes: &[usize]) -> Result<(), Fault> {
        let is_name = |name: &str| {
            name.starts_with(|first: char| !first.is_numeric())
                && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        match &self.function {
            Some(name) if !is_name(name) => Err(Fault::new(format!("`{name}` is not a function's name"))
                .key("function")
                .help("write the name alone, as in `function: hanoi`")),
            None if sizes.len() > 1 || self.answer == Answer::Count => {
                Err(Fault::new("this task needs a function for the lab to call")
                    .help("add `function: hanoi`; or, for a plain list of moves, give one size, as in `discs: 2`"))
            }
            _ => Ok(()),
        }
    }

    /// A learner can only reorder the lines, so any other difference from the solution would make the task impossible.
    fn check_shuffle(&self) -> Result<(), Fault> {
        fn sorted(text: &str) -> Vec<&str> {
            let mut lines: Vec<_> = text.trim_end().lines().map(str::trim_end).collect();
            lines.sort_unstable();
            lines
        }
        let differs = |code: &Code| !code.solution.is_empty() && sorted(&code.start) != sorted(&code.solution);
        match self.codes().find(|(_, code)| self.shuffled && differs(code)) {
            Some((language, _)) => Err(Fault::new("the shuffled lines are not those of the solution")
                .key(language)
                .help("give `start` the same lines, indented alike; if its first line is indented, write `start: |2`")),
            None => Ok(()),
        }
    }
}
