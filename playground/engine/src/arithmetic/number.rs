//! Fractions in lowest terms. A result that does not fit is an error, and is never rounded.

use std::fmt;

use super::ArithmeticError;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    /// Never set for zero.
    negative: bool,
    numerator: u128,
    denominator: u128,
}

impl Number {
    fn new(negative: bool, numerator: u128, denominator: u128) -> Number {
        let common = gcd(numerator, denominator);
        Number { negative: negative && numerator > 0, numerator: numerator / common, denominator: denominator / common }
    }

    /// `None` for a fraction or a negative number.
    pub fn whole(self) -> Option<u128> {
        (!self.negative && self.denominator == 1).then_some(self.numerator)
    }

    pub fn is_negative(self) -> bool {
        self.negative
    }

    pub fn negated(self) -> Number {
        Number::new(!self.negative, self.numerator, self.denominator)
    }

    pub fn floor(self) -> Number {
        let rounds_away = self.negative && self.denominator > 1;
        Number::new(self.negative, self.numerator / self.denominator + u128::from(rounds_away), 1)
    }

    pub fn ceil(self) -> Number {
        self.negated().floor().negated()
    }

    /// The nearest whole number. Halves round away from zero.
    pub fn round(self) -> Number {
        let rest = self.numerator % self.denominator;
        let rounds_away = rest >= self.denominator - rest;
        Number::new(self.negative, self.numerator / self.denominator + u128::from(rounds_away), 1)
    }

    pub fn plus(self, other: Number) -> Result<Number, ArithmeticError> {
        let denominator = product(self.denominator / gcd(self.denominator, other.denominator), other.denominator)?;
        let left = product(self.numerator, denominator / self.denominator)?;
        let right = product(other.numerator, denominator / other.denominator)?;
        if self.negative == other.negative {
            let sum = left.checked_add(right).ok_or(ArithmeticError::Overflow)?;
            return Ok(Number::new(self.negative, sum, denominator));
        }
        let negative = if left >= right { self.negative } else { other.negative };
        Ok(Number::new(negative, left.abs_diff(right), denominator))
    }

    pub fn times(self, other: Number) -> Result<Number, ArithmeticError> {
        // Cancel common factors first, so that the intermediate products overflow only if the result does.
        let left = Number::new(false, self.numerator, other.denominator);
        let right = Number::new(false, other.numerator, self.denominator);
        let numerator = product(left.numerator, right.numerator)?;
        let denominator = product(left.denominator, right.denominator)?;
        Ok(Number::new(self.negative != other.negative, numerator, denominator))
    }

    pub fn reciprocal(self) -> Result<Number, ArithmeticError> {
        if self.numerator == 0 {
            return Err(ArithmeticError::DivisionByZero);
        }
        Ok(Number::new(self.negative, self.denominator, self.numerator))
    }

    /// The remainder is never negative, as in number theory.
    pub fn remainder(self, divisor: Number) -> Result<Number, ArithmeticError> {
        if self.denominator > 1 || divisor.denominator > 1 {
            return Err(ArithmeticError::NotWhole);
        }
        let rest = self.numerator.checked_rem(divisor.numerator).ok_or(ArithmeticError::DivisionByZero)?;
        Ok(Number::from(if self.negative && rest > 0 { divisor.numerator - rest } else { rest }))
    }

    pub fn power(self, exponent: Number) -> Result<Number, ArithmeticError> {
        if exponent.denominator > 1 {
            return Err(ArithmeticError::NotWhole);
        }
        let base = if exponent.negative { self.reciprocal()? } else { self };
        // Clamping is safe: with an exponent this large, 0 and 1 are unchanged and any other base overflows.
        let times = u32::try_from(exponent.numerator).unwrap_or(u32::MAX);
        let raise = |number: u128| number.checked_pow(times).ok_or(ArithmeticError::Overflow);
        let negative = base.negative && exponent.numerator % 2 == 1;
        Ok(Number::new(negative, raise(base.numerator)?, raise(base.denominator)?))
    }
}

impl From<u128> for Number {
    fn from(whole: u128) -> Number {
        Number { negative: false, numerator: whole, denominator: 1 }
    }
}

/// `7`, `-7` or `7/2`.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.negative { "-" } else { "" }, self.numerator)?;
        if self.denominator > 1 { write!(f, "/{}", self.denominator) } else { Ok(()) }
    }
}

fn product(left: u128, right: u128) -> Result<u128, ArithmeticError> {
    left.checked_mul(right).ok_or(ArithmeticError::Overflow)
}

fn gcd(mut left: u128, mut right: u128) -> u128 {
    while right > 0 {
        (left, right) = (right, left % right);
    }
    left
}
