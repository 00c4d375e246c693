//! `vary` and `let` → the values of each version of a problem.
//!
//! Sheets and receipts name versions by number, so a `vary` must always give the same versions in the same order.

use hanoi_engine::Rng;
use hanoi_engine::arithmetic::Expression;
use hanoi_engine::problem::{MAX_SCRAMBLED_DISCS, scrambles};

use super::definition::Setting;
use crate::source::yaml;
use crate::widgets::figures::{evaluate, whole};
use crate::widgets::{Context, Fault, Value, Values};

const MAX_VERSIONS: usize = 12;
const MAX_VALUES: usize = 24;
/// A random draw may repeat a version, so more draws are allowed than versions.
const MOST_DRAWS: usize = 600;
/// How many times a draw tries for a value that no version has yet.
const TRIES_FOR_NEW: usize = 40;

/// The values that one name can take.
enum Options {
    Range { first: u128, count: u64 },
    List(Vec<Value>),
}

pub fn versions(vary: &Setting, context: &mut Context) -> Result<Vec<Values>, Fault> {
    match vary {
        Setting::Empty => Ok(vec![Values::new()]),
        Setting::List(rows) if !(1..=MAX_VERSIONS).contains(&rows.len()) => {
            Err(Fault::new(format!("`vary` has from 1 to {MAX_VERSIONS} rows, not {}", rows.len())))
        }
        Setting::List(rows) => rows.iter().map(row).collect(),
        Setting::Named(names) => {
            check_names(names, &[])?;
            let mut all = Vec::new();
            combine(names, Values::new(), &mut all, context)?;
            if all.len() <= MAX_VERSIONS { Ok(all) } else { sample(names, context) }
        }
        Setting::Text(_) => Err(Fault::new("`vary` names its values").help("write it as `vary: { n: 5-12 }`")),
    }
}

/// Adds the values of `let` to those that the context has.
pub fn derive(derived: &Setting, context: &mut Context) -> Result<(), Fault> {
    let misshapen = || Fault::new("`let` gives each name one figure").help("write it as `let: { half: 2^(n-1) }`");
    let names = match derived {
        Setting::Empty => return Ok(()),
        Setting::Named(names) => names,
        _ => return Err(misshapen()),
    };
    check_names(names, context.values.as_deref().unwrap_or_default())?;
    for (name, setting) in names {
        let Setting::Text(figure) = setting else { return Err(misshapen()) };
        let value = evaluate(figure, context).map_err(|fault| context.at_key(&format!("problem.let.{name}"), fault))?;
        context.values.get_or_insert_default().push((name.clone(), value));
    }
    Ok(())
}

fn check_names(names: &[(String, Setting)], earlier: &[(String, Value)]) -> Result<(), Fault> {
    if earlier.len() + names.len() > MAX_VALUES {
        return Err(Fault::new(format!("this problem has more than the limit of {MAX_VALUES} values")));
    }
    let mut seen: Vec<_> = earlier.iter().map(|(name, _)| name).collect();
    for (name, _) in names {
        if Expression::parse(name) != Ok(Expression::Name(name.clone())) {
            let fix = "use letters only, and a space after the colon: `n: 5-12`";
            return Err(Fault::new(format!("`{name}` cannot name a value")).help(fix));
        }
        if seen.contains(&name) {
            return Err(Fault::new(format!("the value `{name}` is given twice")).help("rename one of them"));
        }
        seen.push(name);
    }
    Ok(())
}

fn row(row: &Setting) -> Result<Values, Fault> {
    let Setting::Named(names) = row else {
        return Err(Fault::new("each row of `vary` names its values").help("write it as `- { n: 3, p: BBA }`"));
    };
    check_names(names, &[])?;
    names.iter().map(|(name, setting)| Ok((name.clone(), single(setting)?))).collect()
}

fn single(setting: &Setting) -> Result<Value, Fault> {
    match setting {
        Setting::Text(text) => Ok(text.parse::<u128>().map_or_else(|_| Value::Words(text.clone()), Value::whole)),
        _ => Err(Fault::new("expected one number, position or word here")),
    }
}

/// Adds to `all` every combination that extends `chosen`, and stops once there are more than `MAX_VERSIONS`.
fn combine(
    names: &[(String, Setting)],
    chosen: Values,
    all: &mut Vec<Values>,
    context: &mut Context,
) -> Result<(), Fault> {
    let Some(((name, setting), rest)) = names.split_first() else {
        all.push(chosen);
        return Ok(());
    };
    let options = Options::of(name, setting, &chosen, context)?;
    for index in 0..options.count() {
        if all.len() > MAX_VERSIONS {
            break;
        }
        let mut chosen = chosen.clone();
        chosen.push((name.clone(), options.get(index)));
        combine(rest, chosen, all, context)?;
    }
    Ok(())
}

