//! A heuristic as a formula, which is worked out in `f64`.

use crate::text::{excerpt, listed};

/// The parser recurses, and this keeps it within the stack.
const MAX_LENGTH: usize = 300;

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

const FUNCTIONS: [(&str, Unary); 10] = [
    ("ceil", f64::ceil),
    ("floor", f64::floor),
    ("round", f64::round),
    ("trunc", f64::trunc),
    ("abs", f64::abs),
    ("sqrt", f64::sqrt),
    ("exp", f64::exp),
    ("ln", f64::ln),
    ("log2", f64::log2),
    ("log10", f64::log10),
];

/// The signs that join from left to right, those that bind least first.
const SIGNS: [&[(char, Binary)]; 2] = [
    &[('+', |a, b| a + b), ('-', |a, b| a - b)],
    &[
        ('*', |a, b| a * b),
        ('/', |a, b| if b == 0.0 { f64::NAN } else { a / b }),
        ('%', |a, b| a % b),
    ],
];

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(super) enum FormulaError {
    #[error("a formula has at most {MAX_LENGTH} characters")]
    TooLong,

    #[error("it is not a formula from {rest:?} on; the signs are + - * / % ^ and brackets")]
    Syntax { rest: String },

    #[error("it ends where a number or a name should follow")]
    Unfinished,

    #[error("it has {opening} of ( but {closing} of )")]
    Brackets { opening: usize, closing: usize },

    #[error("-a^b can be read in two ways; write -(a^b) or (-a)^b")]
    NegatedPower,

    #[error("there is no {name:?}; this puzzle offers {known}")]
    UnknownName { name: String, known: String },

    #[error("there is no function {name:?}; try ceil, floor, abs, sqrt, min or max")]
    UnknownFunction { name: String },

    #[error("{name} takes {arguments}")]
    Arity { name: String, arguments: &'static str },

    #[error("the formula is undefined there")]
    Undefined,

    #[error("the formula is negative there: {0}")]
    Negative(f64),
}

#[derive(Debug, Clone)]
pub(super) struct Formula {
    term: Term,
    /// The names that it reads.
    inputs: Vec<String>,
}

#[derive(Debug, Clone)]
enum Term {
    Number(f64),
    /// By its place among the formula's inputs.
    Input(usize),
    Call(Unary, Box<Self>),
    Operation(Binary, Box<[Self; 2]>),
}

impl Formula {
    pub fn parse(text: &str) -> Result<Self, FormulaError> {
        if text.chars().count() > MAX_LENGTH {
            return Err(FormulaError::TooLong);
        }
        let [opening, closing] = ['(', ')'].map(|bracket| text.matches(bracket).count());
        if opening != closing {
            return Err(FormulaError::Brackets { opening, closing });
        }
        // As Python and as a slide would have them.
        let text = text.replace("**", "^").replace('−', "-").replace('×', "*").replace('÷', "/");
        let mut parser = Parser { rest: text.trim(), inputs: Vec::new() };
        let term = parser.chain(0)?;
        if parser.rest.is_empty() {
            Ok(Self { term, inputs: parser.inputs })
        } else {
            Err(parser.error())
        }
    }

    /// The names that it reads, which must all be `known`.
    pub fn inputs(&self, known: &[&str]) -> Result<Vec<String>, FormulaError> {
        match self.inputs.iter().find(|name| !known.contains(&name.as_str())) {
            Some(name) => {
                Err(FormulaError::UnknownName { name: excerpt(name), known: listed(known.iter()) })
            }
            None => Ok(self.inputs.clone()),
        }
    }

    pub fn estimate(&self, input: &dyn Fn(usize) -> f64) -> Result<f64, FormulaError> {
        match self.term.value(input).ok_or(FormulaError::Undefined)? {
            value if value < 0.0 => Err(FormulaError::Negative(value)),
            value => Ok(value),
        }
    }
}

impl Term {
    /// Infinity marks a dead end, so it may come from a heuristic but never from an overflow.
    fn value(&self, input: &dyn Fn(usize) -> f64) -> Option<f64> {
        let (value, may_be_infinite) = match self {
            Self::Number(number) => (*number, false),
            Self::Input(at) => (input(*at), true),
            Self::Call(function, argument) => {
                let argument = argument.value(input)?;
                (function(argument), argument.is_infinite())
            }
            Self::Operation(operator, operands) => {
                let (left, right) = (operands[0].value(input)?, operands[1].value(input)?);
                (operator(left, right), left.is_infinite() || right.is_infinite())
            }
        };
        (value.is_finite() || value.is_infinite() && may_be_infinite).then_some(value)
    }
}

struct Parser<'a> {
    /// It never begins with a space.
    rest: &'a str,
    inputs: Vec<String>,
}

