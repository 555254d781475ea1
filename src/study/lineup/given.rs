//! Heuristics that the user gives, which unlike a puzzle's own may fail for a state.

use super::Lineup;
use crate::Moves;
use crate::study::error::StudyError;
use std::cell::OnceCell;
use std::rc::Rc;

#[derive(Default)]
pub(crate) struct Given {
    pub names: Vec<&'static str>,
    /// The first failure of any of them.
    failure: Option<Rc<OnceCell<StudyError>>>,
}

impl<P: Moves> Lineup<'_, P> {
    /// Must follow any work that asked for estimates, before its result is used.
    pub(crate) fn check_estimates(&self) -> Result<(), StudyError> {
        let failure = self.given.failure.as_ref().and_then(|failure| failure.get());
        failure.cloned().map_or(Ok(()), Err)
    }
}

#[cfg(feature = "cli")]
impl<'p, P: Moves> Lineup<'p, P> {
    /// Adds a heuristic, and makes it the default. `estimate` is given a state and the means to
    /// name it, and returns a number from 0 to infinity, or why there is none.
    ///
    /// The heuristics that it `needs` are built with it.
    ///
    /// A search cannot be told of a failure. So from then on every state is a dead end, which soon
    /// ends the search, and `check_estimates` has the error.
    pub(crate) fn given_heuristic<E: std::error::Error>(
        mut self,
        name: &'static str,
        needs: Vec<Rc<super::Heuristic<'p, P>>>,
        estimate: impl Fn(&P::State, &dyn Fn() -> String) -> Result<f64, E> + 'p,
    ) -> Self {
        use super::heuristic::{Built, Heuristic};
        use crate::{Cost, Limits};

        let name_state = Rc::new(self.name_state);
        let shared = name_state.clone();
        self.name_state = Box::new(move |state| shared(state));
        let failure = self.given.failure.get_or_insert_default().clone();
        self.given.names.push(name);

        let heuristic = Rc::new(move |state: &P::State| {
            if failure.get().is_some() {
                return P::Cost::MAX;
            }
            let cause = match estimate(state, &|| name_state(state)) {
                // As the greatest cost it would pass for a dead end.
                Ok(value) if value.is_finite() && P::Cost::floor_of(value) >= P::Cost::MAX => {
                    format!("{value} is more than this puzzle's costs can hold")
                }
                Ok(value) => return P::Cost::floor_of(value.abs()),
                Err(error) => error.to_string(),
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
            Ok(Built { estimate: heuristic.clone(), shared: None, bytes })
        };
        self.with(Heuristic::built_by(name, false, Box::new(build)))
    }
}
