//! Which copied files a page, a stylesheet or another copied file refers to.

use std::collections::{BTreeSet, HashMap};

use super::Copied;
use crate::address::{self, Reference};
use crate::render::Output;
use crate::site::Site;
use crate::{html, parallel, source};

/// A larger HTML, CSS or SVG file is published without being searched for links.
pub const LARGEST_SEARCHED_MIB: u64 = 128;
const MARKUP: [&str; 4] = [".html", ".htm", ".xhtml", ".svg"];

/// The output paths of copied files.
pub type Used<'a> = BTreeSet<&'a str>;

pub struct References<'a> {
    /// By output path. Empty if no file is optional or can be kept offline, because there is then nothing to look for.
    files: HashMap<&'a str, &'a Copied<'a>>,
    /// The host of the base URL, if there is one.
    host: Option<String>,
    /// The path of the site on its host, with a slash at each end.
    top: String,
}

impl<'a> References<'a> {
    pub fn new(site: &Site, files: &'a [Copied<'a>]) -> Self {
        let base = site.base_url.as_ref().map(|base| base.join(""));
        let (host, top) = base.as_deref().and_then(host_and_path).unzip();
        let files = if site.keep_offline || files.iter().any(|file| file.is_optional) { files } else { &[] };
        Self {
            files: files.iter().map(|file| (file.address, file)).collect(),
            host: host.map(str::to_owned),
            top: address::decode(top.unwrap_or("/")).into_owned(),
        }
    }

    /// The files that `html` refers to, when it is published at the path `from`.
    pub fn in_html(&self, html: &str, from: &str) -> Used<'a> {
        let mut used = Used::new();
        if !self.files.is_empty() {
            html::links(html, &mut |link| used.extend(self.file(link, from)));
        }
        used
    }

    /// The files that the stylesheets among the build's own `assets` refer to.
    pub fn in_styles(&self, assets: &Output) -> Used<'a> {
        let sheets = assets.iter().filter(|(address, _)| address.ends_with(".css") && !self.files.is_empty());
        let sheets = sheets.filter_map(|(address, sheet)| Some((address, str::from_utf8(sheet.held()?).ok()?)));
        let found = parallel::map(&Vec::from_iter(sheets), |(address, css)| self.in_css(css, address));
        found.into_iter().flatten().collect()
    }

    fn in_css(&self, css: &str, from: &str) -> Used<'a> {
        crate::css::urls(css).iter().filter_map(|link| self.file(link, from)).collect()
    }

    /// Adds to `used` every file that its files refer to, transitively. Those already `followed` are not read again.
    pub fn follow(&self, used: &mut Used<'a>, followed: &Used) {
        let mut pending = Vec::from_iter(used.iter().copied());
        while let Some(address) = pending.pop() {
            let file = self.files.get(address).filter(|_| !followed.contains(address));
            let found = file.and_then(|file| self.in_file(file)).into_iter().flatten();
            pending.extend(found.filter(|address| used.insert(address)));
        }
    }

    /// Read errors are ignored here, because they are reported when the file is copied.
    fn in_file(&self, file: &Copied) -> Option<Used<'a>> {
        if !may_refer(file) || is_too_large_to_search(file) {
            return None;
        }
        let bytes = file.contents.read().ok()?;
        let text = source::lenient_text(&bytes);
        if has_extension(file, ".css") {
            return Some(self.in_css(&text, file.address));
        }
        // An SVG links its stylesheet with a processing instruction, which has the attributes of a `<link>`.
        let text =
            if text.contains("<?xml-stylesheet") { text.replace("<?xml-stylesheet", "<link").into() } else { text };
        let base = html::tags(&text).filter(|tag| tag.is("base")).find_map(|tag| tag.attribute("href"));
        let from = base.and_then(|base| self.target(&html::unescape(base), file.address));
        Some(self.in_html(&text, from.as_deref().unwrap_or(file.address)))
    }

    /// The file that a host serves for `link`, which may omit `.html` or `index.html`.
    fn file(&self, link: &str, from: &str) -> Option<&'a str> {
        let mut target = self.target(link, from)?;
        let stem = target.len();
        let endings: &[_] =
            if address::file_name(&target).is_empty() { &[address::INDEX] } else { &["", ".html", "/index.html"] };
        endings.iter().find_map(|ending| {
            target.replace_range(stem.., ending);
            self.files.get(target.as_str()).map(|file| file.address)
        })
    }

    /// Resolves `link` to an output path, as a browser would. A folder keeps its trailing slash.
    fn target(&self, link: &str, from: &str) -> Option<String> {
        let link = match host_and_path(link.trim()) {
            Some((host, path)) if self.host.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(host)) => path,
            _ => link.trim(),
        };
        let reference = Reference::internal(link).filter(|reference| !reference.path.is_empty())?;
        let path = address::decode(reference.path).replace('\\', "/");
        let target = if path.starts_with('/') {
            address::join("", path.strip_prefix(&self.top)?)?
        } else {
            // A browser ignores any `..` that goes above the host's root.
            let on_host = address::join(&format!("{}{from}", &self.top[1..]), &path);
            let on_host = on_host.or_else(|| address::join("", path.trim_start_matches("../")))?;
            format!("/{on_host}/").strip_prefix(&self.top)?.trim_end_matches('/').to_owned()
        };
        let is_folder = !target.is_empty() && ["", ".", ".."].contains(&address::file_name(&path));
        Some(if is_folder { target + "/" } else { target })
    }
}

/// Whether `file` may refer to others, but is too large to search.
pub fn is_too_large_to_search(file: &Copied) -> bool {
    may_refer(file) && file.contents.size() > LARGEST_SEARCHED_MIB << 20
}

fn may_refer(file: &Copied) -> bool {
    has_extension(file, ".css") || MARKUP.iter().any(|extension| has_extension(file, extension))
}

fn has_extension(file: &Copied, extension: &str) -> bool {
    address::strip_extension(file.address, extension).is_some()
}

/// Splits an absolute URL. The scheme and any `www.` are dropped, because they do not change which site it is.
fn host_and_path(url: &str) -> Option<(&str, &str)> {
    let rest = url[address::scheme(url).map_or(0, |scheme| scheme.len() + ":".len())..].strip_prefix("//")?;
    let rest = rest.strip_prefix("www.").unwrap_or(rest);
    Some(rest.split_at(rest.find('/')?))
}
