//! The value of a computed figure.

use hanoi_engine::arithmetic::Number;

/// The values of one version of a problem, by name.
pub type Values = Vec<(String, Value)>;

/// What a figure, or one of a problem's names, stands for.
#[derive(Clone, PartialEq)]
pub enum Value {
    Number(Number),
    /// Also a position, a peg or a variant, which are read where they are needed.
    Words(String),
}

impl Value {
    pub fn whole(number: impl Into<u128>) -> Self {
        Self::Number(number.into().into())
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Words(words) => words.fmt(f),
        }
    }
}
