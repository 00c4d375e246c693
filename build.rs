//! Tells Cargo when to rebuild the binary.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // A release binary embeds these folders, and Cargo alone does not notice a file added to them.
    // A debug binary reads them from the checkout, so that editing a page costs no recompile.
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        println!("cargo::rerun-if-changed=content");
        println!("cargo::rerun-if-changed=templates");
    }
}
