//! Converts TeX to MathML at build time, so that formulas need no script.
//!
//! math-core does the conversion. First `prepare` rewrites common TeX that math-core does not support, and afterwards
//! `finish` rewrites the MathML that browsers would draw wrongly.

mod commas;
mod faults;
mod finish;
mod macros;
mod neutral;
mod plain;
mod prepare;
mod rows;
mod tex;
mod text;
mod width;

use std::sync::LazyLock;

pub use math_core::MathDisplay;
use math_core::{LatexToMathML, MathCoreConfig};

pub use commas::mark_decimal_commas;
pub use faults::Fault;
pub use macros::Macros;
pub use neutral::without_language;
use prepare::{Prepared, prepare};

/// The converter recurses on commands as well as braces, so this also limits its depth.
pub const LONGEST_FORMULA: usize = 4096;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
    // For `\widetilde`, which some browsers do not stretch.
    let config = MathCoreConfig { allow_unreliable_rendering: true, ..MathCoreConfig::default() };
    LatexToMathML::new(config).unwrap_or_default()
});

pub struct Formula {
    pub mathml: String,
    pub warnings: Vec<Fault>,
}

/// Converts the formulas of one page together, because they share equation numbers and labels.
pub fn convert_all(formulas: &[(&str, MathDisplay)]) -> Vec<Result<Formula, Fault>> {
    let prepared: Vec<_> = formulas.iter().map(|(tex, display)| prepare(tex, *display)).collect();
    let sources = prepared.iter().zip(formulas).map(|(prepared, (_, display))| match prepared {
        Ok(prepared) => (&*prepared.tex, *display),
        Err(_) => ("", *display),
    });
    let converted = CONVERTER.convert_all(&sources.collect::<Vec<_>>());
    let mut results = Vec::with_capacity(formulas.len());
    for (prepared, converted) in prepared.into_iter().zip(converted) {
        results.push(prepared.and_then(|Prepared { tex, warnings }| {
            let converted = converted.map_err(|error| faults::explain(&error, &tex))?;
            if converted.warnings.has_undefined_references() {
                return Err(faults::undefined_reference());
            }
            Ok(Formula { mathml: finish::finish(converted.mathml, &tex), warnings })
        }));
    }
    results
}

/// Converts a single formula.
pub fn mathml(tex: &str, display: MathDisplay) -> Result<String, Fault> {
    Ok(convert_all(&[(tex, display)]).remove(0)?.mathml)
}

/// A formula in one line of text: `2^n − 1`.
pub fn plain_text(tex: &str) -> String {
    mathml(tex, MathDisplay::Inline).map_or_else(|_| tex.to_owned(), |mathml| plain::text_of(&mathml))
}
