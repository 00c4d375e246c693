//! Reports each page that is out of step with its translation, or is an untranslated copy of it.
//!
//! These are advice: only `hanoi check` shows them, and they do not change its exit status.

mod differences;
mod pairs;

use std::collections::{BTreeMap, HashSet};

use crate::diagnostic::{Diagnostic, MOST_NAMED, Span};
use crate::markdown::shape::{self, Section};
use crate::parallel;
use crate::site::{Language, Page, Site};
use crate::source::builtin;
use differences::{Difference, Subject};

/// A page with fewer words, such as a name over a board, may rightly be the same in two languages.
const FEWEST_WORDS: usize = 3;
/// A page is a copy if this percentage of its words are in paragraphs that the other page has too.
const COPIED_PERCENT: usize = 80;
const LONGEST_QUOTE: usize = 60;

/// A page in one language.
type Version<'a> = (&'a Language, &'a Page);

/// Compares each page with the one in the first language that has it. Each pair gets at most one diagnostic.
pub fn translations(site: &Site) -> Vec<Diagnostic> {
    // By source, because the pages of a series share one.
    let mut versions = BTreeMap::<_, Vec<Version>>::new();
    for language in &site.languages {
        // A language with no built-in pages borrows the English questions, and nobody wrote those for it.
        let is_borrowed = |page: &Page| page.is_inherited && !builtin::LANGUAGES.contains(&language.code.as_str());
        let pages = language.pages.values().chain(language.questions.values());
        for page in pages.filter(|page| !page.document.is_faulty && !is_borrowed(page)) {
            let known = versions.entry(page.source_key()).or_default();
            if known.last().is_none_or(|(_, last)| last.language != page.language) {
                known.push((language, page));
            }
        }
    }
    let pairs = versions.values().flat_map(|all| all[1..].iter().map(|other| [all[0], *other]));
    let pairs: Vec<_> = pairs.filter(|pair| pair.iter().any(|(_, page)| !page.is_inherited)).collect();
    parallel::map(&pairs, |pair| compare(*pair)).into_iter().flatten().collect()
}

fn compare(pair: [Version; 2]) -> Option<Diagnostic> {
    let [first, second] = pair.map(|(_, page)| shape::of(&page.document));
    let shapes = [first.as_slice(), second.as_slice()];
    untranslated(pair, shapes).or_else(|| out_of_step(pair, &differences::between(shapes)))
}

fn untranslated(pair: [Version; 2], shapes: [&[Section]; 2]) -> Option<Diagnostic> {
    // `pt-BR` and `pt-PT` may share a text.
    if pair[0].0.tag().split('-').next() == pair[1].0.tag().split('-').next() {
        return None;
    }
    let paragraphs = shapes.map(|sections| {
        Vec::from_iter(sections.iter().flat_map(|section| &section.prose).map(|text| words(text).collect::<Vec<_>>()))
    });
    let in_first: HashSet<_> = paragraphs[0].iter().collect();
    let shared: Vec<_> = paragraphs[1].iter().filter(|words| in_first.contains(words)).flatten().collect();
    // The text is in the language whose commonest words it has, so the page of the other language is the copy.
    let [of_first, of_second] = pair.map(|(language, _)| {
        let common: HashSet<_> = words(language.strings.get("search.ignored")).collect();
        shared.iter().filter(|word| common.contains(**word)).count()
    });
    let copy = usize::from(!pair[1].1.is_inherited && (pair[0].1.is_inherited || of_first >= of_second));
    let length: usize = paragraphs[copy].iter().map(Vec::len).sum();
    if shared.len() < FEWEST_WORDS || shared.len() * 100 < length * COPIED_PERCENT {
        return None;
    }
    let ((language, page), original) = (pair[copy], &pair[1 - copy].1.document.source.name);
    let advice = Diagnostic::advice(format!("this page is an untranslated copy of `{original}`"));
    let fix = format!("translate it into {}, or delete it until you can", language.name());
    Some(advice.at(&page.document.source, 0..0).help(fix))
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

fn out_of_step(pair: [Version; 2], differences: &[Difference]) -> Option<Diagnostic> {
    let first = differences.first()?;
    let pages = pair.map(|(_, page)| page);
    let names = pages.map(|page| &page.document.source.name);
    // A page is behind if all that differs is what it lacks.
    let behind = first.lacking.filter(|_| differences.iter().all(|other| other.lacking == first.lacking));
    let message = match behind {
        Some(behind) => format!("the translation `{}` is behind `{}`", names[behind], names[1 - behind]),
        None => format!("`{}` and its translation `{}` differ", names[0], names[1]),
    };
    let mut help: Vec<_> = differences.iter().take(MOST_NAMED).map(|difference| describe(difference, pair)).collect();
    help.extend((differences.len() > MOST_NAMED).then(|| format!("and {} more", differences.len() - MOST_NAMED)));
    help.push(match pages.iter().find(|page| page.is_inherited) {
        Some(page) => format!("make the two alike; to edit the built-in one, run `hanoi copy {}`", page.path),
        None => "make the two alike, or readers of one language will miss what the others get".to_owned(),
    });
    // The author cannot open a built-in page.
    let shown = pages.iter().position(|page| page.is_inherited).or(first.lacking).map_or(0, |other| 1 - other);
    Some(
        Diagnostic::advice(message).at(&pages[shown].document.source, first.spans[shown].clone()).help(help.join("\n")),
    )
}

fn describe(Difference { what, spans, lacking }: &Difference, pair: [Version; 2]) -> String {
    let source = |side: usize| &pair[side].1.document.source;
    let place = |side: usize| {
        let line = source(side).text.bytes().take(spans[side].start).filter(|byte| *byte == b'\n').count() + 1;
        format!("{}:{line}", source(side).name)
    };
    let having = lacking.map_or(0, |lacking| 1 - lacking);
    let what = match what {
        Subject::Section(heading) => format!("the section \"{}\"", shortened(heading)),
        Subject::Level(heading) => format!("the level of the heading \"{}\"", shortened(heading)),
        Subject::Widget(name) => format!("the widget `{name}`"),
        Subject::Formula => format!("the formula {}", quoted(&source(having).text, &spans[having])),
    };
    match lacking {
        Some(lacking) => format!("{} lacks {what}, which is at {}", pair[*lacking].0.name(), place(having)),
        None => format!("{what} at {} is not the same at {}", place(0), place(1)),
    }
}

fn quoted(text: &str, span: &Span) -> String {
    shortened(&text.get(span.clone()).unwrap_or("").split_whitespace().collect::<Vec<_>>().join(" "))
}

fn shortened(text: &str) -> String {
    text.char_indices().nth(LONGEST_QUOTE).map_or(text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
