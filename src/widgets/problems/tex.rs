//! An author's `formula` as TeX, with a version's values in place of their names.

use hanoi_engine::arithmetic::{Expression, Operator};

use crate::widgets::figures::{Notation, inline, tex_number};
use crate::widgets::{Context, Fault};

/// An expression's precedence. It needs brackets if that is lower than its context requires.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Product,
    Power,
    Atom,
}

pub fn formula(expression: &Expression, context: &Context) -> Result<String, Fault> {
    let part = |part: &Expression, needed: Binding| -> Result<String, Fault> {
        let tex = formula(part, context)?;
        Ok(if binding(part) < needed { format!("\\left({tex}\\right)") } else { tex })
    };
    Ok(match expression {
        Expression::Number(number) => tex_number(*number, context),
        Expression::Name(name) if name == "n" => "n".into(),
        Expression::Name(name) => inline(name, Notation::Tex, context)?,
        Expression::Call(name, _) => {
            let fault = Fault::new(format!("a formula is one that a reader could type, so it cannot call `{name}`"));
            return Err(fault.help("write it out, as in `2^n - 1`, or work out a number under `let`"));
        }
        Expression::Negative(inner) => format!("-{}", part(inner, Binding::Product)?),
        Expression::Operation(left, operator, right) => match operator {
            Operator::Add => format!("{} + {}", part(left, Binding::Sum)?, part(right, Binding::Sum)?),
            Operator::Subtract => format!("{} - {}", part(left, Binding::Sum)?, part(right, Binding::Product)?),
            Operator::Multiply => format!("{} \\cdot {}", part(left, Binding::Product)?, part(right, Binding::Power)?),
            Operator::Remainder => format!("{} \\bmod {}", part(left, Binding::Product)?, part(right, Binding::Power)?),
            Operator::Divide => format!("\\frac{{{}}}{{{}}}", part(left, Binding::Sum)?, part(right, Binding::Sum)?),
            Operator::Power => format!("{}^{{{}}}", part(left, Binding::Atom)?, part(right, Binding::Sum)?),
        },
    })
}

fn binding(expression: &Expression) -> Binding {
    match expression {
        Expression::Negative(_) | Expression::Operation(_, Operator::Add | Operator::Subtract, _) => Binding::Sum,
        Expression::Operation(_, Operator::Multiply | Operator::Remainder, _) => Binding::Product,
        Expression::Operation(_, Operator::Power | Operator::Divide, _) => Binding::Power,
        _ => Binding::Atom,
    }
}
