//! Widgets: fenced blocks whose YAML body becomes a board, a diagram or a table, with data from the engine.
//!
//! A new one is a struct that implements [`Widget`], a line in [`WIDGETS`], and a template in `templates/widgets/`.

pub mod bank;
mod builder;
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
mod uses;
mod value;

use serde::de::DeserializeOwned;

use crate::diagnostic::Diagnostic;
use crate::source::yaml::Yaml;
pub use context::Context;
pub use fault::Fault;
pub use figures::{Notation, inline};
pub use uses::{MATHS_STYLES, PROBLEM_BANK, SEARCH_INDEX, Uses};
pub use value::{Value, Values};

/// Describes a widget. Its fields are the arguments that an author writes: derive `Deserialize` with
/// `deny_unknown_fields`, so that a misspelt key is reported.
trait Widget: Sized {
    /// The word after the fence.
    const NAME: &str;
    /// What its page must load: `activities.css`, and files of `templates/scripts/`. A script comes with the section of
    /// the strings that has its name. A widget inside this one adds its own.
    const ASSETS: &[&str] = &[];

    /// Its HTML, usually from [`Context::render`].
    fn draw(self, context: &mut Context) -> Result<String, Fault>;

    /// Draws it, and adds its assets to the page.
    fn html(self, context: &mut Context) -> Result<String, Fault> {
        let html = self.draw(context)?;
        context.uses.add(Self::ASSETS);
        Ok(html)
    }
}

const WIDGETS: &[Kind] = &[
    Kind::of::<play::Board>(),
    Kind::of::<play::Solution>(),
    Kind::of::<figures::diagram::Figure>(),
    Kind::of::<figures::table::Table>(),
    Kind::of::<reading::cards::Cards>(),
    Kind::of::<reading::listing::Listing>(),
    Kind::of::<reading::tabs::Tabs>(),
    Kind::of::<discovery::path::Path>(),
    Kind::of::<discovery::towers::Trial>(),
    Kind::of::<discovery::towers::Findings>(),
    Kind::of::<discovery::towers::Freeze>(),
    Kind::of::<discovery::circle::Circle>(),
    Kind::of::<discovery::proof::Proof>(),
    Kind::of::<discovery::growth::Growth>(),
    Kind::of::<lab::Lab>(),
    Kind::of::<lab::task::Task>(),
    Kind::of::<lessons::practice::Practice>(),
    Kind::of::<lessons::recursion::Recursion>(),
    Kind::of::<lessons::counter::Counter>(),
    Kind::of::<lessons::ruler::Ruler>(),
    Kind::of::<lessons::induction::Induction>(),
    Kind::of::<lessons::drill::Drill>(),
    Kind::of::<lessons::digits::Digits>(),
    Kind::of::<lessons::pascal::Pascal>(),
    Kind::of::<tools::solver::Solver>(),
    Kind::of::<tools::calculator::Calculator>(),
    Kind::of::<tools::daily::Daily>(),
    Kind::of::<tools::map::PositionMap>(),
    Kind::of::<classroom::worksheet::Worksheet>(),
    Kind::of::<classroom::paper_tower::PaperTower>(),
    Kind::of::<classroom::print::Print>(),
    Kind::of::<classroom::share::EmbedForm>(),
    Kind::of::<classroom::share::Download>(),
    Kind::of::<search::Search>(),
    Kind::of::<problems::screen::Problems>(),
    Kind::of::<problems::sheet::Sheet>(),
    Kind::of::<builder::Builder>(),
    Kind::of::<homework::Homework>(),
    Kind::of::<homework::Results>(),
];

/// A widget that authors can write.
pub struct Kind {
    name: &'static str,
    draw: fn(&Yaml, &mut Context) -> Result<String, Diagnostic>,
}

impl Kind {
    const fn of<W: Widget + DeserializeOwned>() -> Self {
        let draw =
            |yaml: &Yaml, context: &mut Context| yaml.parse::<W>()?.html(context).map_err(|fault| fault.locate(yaml));
        Self { name: W::NAME, draw }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        WIDGETS.iter().find(|kind| kind.name == name)
    }

    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        WIDGETS.iter().map(|kind| kind.name)
    }

    pub fn draw(&self, arguments: &Yaml, context: &mut Context) -> Result<String, Diagnostic> {
        (self.draw)(arguments, context)
    }
}
