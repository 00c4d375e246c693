//! Exact arithmetic, for the figures that authors write and the formulas that readers type.
//!
//! ```
//! use hanoi_engine::arithmetic::Expression;
//!
//! let formula = Expression::parse("2·2^(n-1) − 1")?;
//! assert_eq!(formula.at(10)?.whole(), Some(1023));
//! # Ok::<(), hanoi_engine::arithmetic::ArithmeticError>(())
//! ```

mod number;
mod parse;

use std::error::Error;
use std::fmt;

pub use number::Number;

/// The maximum length of an expression, in characters. This also limits nesting depth.
pub const MAX_LENGTH: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(u128),
    Name(String),
    /// A function and its arguments as they were typed, since an argument may be a position or a variant.
    Call(String, Vec<String>),
    Negative(Box<Expression>),
    Operation(Box<Expression>, Operator, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArithmeticError {
    TooLong,
    MissingNumber,
    Unclosed,
    Unexpected(char),
    UnknownName,
    Overflow,
    DivisionByZero,
    /// An exponent, or an operand of `%`, is a fraction.
    NotWhole,
}

/// Supplies the values of names and function calls.
pub trait Scope {
    type Error: From<ArithmeticError>;

    fn name(&self, name: &str) -> Result<Number, Self::Error>;
    fn call(&self, name: &str, arguments: &[String]) -> Result<Number, Self::Error>;
}

impl Expression {
    pub fn evaluate<S: Scope>(&self, scope: &S) -> Result<Number, S::Error> {
        match self {
            Self::Number(number) => Ok(Number::from(*number)),
            Self::Name(name) => scope.name(name),
            Self::Call(name, arguments) => scope.call(name, arguments),
            Self::Negative(inner) => Ok(inner.evaluate(scope)?.negated()),
            Self::Operation(left, operator, right) => {
                Ok(operator.apply(left.evaluate(scope)?, right.evaluate(scope)?)?)
            }
        }
    }

    /// The value of a formula whose only name is `n`.
    pub fn at(&self, n: u32) -> Result<Number, ArithmeticError> {
        self.evaluate(&OnlyN(n))
    }

    /// Whether the expression has no function calls, and no names other than `n`.
    pub fn is_in_n(&self) -> bool {
        match self {
            Self::Number(_) => true,
            Self::Name(name) => name == "n",
            Self::Call(..) => false,
            Self::Negative(inner) => inner.is_in_n(),
            Self::Operation(left, _, right) => left.is_in_n() && right.is_in_n(),
        }
    }
}

impl Operator {
    fn apply(self, left: Number, right: Number) -> Result<Number, ArithmeticError> {
        match self {
            Self::Add => left.plus(right),
            Self::Subtract => left.plus(right.negated()),
            Self::Multiply => left.times(right),
            Self::Divide => left.times(right.reciprocal()?),
            Self::Remainder => left.remainder(right),
            Self::Power => left.power(right),
        }
    }
}

struct OnlyN(u32);

impl Scope for OnlyN {
    type Error = ArithmeticError;

    fn name(&self, name: &str) -> Result<Number, ArithmeticError> {
        if name == "n" { Ok(Number::from(u128::from(self.0))) } else { Err(ArithmeticError::UnknownName) }
    }

    fn call(&self, _: &str, _: &[String]) -> Result<Number, ArithmeticError> {
        Err(ArithmeticError::UnknownName)
    }
}

impl fmt::Display for ArithmeticError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLong => write!(f, "it is longer than the limit of {MAX_LENGTH} characters"),
            Self::MissingNumber => f.write_str("a number is missing"),
            Self::Unclosed => f.write_str("a bracket is never closed"),
            Self::Unexpected(found) => write!(f, "`{}` does not belong here", found.escape_debug()),
            Self::UnknownName => f.write_str("its only name can be `n`"),
            Self::Overflow => f.write_str("a number is too large; the limit is 2^128 - 1"),
            Self::DivisionByZero => f.write_str("it divides by zero"),
            Self::NotWhole => f.write_str("exponents and remainders take whole numbers"),
        }
    }
}

impl Error for ArithmeticError {}
