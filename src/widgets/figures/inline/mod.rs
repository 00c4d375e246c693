//! One computed figure in a sentence: `` `= 2 * moves(n-1) + 1` ``.
//!
//! The engine does the arithmetic. A name or a call that returns text must be the whole expression.

pub(super) mod functions;

use hanoi_engine::arithmetic::{ArithmeticError, Expression, MAX_LENGTH, Number, Scope};

use crate::widgets::{Context, Fault, Value};

/// Where a figure is written.
#[derive(Clone, Copy)]
pub enum Notation {
    /// A sentence, in the page's language.
    Prose,
    Tex,
    /// A listing or a widget's settings, where numbers have no grouping.
    Plain,
}

/// The value of `figure`, as text.
pub fn inline(figure: &str, notation: Notation, context: &Context) -> Result<String, Fault> {
    let number = match (evaluate(figure, context)?, notation) {
        (Value::Words(words), Notation::Tex) => return Ok(format!("\\text{{{words}}}")),
        (Value::Words(words), _) => return Ok(words),
        (Value::Number(number), _) => as_whole(number, figure)?,
    };
    Ok(match notation {
        Notation::Prose => context.strings().number(number),
        Notation::Tex => tex_number(number, context),
        Notation::Plain => number.to_string(),
    })
}

/// In braces, so that it can be an exponent.
pub fn tex_number(number: u128, context: &Context) -> String {
    let written = context.strings().number(number);
    let mark = |letter: char| match letter {
        '0'..='9' | '.' => letter.to_string(),
        ',' => "{,}".to_owned(),
        _ => "\\,".to_owned(),
    };
    format!("{{{}}}", written.chars().map(mark).collect::<String>())
}

pub fn parse(figure: &str) -> Result<Expression, Fault> {
    Expression::parse(figure).map_err(|error| match error {
        ArithmeticError::TooLong => {
            Fault::new(format!("this figure is longer than the limit of {MAX_LENGTH} characters"))
        }
        ArithmeticError::Unexpected('.' | ',' | '0'..='9') => {
            not_a_figure(figure, error).help("write whole numbers with no grouping, as in `1023`, and `7/2` for 3.5")
        }
        _ => not_a_figure(figure, error),
    })
}

pub fn evaluate(figure: &str, context: &Context) -> Result<Value, Fault> {
    match parse(figure)? {
        Expression::Name(name) => named(&name, context),
        Expression::Call(name, arguments) => functions::call(&name, &arguments, context),
        arithmetic => arithmetic.evaluate(context).map(Value::Number),
    }
}

pub fn number(figure: &str, context: &Context) -> Result<Number, Fault> {
    as_number(evaluate(figure, context)?, figure)
}

pub fn whole(figure: &str, context: &Context) -> Result<u128, Fault> {
    as_whole(number(figure, context)?, figure)
}

impl Scope for Context<'_> {
    type Error = Fault;

    fn name(&self, name: &str) -> Result<Number, Fault> {
        as_number(named(name, self)?, name)
    }

    fn call(&self, name: &str, arguments: &[String]) -> Result<Number, Fault> {
        as_number(functions::call(name, arguments, self)?, &format!("{name}({})", arguments.join(", ")))
    }
}

impl From<ArithmeticError> for Fault {
    fn from(error: ArithmeticError) -> Self {
        Self::new(format!("this figure has no value: {error}"))
    }
}

fn named(name: &str, context: &Context) -> Result<Value, Fault> {
    let size = context.page.discs.filter(|_| name == "n").map(Value::whole);
    context.value(name).cloned().or(size).ok_or_else(|| match (&context.values, name) {
        (Some(_), "x") => Fault::new("this problem has no value `x`").help("to multiply, write `*`"),
        (Some(values), _) => {
            let names = values.iter().map(|(name, _)| name.as_str());
            let fix = "give it under `vary` or `let`, above where it is used";
            Fault::new(format!("this problem has no value `{name}`")).suggest(name, names, fix)
        }
        (None, "n") => {
            Fault::new("this page has no `n`").help("write a number, or make a series of pages with `discs: 3-15`")
        }
        (None, _) => Fault::new(format!("`{name}` is not a figure")).help(WRITE_A_CALL),
    })
}

const WRITE_A_CALL: &str = "write a call such as `= moves(10)`; to show this as code, put two backticks on each side";

fn not_a_figure(figure: &str, cause: ArithmeticError) -> Fault {
    Fault::new(format!("`{}` is not a figure: {cause}", figure.trim())).help(WRITE_A_CALL)
}

fn as_number(value: Value, figure: &str) -> Result<Number, Fault> {
    match value {
        Value::Number(number) => Ok(number),
        Value::Words(_) => Err(Fault::new(format!("`{}` gives words, where a number is needed", figure.trim()))),
    }
}

fn as_whole(number: Number, figure: &str) -> Result<u128, Fault> {
    let figure = figure.trim();
    match number.whole() {
        Some(whole) => Ok(whole),
        None if number.is_negative() => Err(Fault::new(format!("`{figure}` is below zero: it is {number}"))),
        None => Err(Fault::new(format!("`{figure}` is {number}, which is not a whole number"))
            .help("division is exact; put `floor`, `ceil` or `round` around it")),
    }
}
