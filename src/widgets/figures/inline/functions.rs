//! The functions that a figure can call.

use hanoi_engine::{MAX_DISCS, Move, Puzzle, State, Variant};

use super::{as_whole, evaluate, number, whole};
use crate::widgets::figures::{counts, way};
use crate::widgets::notation::{parse_position, parse_variant};
use crate::widgets::{Context, Fault, Value};

const MAX_SPELT_OUT_DISCS: u8 = 6;
const MAX_SPELT_OUT_MOVES: u64 = hanoi_engine::tower_moves(MAX_SPELT_OUT_DISCS);
/// Each function, and examples of its use.
const FUNCTIONS: [(&str, &str); 21] = [
    ("moves", "`moves(10)` or `moves(5, ring)`"),
    ("time", "`time(64)` or `time(5, ring)`"),
    ("positions", "`positions(3)` or `positions(3, four-pegs)`"),
    ("edges", "`edges(3)`"),
    ("distance", "`distance(BBA)`, `distance(BBA, AAB)` or `distance(BBA, AAB, ring)`"),
    ("move", "`move(5, 1)`, for the first move of five discs"),
    ("solution", "`solution(3)` or `solution(BBA)`"),
    ("disc", "`disc(5, 4)`, for the disc of the fourth move of five discs"),
    ("source", "`source(5, 4)`, for the peg that the fourth move of five discs leaves"),
    ("target", "`target(5, 4)`, for the peg that the fourth move of five discs reaches"),
    ("after", "`after(5, 4)`, for the position of five discs after four moves"),
    ("peg", "`peg(BBA, 3)`, for the peg of disc 3"),
    ("binary", "`binary(13)`"),
    ("floor", "`floor(7/2)`"),
    ("ceil", "`ceil(7/2)`"),
    ("round", "`round(7/2)`"),
    ("log", "`log(1000, 2)`"),
    ("digits", "`digits(1023)`"),
    ("min", "`min(3, 5)`"),
    ("max", "`max(3, 5)`"),
    ("pick", "`pick(2, odd, even)`"),
];

pub fn call(name: &str, arguments: &[String], context: &Context) -> Result<Value, Fault> {
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    let variant = |index: usize| match arguments.get(index) {
        Some(typed) => parse_variant(&literal(typed, context)?),
        None => Ok(Variant::Classic),
    };
    let size = |typed: &str| as_size(whole(typed, context)?);
    let whole = |typed: &str| whole(typed, context);
    let step = |start: &str, number: &str| move_at(&puzzle(start, variant(2)?, context)?, whole(number)?);
    Ok(match (name, &arguments[..]) {
        ("moves", [discs] | [discs, _]) => Value::whole(counts::moves(variant(1)?, size(discs)?)?),
        ("time", [discs] | [discs, _]) => {
            Value::Words(context.strings().duration(counts::time(variant(1)?, size(discs)?)?))
        }
        ("positions", [discs] | [discs, _]) => Value::whole(counts::positions(variant(1)?, size(discs)?)?),
        ("edges", [discs]) => Value::whole(counts::edges(size(discs)?)?),
        ("distance", [from]) => {
            let start = position(from, Variant::Classic, context)?;
            Value::whole(Puzzle::from_start(Variant::Classic, start)?.minimum())
        }
        ("distance", [from, to] | [from, to, _]) => Value::whole(between(from, to, variant(2)?, context)?.minimum()),
        ("solution", [start]) => every_move(&puzzle(start, Variant::Classic, context)?)?,
        ("solution", [start, _]) if variant(1).is_ok() => every_move(&puzzle(start, variant(1)?, context)?)?,
        ("solution", [from, to] | [from, to, _]) => every_move(&between(from, to, variant(2)?, context)?)?,
        ("move", [start, number] | [start, number, _]) => Value::Words(way(step(start, number)?)),
        ("disc", [start, number] | [start, number, _]) => Value::whole(step(start, number)?.disc),
        ("source", [start, number] | [start, number, _]) => Value::Words(step(start, number)?.from.to_string()),
        ("target", [start, number] | [start, number, _]) => Value::Words(step(start, number)?.to.to_string()),
        ("after", [start, made] | [start, made, _]) => after(&puzzle(start, variant(2)?, context)?, whole(made)?)?,
        ("peg", [state, disc] | [state, disc, _]) => peg(position(state, variant(2)?, context)?, whole(disc)?)?,
        ("binary", [figure]) => Value::Words(format!("{:b}", whole(figure)?)),
        ("floor", [figure]) => Value::Number(number(figure, context)?.floor()),
        ("ceil", [figure]) => Value::Number(number(figure, context)?.ceil()),
        ("round", [figure]) => Value::Number(number(figure, context)?.round()),
        ("log", [figure, base]) => logarithm(whole(figure)?, whole(base)?)?,
        ("digits", [figure]) => Value::whole(whole(figure)?.checked_ilog10().unwrap_or(0) + 1),
        ("min", [left, right]) => Value::whole(whole(left)?.min(whole(right)?)),
        ("max", [left, right]) => Value::whole(whole(left)?.max(whole(right)?)),
        ("pick", [index, options @ ..]) if !options.is_empty() => pick(whole(index)?, options, context)?,
        _ => return Err(misused(name)),
    })
}

