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
pub use classroom::keep::{KEPT_SIZE, button as keep_button};
pub use context::Context;
pub use fault::Fault;
pub use figures::{Notation, inline};
pub use reading::booklet::{CHAPTER_SLOT, chapter_id};
pub use uses::{MATHS_STYLES, PROBLEM_BANK, SEARCH_INDEX, Uses, WORD_WRITER};
pub use value::{Value, Values};

/// Describes a widget. Its fields are the arguments that an author writes: derive `Deserialize` with
/// `deny_unknown_fields`, so that a misspelt key is reported.
trait Widget: Sized {
    /// The word after the fence.
    const NAME: &str;
    /// What its page must load: `activities.css`, and files in `templates/scripts/`. Each script gets the section of
    /// the strings that has its name. A nested widget adds its own assets.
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

const WIDGETS: &[Descriptor] = &[
    Descriptor::of::<play::Board>(),
    Descriptor::of::<play::Solution>(),
    Descriptor::of::<figures::diagram::Figure>(),
    Descriptor::of::<figures::table::Table>(),
    Descriptor::of::<figures::graph::Graph>(),
    Descriptor::of::<reading::cards::Cards>(),
    Descriptor::of::<reading::listing::Listing>(),
    Descriptor::of::<reading::tabs::Tabs>(),
    Descriptor::of::<discovery::path::Path>(),
    Descriptor::of::<discovery::towers::Trial>(),
    Descriptor::of::<discovery::towers::Findings>(),
    Descriptor::of::<discovery::towers::Freeze>(),
    Descriptor::of::<discovery::circle::Circle>(),
    Descriptor::of::<discovery::proof::Proof>(),
    Descriptor::of::<discovery::growth::Growth>(),
    Descriptor::of::<lab::Lab>(),
    Descriptor::of::<lab::task::Task>(),
    Descriptor::of::<lessons::practice::Practice>(),
    Descriptor::of::<lessons::recursion::Recursion>(),
    Descriptor::of::<lessons::counter::Counter>(),
    Descriptor::of::<lessons::ruler::Ruler>(),
    Descriptor::of::<lessons::induction::Induction>(),
    Descriptor::of::<lessons::drill::Drill>(),
    Descriptor::of::<lessons::digits::Digits>(),
    Descriptor::of::<lessons::pascal::Pascal>(),
    Descriptor::of::<tools::solver::Solver>(),
    Descriptor::of::<tools::calculator::Calculator>(),
    Descriptor::of::<tools::daily::Daily>(),
    Descriptor::of::<tools::map::PositionMap>(),
    Descriptor::of::<problems::worksheet::Worksheet>(),
    Descriptor::of::<classroom::paper_tower::PaperTower>(),
    Descriptor::of::<classroom::print::Print>(),
    Descriptor::of::<classroom::share::EmbedForm>(),
    Descriptor::of::<classroom::share::Download>(),
    Descriptor::of::<classroom::keep::Keep>(),
    Descriptor::of::<reading::booklet::Booklet>(),
    Descriptor::of::<search::Search>(),
    Descriptor::of::<problems::screen::Problems>(),
    Descriptor::of::<problems::sheet::Sheet>(),
    Descriptor::of::<builder::Builder>(),
    Descriptor::of::<homework::Homework>(),
    Descriptor::of::<homework::Results>(),
];

/// A widget that authors can write.
pub struct Descriptor {
    name: &'static str,
    draw: fn(&Yaml, &mut Context) -> Result<String, Diagnostic>,
}

impl Descriptor {
    const fn of<W: Widget + DeserializeOwned>() -> Self {
        let draw =
            |yaml: &Yaml, context: &mut Context| yaml.parse::<W>()?.html(context).map_err(|fault| fault.locate(yaml));
        Self { name: W::NAME, draw }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        WIDGETS.iter().find(|widget| widget.name == name)
    }

    pub fn names<'a>() -> impl Iterator<Item = &'a str> {
        WIDGETS.iter().map(|widget| widget.name)
    }

    pub fn draw(&self, arguments: &Yaml, context: &mut Context) -> Result<String, Diagnostic> {
        (self.draw)(arguments, context)
    }
}
