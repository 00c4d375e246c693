//! Formats diagnostics as rustc does.

use annotate_snippets::{AnnotationKind, Group, Level as Label, Origin, Renderer, Snippet};

use super::{Diagnostic, Level, Place};

/// More than this usually have a single cause.
const MOST_SHOWN: usize = 200;
/// The most names shown in one list.
pub const MOST_NAMED: usize = 5;

/// Notes are left out.
pub fn report(diagnostics: &[Diagnostic], coloured: bool) -> String {
    let renderer = if coloured { Renderer::styled() } else { Renderer::plain() };
    let mut ordered: Vec<_> = diagnostics.iter().filter(|diagnostic| diagnostic.level != Level::Note).collect();
    ordered.sort_by_key(|diagnostic| diagnostic.level);
    let hidden = ordered.len().saturating_sub(MOST_SHOWN);
    // Errors come last, where the terminal leaves them in view.
    ordered.truncate(MOST_SHOWN);
    ordered.sort_by_key(|diagnostic| std::cmp::Reverse(diagnostic.level));
    let mut text: String = ordered.iter().map(|diagnostic| renderer.render(&[group(diagnostic)]) + "\n\n").collect();
    if hidden > 0 {
        text += &format!("and {hidden} more\n\n");
    }
    text
}

/// The first few `names`, quoted, and how many more there are.
pub fn short_list<'a>(names: impl ExactSizeIterator<Item = &'a str>) -> String {
    let more = names.len().saturating_sub(MOST_NAMED);
    let named = names.take(MOST_NAMED).map(|name| format!("`{name}`"));
    named.chain((more > 0).then(|| format!("and {more} more"))).collect::<Vec<_>>().join(", ")
}

/// Replaces the control characters that a terminal would interpret.
pub fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && letter != '\n' && letter != '\t', "\u{fffd}")
}

fn group(diagnostic: &Diagnostic) -> Group<'_> {
    let label = if diagnostic.level == Level::Error { Label::ERROR } else { Label::WARNING };
    let mut group = Group::with_title(label.primary_title(printable(&diagnostic.message)));
    match &diagnostic.place {
        Place::Nowhere => {}
        Place::File(name) => group = group.element(Origin::path(printable(name))),
        Place::Excerpt(source, span) => {
            let text = source.text.as_str();
            let start = text.floor_char_boundary(span.start);
            let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
            let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
            let end = text.floor_char_boundary(span.end.clamp(start, line_end));
            group = group.element(
                Snippet::source(&text[line_start..line_end])
                    .path(printable(&source.name))
                    .line_start(text[..line_start].matches('\n').count() + 1)
                    .annotation(AnnotationKind::Primary.span(start - line_start..end - line_start)),
            );
        }
    }
    match &diagnostic.help {
        Some(help) => group.element(Label::HELP.message(printable(&help.text()))),
        None => group,
    }
}
