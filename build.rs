//! Tells Cargo when to rebuild the binary, and how to link it.

use std::env;

fn main() {
    let is = |variable: &str, value: &str| env::var(variable).is_ok_and(|found| found == value);
    println!("cargo::rerun-if-changed=build.rs");
    // A release binary embeds these folders, and Cargo alone does not notice a file added to them.
    // A debug binary reads them from the checkout, so that editing a page costs no recompile.
    if is("PROFILE", "release") {
        println!("cargo::rerun-if-changed=content");
        println!("cargo::rerun-if-changed=templates");
    }
    // The minifier's tables hold 10 MB of pointers, which a relocatable program would rewrite at every start.
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
