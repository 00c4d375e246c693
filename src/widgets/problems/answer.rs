//! A version's correct answer: in the form that the engine marks against, and as an answer key shows it.

use hanoi_engine::arithmetic::Number;
use hanoi_engine::exercise::{self, Level, Scramble};
use hanoi_engine::game::Setup;
use hanoi_engine::problem::{Expected, FORMULA_SIZES, estimates};
use hanoi_engine::{Puzzle, Variant};
use serde_json::json;

use super::definition::{Definition, Moves};
use super::tex;
use crate::html;
use crate::site::Fill;
use crate::typeset::maths::{MathDisplay, mathml};
use crate::widgets::bank::Task;
use crate::widgets::figures::{self, as_size, evaluate, literal, way, whole};
use crate::widgets::play::{Board, Mode};
use crate::widgets::{Context, Fault, Value, Widget};

const MAX_MOVES: u64 = 127;
const BOXES_IN_A_ROW: u64 = 10;
const SPARE_BOXES: u64 = 2;
/// A formula must be defined at this many sizes or more, or a wrong one could match it by chance.
const FEWEST_SIZES: usize = 6;

pub struct Answer {
    pub expected: Expected,
    /// HTML.
    pub shown: String,
    pub tasks: Vec<Task>,
}

impl Answer {
    /// `choices` is the number of choices in the body.
    pub fn of(definition: &Definition, choices: usize, context: &mut Context) -> Result<Self, Fault> {
        let (key, answer) = match definition {
            Definition { answer: Some(figure), .. } if choices > 0 => {
                ("answer", Self::choice(figure, choices, context))
            }
            Definition { answer: Some(figure), .. } => ("answer", Self::number(figure, definition, context)),
            Definition { formula: Some(formula), .. } => ("formula", Self::formula(formula, context)),
            Definition { moves: Some(moves), .. } => ("moves", Self::moves(moves, context)),
            Definition { pair: Some(level), .. } => ("pair", Self::pair(*level, context)),
            _ => ("open", Ok(Self { expected: Expected::Open, shown: String::new(), tasks: Vec::new() })),
        };
        answer.map_err(|fault| context.at_key(&format!("problem.{key}"), fault).into())
    }

    /// Evaluates the wrong answer `figure` in the same way as the right one.
    pub fn mistake(&self, figure: &str, definition: &Definition, context: &mut Context) -> Result<Expected, Fault> {
        match self.expected {
            Expected::Choice { count, .. } => Ok(Self::choice(figure, count, context)?.expected),
            Expected::Number(_) | Expected::Fraction(_) | Expected::Estimate { .. } => {
                Ok(Self::number(figure, definition, context)?.expected)
            }
            Expected::Formula(_) => formula_values(figure, context),
            Expected::Moves { .. } | Expected::Pair(_) | Expected::Open => {
                Err(Fault::new("only a number, a choice or a formula can have a reply").help("make this a `[!HINT]`"))
            }
        }
    }

    fn number(figure: &str, definition: &Definition, context: &Context) -> Result<Self, Fault> {
        // Binary digits are `Words`. A reader types them as a number, and an answer key shows them with no grouping.
        let (value, written) = match evaluate(figure, context)? {
            Value::Words(digits) if let Ok(value) = digits.parse() => (value, digits),
            Value::Words(words) => {
                let fault = Fault::new(format!("the answer is `{words}`, where a number is needed"));
                return Err(fault.help("offer words as `[!CHOICES]`, and give the right one's number"));
            }
            Value::Number(_) => whole(figure, context).map(|value| (value, context.strings().number(value)))?,
        };
        let written = format!("{written} {}", definition.unit);
        let Some(tolerance) = &definition.tolerance else {
            return Ok(Self {
                expected: Expected::Number(value),
                shown: html::escape(written.trim()),
                tasks: Vec::new(),
            });
        };
        let margin = margin(tolerance, value).map_err(|fault| context.at_key("problem.tolerance", fault))?;
        let shown = html::escape(&format!("{} (± {tolerance})", written.trim()));
        Ok(Self { expected: Expected::Estimate { value, margin }, shown, tasks: Vec::new() })
    }

    fn choice(figure: &str, count: usize, context: &Context) -> Result<Self, Fault> {
        let fix = "give the number of a choice: 1 for the first";
        let number = whole(figure, context).map_err(|fault| fault.help(fix))?;
        let Some((right, letter)) = (1..=count).zip('a'..).find(|(place, _)| *place as u128 == number) else {
            return Err(Fault::new(format!("there are {count} choices, and no choice {number}")).help(fix));
        };
        Ok(Self { expected: Expected::Choice { right, count }, shown: format!("({letter})"), tasks: Vec::new() })
    }

