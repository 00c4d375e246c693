//! Data flows one way: a module of the generator uses only those above it in the table of docs/architecture.md, and
//! the modules of one folder do not import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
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

/// The names in a file's `use` lines that start with one of `prefixes`, outside its tests.
fn names_imported(source: &str, prefixes: &[String]) -> Vec<String> {
    let statements = source.split("#[cfg(test)]").next().unwrap().split("use ").skip(1);
    let paths = statements.filter_map(|rest| prefixes.iter().find_map(|prefix| rest.strip_prefix(prefix.as_str())));
    let items = paths.flat_map(|path| {
        let path = path.split(';').next().unwrap();
        path.strip_prefix('{').map_or(vec![path], |group| group.split(',').collect())
    });
    items.map(|item| item.trim().split([':', '}', ' ']).next().unwrap().to_owned()).collect()
}

/// For each module in `folder`, the siblings that it imports, directly or by a name that `mod.rs` re-exports.
fn sibling_imports(source: &Path, folder: &Path) -> BTreeMap<String, BTreeSet<String>> {
    let stem = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    let children: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    let parent = fs::read_to_string(folder.join("mod.rs")).unwrap();
    let provides = |module: &str, name: &String| {
        module == name || names_imported(&parent, &[format!("{module}::")]).contains(name)
    };
    let full_path = format!("crate::{}::", folder.strip_prefix(source).unwrap().to_str().unwrap().replace('/', "::"));
    let imports = |child: &Path| {
        let files = walkdir::WalkDir::new(child).into_iter().flatten().filter(|file| file.path().is_file());
        let names = files.flat_map(|file| {
            let depth = file.depth() + usize::from(file.file_name() != "mod.rs");
            names_imported(&fs::read_to_string(file.path()).unwrap(), &[full_path.clone(), "super::".repeat(depth)])
        });
        let siblings = children.iter().filter(|other| *other != child).map(|other| stem(other));
        names.filter_map(|name| siblings.clone().find(|sibling| provides(sibling, &name))).collect()
    };
    children.iter().filter(|child| stem(child) != "mod").map(|child| (stem(child), imports(child))).collect()
}

#[test]
fn sibling_modules_form_no_cycle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(sibling_imports(&source, &source.join("widgets"))["builder"].contains("context"));
    for folder in
        walkdir::WalkDir::new(&source).min_depth(1).into_iter().flatten().filter(|entry| entry.path().is_dir())
    {
        let mut imports = sibling_imports(&source, folder.path());
        // Only the modules that lead into a cycle outlast this.
        while let Some((leaf, _)) = imports.iter().find(|(_, used)| used.iter().all(|name| !imports.contains_key(name)))
        {
            imports.remove(&leaf.clone());
        }
        assert_eq!(imports, BTreeMap::new(), "in {}", folder.path().display());
    }
}
