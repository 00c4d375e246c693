//! `inherit: true`: adds the built-in pages and files that the site lacks, except those that `exclude` names.

use std::collections::{BTreeSet, HashMap};

use super::{Page, SEARCH, place_of_question};
use crate::address;
use crate::diagnostic::Diagnostic;
use crate::source::config::Config;
use crate::source::{Folder, builtin};

/// Adds to `content` each built-in file that it lacks, in the languages that the site lists.
pub fn files(content: &mut Folder, config: &Config) {
    let is_unlisted = |folder: &str| builtin::LANGUAGES.contains(&folder) && !config.lists(folder);
    content.inherit(builtin::content(), |path| !path.split('/').any(is_unlisted));
}

/// The pages that remain once the author's own have replaced inherited ones, and the keys of those left out.
pub fn pages(all: Vec<Page>, config: &Config, diagnostics: &mut Vec<Diagnostic>) -> (Vec<Page>, BTreeSet<String>) {
    let (inherited, mut pages): (Vec<_>, Vec<_>) = all.into_iter().partition(|page| page.is_inherited);
    let mut left_out = BTreeSet::new();
    if !config.inherit {
        return (pages, left_out);
    }
    diagnostics.extend(idle_patterns(&inherited, &pages, config));

    let own_keys: BTreeSet<_> = pages.iter().map(|page| (&page.language, &page.key)).collect();
    let own_addresses: HashMap<_, _> = pages.iter().map(|page| (page.address.to_lowercase(), page)).collect();
    let mut kept = Vec::new();
    for page in inherited {
        if own_keys.contains(&(&page.language, &page.key)) {
            continue;
        }
        if config.exclude.iter().any(|pattern| names(pattern, &page)) {
            left_out.insert(page.key);
        } else if let Some(own) = own_addresses.get(&page.address.to_lowercase()) {
            // Only a warning, so that a page added by a newer hanoi cannot break a site's build.
            diagnostics.push(address_taken(own, &page));
            left_out.insert(page.key);
        } else {
            kept.push(page);
        }
    }
    pages.extend(kept);
    (pages, left_out)
}

/// Whether `pattern` names this page, or the series that it belongs to.
fn names(pattern: &str, page: &Page) -> bool {
    let pattern = address::strip_extension(pattern, ".md").unwrap_or(pattern);
    matches(pattern, &page.key) || pattern == page.source_key()
}

/// Each `*` in `pattern` matches any run of characters.
fn matches(pattern: &str, key: &str) -> bool {
    let mut pieces = pattern.split('*');
    let Some(mut rest) = pieces.next().and_then(|first| key.strip_prefix(first)) else { return false };
    let Some(last) = pieces.next_back() else { return rest.is_empty() };
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else { return false };
        rest = after;
    }
    rest.ends_with(last)
}

/// Warns of each `exclude` pattern that matches nothing, because its author believes that a page is excluded.
fn idle_patterns(inherited: &[Page], own: &[Page], config: &Config) -> Vec<Diagnostic> {
    let is_idle = |pattern: &&String| *pattern != SEARCH && !inherited.iter().any(|page| names(pattern, page));
    let warning = |pattern: &String| {
        let warning = Diagnostic::warning(format!("`{pattern}` matches no inherited page, so it leaves nothing out"));
        let typed = pattern.trim_end_matches(".html").trim_end_matches(".md");
        let is_meant = |page: &&Page| page.address == format!("{typed}.html") || page.path == format!("{typed}.md");
        let warning = if let Some(page) = own.iter().find(|page| names(pattern, page)) {
            warning.help(format!("to leave out a page of your own, delete `{}`", page.document.source.name))
        } else if place_of_question(typed).is_some() {
            warning.help(format!("to drop a worksheet's question, run `hanoi copy {typed}`, and give it `draft: true`"))
        } else if let Some(page) = inherited.iter().find(is_meant) {
            warning.help(format!("did you mean `{}`? That is the page's key", page.key))
        } else {
            let keys = inherited.iter().map(|page| page.key.as_str());
            warning.suggest(pattern, keys, "`hanoi copy --list` shows the built-in pages")
        };
        config.at_key("exclude", warning)
    };
    config.exclude.iter().filter(is_idle).map(warning).collect()
}

fn address_taken(own: &Page, inherited: &Page) -> Diagnostic {
    let (address, key) = (&own.address, &inherited.key);
    let warning =
        Diagnostic::warning(format!("this page takes `{address}`, so the inherited page `{key}` is left out"));
    let fix =
        format!("to replace that page, name yours content/{}; to have both, give yours another `slug`", inherited.path);
    own.document.at_key("slug", warning.help(fix))
}

#[cfg(test)]
mod tests {
    use super::matches;

    #[test]
    fn a_star_stands_for_any_run_of_characters() {
        for pattern in ["code-c", "code-*", "*-c", "*", "c*e*c", "code-c*"] {
            assert!(matches(pattern, "code-c"), "{pattern}");
        }
        for pattern in ["code", "", "code-c*c", "*x*", "ode-*"] {
            assert!(!matches(pattern, "code-c"), "{pattern}");
        }
    }
}
