//! Notices a worksheet's question that was reworded with a number of its own, which its key would not follow.

use super::definition::{Definition, Setting};
use crate::diagnostic::Diagnostic;
use crate::site::{Page, place_of_question};

/// Warns of each plain number under `let` that the question's wording does not show.
pub fn unshown_values(page: &Page, definition: &Definition) -> Vec<Diagnostic> {
    let (Setting::Named(names), Some(_)) = (&definition.derived, place_of_question(&page.key)) else {
        return Vec::new();
    };
    let body = &page.document.source.text[page.document.body_start..];
    let wording = body.lines().filter(|line| !line.trim_start().starts_with('>'));
    let figures = wording.flat_map(|line| line.split('=').skip(1)).filter_map(|rest| rest.split('`').next());
    let shown: Vec<_> = figures.flat_map(|figure| figure.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let warning = |(name, setting): &(String, Setting)| {
        let Setting::Text(value) = setting else { return None };
        let is_unshown = value.parse::<u128>().is_ok() && !shown.contains(&name.as_str());
        let message = format!("the key is worked out with `{name}: {value}`, but the question does not show `{name}`");
        let help =
            format!("write `= {name}` in backticks where the question has this number, and change the number here");
        is_unshown
            .then(|| page.document.at_key(&format!("problem.let.{name}"), Diagnostic::warning(message).help(help)))
    };
    names.iter().filter_map(warning).collect()
}