/// The text of a position or a variant: as typed, or evaluated if it is a value's name or a call.
pub fn literal(typed: &str, context: &Context) -> Result<String, Fault> {
    let is_figure = context.value(typed).is_some() || typed.contains('(');
    if is_figure { Ok(evaluate(typed, context)?.to_string()) } else { Ok(typed.to_owned()) }
}

pub fn as_size(discs: u128) -> Result<u8, Fault> {
    let fits = u8::try_from(discs).ok().filter(|discs| *discs <= MAX_DISCS);
    fits.ok_or_else(|| Fault::new(format!("the limit is {MAX_DISCS} discs, not {discs}")))
}

fn position(typed: &str, variant: Variant, context: &Context) -> Result<State, Fault> {
    parse_position(&literal(typed, context)?, variant)
}

fn between(from: &str, to: &str, variant: Variant, context: &Context) -> Result<Puzzle, Fault> {
    Ok(Puzzle::new(variant, position(from, variant, context)?, position(to, variant, context)?)?)
}

/// The puzzle from `start` to the usual goal. `start` is a position, or a size for the usual start.
fn puzzle(start: &str, variant: Variant, context: &Context) -> Result<Puzzle, Fault> {
    let is_position = variant.parse(start).is_ok() || start.chars().all(|letter| letter.is_ascii_uppercase());
    let value = if is_position && context.value(start).is_none() {
        Value::Words(start.into())
    } else {
        evaluate(start, context)?
    };
    Ok(match value {
        Value::Number(discs) => Puzzle::standard(variant, as_size(as_whole(discs, start)?)?)?,
        Value::Words(typed) => Puzzle::from_start(variant, parse_position(&typed, variant)?)?,
    })
}

fn move_at(puzzle: &Puzzle, number: u128) -> Result<Move, Fault> {
    let step = number.try_into().ok().and_then(|number| puzzle.move_at(number));
    step.ok_or_else(|| no_move(number, puzzle))
}

fn after(puzzle: &Puzzle, made: u128) -> Result<Value, Fault> {
    let state = made.try_into().ok().and_then(|made| puzzle.state_after(made));
    state.map(|state| Value::Words(state.to_string())).ok_or_else(|| no_move(made, puzzle))
}

fn no_move(number: u128, puzzle: &Puzzle) -> Fault {
    Fault::new(format!("there is no move {number}")).help(format!("this solution has {} moves", puzzle.minimum()))
}

fn every_move(puzzle: &Puzzle) -> Result<Value, Fault> {
    let moves = puzzle.minimum();
    if !(1..=MAX_SPELT_OUT_MOVES).contains(&moves) {
        let limit = format!("1 to {MAX_SPELT_OUT_MOVES} moves, as for 1 to {MAX_SPELT_OUT_DISCS} discs");
        let fault = Fault::new(format!("a sentence holds a solution of {limit}, not {moves}"));
        return Err(fault.help("use a `solution` block for a longer one"));
    }
    Ok(Value::Words(puzzle.solution().map(way).collect::<Vec<_>>().join(", ")))
}

fn peg(state: State, disc: u128) -> Result<Value, Fault> {
    let found = u8::try_from(disc).ok().and_then(|disc| state.peg_of(disc.into()));
    found.map(|peg| Value::Words(peg.to_string())).ok_or_else(|| Fault::new(format!("`{state}` has no disc {disc}")))
}

fn logarithm(number: u128, base: u128) -> Result<Value, Fault> {
    let fault = || Fault::new("`log` takes a number from 1 up, and a base from 2 up");
    number.checked_ilog(base).map(Value::whole).ok_or_else(fault)
}

/// An option is evaluated if it has a parenthesis, or if all its words are names of values.
fn pick(index: u128, options: &[&str], context: &Context) -> Result<Value, Fault> {
    let Some(option) = (1..).zip(options).find(|(number, _)| *number == index).map(|(_, option)| *option) else {
        return Err(Fault::new(format!("`pick` counts from 1 to {}, and has no option {index}", options.len())));
    };
    let mut words =
        option.split(|letter: char| !letter.is_alphabetic() && letter != '_').filter(|word| !word.is_empty());
    let is_figure = option.contains('(') || words.all(|word| context.value(word).is_some());
    if is_figure { evaluate(option, context) } else { Ok(Value::Words(option.into())) }
}

fn misused(name: &str) -> Fault {
    if let Some((_, examples)) = FUNCTIONS.iter().find(|(known, _)| *known == name) {
        return Fault::new(format!("`{name}` has the wrong number of arguments")).help(format!("write {examples}"));
    }
    let names = FUNCTIONS.map(|(name, _)| name);
    Fault::new(format!("unknown figure `{name}`")).suggest(name, names, format!("use one of: {}", names.join(", ")))
}
