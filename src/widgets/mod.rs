//! Widgets: fenced blocks whose YAML body becomes a board, a diagram or a table, with data from the engine.
//!
//! A new one is a struct that implements [`Widget`], a line in its group's `WIDGETS`, and `templates/widgets/NAME.html`.

mod activity;
mod classroom;
mod context;
mod discovery;
mod fault;
mod figures;
mod homework;
mod lab;
mod lessons;
mod notation;
mod play;
pub mod problems;
mod reading;
mod search;
mod tools;

use serde::de::DeserializeOwned;

use crate::diagnostic::Diagnostic;
use crate::source::yaml::{self, Yaml};
pub use activity::{Activities, Activity};
pub use context::{Context, LATER, Uses};
pub use fault::Fault;
pub use figures::{Notation, Value, inline};
pub use play::BOARD_WORDS;
pub use search::SEARCH_INDEX;

/// Styled in `templates/styles/components/`, which every page loads.
const COMPONENTS: [&[Kind]; 3] = [play::WIDGETS, figures::WIDGETS, reading::WIDGETS];
/// Styled in `templates/styles/activities/`, which only their own pages load.
const ACTIVITIES: [(Activity, &[Kind]); 8] = [
    (Activity::Discovery, discovery::WIDGETS),
    (Activity::Lab, lab::WIDGETS),
    (Activity::Lessons, lessons::WIDGETS),
    (Activity::Tools, tools::WIDGETS),
    (Activity::Classroom, classroom::WIDGETS),
    (Activity::Search, search::WIDGETS),
    (Activity::Problems, problems::WIDGETS),
    (Activity::Homework, homework::WIDGETS),
];

/// A widget's arguments. Derive `Deserialize` with `deny_unknown_fields`, so that a misspelt key is reported.
trait Widget: DeserializeOwned {
    /// Its HTML, usually from [`Context::render`].
    fn draw(self, context: &mut Context) -> Result<String, Fault>;
}

/// A widget under the name that authors write after the fence.
pub struct Kind {
    name: &'static str,
    draw: fn(&Yaml, &mut Context) -> Result<String, Diagnostic>,
}

impl Kind {
    const fn of<W: Widget>(name: &'static str) -> Self {
        Self { name, draw: |yaml, context| yaml.parse::<W>()?.draw(context).map_err(|fault| fault.locate(yaml)) }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|kind| kind.name == name)
    }

    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        Self::all().map(|kind| kind.name)
    }

    pub fn draw(&self, arguments: &Yaml, context: &mut Context) -> Result<String, Diagnostic> {
        let is_among = |kinds: &[Kind]| kinds.iter().any(|kind| kind.name == self.name);
        if let Some((activity, _)) = ACTIVITIES.into_iter().find(|(_, kinds)| is_among(kinds)) {
            context.need_styles(activity);
        }
        (self.draw)(arguments, context).map_err(|error| self.range_fault(&error, arguments, context).unwrap_or(error))
    }

    /// A number too large to be read never reaches the widget, which alone knows its range. So the widget is asked what
    /// it would say of the largest that can.
    fn range_fault(&self, error: &Diagnostic, arguments: &Yaml, context: &mut Context) -> Option<Diagnostic> {
        let (typed, largest) = (yaml::unreadable_number(error)?, u8::MAX.to_string());
        let text = arguments.text.replacen(&format!(" {typed}"), &format!(" {largest}"), 1);
        let mut fault = (self.draw)(&Yaml { text: &text, ..*arguments }, context).err()?;
        fault.message = fault.message.replacen(&largest, typed, 1);
        Some(fault).filter(|fault| fault.position() == error.position())
    }

    fn all() -> impl Iterator<Item = &'static Self> {
        COMPONENTS.into_iter().chain(ACTIVITIES.map(|(_, kinds)| kinds)).flatten()
    }
}
