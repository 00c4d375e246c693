//! All that the generator asks of lightningcss.
//!
//! That library's generic code is compiled with whichever crate calls it. Here it can be left unoptimised, where in the
//! generator it would be a fifth of what an install has to optimise.

mod limits;
mod mask;
mod tokens;
mod urls;

use std::collections::HashSet;
use std::fmt::Display;

use lightningcss::error::Error;
use lightningcss::rules::{CssRule, CssRuleList};
use lightningcss::selector::{Component, Selector};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};

pub use limits::{MAX_DEPTH, MAX_GROWTH_MIB};
pub use mask::MAX_MATHS_DEPTH;
use mask::{mask, unmask};
pub use urls::urls;

/// The most neighbouring rules that are merged into one.
const LONGEST_RUN: usize = 32;

/// Why a stylesheet is refused. Lines are counted from 0.
pub enum Fault {
    Invalid { cause: String, line: usize },
    TooDeep { line: usize },
    ConditionTooDeep { line: usize },
    GrowsTooLarge { line: usize },
}

impl<Kind: Display> From<Error<Kind>> for Fault {
    fn from(error: Error<Kind>) -> Self {
        Self::Invalid { cause: unmask(&error.kind.to_string()), line: error.loc.map_or(0, |place| place.line as usize) }
    }
}

/// `css` made small, in a form that older phones can read too.
pub fn minify(css: &str) -> Result<String, Fault> {
    limits::check(css)?;
    let css = mask(css)?;
    let mut sheet = StyleSheet::parse(&css, ParserOptions::default())?;
    break_up(&mut sheet.rules);
    sheet.minify(MinifyOptions { targets: targets(), ..MinifyOptions::default() })?;
    print(&sheet)
}

/// The result of [`minify`], without the selectors that ask for an element or a class that is not among `names`.
pub fn prune(css: &str, names: &HashSet<&str>) -> Result<String, Fault> {
    let css = mask(css)?;
    let mut sheet = StyleSheet::parse(&css, ParserOptions::default())?;
    keep_useful(&mut sheet.rules, names);
    print(&sheet)
}

fn print(sheet: &StyleSheet) -> Result<String, Fault> {
    Ok(unmask(&sheet.to_css(PrinterOptions { minify: true, targets: targets(), ..PrinterOptions::default() })?.code))
}

fn targets() -> Targets {
    let version = |major: u32| Some(major << 16);
    Targets::from(Browsers { chrome: version(90), firefox: version(91), safari: version(15), ..Browsers::default() })
}

/// lightningcss minifies a rule again each time that it merges a neighbour into it, which is quadratic in a long run.
/// A rule that prints nothing ends the run.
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

fn keep_useful(rules: &mut CssRuleList, names: &HashSet<&str>) {
    rules.0.retain_mut(|rule| match rule {
        CssRule::Style(style) => {
            style.selectors.0.retain(|selector| may_match(selector, names));
            !style.selectors.0.is_empty()
        }
        CssRule::Media(media) => {
            keep_useful(&mut media.rules, names);
            !media.rules.0.is_empty()
        }
        _ => true,
    });
}

fn may_match(selector: &Selector, names: &HashSet<&str>) -> bool {
    selector.iter_raw_match_order().all(|part| match part {
        Component::Class(class) => names.contains(&*class.0),
        Component::LocalName(element) => names.contains(&*element.lower_name.0),
        Component::Is(choices) | Component::Where(choices) => choices.iter().any(|choice| may_match(choice, names)),
        _ => true,
    })
}
