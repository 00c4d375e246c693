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

#[test]
fn the_hidden_files_that_hosts_read_are_published() {
    let names = [".htaccess", "en/.htaccess", ".domains", ".well-known/security.txt", ".well-known/acme/token"];
    let site =
        names.iter().fold(Site::with_home("# A"), |site, name| site.with(&format!("templates/static/{name}"), name));
    let site = site.with("templates/static/.DS_Store", "").with("templates/static/.well-known/.gitkeep", "").built();
    assert_eq!(names.map(|name| site.read(name)), names);
    assert!(!site.has("dist/.DS_Store") && !site.has("dist/.well-known/.gitkeep"));

    std::fs::remove_dir_all(site.path("templates")).unwrap();
    let site = site.built();
    assert!(!site.has("dist/.htaccess") && !site.has("dist/.well-known"));
}

#[test]
fn a_hidden_file_that_is_left_out_is_named() {
    for (path, named) in [
        ("templates/static/.env", "templates/static/.env"),
        ("templates/static/aula/.htpasswd", "templates/static/aula/.htpasswd"),
        ("templates/static/.private/a.txt", "templates/static/.private"),
        ("content/.htaccess", "content/.htaccess"),
        ("content/pt/.well-known/security.txt", "content/pt/.well-known/security.txt"),
    ] {
        let site = Site::with_home("# A").with(path, "secret");
        site.build().succeeds().says("not published").says(named).says("templates/static/");
        assert!(site.output().values().all(|bytes| bytes != b"secret"), "{path}");
    }
}

#[test]
fn a_file_that_works_only_at_the_top_of_a_domain_is_named_in_a_subfolder() {
    let site = Site::with_home("# A").with("content/robots.txt", "").with("templates/static/.well-known/a.txt", "");
    let build = |url| site.run(&["build", "--base-url", url]).succeeds();
    build("https://example.org/h").prints("`templates/static/.well-known/a.txt`, `content/robots.txt` only at the top");
    assert!(!build("https://example.org").stdout.contains("only at the top"));
}
