//! Reports the files in `content/` that are not published, in one message.

use std::collections::HashSet;

use super::references::{LARGEST_SEARCHED_MIB, is_too_large_to_search};
use super::{Copied, References, Used};
use crate::address::{self, Reference};
use crate::diagnostic::{Diagnostic, MOST_NAMED, short_list};
use crate::markdown;
use crate::site::Site;

const HOW_TO_PUBLISH: &str = "a file in templates/static/ is published regardless";

/// Warns if nothing refers to some file. If every unused file belongs to a draft, it gives only a note.
pub fn report<'a>(site: &'a Site, files: &[Copied], references: &References<'a>, used: &Used) -> Vec<Diagnostic> {
    let unused: Vec<_> = files.iter().filter(|file| !used.contains(file.address) && !file.is_inherited).collect();
    if unused.is_empty() {
        return Vec::new();
    }
    let mut of_drafts = used_by_unpublished_pages(site, references);
    references.follow(&mut of_drafts, used);
    let (waiting, strays): (Vec<_>, Vec<_>) = unused.into_iter().partition(|file| of_drafts.contains(file.address));
    let names = |files: &[&Copied]| short_list(files.iter().map(|file| file.source.as_str()));
    let of_waiting = format!("only drafts or other unpublished pages use {}", names(&waiting));
    if strays.is_empty() {
        return vec![Diagnostic::note(format!("Not published, since {of_waiting} ({HOW_TO_PUBLISH})."))];
    }

    let count = strays.len() + waiting.len();
    let subject = if count == 1 { "1 file is".to_owned() } else { format!("{count} files are") };
    let mut message = format!("{subject} not published: nothing on the site refers to {}", names(&strays));
    if !waiting.is_empty() {
        message += &format!("; {of_waiting}");
    }
    let mut help =
        format!("link to a file, with its capitals as they are, or move it out of content/; {HOW_TO_PUBLISH}");
    if let Some(text) = strays.iter().find(|file| file.source.ends_with(".txt")) {
        help += &format!(". If `{}` is a page, its name must end in `.md`", text.source);
    }
    if let Some(large) = files.iter().find(|file| used.contains(file.address) && is_too_large_to_search(file)) {
        help += &format!(". `{}` is over {LARGEST_SEARCHED_MIB} MiB, so its links were not read", large.source);
    }
    if strays.len() <= MOST_NAMED {
        return vec![Diagnostic::warning(message).help(help)];
    }
    let all = strays.iter().map(|file| file.source.as_str()).collect::<Vec<_>>().join("\n");
    let list = Diagnostic::advice("these are all the files that nothing refers to").help(all);
    vec![Diagnostic::warning(message).help(help + ". `hanoi check` lists them all"), list]
}

/// The files used by drafts, excluded pages, or pages outside the listed languages' folders.
fn used_by_unpublished_pages<'a>(site: &'a Site, references: &References<'a>) -> Used<'a> {
    let published: HashSet<_> = site.pages().map(|(_, page)| page.path.as_str()).collect();
    let is_unpublished = |path: &&str| address::strip_extension(path, ".md").is_some() && !published.contains(path);
    let mut used = Used::new();
    for path in site.content.paths().filter(is_unpublished) {
        let Some(source) = site.content.text(path, &mut Vec::new()) else { continue };
        let mentions = markdown::mentions(&source);
        let typed = mentions.paths.iter().filter_map(|link| Reference::internal(link));
        used.extend(typed.filter_map(|reference| site.file_named(reference.path, path)));
        let address = site.language_of(path).map(|(language, inside)| format!("{}{inside}", language.prefix));
        used.extend(references.in_html(&mentions.html, address.as_deref().unwrap_or(path)));
    }
    used
}
