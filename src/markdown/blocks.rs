//! The tags of blocks: tables that scroll on a phone, and `> [!TIP]` quotations as titled notes.

use pulldown_cmark::{Alignment, BlockQuoteKind, Event, Tag, TagEnd};

use super::{Spanned, markup};
use crate::html;
use crate::site::Strings;

pub fn dress(events: &mut [Spanned], strings: &Strings) {
    let (mut alignments, mut column, mut in_head) = (Vec::new(), 0, false);
    for (event, _) in events {
        *event = match event {
            Event::Start(Tag::BlockQuote(Some(kind))) => {
                let name = name_of(*kind);
                let title = html::escape(strings.get(&format!("note.{name}")));
                markup(format!("<div class=\"note {name}\" role=\"note\"><p class=\"note-title\">{title}</p>"))
            }
            Event::End(TagEnd::BlockQuote(Some(_))) => markup("</div>"),
            Event::Start(Tag::Table(columns)) => {
                alignments = std::mem::take(columns);
                markup("<div class=\"scroll\" tabindex=\"0\"><table>")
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
            // Without the line breaks that would come between them, each of which the minifier treats as a text.
            Event::Start(Tag::Paragraph) => markup("<p>"),
            Event::End(TagEnd::Paragraph) => markup("</p>"),
            Event::Start(Tag::Item) => markup("<li>"),
            Event::End(TagEnd::Item) => markup("</li>"),
            _ => continue,
        };
    }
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
