//! Heuristics that the user gives, which unlike a puzzle's own may fail for a state.

use super::Lineup;
use super::heuristic::{Built, Heuristic};
use super::parts::Variable;
use crate::study::catalog::HeuristicEntry;
use crate::study::error::StudyError;
use crate::{Cost, Limits, Moves};
use std::rc::Rc;

/// A heuristic that knows a state only by its name and by some of its figures.
pub(crate) struct UsersHeuristic<'p> {
    pub name: &'static str,
    /// The variables and heuristics that it reads. The line-up must have each.
    pub inputs: Vec<String>,
    pub estimate: Box<Estimate<'p>>,
}

/// Given a state's name and the value of each input, it gives a number from 0 to infinity, or why
/// there is none.
type Estimate<'p> = dyn Fn(&dyn Fn() -> String, &dyn Fn(usize) -> f64) -> Result<f64, String> + 'p;

impl<'p, P: Moves> Lineup<'p, P> {
    /// Adds a heuristic, and makes it the default.
    ///
    /// A search cannot be told of a failure. So from then on every state is a dead end, which soon
    /// ends the search, and `check_estimates` has the error.
    pub(crate) fn users_heuristic(mut self, heuristic: UsersHeuristic<'p>) -> Self {
        let UsersHeuristic { name, inputs, estimate } = heuristic;
        let needs = Vec::from_iter(inputs.iter().filter_map(|name| self.estimator(name).cloned()));
        let inputs = Vec::from_iter(inputs.iter().filter_map(|name| self.input(name)));
        let (name_state, failure) =
            (self.name_state.clone(), self.failure.get_or_insert_default().clone());

        let estimate = Rc::new(move |state: &P::State| {
            if failure.get().is_some() {
                return P::Cost::MAX;
            }
            let cause = match estimate(&|| name_state(state), &|at| inputs[at](state)) {
                // As the greatest cost it would pass for a dead end.
                Ok(value) if value.is_finite() && P::Cost::floor_of(value) >= P::Cost::MAX => {
                    format!("{value} is more than this puzzle's costs can hold")
                }
                Ok(value) => return P::Cost::floor_of(value.abs()),
                Err(cause) => cause,
            };
            let state = crate::text::clip(&name_state(state), 200);
            failure.get_or_init(|| StudyError::NoEstimate { state, cause });
            P::Cost::MAX
        });
        let build = move |limits: &Limits<P::Cost>| {
            let (watch, mut bytes) = (limits.watch(), 0);
            for need in &needs {
                bytes += need.built(&watch.left(bytes))?.bytes;
            }
            Ok(Built { estimate: estimate.clone(), shared: None, bytes })
        };
        let entry = HeuristicEntry {
            name: name.to_owned(),
            is_admissible: false,
            is_shared: false,
            is_users: true,
        };
        self.with(entry, Heuristic::new(Box::new(build)))
    }

    /// A variable or, failing that, a heuristic.
    fn input(&self, name: &str) -> Option<Variable<'p, P::State>> {
        if let Some((_, value)) = self.variables.iter().rfind(|(other, _)| *other == name) {
            return Some(value.clone());
        }
        let heuristic = self.estimator(name)?.clone();
        let value = |cost: P::Cost| if cost < P::Cost::MAX { cost.to_f64() } else { f64::INFINITY };
        Some(Rc::new(move |state| heuristic.estimate(state).map_or(f64::NAN, value)))
    }
}
