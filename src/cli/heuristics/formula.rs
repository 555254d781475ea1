//! A heuristic as a formula. `mathexpr` parses it and does the arithmetic, all in `f64`.

use crate::text::{excerpt, listed};
use mathexpr::{BinOp, BuiltinFn, Expr, ParseError};

/// The parser recurses, and this keeps it within the stack.
const MAX_LENGTH: usize = 300;

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(super) enum FormulaError {
    #[error("a formula has at most {MAX_LENGTH} characters")]
    TooLong,

    #[error("it is not a formula from {rest:?} on; the signs are + - * / % ^ and brackets")]
    Syntax { rest: String },

    #[error("it has {opening} of ( but {closing} of )")]
    Brackets { opening: usize, closing: usize },

    #[error("it is not a formula of names, numbers, brackets and the signs + - * / % ^")]
    Malformed,

    #[error("-a^b can be read in two ways; write -(a^b) or (-a)^b")]
    NegatedPower,

    #[error("there is no {name:?}; this puzzle offers {known}")]
    UnknownName { name: String, known: String },

    #[error("there is no function {name:?}; try ceil, floor, abs, sqrt, min or max")]
    UnknownFunction { name: String },

    #[error("{name} takes {}", crate::text::counted(arity, "argument"))]
    Arity { name: String, arity: usize },

    #[error("the formula is undefined there")]
    Undefined,

    #[error("the formula is negative there: {0}")]
    Negative(f64),
}

#[derive(Debug, Clone)]
pub(super) struct Formula(Expr);

/// A formula whose names stand for figures of a state.
///
/// The crate's own evaluator will not do, as its `min` and `max` take only two arguments, and hide
/// one that is undefined.
pub(super) enum Term {
    Number(f64),
    /// By its place among the formula's inputs.
    Input(usize),
    Operation(BinOp, Box<[Self; 2]>),
    Call(BuiltinFn, Vec<Self>),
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
        // The parser forgets brackets, and so could not tell (-2)^2 from -2^2.
        let text =
            Vec::from_iter(text.split('(').map(str::trim_start)).join("(").replace("(-", "(0-");
        mathexpr::parse(&text).map(Self).map_err(|error| match error {
            ParseError::UnexpectedTrailingInput(rest) => {
                FormulaError::Syntax { rest: excerpt(rest.trim()) }
            }
            ParseError::InvalidSyntax(_) => FormulaError::Malformed,
        })
    }

    /// The formula, and those of the `known` names that it reads.
    pub fn bind(&self, known: &[&str]) -> Result<(Term, Vec<String>), FormulaError> {
        let mut inputs = Vec::new();
        let term = bind(&self.0, &mut inputs)?;
        match inputs.iter().find(|name| !known.contains(&name.as_str())) {
            Some(name) => {
                Err(FormulaError::UnknownName { name: excerpt(name), known: listed(known.iter()) })
            }
            None => Ok((term, inputs)),
        }
    }
}

fn bind(expression: &Expr, inputs: &mut Vec<String>) -> Result<Term, FormulaError> {
    let mut input = |name: &str| {
        inputs.push(name.to_owned());
        Term::Input(inputs.len() - 1)
    };
    Ok(match expression {
        Expr::Number(number) => Term::Number(*number),
        Expr::Variable(name) => input(name),
        Expr::CurrentValue => input("_"),
        Expr::UnaryMinus(operand) => {
            Term::Operation(BinOp::Sub, Box::new([Term::Number(0.0), bind(operand, inputs)?]))
        }
        // The parser reads it as a spreadsheet does, and not as a textbook would.
        Expr::BinaryOp { op: BinOp::Pow, left, .. } if matches!(**left, Expr::UnaryMinus(_)) => {
            return Err(FormulaError::NegatedPower);
        }
        Expr::BinaryOp { op, left, right } => {
            Term::Operation(*op, Box::new([bind(left, inputs)?, bind(right, inputs)?]))
        }
        Expr::FunctionCall { name, args } => {
            let arguments = args.iter().map(|argument| bind(argument, inputs));
            call(name, arguments.collect::<Result<_, _>>()?)?
        }
    })
}

fn call(name: &str, mut arguments: Vec<Term>) -> Result<Term, FormulaError> {
    let (function, arity) = BuiltinFn::from_name(&name.to_lowercase())
        .ok_or_else(|| FormulaError::UnknownFunction { name: excerpt(name) })?;
    while matches!(function, BuiltinFn::Min | BuiltinFn::Max) && arguments.len() > 2 {
        let last_two = arguments.split_off(arguments.len() - 2);
        arguments.push(Term::Call(function, last_two));
    }
    match arguments.len() == arity {
        true => Ok(Term::Call(function, arguments)),
        false => Err(FormulaError::Arity { name: name.to_owned(), arity }),
    }
}

impl Term {
    pub fn estimate(&self, input: &dyn Fn(usize) -> f64) -> Result<f64, FormulaError> {
        match self.value(input).ok_or(FormulaError::Undefined)? {
            value if value < 0.0 => Err(FormulaError::Negative(value)),
            value => Ok(value),
        }
    }

    /// Infinity marks a dead end, so it may come from a heuristic but never from an overflow.
    fn value(&self, input: &dyn Fn(usize) -> f64) -> Option<f64> {
        let (value, may_be_infinite) = match self {
            Self::Number(number) => (*number, false),
            Self::Input(at) => (input(*at), true),
            Self::Operation(operator, operands) => {
                let (left, right) = (operands[0].value(input)?, operands[1].value(input)?);
                (operator.eval(left, right).ok()?, left.is_infinite() || right.is_infinite())
            }
            Self::Call(function, arguments) => {
                let values = arguments.iter().map(|argument| argument.value(input));
                let values = values.collect::<Option<Vec<_>>>()?;
                (function.eval(&values).ok()?, values.iter().any(|value| value.is_infinite()))
            }
        };
        (value.is_finite() || value.is_infinite() && may_be_infinite).then_some(value)
    }
}
