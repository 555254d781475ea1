//! A heuristic as a formula. `mathexpr` parses it and does the arithmetic, all in `f64`.

use crate::model::{Cost, Moves};
use crate::study::Lineup;
use crate::study::lineup::{Heuristic, Variable};
use crate::text::{excerpt, listed};
use mathexpr::{BinOp, BuiltinFn, Expr, ParseError};
use std::rc::Rc;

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

    #[error("-a^b can be read in two ways; write -(a^b) or (0-a)^b")]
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
pub(super) enum Term<'p, S> {
    Number(f64),
    Variable(Variable<'p, S>),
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
        mathexpr::parse(&text).map(Self).map_err(|error| match error {
            ParseError::UnexpectedTrailingInput(rest) => {
                FormulaError::Syntax { rest: excerpt(rest.trim()) }
            }
            ParseError::InvalidSyntax(_) => FormulaError::Malformed,
        })
    }

    /// A name is one of the line-up's variables or, failing that, one of its heuristics.
    pub fn bind<'p, P: Moves>(
        &self,
        lineup: &Lineup<'p, P>,
    ) -> Result<Term<'p, P::State>, FormulaError> {
        bind(&self.0, lineup)
    }

    /// The heuristics that it names, which must be built before it is worked out.
    pub fn needs<'p, P: Moves>(&self, lineup: &Lineup<'p, P>) -> Vec<Rc<Heuristic<'p, P>>> {
        let is_named = |heuristic: &&Rc<Heuristic<'p, P>>| mentions(&self.0, &heuristic.name);
        lineup.heuristics().iter().filter(is_named).cloned().collect()
    }
}

fn mentions(expression: &Expr, name: &str) -> bool {
    match expression {
        Expr::Variable(other) => other == name,
        Expr::Number(_) | Expr::CurrentValue => false,
        Expr::UnaryMinus(operand) => mentions(operand, name),
        Expr::BinaryOp { left, right, .. } => mentions(left, name) || mentions(right, name),
        Expr::FunctionCall { args, .. } => args.iter().any(|argument| mentions(argument, name)),
    }
}

fn bind<'p, P: Moves>(
    expression: &Expr,
    lineup: &Lineup<'p, P>,
) -> Result<Term<'p, P::State>, FormulaError> {
    Ok(match expression {
        Expr::Number(number) => Term::Number(*number),
        Expr::Variable(name) => Term::Variable(variable(name, lineup)?),
        Expr::CurrentValue => Term::Variable(variable("_", lineup)?),
        Expr::UnaryMinus(operand) => {
            Term::Operation(BinOp::Sub, Box::new([Term::Number(0.0), bind(operand, lineup)?]))
        }
        // The parser reads it as a spreadsheet does, and not as a textbook would.
        Expr::BinaryOp { op: BinOp::Pow, left, .. } if matches!(**left, Expr::UnaryMinus(_)) => {
            return Err(FormulaError::NegatedPower);
        }
        Expr::BinaryOp { op, left, right } => {
            Term::Operation(*op, Box::new([bind(left, lineup)?, bind(right, lineup)?]))
        }
        Expr::FunctionCall { name, args } => {
            let arguments = args.iter().map(|argument| bind(argument, lineup));
            call(name, arguments.collect::<Result<_, _>>()?)?
        }
    })
}

fn variable<'p, P: Moves>(
    name: &str,
    lineup: &Lineup<'p, P>,
) -> Result<Variable<'p, P::State>, FormulaError> {
    if let Some((_, value)) = lineup.variables().iter().find(|(other, _)| *other == name) {
        return Ok(value.clone());
    }
    let Ok(heuristic) = lineup.named(name) else {
        let heuristics = lineup.heuristics().iter().map(|heuristic| heuristic.name.as_str());
        let known =
            Vec::from_iter(lineup.variables().iter().map(|(name, _)| *name).chain(heuristics));
        return Err(FormulaError::UnknownName { name: excerpt(name), known: listed(known.iter()) });
    };
    let heuristic = heuristic.clone();
    let value = |cost: P::Cost| if cost < P::Cost::MAX { cost.to_f64() } else { f64::INFINITY };
    Ok(Rc::new(move |state| heuristic.estimate(state).map_or(f64::NAN, value)))
}

fn call<'p, S>(name: &str, mut arguments: Vec<Term<'p, S>>) -> Result<Term<'p, S>, FormulaError> {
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

impl<S> Term<'_, S> {
    pub fn estimate(&self, state: &S) -> Result<f64, FormulaError> {
        match self.value(state).ok_or(FormulaError::Undefined)? {
            value if value < 0.0 => Err(FormulaError::Negative(value)),
            value => Ok(value),
        }
    }

    /// Infinity marks a dead end, so it may come from a heuristic but never from an overflow.
    fn value(&self, state: &S) -> Option<f64> {
        let (value, may_be_infinite) = match self {
            Self::Number(number) => (*number, false),
            Self::Variable(value) => (value(state), true),
            Self::Operation(operator, operands) => {
                let (left, right) = (operands[0].value(state)?, operands[1].value(state)?);
                (operator.eval(left, right).ok()?, left.is_infinite() || right.is_infinite())
            }
            Self::Call(function, arguments) => {
                let values = arguments.iter().map(|argument| argument.value(state));
                let values = values.collect::<Option<Vec<_>>>()?;
                (function.eval(&values).ok()?, values.iter().any(|value| value.is_infinite()))
            }
        };
        (value.is_finite() || value.is_infinite() && may_be_infinite).then_some(value)
    }
}
