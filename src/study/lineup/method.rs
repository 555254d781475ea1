//! An algorithm as a line-up knows it.

use super::heuristic::Estimator;
use crate::solver::Solver;
use crate::study::catalog::{Algorithm, Finds};
use crate::study::strategy::Strategy;
use crate::{Cost, Moves};
use std::fmt;

/// An algorithm under a name, for [`Lineup::method`](super::Lineup::method).
///
/// ```
/// use fewest::study::{Finds, Method, Strategy};
/// use fewest::{Search, puzzles::snakes::Board, solver};
///
/// let board = Board::classic();
/// let hasty = Method::informed("hasty", Finds::AnySolution, |setup| {
///     solver::weighted_astar(setup.heuristic(), 10.0)
/// });
/// let lineup = board.lineup().method(hasty);
/// assert_eq!(lineup.run(&Strategy::named("hasty"), &mut Search::new())?.cost(), Some(7));
/// # Ok::<(), fewest::study::StudyError>(())
/// ```
#[must_use]
pub struct Method<'p, P: Moves> {
    pub(super) about: Algorithm<'p>,
    pub(super) make: Box<Maker<'p, P>>,
}

type Maker<'p, P> = dyn Fn(Setup<'p, P>) -> Box<dyn Solver<P> + 'p> + 'p;

impl<'p, P: Moves> Method<'p, P> {
    /// An algorithm that takes no heuristic. `make` gives a new solver for each search.
    pub fn blind<A: Solver<P> + 'p>(
        name: &'p str,
        finds: Finds,
        make: impl Fn(Setup<'p, P>) -> A + 'p,
    ) -> Self {
        let about = Algorithm {
            name,
            finds,
            is_informed: false,
            is_compared: true,
            is_memoryless: false,
            is_built_in: false,
            takes_width: false,
            takes_ties: false,
            quicker_than: None,
            is_threaded: false,
        };
        Self { about, make: Box::new(move |setup| Box::new(make(setup))) }
    }

    /// An algorithm that takes a [heuristic](Setup::heuristic).
    pub fn informed<A: Solver<P> + 'p>(
        name: &'p str,
        finds: Finds,
        make: impl Fn(Setup<'p, P>) -> A + 'p,
    ) -> Self {
        let mut method = Self::blind(name, finds, make);
        method.about.is_informed = true;
        method
    }

    /// Leaves it out of a comparison that does not name it.
    pub fn on_request(self) -> Self {
        Self { about: Algorithm { is_compared: false, ..self.about }, ..self }
    }

    /// Says that it remembers no states, and so may run for ever where others soon finish.
    /// A comparison then gives it less time.
    pub fn memoryless(self) -> Self {
        Self { about: Algorithm { is_memoryless: true, ..self.about }, ..self }
    }

    /// Says that it takes a [width](Setup::width).
    pub fn with_width(self) -> Self {
        Self { about: Algorithm { takes_width: true, ..self.about }, ..self }
    }

    /// Says that it takes its states from the store's open list, so that a strategy can choose the
    /// [rule for ties](crate::solver::Ties).
    pub fn with_ties(self) -> Self {
        Self { about: Algorithm { takes_ties: true, ..self.about }, ..self }
    }

    /// Says that it is a quicker form of the algorithm of this name. Where it is the default, a
    /// trace shows that one instead, and `--heuristic` alone selects it.
    pub fn quicker_form_of(self, name: &'p str) -> Self {
        Self { about: Algorithm { quicker_than: Some(name), ..self.about }, ..self }
    }
}

impl<P: Moves> fmt::Debug for Method<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Method").field("name", &self.about.name).finish_non_exhaustive()
    }
}

/// What a [`Method`] makes its solver from.
pub struct Setup<'p, P: Moves> {
    estimator: Option<Estimator<'p, P>>,
    weight: f64,
    width: usize,
}

impl<'p, P: Moves> Setup<'p, P> {
    pub(crate) fn new(strategy: &Strategy, estimator: Option<Estimator<'p, P>>) -> Self {
        let weight = strategy.weight.unwrap_or(Strategy::DEFAULT_WEIGHT);
        let width = strategy.width.unwrap_or(Strategy::DEFAULT_WIDTH);
        Self { estimator, weight, width }
    }

    /// The strategy's weight, for a method that finds a solution [within it](Finds::WithinWeight).
    pub fn weight(&self) -> f64 {
        self.weight
    }

    /// The strategy's width, for a method that [takes one](Method::with_width).
    pub fn width(&self) -> usize {
        self.width
    }

    /// The heuristic that the strategy names. For a blind method it is zero.
    pub fn heuristic(&self) -> impl Fn(&P, &P::State) -> P::Cost + use<'p, P> {
        let estimator = self.estimator.clone();
        move |_, state| estimator.as_ref().map_or(P::Cost::ZERO, |h| h(state))
    }
}

impl<P: Moves> fmt::Debug for Setup<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Setup").finish_non_exhaustive()
    }
}
