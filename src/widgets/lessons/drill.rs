//! `drill`: "what is the next move?", with explained answers.

use hanoi_engine::diagram::Diagram;
use hanoi_engine::lesson::{self, Thought, reasoning};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{render, wrong_size};
use crate::widgets::{Context, Fault, Widget, figures};

/// The static version, shown without scripts, has this many questions. They are the same in every build.
const STILL_QUESTIONS: usize = 3;
const STILL_SEED: u64 = 1883;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Drill {
    discs: Option<u8>,
}

impl Widget for Drill {
    const NAME: &str = "drill";
    const ASSETS: &[&str] = &["activities.css", "lessons.js"];

    fn draw(self, context: &mut Context) -> Result<String, Fault> {
        let discs = self.discs.unwrap_or(4);
        let drill = lesson::Drill::new(discs, STILL_SEED).ok_or_else(|| wrong_size(discs, lesson::Drill::DISCS))?;
        let question = |number| {
            let position = drill.question(number);
            let reasoning: Value = reasoning(position).into_iter().map(thought).collect();
            Ok(json!({ "picture": figures::picture(position, context)?, "reasoning": reasoning }))
        };
        let data = json!({
            "questions": (0..STILL_QUESTIONS).map(question).collect::<Result<Value, Fault>>()?,
            "bare_pegs": Diagram::empty(discs).headroom().to_string(),
            "choices": lesson::Drill::CHOICES,
        });
        render("drill", discs, lesson::Drill::DISCS, data, context)
    }
}

fn thought(Thought { finding, disc, from, to, rest }: Thought) -> Value {
    json!({ "finding": finding.name(), "disc": disc, "from": from.letter(), "to": to.letter(), "rest": rest.letter() })
}