/// Draws distinct combinations at random, repeating each name's values as little as possible.
fn sample(names: &[(String, Setting)], context: &mut Context) -> Result<Vec<Values>, Fault> {
    let mut rng = Rng::new(1);
    let mut drawn: Vec<(Vec<u64>, Values)> = Vec::new();
    let mut used = vec![Vec::new(); names.len()];
    for _ in 0..MOST_DRAWS {
        let (mut places, mut values) = (Vec::new(), Values::new());
        for ((name, setting), used) in names.iter().zip(&mut used) {
            let options = Options::of(name, setting, &values, context)?;
            let place = draw(&options, used, &mut rng);
            places.push(place);
            values.push((name.clone(), options.get(place)));
        }
        if drawn.iter().all(|(_, earlier)| *earlier != values) {
            drawn.push((places, values));
        }
        if drawn.len() == MAX_VERSIONS {
            break;
        }
    }
    drawn.sort_by(|(left, _), (right, _)| left.cmp(right));
    Ok(drawn.into_iter().map(|(_, values)| values).collect())
}

/// The index of a random option that is not in `used`. If none is found, `used` is cleared.
fn draw(options: &Options, used: &mut Vec<u64>, rng: &mut Rng) -> u64 {
    let new = (0..TRIES_FOR_NEW).map(|_| rng.below(options.count())).find(|place| !used.contains(place));
    let place = new.unwrap_or_else(|| {
        used.clear();
        rng.below(options.count())
    });
    used.push(place);
    place
}

impl Options {
    /// The result always has at least one option.
    fn of(name: &str, setting: &Setting, chosen: &Values, context: &mut Context) -> Result<Self, Fault> {
        context.values = Some(chosen.clone());
        let options = match setting {
            Setting::List(items) => items.iter().map(single).collect::<Result<_, _>>().map(Self::List),
            Setting::Text(text) => Self::read(text, context),
            _ => Ok(Self::List(Vec::new())),
        };
        let fix = "write a range such as `5-12`, a list such as `[4, 6]`, or `scrambled(4)`";
        let checked = options.and_then(|options| match options.count() {
            0 => Err(Fault::new(format!("`{name}` has no value to take")).help(fix)),
            _ => Ok(options),
        });
        checked.map_err(|fault| context.at_key(&format!("problem.vary.{name}"), fault).into())
    }

    fn read(text: &str, context: &Context) -> Result<Self, Fault> {
        if let Some(arguments) = text.strip_prefix("scrambled(").and_then(|rest| rest.strip_suffix(')')) {
            return scrambled(arguments, context);
        }
        let (first, last) = bounds(text, context)?;
        let count = last.checked_sub(first).map_or(Some(0), |span| u64::try_from(span).ok()?.checked_add(1));
        let count = count.ok_or_else(|| Fault::new("this range has more than the limit of 2^64 - 1 values"))?;
        Ok(Self::Range { first, count })
    }

    fn count(&self) -> u64 {
        match self {
            Self::Range { count, .. } => *count,
            Self::List(values) => values.len() as u64,
        }
    }

    fn get(&self, place: u64) -> Value {
        match self {
            Self::Range { first, .. } => Value::whole(first + u128::from(place)),
            Self::List(values) => values[place as usize].clone(),
        }
    }
}

/// `5-12`, `2..moves(n)`, or one figure.
fn bounds(text: &str, context: &Context) -> Result<(u128, u128), Fault> {
    if let Some(range) = yaml::range(text) {
        return Ok((*range.start() as u128, *range.end() as u128));
    }
    if text.split(['-', '–']).all(|number| number.trim().parse::<u128>().is_ok()) && text.contains(['-', '–']) {
        return Err(Fault::new(format!("`{text}` is not a range")).help("put the smaller number first, as in `5-12`"));
    }
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    let fix = "a range is `5-12` or `2..n`; words and positions go in a list, as in `[BBA, CAB]`";
    let bound = |figure| whole(figure, context).map_err(|fault| fault.help(fix));
    Ok((bound(first)?, bound(last)?))
}

fn scrambled(arguments: &str, context: &Context) -> Result<Options, Fault> {
    let (discs, moves) = arguments.split_once(',').map_or((arguments, None), |(discs, moves)| (discs, Some(moves)));
    let discs = whole(discs, context)?;
    let Some(discs) = u8::try_from(discs).ok().filter(|discs| (2..=MAX_SCRAMBLED_DISCS).contains(discs)) else {
        return Err(Fault::new(format!("`scrambled` takes from 2 to {MAX_SCRAMBLED_DISCS} discs, not {discs}")));
    };
    let (fewest, most) = moves.map_or(Ok((0, u128::MAX)), |moves| bounds(moves.trim(), context))?;
    let fitting = scrambles(discs).filter(|(_, moves)| (fewest..=most).contains(&u128::from(*moves)));
    let positions: Vec<_> = fitting.map(|(position, _)| Value::Words(position.to_string())).collect();
    if positions.is_empty() {
        let (nearest, farthest) = (1u64 << (discs - 1), hanoi_engine::tower_moves(discs));
        let fault = Fault::new(format!("no scrambled position of {discs} discs is so many moves from the goal"));
        return Err(fault.help(format!("they are from {nearest} to {farthest} moves away")));
    }
    Ok(Options::List(positions))
}
