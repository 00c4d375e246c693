//! Renders a page's Markdown as HTML. Each pass rewrites one kind of event, and reports errors with their locations.

mod blocks;
mod code;
mod delimiters;
mod fences;
mod folds;
mod footnotes;
mod headings;
mod links;
mod maths;
mod mentions;
mod notes;
mod outline;
mod parse;
mod pictures;
mod problem;
mod raw_html;
mod recover;
pub mod shape;
mod slips;
mod titles;
mod values;

use std::collections::HashSet;
use std::sync::Arc;

use pulldown_cmark::{CowStr, Event};

use crate::diagnostic::{Diagnostic, SourceText, Span};
use crate::prose::Spanned;
use crate::widgets::Context;
pub use mentions::{has_block, mentions};
pub use outline::Section;
pub use problem::work_out;

#[derive(Default)]
pub struct Body {
    pub html: String,
    /// The text before the first heading, then each heading with the text under it.
    pub sections: Vec<Section>,
    /// Whether the body has its own main heading.
    pub has_title: bool,
    /// Each link to an anchor: its published URL, and its location in the source.
    pub anchor_links: Vec<(String, Span)>,
    /// The path of each file that a listing shows, as typed.
    pub listed_files: Vec<String>,
    /// A problem's hints, solution and choices, in their order in `html`.
    parts: Vec<folds::Part>,
}

/// Collects diagnostics. The spans passed to it are relative to the body.
struct Faults<'a> {
    source: &'a Arc<SourceText>,
    body_start: usize,
    found: &'a mut Vec<Diagnostic>,
    /// The offsets of formulas that we only guessed are maths. If one is invalid, we warn and show it as typed.
    guessed: HashSet<usize>,
}

impl Faults<'_> {
    fn add(&mut self, span: &Span, diagnostic: Diagnostic) {
        self.found.push(diagnostic.at(self.source, self.in_source(span)));
    }

    fn in_source(&self, span: &Span) -> Span {
        self.body_start + span.start..self.body_start + span.end
    }
}

pub fn render(context: &mut Context, diagnostics: &mut Vec<Diagnostic>) -> Body {
    match context.page.settings.problem {
        Some(_) => problem::page(context, diagnostics),
        None => render_markdown(context, diagnostics),
    }
}

fn render_markdown(context: &mut Context, diagnostics: &mut Vec<Diagnostic>) -> Body {
    let document = &context.page.document;
    let faults = &mut Faults {
        source: &document.source,
        body_start: document.body_start,
        found: diagnostics,
        guessed: HashSet::new(),
    };
    let mut events = parse::events(document.body(), faults);
    raw_html::balance(&mut events, context, faults);
    recover::in_html(&mut events, faults);
    let folds = folds::fold(&mut events, context, faults);
    notes::open(&mut events, context, faults);
    code::fill_figures(&mut events, context, faults);
    maths::unfence_all(&mut events, faults);
    values::fill_formulas(&mut events, context, faults);
    if context.values.is_some() {
        values::fill_problem(&mut events, context, faults);
    }
    maths::prepare(&mut events, context, faults);
    let has_title = headings::assign_ids(&mut events, context, faults);
    let sections = outline::sections(folds.outside(&events).as_deref().unwrap_or(&events), context.site.search);
    let anchor_links = links::rewrite(&mut events, context, faults);
    maths::convert(&mut events, faults);
    let listed_files = code::draw_blocks(&mut events, context, faults);
    footnotes::gather(&mut events, context, faults);
    // These passes leave start and end events unpaired, so they come last.
    headings::add_anchors(&mut events, context.strings());
    blocks::dress(&mut events, context.strings());
    let mut html = String::with_capacity(document.body().len() * 3 / 2);
    pulldown_cmark::html::push_html(&mut html, events.into_iter().map(|(event, _)| event));
    let html = pictures::add_sizes(html, context);
    Body { html, sections, has_title, anchor_links, listed_files, parts: folds.parts }
}

/// Finished HTML, in place of an event.
fn markup<'a>(html: impl Into<CowStr<'a>>) -> Event<'a> {
    Event::InlineHtml(html.into())
}

/// An empty event, to replace one that was removed or merged into another.
fn nothing<'a>() -> Event<'a> {
    markup("")
}

/// The index of the event that closes the one at `start`.
fn end_of(events: &[Spanned], start: usize) -> usize {
    let mut depth = 0_usize;
    let closes = |(event, _): &Spanned| {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        depth == 0
    };
    start + events[start..].iter().position(closes).unwrap_or(0)
}