    fn formula(formula: &str, context: &mut Context) -> Result<Self, Fault> {
        let expected = formula_values(formula, context)?;
        let written = tex::formula(&figures::parse(formula)?, context)?;
        let shown = mathml(&written, MathDisplay::Inline).map_err(|fault| fault.diagnostic)?;
        Ok(Self { expected, shown, tasks: Vec::new() })
    }

    fn moves(moves: &Moves, context: &mut Context) -> Result<Self, Fault> {
        let text = |setting: &Option<String>| setting.as_deref().map(|typed| literal(typed, context)).transpose();
        let board = Board {
            discs: moves.discs.as_deref().map(|figure| as_size(whole(figure, context)?)).transpose()?,
            from: text(&moves.from)?,
            to: text(&moves.to)?,
            variant: text(&moves.variant)?,
            ..unaided_board()
        };
        let Setup { variant, start, goal, .. } = board.setup()?;
        let puzzle = Puzzle::new(variant, start, goal)?;
        let (minimum, shortest) = (puzzle.minimum(), moves.shortest);
        if !(1..=MAX_MOVES).contains(&minimum) {
            return Err(Fault::new(format!(
                "a problem takes from 1 to {MAX_MOVES} moves, and this one takes {minimum}"
            )));
        }
        let task = Task {
            variant: variant.name(),
            from: start.to_string(),
            to: goal.to_string(),
            minimum,
            shortest,
            // Whole rows with some to spare, so that their number does not give the minimum away.
            boxes: (minimum + SPARE_BOXES).next_multiple_of(BOXES_IN_A_ROW),
            board: board.html(context)?,
            picture: figures::start_and_goal(variant, start, goal, context)?,
        };
        let list = puzzle.solution().map(way).collect::<Vec<_>>().join(", ");
        let blanks = [("count", Fill::Number(minimum.into())), ("moves", Fill::Text(list))];
        let shown = html::escape(&context.strings().fill("problem.moves_answer", &blanks).unwrap_or_default());
        Ok(Self { expected: Expected::Moves { puzzle, shortest }, shown, tasks: vec![task] })
    }

    /// The single sheet's pair. `playground/web/problems/pairs.ts` puts the other pairs into this HTML.
    fn pair(level: Level, context: &mut Context) -> Result<Self, Fault> {
        let scrambles = exercise::versions(level)[0];
        let mut task = |scramble: Scramble| -> Result<Task, Fault> {
            let from = scramble.start.to_string();
            let board = Board { from: Some(from.clone()), ..unaided_board() };
            Ok(Task {
                variant: Variant::Classic.name(),
                from,
                to: board.setup()?.goal.to_string(),
                minimum: scramble.minimum(),
                shortest: true,
                boxes: scramble.boxes(),
                board: if level.is_reasoned() { String::new() } else { board.html(context)? },
                picture: format!("<figure class=\"pictures\">{}</figure>", scramble.diagram()),
            })
        };
        let tasks = vec![task(scrambles[0])?, task(scrambles[1])?];
        let answers =
            scrambles.map(|one| json!({ "stacks": one.stacks(), "working": one.working(), "moves": one.moves() }));
        let shown = context.render("problems/pair-answer", &json!({ "puzzles": answers }))?;
        Ok(Self { expected: Expected::of_pair(scrambles)?, shown, tasks })
    }
}

fn unaided_board() -> Board {
    Board { mode: Mode::Practice, help: Some(false), ..Board::default() }
}

/// `10%` of `value`, or `2`.
fn margin(tolerance: &str, value: u128) -> Result<Number, Fault> {
    let percentage = tolerance.strip_suffix('%');
    let amount = estimates(percentage.unwrap_or(tolerance)).into_iter().find(|amount| !amount.is_negative());
    let amount = amount.ok_or_else(|| {
        Fault::new(format!("`{tolerance}` is not a tolerance"))
            .help("write a share such as `10%`, or an amount such as `2`")
    })?;
    match percentage {
        Some(_) => Ok(amount.times(Number::from(100).reciprocal()?)?.times(value.into())?),
        None => Ok(amount),
    }
}

fn formula_values(formula: &str, context: &mut Context) -> Result<Expected, Fault> {
    if context.value("n").is_some() {
        return Err(Fault::new("`n` is the formula's own variable, so it cannot be one of the problem's values")
            .help("give that value another name"));
    }
    let expression = figures::parse(formula)?;
    let mut values = Vec::new();
    for n in FORMULA_SIZES {
        context.values.get_or_insert_default().push(("n".into(), Value::whole(n)));
        values.push(expression.evaluate(context));
        context.values.get_or_insert_default().pop();
    }
    let has_enough = values.iter().flatten().count() >= FEWEST_SIZES;
    values
        .into_iter()
        .map(|value| if has_enough { Ok(value.ok()) } else { value.map(Some) })
        .collect::<Result<_, _>>()
        .map(Expected::Formula)
}
