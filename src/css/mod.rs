//! Minifies stylesheets with lightningcss, and finds the URLs in them.

mod limits;
mod mask;
mod tokens;
mod urls;

use std::fmt::Display;
use std::sync::Arc;

use lightningcss::error::Error;
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

use crate::diagnostic::{Diagnostic, SourceText};
use mask::{mask, unmask};
pub use urls::urls;

/// The most neighbouring rules that are merged into one.
const LONGEST_RUN: usize = 32;

/// Minifies the stylesheet, in a form that older phones support.
pub fn minify(source: &Arc<SourceText>) -> Result<String, Diagnostic> {
    limits::check(source)?;
    let css = mask(source)?;
    let mut sheet = StyleSheet::parse(&css, ParserOptions::default()).map_err(|error| invalid(source, &error))?;
    break_up(&mut sheet.rules);
    let options = MinifyOptions { targets: targets(), ..MinifyOptions::default() };
    sheet.minify(options).map_err(|error| invalid(source, &error))?;
    let options = PrinterOptions { minify: true, targets: targets(), ..PrinterOptions::default() };
    Ok(unmask(&sheet.to_css(options).map_err(|error| invalid(source, &error))?.code))
}

fn invalid(source: &Arc<SourceText>, error: &Error<impl Display>) -> Diagnostic {
    let start = source.line_start(error.loc.as_ref().map_or(0, |place| place.line as usize));
    Diagnostic::error(format!("this is not valid CSS: {}", unmask(&error.kind.to_string())))
        .at(source, start..source.text.len())
        .help("look for a missing `;`, `:` or `}` here or just above")
}

fn targets() -> Targets {
    let version = |major: u32| Some(major << 16);
    Targets::from(Browsers { chrome: version(90), firefox: version(91), safari: version(15), ..Browsers::default() })
}

/// lightningcss minifies a rule again each time it merges a neighbour into it, which is quadratic in a long run. So
/// this splits long runs with a rule that prints nothing.
fn break_up(rules: &mut CssRuleList) {
    for (index, mut rule) in std::mem::take(&mut rules.0).into_iter().enumerate() {
        let inner = match &mut rule {
            CssRule::Style(rule) => Some(&mut rule.rules),
            CssRule::Media(rule) => Some(&mut rule.rules),
            CssRule::Supports(rule) => Some(&mut rule.rules),
            CssRule::Container(rule) => Some(&mut rule.rules),
            CssRule::LayerBlock(rule) => Some(&mut rule.rules),
            CssRule::Scope(rule) => Some(&mut rule.rules),
            CssRule::StartingStyle(rule) => Some(&mut rule.rules),
            _ => None,
        };
        if let Some(inner) = inner {
            break_up(inner);
            rules.0.extend((index > 0 && index % LONGEST_RUN == 0).then_some(CssRule::Ignored));
        }
        rules.0.push(rule);
    }
}