impl<'a> Parser<'a> {
    /// Terms joined by the signs at this place in `SIGNS`.
    fn chain(&mut self, level: usize) -> Result<Term, FormulaError> {
        let Some(signs) = SIGNS.get(level) else { return self.power() };
        let mut term = self.chain(level + 1)?;
        while let Some(&(_, operator)) = signs.iter().find(|(sign, _)| self.eat(*sign)) {
            term = Term::Operation(operator, Box::new([term, self.chain(level + 1)?]));
        }
        Ok(term)
    }

    fn power(&mut self) -> Result<Term, FormulaError> {
        let (is_negated, base) = (self.eat('-'), self.atom()?);
        match (is_negated, self.eat('^')) {
            // A spreadsheet negates first, and a textbook last.
            (true, true) => Err(FormulaError::NegatedPower),
            (true, false) => Ok(Term::Call(|value| -value, Box::new(base))),
            (false, true) => Ok(Term::Operation(f64::powf, Box::new([base, self.power()?]))),
            (false, false) => Ok(base),
        }
    }

    fn atom(&mut self) -> Result<Term, FormulaError> {
        if self.eat('(') {
            let term = self.chain(0)?;
            return if self.eat(')') { Ok(term) } else { Err(self.error()) };
        } else if self.rest.starts_with(|it: char| it.is_ascii_digit() || it == '.') {
            let number = |end| Some((end, self.rest.get(..end)?.parse().ok()?));
            let (end, number) = (1..=self.rest.len()).rev().find_map(number).ok_or(self.error())?;
            self.take(end);
            return Ok(Term::Number(number));
        }
        let end = self.rest.find(|it: char| !it.is_alphanumeric() && it != '_');
        match self.take(end.unwrap_or(self.rest.len())) {
            "" => Err(self.error()),
            name if self.eat('(') => self.call(name),
            name => {
                self.inputs.push(name.to_owned());
                Ok(Term::Input(self.inputs.len() - 1))
            }
        }
    }

    fn call(&mut self, name: &str) -> Result<Term, FormulaError> {
        let (first, mut others) = (self.chain(0)?, Vec::new());
        while self.eat(',') {
            others.push(self.chain(0)?);
        }
        if !self.eat(')') {
            return Err(self.error());
        }
        let name = name.to_lowercase();
        let operator: Binary = match (name.as_str(), FUNCTIONS.iter().find(|it| it.0 == name)) {
            (_, Some(&(_, function))) if others.is_empty() => {
                return Ok(Term::Call(function, Box::new(first)));
            }
            (_, Some(_)) => return Err(FormulaError::Arity { name, arguments: "1 argument" }),
            ("min", _) => f64::min,
            ("max", _) => f64::max,
            ("pow", _) if others.len() == 1 => f64::powf,
            ("pow", _) => return Err(FormulaError::Arity { name, arguments: "2 arguments" }),
            _ => return Err(FormulaError::UnknownFunction { name: excerpt(&name) }),
        };
        Ok(others
            .into_iter()
            .fold(first, |term, next| Term::Operation(operator, Box::new([term, next]))))
    }

    fn eat(&mut self, sign: char) -> bool {
        self.rest.starts_with(sign) && !self.take(1).is_empty()
    }

    fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest.trim_start();
        taken
    }

    fn error(&self) -> FormulaError {
        match self.rest {
            "" => FormulaError::Unfinished,
            rest => FormulaError::Syntax { rest: excerpt(rest) },
        }
    }
}
