//! Finds the built-in files that a name given to `copy` stands for.

use std::collections::BTreeMap;

use crate::diagnostic::Diagnostic;
use crate::render::Output;
use crate::source::config::Config;
use crate::source::{CONTENT, TEMPLATES, builtin};
use crate::{address, site};

/// The `offered` files that `typed` names: by their path, or by what the address bar shows for a page.
pub fn named(typed: &str, offered: &Output, config: &Config) -> Result<Output, Diagnostic> {
    let slashed = typed.replace('\\', "/");
    let path = address::join("", &slashed).unwrap_or_default();
    if let Some(files) = at_path(&path, slashed.ends_with('/'), offered, config) {
        return Ok(files);
    }
    let sources = site::builtin_sources();
    if let Some(files) = source_of(&slashed, &sources).and_then(|source| at_path(&source, false, offered, config)) {
        return Ok(files);
    }
    let error = Diagnostic::error(format!("there is no built-in page or template `{typed}`"));
    if let Some(known) = offered.keys().find(|known| known.ends_with(&format!("/{path}"))) {
        return Err(error.help(format!("did you mean `{known}`?")));
    }
    let tails = offered.keys().flat_map(|known| known.match_indices('/').map(|(slash, _)| &known[slash + 1..]));
    let paths = tails.chain(offered.keys().map(String::as_str)).flat_map(|name| [name, name.trim_end_matches(".md")]);
    let published = sources.keys().flat_map(|name| ["", ".md", ".html"].map(|ending| format!("{name}{ending}")));
    let known: Vec<_> = paths.map(str::to_owned).chain(published).collect();
    Err(error.suggest(&path, known.iter().map(String::as_str), "`hanoi copy --list` shows them all"))
}

/// `path` may omit the leading folders, and a page's `.md`. `None` if it names nothing.
fn at_path(path: &str, is_folder: bool, offered: &Output, config: &Config) -> Option<Output> {
    let mut readings = vec![path.to_owned(), format!("{CONTENT}/{path}"), format!("{TEMPLATES}/{path}")];
    readings.extend(config.languages.iter().map(|code| format!("{CONTENT}/{code}/{path}")));
    let matching = |ending: &dyn Fn(&str) -> bool| {
        let is_named = |known: &str| readings.iter().any(|reading| known.strip_prefix(reading).is_some_and(ending));
        let files = offered.iter().filter(|(known, _)| is_named(known));
        let files: Output = files.map(|(known, contents)| (known.clone(), contents.clone())).collect();
        (!files.is_empty()).then_some(files)
    };
    // If a name is both a page and a folder, as `problems` is, it means the page.
    matching(&|rest| (rest.is_empty() || rest == ".md") && !is_folder)
        .or_else(|| matching(&|rest| rest.starts_with('/')))
}

/// The path of the page whose published name or whole URL is `typed`. It keeps any language folder before that name.
fn source_of(typed: &str, sources: &BTreeMap<String, String>) -> Option<String> {
    let path = address::decode(typed.split(['?', '#']).next()?);
    // An address bar may hide the scheme.
    let is_url = path.split_once('/').is_some_and(|(first, _)| !first.starts_with('.') && first.contains(['.', ':']));
    let path = if is_url && path.ends_with('/') { format!("{path}{}", site::HOME) } else { address::join("", &path)? };
    let path = address::page_name(&path);
    // The longest ending of the path that is a page's name.
    let mut starts = [0].into_iter().chain(path.match_indices('/').map(|(slash, _)| slash + 1));
    let (folders, source) = starts.find_map(|start| Some((&path[..start], sources.get(&path[start..])?)))?;
    let language = builtin::LANGUAGES.into_iter().find(|code| folders.rsplit('/').nth(1) == Some(*code));
    match language {
        Some(code) => Some(format!("{code}/{source}.md")),
        None => (is_url || folders.is_empty()).then(|| format!("{source}.md")),
    }
}
