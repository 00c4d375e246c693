//! Numbers footnotes in the order of their first mention, and moves them to the end, each with a link back.

use std::collections::HashMap;

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Faults, Spanned, end_of, markup, nothing};
use crate::diagnostic::Diagnostic;
use crate::html;
use crate::widgets::Context;

struct Note {
    number: usize,
    id: String,
    mention_id: String,
}

pub fn gather(events: &mut Vec<Spanned>, context: &mut Context, faults: &mut Faults) {
    let mut notes = number_mentions(events, context);
    let mut texts = Vec::new();
    for start in 0..events.len() {
        let (Event::Start(Tag::FootnoteDefinition(name)), span) = &events[start] else { continue };
        let (name, span, end) = (name.clone(), span.clone(), end_of(events, start));
        let taken =
            events[start..=end].iter_mut().map(|(event, span)| (std::mem::replace(event, nothing()), span.clone()));
        let text: Vec<_> = taken.collect();
        match notes.remove(&name.to_lowercase()) {
            Some(note) => texts.push((note, text)),
            None => {
                let warning = Diagnostic::warning(format!("the footnote `{name}` is not shown"));
                faults.add(&span, warning.help(format!("write it once, and mention it in the text as [^{name}]")));
            }
        }
    }
    if texts.is_empty() {
        return;
    }
    texts.sort_by_key(|(note, _)| note.number);
    let [title, back] = ["page.footnotes", "page.footnote_back"].map(|key| html::escape(context.strings().get(key)));
    events.push((markup(format!("<section class=\"footnotes\" aria-label=\"{title}\"><ol>")), 0..0));
    for (Note { id, mention_id, .. }, mut text) in texts {
        let last = text.len() - 1;
        (text[0].0, text[last].0) = (markup(format!("<li id=\"{id}\">")), markup("</li>"));
        let in_paragraph = usize::from(text[last - 1].0 == Event::End(TagEnd::Paragraph));
        let link = markup(format!(" <a href=\"#{mention_id}\" aria-label=\"{back}\">↑</a>"));
        text.insert(last - in_paragraph, (link, 0..0));
        events.append(&mut text);
    }
    events.push((markup("</ol></section>"), 0..0));
}

fn number_mentions(events: &mut [Spanned], context: &mut Context) -> HashMap<String, Note> {
    let mut notes = HashMap::new();
    for (event, _) in events {
        let Event::FootnoteReference(name) = event else { continue };
        let (number, mention_id) = (notes.len() + 1, context.unique_id("mention"));
        let note = notes.entry(name.to_lowercase()).or_insert_with(|| Note {
            number,
            id: context.unique_id(&format!("note-{number}")),
            mention_id: mention_id.clone(),
        });
        *event = markup(format!("<sup><a id=\"{mention_id}\" href=\"#{}\">{}</a></sup>", note.id, note.number));
    }
    notes
}
