//! The value of a computed figure.

use hanoi_engine::arithmetic::Number;

/// The values of one version of a problem, by name.
pub type Values = Vec<(String, Value)>;

/// The value of a figure, or of a problem's variable.
#[derive(Clone, PartialEq)]
pub enum Value {
    Number(Number),
    /// Text. It may be a position, a peg or a variant, which is parsed where it is used.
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
