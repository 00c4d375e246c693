//! Works out the address at which a branch will be served.

use super::branch::Branch;
use super::plan::{CNAME, domain_in};
use crate::diagnostic::Diagnostic;
use crate::source::config::{BaseUrl, Config};
use crate::source::{Folder, Root};

/// The first of: `base_url` in the settings, the site's `CNAME`, the branch's `CNAME`, and GitHub's own address.
/// It comes with a warning if the settings look out of date.
pub fn base_url(root: &Root, branch: &Branch) -> (Option<BaseUrl>, Option<Diagnostic>) {
    // The build reports any error in these.
    let (content, templates) = (root.content(&mut Vec::new()), root.templates(&mut Vec::new()));
    let config = Config::read(&content, &mut Vec::new());
    let domain = own_domain(&content, &templates, &config).or_else(|| branch.domain());
    let at_domain = domain.and_then(|domain| format!("https://{domain}/").parse::<BaseUrl>().ok());
    let has_domain = at_domain.is_some();
    let served = at_domain.or_else(|| branch.github.as_ref()?.site().parse().ok());
    let (Some(set), Some(served)) = (&config.base_url, &served) else { return (config.base_url.or(served), None) };

    let (set_url, served_url) = (set.join(""), served.join(""));
    let place = |url: &str| url.split_once("://").map(|(_, place)| place.to_lowercase());
    // A repository with no `CNAME` may still be served under its owner's domain, which only the author knows.
    let is_stale = place(&set_url) != place(&served_url) && (has_domain || set_url.contains(".github.io/"));
    let warning = Diagnostic::warning(format!("`base_url` is {set_url}, but this branch is served at {served_url}"))
        .help("correct the line or delete it, since QR codes and the sitemap lead to that address");
    (Some(set.clone()), is_stale.then(|| config.at_key("base_url", warning)))
}

/// The domain in a source file that is published as `CNAME`.
fn own_domain(content: &Folder, templates: &Folder, config: &Config) -> Option<String> {
    let of_first_language = format!("{}/{CNAME}", config.languages.first()?);
    let places = [(content, CNAME), (content, &of_first_language), (templates, &format!("static/{CNAME}"))];
    let source = places.iter().find_map(|(folder, path)| folder.text(path, &mut Vec::new()))?;
    domain_in(source.text.as_bytes())
}
