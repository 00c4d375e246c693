//! Makes pages from their sources. One source makes one page, or a series of them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use hanoi_engine::{MAX_DISCS, tower_moves};

use super::page::Alias;
use super::{HOME, Language, Page, SEARCH};
use crate::diagnostic::{Diagnostic, OrReport, SourceText};
use crate::source::front_matter::{Document, FrontMatter};
use crate::source::{Folder, yaml};
use crate::{address, picture, prose};

impl Page {
    pub(super) fn load(
        content: &Folder,
        path: &str,
        language: &Language,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Vec<Self> {
        let Some(source) = content.text(path, diagnostics) else { return Vec::new() };
        let source = without_positions(source.clone()).or_report(diagnostics).unwrap_or(source);
        let (document, mut settings) = Document::parse(source, diagnostics);
        let key = &path[language.code.len() + 1..path.len() - ".md".len()];
        if settings.title.trim().is_empty() {
            settings.title = prose::first_heading(document.body()).unwrap_or_else(|| address::file_name(key).into());
        }
        let sizes = match settings.discs.as_str() {
            "" => vec![None],
            range => {
                let sizes = parse_range(range).map_err(|fault| document.at_key("discs", fault));
                sizes.or_report(diagnostics).into_iter().flatten().map(Some).collect()
            }
        };
        let page = |discs: Option<u8>| {
            let key = discs.map_or(key.to_owned(), |discs| format!("{key}-{discs}"));
            let settings = discs.map_or(settings.clone(), |discs| for_size(&settings, discs, language));
            let address = address_of(&key, &settings.slug, language).map_err(|fault| document.at_key("slug", fault));
            let alias = |typed: &String| {
                let alias = alias_of(typed, &key, language).map_err(|fault| document.at_key("aliases", fault));
                alias.or_report(diagnostics)
            };
            let aliases = settings.aliases.iter().filter_map(alias).collect();
            Some(Self {
                language: language.code.clone(),
                key,
                path: path.to_owned(),
                address: address.or_report(diagnostics)?,
                aliases,
                discs,
                settings,
                document: document.clone(),
                is_inherited: content.is_inherited(path),
            })
        };
        sizes.into_iter().filter_map(page).collect()
    }

    /// The page that a site with search gets if its author wrote none.
    pub(super) fn search(language: &Language) -> Self {
        let text = |key| language.strings.get(key).to_owned();
        let source = SourceText { name: "the built-in search page".into(), text: "```search\n```\n".into() };
        let (document, blank) = Document::parse(Arc::new(source), &mut Vec::new());
        Self {
            language: language.code.clone(),
            key: SEARCH.into(),
            path: format!("{}/{SEARCH}.md", language.code),
            address: format!("{}{}.html", language.prefix, address::slug(&text("search.address"), "")),
            aliases: Vec::new(),
            discs: None,
            settings: FrontMatter { title: text("search.title"), description: text("search.description"), ..blank },
            document,
            is_inherited: false,
        }
    }
}

/// A page's source, with the pictures that it embeds cleaned.
fn without_positions(source: Arc<SourceText>) -> Result<Arc<SourceText>, Diagnostic> {
    let cleaned = picture::without_positions(source.text.as_bytes()).map_err(|error| error.in_file(&source.name))?;
    let Some(text) = cleaned else { return Ok(source) };
    Ok(Arc::new(SourceText { name: source.name.clone(), text: String::from_utf8_lossy(&text).into_owned() }))
}

fn parse_range(text: &str) -> Result<RangeInclusive<u8>, Diagnostic> {
    match yaml::range(text).map(|range| (u8::try_from(*range.start()), u8::try_from(*range.end()))) {
        Some((Ok(first), Ok(last))) if 1 <= first && last <= MAX_DISCS => Ok(first..=last),
        _ => Err(Diagnostic::error(format!("`{text}` is not a range of sizes"))
            .help(format!("write the first and the last, from 1 to {MAX_DISCS}, as in `discs: 3-15`"))),
    }
}

fn for_size(settings: &FrontMatter, discs: u8, language: &Language) -> FrontMatter {
    let mut settings = settings.clone();
    let moves = language.strings.number(tower_moves(discs).into());
    let texts = [&mut settings.title, &mut settings.description, &mut settings.menu_title, &mut settings.slug];
    for text in texts.into_iter().chain(&mut settings.aliases) {
        *text = text.replace("{n}", &discs.to_string()).replace("{moves}", &moves);
    }
    settings
}

/// A name with no folder, or one that starts with `./` or `../`, starts at the folder of the page `key`. Any other
/// starts at the language's folder.
fn alias_of(typed: &str, key: &str, language: &Language) -> Result<Alias, Diagnostic> {
    let refuse = |cause: &str| {
        Diagnostic::error(format!("the alias `{typed}` {cause}"))
            .help("write only the page's old name, as in `aliases: [old-name]` or `aliases: [old-folder/old-name]`")
    };
    let path = address::decode(typed.trim()).replace('\\', "/");
    if path.is_empty() || path.starts_with("//") || path.contains("://") || path.contains(['#', '?']) {
        return Err(refuse("is not the name of a page"));
    }
    let is_beside = path.starts_with('.') || !path.trim_end_matches('/').contains('/');
    let path = if path.ends_with('/') { path + HOME } else { path };
    // The address bar shows the language's folder too.
    let inside = path.trim_start_matches('/');
    let inside = inside.strip_prefix(&language.prefix).unwrap_or(inside);
    let joined = address::join(if is_beside { key } else { "" }, inside).filter(|joined| !joined.is_empty());
    let joined = joined.ok_or_else(|| refuse("leads out of this language's folder"))?;
    let key = address::page_name(&joined).to_owned();
    Ok(Alias { address: address_of(&key, "", language)?, key })
}

fn address_of(key: &str, slug: &str, language: &Language) -> Result<String, Diagnostic> {
    if slug.contains(['/', '\\']) {
        return Err(Diagnostic::error("a slug names the page's file, so it cannot hold a slash")
            .help("to publish the page in a folder, move its source into one"));
    }
    let name = if slug.is_empty() { address::file_name(key) } else { slug.strip_suffix(".html").unwrap_or(slug) };
    let mut parts = Vec::new();
    for part in address::folder(key).split_terminator('/').chain([name]) {
        let safe = address::slug(part, "_.").trim_matches(['.', '-']).to_owned();
        if safe.is_empty() || safe.len() > 200 || address::is_refused_by_windows(&safe) {
            return Err(Diagnostic::error(format!("`{part}` cannot be part of a page's address"))
                .help("choose another name or `slug`, of up to 200 letters and digits"));
        }
        parts.push(safe);
    }
    Ok(format!("{}{}.html", language.prefix, parts.join("/")))
}
