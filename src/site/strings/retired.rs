//! The `sheet` strings that the worksheets' problem files replaced. An author's changes to them no longer show.

use std::collections::BTreeMap;

use crate::diagnostic::Diagnostic;

/// Each line has a key, and the CRC-32 of each wording that a copy of the built-in strings may have, without its spaces.
const RETIRED: &str = include_str!("retired.txt");

/// Removes the retired strings from `table`. If the author had changed any, returns its key and a warning.
pub fn remove(table: &mut BTreeMap<String, String>) -> Option<(String, Diagnostic)> {
    let is_changed = |line: &'static str| {
        let (key, checksums) = line.split_once(' ')?;
        let unspaced: String = table.remove(key)?.split_whitespace().collect();
        let checksum = format!("{:08x}", crc32fast::hash(unspaced.as_bytes()));
        (!checksums.contains(&checksum)).then_some(key)
    };
    let changed: Vec<_> = RETIRED.lines().filter_map(is_changed).collect();
    let first = changed.first()?;
    let more = if changed.len() > 1 { format!(" and {} more like it", changed.len() - 1) } else { String::new() };
    let warning = Diagnostic::warning(format!("the worksheets no longer show your string `{first}`{more}"));
    let fix = "their questions are now Markdown files, which `hanoi copy worksheets/` writes; \
        follow the step \"If you changed a `sheet` string\" in CHANGELOG.md";
    Some(((*first).to_owned(), warning.help(fix)))
}
