//! Renders every problem before any page, because any page may show any problem.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::copied::Used;
use super::{Renderer, activities};
use crate::diagnostic::Diagnostic;
use crate::markdown::{self, Body};
use crate::parallel;
use crate::site::{Language, Page};
use crate::widgets::bank::{Bank, Problem};
use crate::widgets::{Context, PROBLEM_BANK};

/// Gives each renderer its language's bank. Returns the files that any version of a problem uses.
pub fn fill<'a>(renderers: &mut [Renderer<'a>], diagnostics: &mut Vec<Diagnostic>) -> Used<'a> {
    let pages = renderers.iter().flat_map(|renderer| {
        let Language { pages, questions, .. } = renderer.language;
        pages.values().chain(questions.values()).map(move |page| (renderer, page))
    });
    let pages: Vec<_> = pages.filter(|(_, page)| page.settings.problem.is_some()).collect();
    let work_out = |&(renderer, page): &(&Renderer<'a>, &Page)| {
        let mut context = Context::new(renderer.site, renderer.language, page, &renderer.templates, &renderer.bank);
        let (mut used, mut found) = (Used::new(), Vec::new());
        let mut on_version = |body: &Body| used.extend(renderer.files_used(page, body, &body.html));
        let problem = markdown::work_out(&mut context, &mut on_version, &mut found);
        (problem, used, found)
    };
    let (problems, used, found): (Vec<_>, Vec<_>, Vec<_>) = parallel::map(&pages, work_out).into_iter().collect();
    diagnostics.extend(found.into_iter().flatten());

    let mut first_of_key: BTreeMap<&str, (&Page, &Problem)> = BTreeMap::new();
    for (&(_, page), problem) in pages.iter().zip(&problems) {
        let Some(problem) = problem else { continue };
        let (first_page, first) = *first_of_key.entry(&page.key).or_insert((page, problem));
        if first.fingerprint != problem.fingerprint {
            diagnostics.push(unlike_translation(page, first_page));
        }
    }
    let problems: Vec<_> = problems.into_iter().flatten().map(Arc::new).collect();
    for renderer in renderers {
        renderer.bank = Bank::new(renderer.language, &problems);
        renderer.bank.activity_pages = activities::pages(renderer);
        renderer.assets.insert(PROBLEM_BANK, renderer.bank.script(renderer.site.renamed()));
    }
    used.into_iter().flatten().collect()
}

fn unlike_translation(page: &Page, first: &Page) -> Diagnostic {
    let message = format!("this problem's values or answers differ from those of `{}`", first.document.source.name);
    let fix = "give both the same `vary` and answer, or homework done in one language cannot be marked in the other";
    page.document.at_key("problem", Diagnostic::warning(message).help(fix))
}
