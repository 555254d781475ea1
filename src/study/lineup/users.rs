//! Heuristics that the user gives, which unlike a puzzle's own may fail for a state, and may have
//! fractions that its costs cannot hold.

use super::Lineup;
use super::heuristic::{Built, Heuristic};
use super::parts::Variable;
use crate::study::catalog::HeuristicEntry;
use crate::study::error::StudyError;
use crate::{Cost, Limits, Moves};
use std::cell::OnceCell;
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
    pub(crate) fn users_heuristic(mut self, heuristic: UsersHeuristic<'p>) -> Self {
        let UsersHeuristic { name, inputs, estimate } = heuristic;
        let needs = Vec::from_iter(inputs.iter().filter_map(|name| self.estimator(name).cloned()));
        let inputs = Vec::from_iter(inputs.iter().filter_map(|name| self.input(name)));
        let (name_state, failure) =
            (self.name_state.clone(), self.failure.get_or_insert_default().clone());

        let as_written = Rc::new(move |state: &P::State| {
            let value =
                estimate(&|| name_state(state), &|at| inputs[at](state)).and_then(|value| {
                    // As the greatest cost it would pass for a dead end.
                    match value.is_finite() && P::Cost::floor_of(value) >= P::Cost::MAX {
                        true => Err(format!("{value} is more than this puzzle's costs can hold")),
                        false => Ok(value.abs()),
                    }
                });
            value.map_err(|cause| StudyError::NoEstimate {
                state: crate::text::clip(&name_state(state), 200),
                cause,
            })
        });
        let written = as_written.clone();
        let estimate = Rc::new(move |state: &P::State| {
            P::Cost::floor_of(or_dead_end(&failure, &|| written(state)))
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
        let mut heuristic = Heuristic::new(Box::new(build));
        heuristic.as_written = Some(as_written);
        self.with(entry, heuristic)
    }

    /// The estimate of the user's heuristic at this place in the catalog, with its fraction.
    pub(crate) fn fractional_estimate(&self, heuristic: usize, state: &P::State) -> f64 {
        let given = self.failure.as_ref().zip(self.heuristics[heuristic].as_written.as_ref());
        given.map_or(0.0, |(failure, written)| or_dead_end(failure, &|| written(state)))
    }

    /// A variable or, failing that, a heuristic.
    fn input(&self, name: &str) -> Option<Variable<'p, P::State>> {
        if let Some((_, value)) = self.variables.iter().rfind(|(other, _)| *other == name) {
            return Some(value.clone());
        }
        let (heuristic, failure) = (self.estimator(name)?.clone(), self.failure.clone());
        let value = |cost: P::Cost| if cost < P::Cost::MAX { cost.to_f64() } else { f64::INFINITY };
        Some(Rc::new(move |state| match failure.as_ref().zip(heuristic.as_written.as_ref()) {
            Some((failure, written)) => or_dead_end(failure, &|| written(state)),
            None => heuristic.estimate(state).map_or(f64::NAN, value),
        }))
    }
}

/// A search cannot be told of a failure. So from then on every state is a dead end, which soon ends
/// the search, and `check_estimates` has the error.
fn or_dead_end(
    failure: &OnceCell<StudyError>,
    estimate: &dyn Fn() -> Result<f64, StudyError>,
) -> f64 {
    if failure.get().is_some() {
        return f64::INFINITY;
    }
    estimate().unwrap_or_else(|error| {
        failure.get_or_init(|| error);
        f64::INFINITY
    })
}
