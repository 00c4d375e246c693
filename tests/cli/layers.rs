//! Data flows one way: a module of the generator uses only those above it in the table of docs/architecture.md.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The first name in each row that starts with one, in the first table.
fn documented_order(root: &Path) -> Vec<String> {
    let text = fs::read_to_string(root.join("docs/architecture.md")).unwrap();
    let rows = text.lines().skip_while(|line| !line.starts_with('|')).take_while(|line| line.starts_with('|'));
    rows.filter_map(|row| Some(row.split('`').nth(1)?.trim_end_matches(".rs").trim_end_matches('/').to_owned()))
        .collect()
}

/// Reads `crate::a` and `crate::{a, b}`, outside the file's tests.
fn modules_used(source: &str) -> BTreeSet<&str> {
    let paths = source.split("#[cfg(test)]").next().unwrap().split("crate::").skip(1);
    let names = paths.flat_map(|path| match path.strip_prefix('{') {
        Some(group) => group.split('}').next().unwrap().split(',').collect(),
        None => vec![path],
    });
    names.map(|name| name.trim().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()).collect()
}

#[test]
fn a_module_uses_only_those_before_it() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let order = documented_order(root);
    let rank = |name: &str| {
        order.iter().position(|known| known == name).unwrap_or_else(|| panic!("docs/architecture.md lacks `{name}`"))
    };
    let mut uses = 0;
    for file in walkdir::WalkDir::new(root.join("src")).into_iter().flatten().filter(|file| file.path().is_file()) {
        let top = file.path().strip_prefix(root.join("src")).unwrap().iter().next().unwrap().to_str().unwrap();
        for used in modules_used(&fs::read_to_string(file.path()).unwrap()) {
            assert!(rank(used) <= rank(top.trim_end_matches(".rs")), "{} uses `{used}`", file.path().display());
            uses += 1;
        }
    }
    assert!(uses > order.len());
}
