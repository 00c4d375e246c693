//! Parses text into an [`Expression`]. It accepts both keyboard symbols (`*`, `^`) and textbook ones (`×`, `²`).

use super::{ArithmeticError, Expression, MAX_LENGTH, Operator};

type Parsed = Result<Expression, ArithmeticError>;

impl Expression {
    /// Powers bind tightest and are right-associative. A product may omit its sign, as in `2n` and `n(n + 1)`.
    pub fn parse(text: &str) -> Parsed {
        if text.chars().nth(MAX_LENGTH).is_some() {
            return Err(ArithmeticError::TooLong);
        }
        let mut parser = Parser { letters: keyboard_signs(text), at: 0 };
        let expression = parser.sum()?;
        parser.peek().map_or(Ok(expression), |extra| Err(ArithmeticError::Unexpected(extra)))
    }
}

/// Rewrites textbook symbols as keyboard ones: `2ⁿ⁻¹ × [3]` becomes `2^(n-1) * (3)`.
fn keyboard_signs(text: &str) -> Vec<char> {
    let mut letters = Vec::new();
    let mut raised = false;
    for letter in text.chars().chain([' ']) {
        let lowered = lowered(letter);
        match (raised, lowered.is_some()) {
            (false, true) => letters.extend(['^', '(']),
            (true, false) => letters.push(')'),
            _ => {}
        }
        raised = lowered.is_some();
        match lowered.unwrap_or(letter) {
            '*' if letters.last() == Some(&'*') => {
                letters.pop();
                letters.push('^');
            }
            '−' | '–' | '—' => letters.push('-'),
            '×' | '·' | '⋅' | '∙' | '•' => letters.push('*'),
            '÷' => letters.push('/'),
            'ˆ' => letters.push('^'),
            '[' | '{' => letters.push('('),
            ']' | '}' => letters.push(')'),
            other => letters.push(other),
        }
    }
    letters
}

fn lowered(letter: char) -> Option<char> {
    let mut pairs = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁺⁻⁽⁾".chars().zip("0123456789n+-()".chars());
    pairs.find(|(raised, _)| *raised == letter).map(|(_, plain)| plain)
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphabetic() || letter == '_'
}

fn operation(left: Expression, operator: Operator, right: Expression) -> Expression {
    Expression::Operation(Box::new(left), operator, Box::new(right))
}

struct Parser {
    letters: Vec<char>,
    at: usize,
}

impl Parser {
    fn sum(&mut self) -> Parsed {
        let mut left = self.product()?;
        loop {
            let operator = match self.peek() {
                Some('+') => Operator::Add,
                Some('-') => Operator::Subtract,
                _ => return Ok(left),
            };
            self.at += 1;
            left = operation(left, operator, self.product()?);
        }
    }

    fn product(&mut self) -> Parsed {
        let mut left = self.signed()?;
        loop {
            let (operator, width) = match self.peek() {
                Some('*') => (Operator::Multiply, 1),
                Some('/') => (Operator::Divide, 1),
                Some('%') => (Operator::Remainder, 1),
                Some(next) if next == '(' || is_in_name(next) => (Operator::Multiply, 0),
                // `n2^n` is a product, but `1 000` is not.
                Some('0'..='9') if !self.follows_digit() => (Operator::Multiply, 0),
                _ => return Ok(left),
            };
            self.at += width;
            left = operation(left, operator, self.signed()?);
        }
    }

    fn signed(&mut self) -> Parsed {
        if self.take('-') {
            return Ok(Expression::Negative(Box::new(self.signed()?)));
        }
        let base = self.atom()?;
        if self.take('^') { Ok(operation(base, Operator::Power, self.signed()?)) } else { Ok(base) }
    }

    fn atom(&mut self) -> Parsed {
        match self.peek() {
            Some('(') => {
                self.at += 1;
                let inner = self.sum()?;
                if self.take(')') {
                    return Ok(inner);
                }
                Err(self.peek().map_or(ArithmeticError::Unclosed, ArithmeticError::Unexpected))
            }
            Some('0'..='9') => {
                let digits = self.run(|letter| letter.is_ascii_digit());
                digits.parse().map(Expression::Number).map_err(|_| ArithmeticError::Overflow)
            }
            Some(first) if is_in_name(first) => {
                let name = self.run(is_in_name);
                let is_call = name.chars().count() > 1 && self.take('(');
                Ok(if is_call { Expression::Call(name, self.arguments()?) } else { Expression::Name(name) })
            }
            None | Some(')' | '+' | '*' | '/' | '%' | '^') => Err(ArithmeticError::MissingNumber),
            Some(other) => Err(ArithmeticError::Unexpected(other)),
        }
    }

    /// Reads a call's comma-separated arguments as text, up to its closing bracket.
    fn arguments(&mut self) -> Result<Vec<String>, ArithmeticError> {
        let mut arguments = Vec::new();
        let mut current = String::new();
        let mut depth = 0;
        while let Some(&letter) = self.letters.get(self.at) {
            self.at += 1;
            if depth == 0 && matches!(letter, ',' | ')') {
                arguments.push(std::mem::take(&mut current).trim().to_owned());
                if letter == ')' {
                    return Ok(arguments);
                }
            } else {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                current.push(letter);
            }
        }
        Err(ArithmeticError::Unclosed)
    }

    /// Skips white space, and returns the next character without consuming it.
    fn peek(&mut self) -> Option<char> {
        self.run(char::is_whitespace);
        self.letters.get(self.at).copied()
    }

    fn take(&mut self, wanted: char) -> bool {
        let found = self.peek() == Some(wanted);
        self.at += usize::from(found);
        found
    }

    fn run(&mut self, belongs: fn(char) -> bool) -> String {
        let text: String = self.letters.iter().skip(self.at).take_while(|letter| belongs(**letter)).collect();
        self.at += text.chars().count();
        text
    }

    fn follows_digit(&self) -> bool {
        let before = self.letters.iter().take(self.at).rfind(|letter| !letter.is_whitespace());
        before.is_some_and(char::is_ascii_digit)
    }
}
