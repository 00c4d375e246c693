//! Finds the component that calls itself, because Tera's error gives no name or location.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Templates;
use crate::diagnostic::{Diagnostic, SourceText};

struct Component<'a> {
    name: &'a str,
    source: &'a Arc<SourceText>,
    /// Where its name starts.
    start: usize,
    body: &'a str,
}

impl Templates {
    pub(super) fn endless_component(&self) -> Option<Diagnostic> {
        let all: Vec<_> = self.sources.values().flat_map(components).collect();
        let Component { name, source, start, .. } = all.iter().find(|component| reaches_itself(component, &all))?;
        let error = Diagnostic::error(format!("the component `{name}` calls itself deeper than Tera allows"));
        Some(error.at(source, *start..start + name.len()).help("put the call under an `{% if %}` that ends it"))
    }
}

fn components(source: &Arc<SourceText>) -> impl Iterator<Item = Component<'_>> {
    source.text.match_indices("{%").filter_map(move |(tag, opening)| {
        let rest = source.text[tag + opening.len()..].trim_start_matches(['-', ' ']);
        let rest = rest.strip_prefix("component ")?.trim_start();
        let (body, _) = rest.split_once("endcomponent")?;
        Some(Component { name: name_at_start(rest), source, start: source.text.len() - rest.len(), body })
    })
}

fn reaches_itself(first: &Component, all: &[Component]) -> bool {
    let (mut called, mut to_visit) = (BTreeSet::new(), vec![first]);
    while let Some(component) = to_visit.pop() {
        // A call is `{{ <name … /> }}` or `{% <name …> %}`.
        let calls = component.body.split("{{").flat_map(|rest| rest.split("{%"));
        let names = calls.filter_map(|rest| rest.trim_start_matches(['-', ' ']).strip_prefix('<')).map(name_at_start);
        for name in names.filter(|name| called.insert(*name)) {
            to_visit.extend(all.iter().find(|component| component.name == name));
        }
    }
    called.contains(first.name)
}

fn name_at_start(text: &str) -> &str {
    text.split(|letter: char| !letter.is_alphanumeric() && !"_.".contains(letter)).next().unwrap_or(text)
}
