//! The stylesheets and scripts that a build writes, and which pages load them.

use sha2::{Digest, Sha256};

use crate::support::{BUILT_IN, Site};

#[test]
fn every_asset_has_the_hash_of_its_contents_in_its_name() {
    let assets: Vec<_> = BUILT_IN.iter().filter(|(address, _)| address.starts_with("assets/")).collect();
    for name in ["problem-bank", "search-index"] {
        assert_eq!(assets.iter().filter(|(address, _)| address.contains(name)).count(), 2, "{name}");
    }
    for (address, bytes) in assets {
        let hash: String = Sha256::digest(bytes)[..4].iter().map(|byte| format!("{byte:02x}")).collect();
        assert!(address.contains(&format!(".{hash}.")), "{address}");
    }
}

#[test]
fn an_authors_rules_are_last_on_every_page_and_none_is_dropped() {
    const RULE: &str = ".big-print{font-size:2em}";
    let site = Site::with_widget("board", "").with("content/pt/tool.md", "# A\n\n```calculator\n```\n");
    let site = site.with("templates/styles/custom.css", RULE).built();
    for (page, count) in [("index.html", 1), ("tool.html", 2)] {
        let sheets = site.page(page).attributes("link[rel=stylesheet]", "href");
        assert_eq!(sheets.len(), count, "{page}");
        assert!(site.read(&sheets[count - 1]).ends_with(RULE), "{page}");
    }
}
