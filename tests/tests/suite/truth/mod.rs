//! What is shown and spoken is true.

mod endings;
mod equations;
mod heard;
mod seen;
mod wording;

use ahoy_core::lab::rules::{Problem, Sign};

/// A sum with its result, as it is drawn or spoken.
#[derive(Clone, Debug, PartialEq)]
struct Equation {
    terms: Vec<u8>,
    sign: Sign,
    value: u8,
}

impl Equation {
    fn of(problem: Problem) -> Self {
        Self { terms: problem.terms().into(), sign: problem.sign(), value: problem.value() }
    }

    /// It does its own arithmetic, from left to right. A lone number is no sum.
    fn is_true(&self) -> bool {
        let apply = |left: f64, right: f64| match self.sign {
            Sign::Plus => left + right,
            Sign::Minus => left - right,
            Sign::Times => left * right,
            Sign::Divide => left / right,
        };
        let value = self.terms.iter().map(|&term| f64::from(term)).reduce(apply);
        self.terms.len() > 1 && value == Some(self.value.into())
    }
}
