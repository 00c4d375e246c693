//! The addresses and tags that hosts, search engines and link previews read.

use crate::support::Site;

fn site(settings: &str) -> Site {
    let site = Site::with_home("# A")
        .with("content/pt/aula.md", "---\ntitle: Uma \"aula\"\n---")
        .with("content/en/index.md", "# B");
    site.with("content/site.yaml", format!("base_url: https://example.org/h\n{settings}")).built()
}

#[test]
fn canonical_and_sitemap_addresses_are_those_that_the_host_keeps() {
    for (settings, lesson) in [("", "aula.html"), ("clean_urls: true", "aula")] {
        let site = site(settings);
        let expected = [lesson, "", "en/"].map(|path| format!("https://example.org/h/{path}"));
        let canonical = |address| site.page(address).attributes("[rel=canonical]", "href").concat();
        assert_eq!(["aula.html", "index.html", "en/index.html"].map(canonical), expected);
        assert_eq!(site.page("sitemap.xml").texts("loc"), expected);
    }
}

/// WhatsApp is reported to ignore them without.
#[test]
fn social_tags_keep_their_quotes() {
    let html = site("").read("aula.html");
    assert!(html.contains(r#"<meta property="og:image" content="https://example.org/h/social.png">"#), "{html}");
    assert!(html.contains(r#"<meta property="og:title" content="Uma &quot;aula&quot;">"#), "{html}");
}
