//! Writes the HTML tags of blocks: tables that scroll on a phone, and `> [!TIP]` quotations as titled notes.

use pulldown_cmark::{Alignment, BlockQuoteKind, Event, Tag, TagEnd};

use super::{Spanned, markup};
use crate::html;
use crate::site::Strings;

/// The width of A4 in characters, for a normal table and for a crowded one at 9 pt. Both allow for a wide font.
const PAGE: usize = 66;
const CROWDED_PAGE: usize = 78;

pub fn dress(events: &mut [Spanned], strings: &Strings) {
    let (mut alignments, mut column, mut in_head) = (Vec::new(), 0, false);
    for index in 0..events.len() {
        let is_table = matches!(events[index].0, Event::Start(Tag::Table(_)));
        let widths = if is_table { longest_words(&events[index..]) } else { Vec::new() };
        let event = &mut events[index].0;
        *event = match event {
            Event::Start(Tag::BlockQuote(Some(kind))) => {
                let name = name_of(*kind);
                let title = html::escape(strings.get(&format!("note.{name}")));
                markup(format!("<div class=\"note {name}\" role=\"note\"><p class=\"note-title\">{title}</p>"))
            }
            Event::End(TagEnd::BlockQuote(Some(_))) => markup("</div>"),
            Event::Start(Tag::Table(columns)) => {
                alignments = std::mem::take(columns);
                let table = table_tag(&widths);
                markup(format!("<div class=\"scroll\" tabindex=\"0\">{table}"))
            }
            Event::End(TagEnd::Table) => markup("</tbody></table></div>"),
            Event::Start(tag @ (Tag::TableHead | Tag::TableRow)) => {
                (column, in_head) = (0, matches!(tag, Tag::TableHead));
                markup(if in_head { "<thead><tr>" } else { "<tr>" })
            }
            Event::End(TagEnd::TableHead) => markup("</tr></thead><tbody>"),
            Event::End(TagEnd::TableRow) => markup("</tr>"),
            Event::Start(Tag::TableCell) => {
                column += 1;
                markup(cell(in_head, alignments.get(column - 1)))
            }
            Event::End(TagEnd::TableCell) => markup(if in_head { "</th>" } else { "</td>" }),
            // The default output has newlines between these tags, and each would become a text node.
            Event::Start(Tag::Paragraph) => markup("<p>"),
            Event::End(TagEnd::Paragraph) => markup("</p>"),
            Event::Start(Tag::Item) => markup("<li>"),
            Event::End(TagEnd::Item) => markup("</li>"),
            _ => continue,
        };
    }
}

/// A table cannot scroll on paper, so one that is too wide is set at 9 pt, the smallest size that photocopies well. If
/// it is still too wide its rows wrap, with cells of equal width so that the columns line up.
fn table_tag(widths: &[usize]) -> String {
    let with_padding = |padding| widths.iter().map(|width| width + padding).sum::<usize>();
    if with_padding(3) <= PAGE {
        return "<table>".to_owned();
    }
    if with_padding(1) > CROWDED_PAGE {
        let cell = widths.iter().max().unwrap_or(&0);
        return format!("<table class=\"wrapped\" style=\"--cell:{cell}\">");
    }
    "<table class=\"crowded\">".to_owned()
}

/// The length of the longest word in each column. `table` begins at the table's start event.
fn longest_words(table: &[Spanned]) -> Vec<usize> {
    let mut widths = Vec::new();
    let mut columns = 0;
    for (event, span) in table {
        let width = match event {
            Event::End(TagEnd::Table) => break,
            Event::Start(Tag::TableRow) => {
                columns = 0;
                continue;
            }
            Event::Start(Tag::TableCell) => {
                columns += 1;
                widths.resize(widths.len().max(columns), 0);
                continue;
            }
            Event::Text(text) | Event::Code(text) => text.split(' ').map(str::len).max().unwrap_or(0),
            // A formula is about half as wide as its TeX.
            Event::InlineHtml(_) => span.len() / 2,
            _ => continue,
        };
        if let Some(widest) = widths[..columns].last_mut() {
            *widest = width.max(*widest);
        }
    }
    widths
}

fn cell(in_head: bool, alignment: Option<&Alignment>) -> &'static str {
    match (in_head, alignment) {
        (true, Some(Alignment::Right)) => "<th scope=\"col\" class=\"right\">",
        (true, Some(Alignment::Center)) => "<th scope=\"col\" class=\"centre\">",
        (true, _) => "<th scope=\"col\">",
        (false, Some(Alignment::Right)) => "<td class=\"right\">",
        (false, Some(Alignment::Center)) => "<td class=\"centre\">",
        (false, _) => "<td>",
    }
}

fn name_of(kind: BlockQuoteKind) -> &'static str {
    match kind {
        BlockQuoteKind::Note | BlockQuoteKind::Important => "remark",
        BlockQuoteKind::Tip => "tip",
        BlockQuoteKind::Warning | BlockQuoteKind::Caution => "warning",
    }
}
