//! Code spans and fenced blocks: some are computed figures and widgets, and the rest are listings.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::mentions::{LISTING, language_in, listed_file};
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
        let Some(expression) = code.strip_prefix("= ").filter(|_| !body[span.start..].starts_with("``")) else {
            continue;
        };
        match widgets::inline(expression, Notation::Prose, context) {
            Ok(_) if in_heading && context.page.title().contains(&**code) => {
                let error = Diagnostic::error("a page's title cannot be taken from a heading with a figure in it");
                faults.add(span, error.help("give the page a `title` in its front matter"));
            }
            Ok(figure) => *event = Event::Text(figure.into()),
            Err(fault) => faults.add(span, fault.into()),
        }
    }
}

/// Renders each code block. Returns the path of each file that a listing shows, as typed.
pub fn draw_blocks(events: &mut [Spanned], context: &mut Context, faults: &mut Faults) -> Vec<String> {
    let mut listed_files = Vec::new();
    for start in 0..events.len() {
        let (Event::Start(Tag::CodeBlock(kind)), span) = &events[start] else { continue };
        let name = match kind {
            CodeBlockKind::Fenced(info) => language_in(info).to_lowercase(),
            CodeBlockKind::Indented => String::new(),
        };
        let (span, end) = (span.clone(), end_of(events, start));
        let mut text = String::new();
        for (event, _) in &mut events[start..=end] {
            if let Event::Text(lines) = std::mem::replace(event, nothing()) {
                text.push_str(&lines);
            }
        }
        match draw(&name, &text, &span, context, faults) {
            Ok(html) => events[start].0 = markup(html),
            Err(diagnostic) => faults.add(&span, diagnostic),
        }
        if name == LISTING {
            listed_files.extend(listed_file(&arguments(&text, &span, faults)));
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

fn draw(name: &str, text: &str, span: &Span, context: &mut Context, faults: &mut Faults) -> Result<String, Diagnostic> {
    if let Some(widget) = Descriptor::named(name) {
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
        match did_you_mean(name, Descriptor::names()) {
            Some(suggestion) => return Err(Diagnostic::error(unknown).help(suggestion)),
            None => {
                faults.add(span, Diagnostic::warning(unknown).help("it is shown as plain text, as `text` would be"));
            }
        }
    }
    Ok(format!("<pre tabindex=\"0\"><code>{}</code></pre>", highlight(text, name, &context.site.memos.coloured_code)))
}
