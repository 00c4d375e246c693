//! The classroom widgets, as built with no script.

use crate::support::Site;

#[test]
fn the_embed_form_needs_a_page_to_embed() {
    Site::with_english_widget("embed-form", "").build().fails().says("add embed.md");
}

#[test]
fn a_site_with_no_single_file_says_so() {
    assert!(
        Site::with_english_widget("download", "")
            .built()
            .page("en/index.html")
            .text("[data-content]")
            .contains("has no download")
    );
}
