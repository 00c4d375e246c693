//! Code spans and fenced blocks: some are computed figures and widgets, and the rest are listings.

use pulldown_cmark::{Event, Tag};

use super::fences::Block;
use super::mentions::{LISTING, listed_file};
use super::values::{figure_in, with_plain_spaces};
use super::{Faults, Spanned, end_of, markup, nothing};
use crate::diagnostic::{Diagnostic, Span, did_you_mean};
use crate::source::yaml::Yaml;
use crate::typeset::code::{highlight, knows};
use crate::widgets::{self, Context, Descriptor, Notation, problems};

/// Replaces each `` `= moves(10)` `` with its value. Two backticks keep such a span as code.
pub fn fill_figures(events: &mut [Spanned], context: &Context, faults: &mut Faults) {
    let body = context.page.document.body();
    let mut in_heading = false;
    for (event, span) in events {
        if let Event::Start(tag) = event {
            in_heading = matches!(tag, Tag::Heading { .. });
        }
        let Event::Code(code) = event else { continue };
        if !code.starts_with('=') || body[span.start..].starts_with("``") {
            continue;
        }
        let Some(expression) = figure_in(code) else {
            if lacks_space(code, context) {
                let fix = format!("for its value, type a space after the sign: `= {}`", &code[1..]);
                faults.add(span, Diagnostic::warning("this is shown as code, and not as a value").help(fix));
            }
            continue;
        };
        match widgets::inline(&expression, Notation::Prose, context) {
            Ok(_) if in_heading && context.page.title().contains(&**code) => {
                let error = Diagnostic::error("a page's title cannot be taken from a heading with a figure in it");
                faults.add(span, error.help("give the page a `title` in its front matter"));
            }
            Ok(figure) => *event = Event::Text(figure.into()),
            Err(fault) => faults.add(span, fault.into()),
        }
    }
}

/// `=n` in a problem, or `=moves(5)` on any page, but not a spreadsheet's `=SUM(A1:A9)`.
fn lacks_space(code: &str, context: &Context) -> bool {
    let rest = &code[1..];
    let is_figure =
        || rest.contains('(') && widgets::inline(&with_plain_spaces(rest), Notation::Prose, context).is_ok();
    rest.starts_with(char::is_alphanumeric) && (context.values.is_some() || is_figure())
}

/// Renders each code block. Returns the path of each file that a listing shows, as typed.
pub fn draw_blocks(events: &mut [Spanned], context: &mut Context, faults: &mut Faults) -> Vec<String> {
    let mut listed_files = Vec::new();
    for start in 0..events.len() {
        let Some(block) = Block::at(events, start) else { continue };
        let (span, end) = (events[start].1.clone(), end_of(events, start));
        events[start..=end].iter_mut().for_each(|(event, _)| *event = nothing());
        match draw(&block, &span, context, faults) {
            Ok(html) => events[start].0 = markup(html),
            Err(diagnostic) => faults.add(&span, diagnostic),
        }
        if block.name == LISTING {
            listed_files.extend(listed_file(&arguments(&block.text, &span, faults)));
        }
    }
    listed_files
}

/// The `text` inside the fenced block at `span`.
fn arguments<'a, 'b: 'a>(text: &'a str, span: &Span, faults: &Faults<'b>) -> Yaml<'a> {
    let block = faults.in_source(span);
    let fence_length = faults.source.text[block.clone()].find('\n').map_or(block.len(), |newline| newline + 1);
    Yaml { source: faults.source, start: block.start + fence_length, text }
}

fn draw(block: &Block, span: &Span, context: &mut Context, faults: &mut Faults) -> Result<String, Diagnostic> {
    let Block { name, text } = block;
    if let Some(widget) = block.widget() {
        let arguments = arguments(text, span, faults);
        if name == "board" && context.values.is_some() {
            return problems::board_and_picture(&arguments, context);
        }
        return widget.draw(&arguments, context).or_else(|fault| {
            // The author cannot fix an inherited widget, so it is dropped if it needs a page that the site leaves out.
            let mut words = text.split([' ', ',', '[', ']', '\n']);
            let is_orphan = context.page.is_inherited && words.any(|word| context.site.is_left_out(word));
            if is_orphan { Ok(String::new()) } else { Err(fault) }
        });
    }
    if !knows(name) {
        let unknown = format!("`{name}` is neither a widget nor a language that can be coloured");
        // A program's language may have a name like a widget's, as `prolog` has. Settings are meant for a widget.
        if let Some(suggestion) = did_you_mean(name, Descriptor::names()).filter(|_| block.holds_settings()) {
            return Err(Diagnostic::error(unknown).help(suggestion));
        }
        faults.add(span, Diagnostic::warning(unknown).help("it is shown as plain text, as `text` would be"));
    }
    Ok(format!("<pre tabindex=\"0\"><code>{}</code></pre>", highlight(text, name, &context.site.memos.coloured_code)))
}
