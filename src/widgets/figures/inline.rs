//! One computed figure in a sentence: `` `= moves(n-1) + 1` ``.
//!
//! An expression is a sum of whole numbers, `n` and calls. A call that gives words stands alone.

use hanoi_engine::{MAX_DISCS, Puzzle, Variant};

use super::{counts, way};
use crate::widgets::notation::{parse_position, parse_variant};
use crate::widgets::{Context, Fault};

/// Also bounds how deeply calls can nest.
const MAX_LENGTH: usize = 200;
const MAX_SPELT_OUT_DISCS: u8 = 6;
/// Each function, and examples of its use.
const FUNCTIONS: [(&str, &str); 7] = [
    ("moves", "`moves(10)` or `moves(5, ring)`"),
    ("time", "`time(64)` or `time(5, ring)`"),
    ("positions", "`positions(3)` or `positions(3, four-pegs)`"),
    ("edges", "`edges(3)`"),
    ("distance", "`distance(BBA)`, `distance(BBA, AAB)` or `distance(BBA, AAB, ring)`"),
    ("move", "`move(5, 1)`, for the first move of five discs"),
    ("solution", "`solution(3)`"),
];

enum Value {
    Number(u128),
    Words(String),
}

/// The value of `expression`, as plain text in the page's language.
pub fn inline(expression: &str, context: &Context) -> Result<String, Fault> {
    if expression.len() > MAX_LENGTH {
        return Err(Fault::new(format!("this figure is longer than the limit of {MAX_LENGTH} characters")));
    }
    Ok(match evaluate(expression, context)? {
        Value::Number(number) => context.strings().number(number),
        Value::Words(words) => words,
    })
}

fn evaluate(expression: &str, context: &Context) -> Result<Value, Fault> {
    let Some(at) = outside_brackets(expression, &['+', '-']).last() else { return term(expression.trim(), context) };
    let (left, right) = (whole(&expression[..at], context)?, whole(&expression[at + 1..], context)?);
    let sum = if expression[at..].starts_with('+') { left.checked_add(right) } else { left.checked_sub(right) };
    sum.map(Value::Number).ok_or_else(|| Fault::new(format!("`{}` is below zero or too large", expression.trim())))
}

fn whole(expression: &str, context: &Context) -> Result<u128, Fault> {
    match evaluate(expression, context)? {
        Value::Number(number) => Ok(number),
        Value::Words(_) => Err(Fault::new(format!("`{}` gives words, where a number is needed", expression.trim()))),
    }
}

fn term(text: &str, context: &Context) -> Result<Value, Fault> {
    if let Ok(number) = text.parse() {
        return Ok(Value::Number(number));
    }
    if text == "n" {
        return context.page.discs.map(|discs| Value::Number(discs.into())).ok_or_else(|| {
            Fault::new("this page has no `n`").help("write a number, or make a series of pages with `discs: 3-15`")
        });
    }
    let Some((name, inside)) = text.strip_suffix(')').and_then(|call| call.split_once('(')) else {
        let cause = if text.is_empty() { "a number is missing".into() } else { format!("`{text}` is not a figure") };
        let mend = "write a call such as `= moves(10)`; to show this as code, put two backticks on each side";
        return Err(Fault::new(cause).help(mend));
    };
    let mut arguments = Vec::new();
    let mut start = 0;
    for end in outside_brackets(inside, &[',']).chain([inside.len()]) {
        arguments.push(inside[start..end].trim());
        start = end + 1;
    }
    call(name.trim(), &arguments, context)
}

fn call(name: &str, arguments: &[&str], context: &Context) -> Result<Value, Fault> {
    let size = |text: &str| {
        let discs = whole(text, context)?;
        let fits = u8::try_from(discs).ok().filter(|discs| *discs <= MAX_DISCS);
        fits.ok_or_else(|| Fault::new(format!("the limit is {MAX_DISCS} discs, not {discs}")))
    };
    let variant = |index: usize| arguments.get(index).map_or(Ok(Variant::Classic), |typed| parse_variant(typed));
    Ok(match (name, arguments) {
        ("moves", [discs] | [discs, _]) => Value::Number(counts::moves(variant(1)?, size(discs)?)?.into()),
        ("time", [discs] | [discs, _]) => {
            Value::Words(context.strings().duration(counts::time(variant(1)?, size(discs)?)?))
        }
        ("positions", [discs] | [discs, _]) => Value::Number(counts::positions(variant(1)?, size(discs)?)?.into()),
        ("edges", [discs]) => Value::Number(counts::edges(size(discs)?)?.into()),
        ("distance", [from] | [from, _] | [from, _, _]) => distance(from, arguments.get(1).copied(), variant(2)?)?,
        ("move", [discs, number]) => one_move(size(discs)?, whole(number, context)?)?,
        ("solution", [discs]) => every_move(size(discs)?)?,
        _ => return Err(misused(name)),
    })
}

fn distance(from: &str, to: Option<&str>, variant: Variant) -> Result<Value, Fault> {
    let start = parse_position(from, variant)?;
    let puzzle = match to {
        Some(to) => Puzzle::new(variant, start, parse_position(to, variant)?),
        None => Puzzle::from_start(variant, start),
    };
    Ok(Value::Number(puzzle?.minimum().into()))
}

fn one_move(discs: u8, number: u128) -> Result<Value, Fault> {
    let solution = counts::solution(discs)?;
    let step = number.try_into().ok().and_then(|number| solution.move_at(number));
    step.map(|step| Value::Words(way(step))).ok_or_else(|| {
        Fault::new(format!("there is no move {number}")).help(format!("this solution has {} moves", solution.len()))
    })
}

fn every_move(discs: u8) -> Result<Value, Fault> {
    if !(1..=MAX_SPELT_OUT_DISCS).contains(&discs) {
        let fault = Fault::new(format!("a sentence holds a solution of 1 to {MAX_SPELT_OUT_DISCS} discs, not {discs}"));
        return Err(fault.help("use a `solution` block for a longer one"));
    }
    Ok(Value::Words(counts::solution(discs)?.moves().map(way).collect::<Vec<_>>().join(", ")))
}

fn misused(name: &str) -> Fault {
    if let Some((_, examples)) = FUNCTIONS.iter().find(|(known, _)| *known == name) {
        return Fault::new(format!("`{name}` has the wrong number of arguments")).help(format!("write {examples}"));
    }
    let names = FUNCTIONS.map(|(name, _)| name);
    Fault::new(format!("unknown figure `{name}`")).suggest(name, names, format!("use one of: {}", names.join(", ")))
}

/// Where any of `wanted` stands in `text`, other than between brackets.
fn outside_brackets<'a>(text: &'a str, wanted: &'a [char]) -> impl Iterator<Item = usize> + 'a {
    let mut depth = 0;
    text.char_indices().filter_map(move |(index, letter)| {
        depth += i32::from(letter == '(') - i32::from(letter == ')');
        (depth == 0 && wanted.contains(&letter)).then_some(index)
    })
}
