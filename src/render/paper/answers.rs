//! Paper cannot unfold an answer. So each closed `<details>` is copied to a numbered list, and a mark takes its place.
//!
//! A widget's own `<details>` counts only if it has `data-answers`.

use super::still;
use crate::html::{self, Tag, TagKind};
use crate::site::{Fill, Strings};

/// Adds the marks to `body`, and returns the list. It is empty if nothing is folded.
pub fn gather(body: &mut String, strings: &Strings) -> String {
    if !body.contains("<details") {
        return String::new();
    }
    let (mut edits, mut items) = (Vec::new(), Vec::new());
    let (mut tags, mut widget_end) = (html::tags(body), 0);
    while let Some(tag) = tags.next() {
        let is_in_widget = tag.span.start < widget_end;
        if still::is_for_screen(&tag) || tag.has_class("sheets") {
            tag.end_tag(&mut tags);
        } else if is_closed_fold(&tag) && (!is_in_widget || tag.attribute("data-answers").is_some()) {
            let (end, number) = (tag.end_tag(&mut tags), items.len() + 1);
            let (summary, answer) = split_summary(&body[tag.span.end..end.start]);
            let copy = |html| still::copy(html, &format!("answer-{number}-"));
            let place =
                strings.fill("page.answer_mark", &[("number", Fill::Number(number as u128))]).unwrap_or_default();
            let (summary, place) = (copy(summary), html::escape(&place));
            let mark = format!(
                "<div class=\"answer-mark on-paper\" data-number=\"{number}\">{summary} <small>({place})</small></div>"
            );
            edits.extend([(tag.name_end()..tag.name_end(), " data-at-end".to_owned()), (end.end..end.end, mark)]);
            let problem = tag.attribute("data-answers").unwrap_or("");
            items.push(format!("<li value=\"{number}\" data-answers=\"{problem}\">{}</li>", unfolded(&copy(answer))));
        } else if !is_in_widget && tag.attribute("data-widget").is_some() {
            widget_end = tag.end_tag(&mut tags.clone()).end;
        }
    }
    if items.is_empty() {
        return String::new();
    }
    *body = html::replace(body, edits);
    let title = html::escape(strings.get("page.answers"));
    format!("<section class=\"answers on-paper\"><h2>{title}</h2><ol>{}</ol></section>", items.concat())
}

fn is_closed_fold(tag: &Tag) -> bool {
    tag.kind == TagKind::Start && tag.is("details") && tag.attribute("open").is_none()
}

/// The contents of the fold's `<summary>`, and what follows it.
fn split_summary(inside: &str) -> (&str, &str) {
    let mut tags = html::tags(inside);
    let Some(start) = tags.next().filter(|tag| tag.is("summary")) else { return ("", inside) };
    let end = start.end_tag(&mut tags);
    (&inside[start.span.end..end.start], &inside[end.end..])
}

fn unfolded(answer: &str) -> String {
    html::replace(
        answer,
        html::tags(answer).filter(is_closed_fold).map(|tag| (tag.name_end()..tag.name_end(), " open".into())),
    )
}
