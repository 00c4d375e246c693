//! The files with which a browser keeps a language, and puts the site on a home screen.

use serde_json::Value;

use crate::support::Site;

fn site(settings: &str) -> Site {
    Site::with_home("# Início\n\n![a](foto.svg) [Filme](filme.mp4) [Livro](livro.pdf) [Folha](folha.pdf)")
        .with("content/site.yaml", format!("keep_offline: true\nsingle_file: true\n{settings}"))
        .with("content/pt/foto.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>")
        .with("content/pt/filme.mp4", "film")
        .with("content/pt/livro.pdf", vec![0; 5_000_001])
        .with("content/pt/folha.pdf", "sheet")
        .with("content/pt/aula.md", "# Aula\n\n```keep\n```")
        .with("content/en/index.md", "# Home\n\n[Sheet](sheet.pdf)")
        .with("content/en/sheet.pdf", "sheet")
        .with("content/CNAME", "school.example")
}

fn json(site: &Site, address: &str) -> Value {
    serde_json::from_str(&site.read(address)).unwrap()
}

/// Each file's path and revision, without the scripts and styles.
fn listed(site: &Site, language: &str) -> Vec<(String, String)> {
    let list = json(site, &format!("app/{language}.json"));
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let files = list["files"].as_array().unwrap().iter().map(|file| (text(&file["path"]), text(&file["revision"])));
    let mut files: Vec<_> = files.filter(|(path, _)| !path.starts_with("assets/")).collect();
    files.sort();
    files
}

#[test]
fn a_list_has_what_its_language_uses_and_changes_only_where_the_site_does() {
    let site = site("").built();
    let before = listed(&site, "pt");
    let paths = |files: &[(String, String)]| files.iter().map(|(path, _)| path.as_str()).collect::<Vec<_>>().join(" ");
    assert_eq!(paths(&before), "app/icon.png app/pt.webmanifest aula.html favicon.svg folha.pdf foto.svg index.html");
    assert_eq!(paths(&listed(&site, "en")), "app/en.webmanifest app/icon.png en/index.html en/sheet.pdf favicon.svg");

    site.write("content/pt/folha.pdf", "another sheet");
    site.write("content/pt/aula.md", "# Aula\n\nOutro texto.");
    site.build().succeeds();
    let changed: Vec<_> = listed(&site, "pt").into_iter().filter(|file| !before.contains(file)).collect();
    assert_eq!(paths(&changed), "aula.html folha.pdf");
    assert_eq!(site.page("aula.html").attributes("[name=hanoi-keep]", "content"), [changed[0].1.as_str()]);
}

#[test]
fn the_button_is_in_the_text_or_else_in_the_footer_and_nowhere_if_it_is_off() {
    let site = site("").built();
    let button = "Guardar o site neste aparelho (até\u{a0}1\u{a0}MB)";
    assert_eq!(site.page("index.html").texts("footer .keep"), [button]);
    assert_eq!(site.page("aula.html").texts(".keep"), [button]);
    assert!(site.page("aula.html").texts("footer .keep").is_empty());

    let advises_keeping = || site.read("offline/torre-de-hanoi.html").contains("guardá-lo no aparelho");
    assert!(advises_keeping());

    site.write("content/site.yaml", "keep_offline: false\nsingle_file: true");
    site.build().succeeds();
    assert!(!advises_keeping());
    assert!(!site.read("aula.html").contains("keep"));
    assert!(
        !site.output().keys().any(|path| path.contains("keep") || path.contains("worker") || path.starts_with("app/"))
    );
}

#[test]
fn an_edition_has_its_own_name_and_a_square_icon_without_its_photos_location() {
    let site = site("title: Escola \"Um\"\nlogo: logo.jpg")
        .with("content/logo.jpg", include_bytes!("../smoke/photo.jpg"))
        .built();
    let manifest = json(&site, "app/pt.webmanifest");
    assert_eq!([&manifest["name"], &manifest["icons"][0]["sizes"]], ["Escola \"Um\"", "512x512"]);
    let icon = site.output()["app/icon.png"].clone();
    let mut reader = png::Decoder::new(std::io::Cursor::new(&icon)).read_info().unwrap();
    assert!(reader.info().exif_metadata.is_none());
    let mut pixels = vec![0; 512 * 512 * 4];
    reader.next_frame(&mut pixels).unwrap();
    // The photo is a thin strip, which lies across once it is upright.
    let is_white = |x: usize, y: usize| pixels[(y * 512 + x) * 4..][..4] == [255; 4];
    assert_eq!([is_white(100, 255), is_white(255, 100), is_white(10, 255)], [false, true, true]);

    site.write("content/site.yaml", "keep_offline: true\nlogo: pt/foto.svg");
    site.build().succeeds();
    assert_eq!(json(&site, "app/en.webmanifest")["icons"][0]["src"], "icon.svg");
    assert!(site.read("app/icon.svg").contains("data:image/svg+xml"));
}

#[test]
fn a_file_at_one_of_its_addresses_or_a_picture_that_makes_no_icon_is_reported() {
    site("").with("templates/static/hanoi-worker.js", "").build().fails().says("would both be published");
    site("").with("templates/app-icon.png", "text").build().fails().says("cannot be made into the site's icon");
    let gif = site("logo: logo.png").with("content/logo.png", b"GIF89a\x01\0\x01\0\0\0\0;");
    gif.build().succeeds().says("warning: this picture cannot be made into the site's icon");
    assert_eq!(json(&gif, "app/pt.webmanifest")["icons"][0]["sizes"], "512x512");
}
