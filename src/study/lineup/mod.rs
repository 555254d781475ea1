//! What a puzzle has to offer, declared once for the library and the command line.

mod erased;

use super::{Algorithm, Strategy, StudyError};
use crate::model::{Arithmetic, Cost, Moves, Reversible};
use crate::picture::{Drawn, Figure};
use crate::search::{Outcome, Path, Report, Search, Stats};
use erased::{Backward, Drawing, Heuristic};
use std::cell::OnceCell;
use std::fmt::{self, Debug};

type Namer<'p, T> = Box<dyn Fn(&T) -> String + 'p>;
type RunResult<P> =
    Result<Report<<P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>, StudyError>;

/// A puzzle together with what generic code cannot find out: its heuristics, the names of its
/// states, and whether it is [`Reversible`] or [`Drawn`].
///
/// Every line-up has the heuristic `zero`. The others are built when first needed.
///
/// ```
/// use fewest::study::{Algorithm, Lineup, Strategy};
///
/// let walk = fewest::from_fn(0_u32, |&n| [("+1", n + 1, 1), ("+2", n + 2, 1)], |&n| n == 9);
/// let lineup = Lineup::new(&walk)
///     .unit_costs()
///     .admissible_heuristic("half", || |&n: &u32| 9_u32.saturating_sub(n) / 2);
/// let strategy = Strategy::new(Algorithm::Ida).heuristic("half");
/// assert_eq!(lineup.run(&strategy, &mut fewest::Search::new())?.cost(), Some(5));
/// # Ok::<(), fewest::study::StudyError>(())
/// ```
#[must_use]
pub struct Lineup<'p, P: Moves> {
    pub(crate) puzzle: &'p P,
    pub(crate) name_state: Namer<'p, P::State>,
    pub(crate) name_move: Namer<'p, P::Move>,
    pub(crate) unit_costs: bool,
    pub(crate) heuristics: Vec<Heuristic<'p, P>>,
    pub(crate) backward: Option<Backward<P>>,
    pub(crate) drawing: Option<Drawing<P>>,
    pub(crate) impossible: Option<String>,
    algorithm: Option<Algorithm>,
    choose_heuristic: Option<Box<dyn Fn() -> &'p str + 'p>>,
    chosen_heuristic: OnceCell<&'p str>,
}

impl<'p, P: Moves> Lineup<'p, P> {
    /// A line-up that names states and moves as `Debug` prints them.
    pub fn new(puzzle: &'p P) -> Self
    where
        P::State: Debug,
        P::Move: Debug,
    {
        Self::with_names(puzzle, |state| format!("{state:?}"), |step| format!("{step:?}"))
    }

    /// A line-up that names states and moves as these functions do.
    pub fn with_names(
        puzzle: &'p P,
        name_state: impl Fn(&P::State) -> String + 'p,
        name_move: impl Fn(&P::Move) -> String + 'p,
    ) -> Self {
        Self {
            puzzle,
            name_state: Box::new(name_state),
            name_move: Box::new(name_move),
            unit_costs: false,
            heuristics: vec![Heuristic::new("zero", true, || |_: &P::State| P::Cost::ZERO)],
            backward: None,
            drawing: None,
            impossible: None,
            algorithm: None,
            choose_heuristic: None,
            chosen_heuristic: OnceCell::new(),
        }
    }

    /// Declares that every move costs 1, so that BFS finds the least cost.
    pub fn unit_costs(self) -> Self {
        Self { unit_costs: true, ..self }
    }

    /// Adds a heuristic that may overestimate. `build` does whatever set-up it needs.
    pub fn heuristic<H>(self, name: &str, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        self.with(Heuristic::new(name, false, build))
    }

    /// Adds a heuristic that you have proved never to overestimate, so that searches with it count
    /// as exact. The last one added is the default. [`audit`](super::audit) tests the claim.
    pub fn admissible_heuristic<H>(self, name: &str, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        self.with(Heuristic::new(name, true, build))
    }

    fn with(mut self, heuristic: Heuristic<'p, P>) -> Self {
        self.heuristics.retain(|other| other.name != heuristic.name);
        self.heuristics.push(heuristic);
        self
    }

    /// Names the default heuristic. `choose` is called at most once, and only if one is needed.
    pub fn prefer_heuristic(self, choose: impl Fn() -> &'p str + 'p) -> Self {
        Self { choose_heuristic: Some(Box::new(choose)), ..self }
    }

    /// Names the default algorithm. Otherwise it is A* if there is an admissible heuristic, BFS
    /// for unit costs, and Dijkstra failing both.
    pub fn prefer_algorithm(self, algorithm: Algorithm) -> Self {
        Self { algorithm: Some(algorithm), ..self }
    }

    /// Offers bidirectional search.
    pub fn reversible(self) -> Self
    where
        P: Reversible,
    {
        Self { backward: Some(Backward::new()), ..self }
    }

    /// Offers pictures.
    pub fn drawn(self) -> Self
    where
        P: Drawn,
    {
        Self { drawing: Some(Drawing::new()), ..self }
    }

    /// Declares that the puzzle has no solution, and why, so that no search need prove it.
    pub fn unsolvable(self, reason: impl Into<String>) -> Self {
        Self { impossible: Some(reason.into()), ..self }
    }

    /// The strategy to use when the user has no wish.
    pub fn default_strategy(&self) -> Strategy {
        self.complete(self.default_algorithm().into())
    }

    pub(crate) fn default_algorithm(&self) -> Algorithm {
        let guided = self.heuristics.iter().any(|h| h.admissible && h.name != "zero");
        let blind = if self.unit_costs { Algorithm::Bfs } else { Algorithm::Dijkstra };
        self.algorithm.unwrap_or(if guided { Algorithm::Astar } else { blind })
    }

    /// A sensible set to compare: A* with each heuristic, and each other algorithm once.
    pub fn strategies(&self) -> Vec<Strategy> {
        let mut strategies = Vec::new();
        for &algorithm in Algorithm::ALL {
            let strategy = Strategy::new(algorithm);
            match algorithm {
                Algorithm::Astar => strategies
                    .extend(self.heuristics.iter().map(|h| strategy.clone().heuristic(&h.name))),
                Algorithm::Bidirectional if self.backward.is_none() => {}
                _ if algorithm.is_informed() && self.heuristics.len() == 1 => {}
                _ => strategies.push(strategy),
            }
        }
        strategies
    }

    /// Whether a solution found by `strategy` is sure to have the least cost.
    pub fn is_exact(&self, strategy: &Strategy) -> bool {
        let admissible = || self.heuristic_of(strategy).is_ok_and(|h| h.admissible);
        match strategy.algorithm {
            Algorithm::Bfs => self.unit_costs,
            Algorithm::Dijkstra | Algorithm::Bidirectional => true,
            Algorithm::Astar | Algorithm::Ida => admissible(),
            Algorithm::WeightedAstar => strategy.weight == Some(1.0) && admissible(),
            Algorithm::Greedy => false,
        }
    }

    /// Runs one strategy.
    pub fn run(&self, strategy: &Strategy, search: &mut Search<P::State, P::Cost>) -> RunResult<P> {
        self.validate(strategy)?;
        if self.impossible.is_some() {
            return Ok(Report { outcome: Outcome::Unsolvable, stats: Stats::default() });
        }
        let mut report = match strategy.algorithm {
            Algorithm::Bfs => search.bfs(self.puzzle),
            Algorithm::Dijkstra => search.dijkstra(self.puzzle),
            Algorithm::Bidirectional => (self.backward()?.search)(self.puzzle, search),
            _ => self.heuristic_of(strategy)?.built().search(self.puzzle, strategy, search),
        }?;
        let is_priced = |path: &Path<_, _, P::Cost>| path.cost.to_f64() != path.moves.len() as f64;
        if self.unit_costs && report.solution().is_some_and(is_priced) {
            return Err(StudyError::NotUnitCosts);
        }
        if let Outcome::Stopped(stop) = &mut report.outcome {
            stop.lower_bound = match strategy.algorithm {
                _ if !self.is_exact(strategy) => None,
                // BFS has seen every state as near as the last one, and none was a goal.
                Algorithm::Bfs => stop.partial.cost.checked_add(P::Cost::from_f64(1.0)),
                _ => stop.lower_bound,
            };
        }
        Ok(report)
    }

    /// The puzzle's picture, with `solution` marked.
    pub fn figure(
        &self,
        title: &str,
        solution: Option<&Path<P::State, P::Move, P::Cost>>,
    ) -> Result<Figure, StudyError> {
        let drawing = self.drawing.as_ref().ok_or(StudyError::NotDrawn)?;
        (drawing.figure)(self.puzzle, title, solution, &self.name_move)
            .ok_or(StudyError::TooLargeToDraw)
    }

    #[cfg(feature = "formats")]
    pub(crate) fn run_observed(
        &self,
        strategy: &Strategy,
        search: &mut erased::Observed<'_, P>,
    ) -> RunResult<P> {
        Ok(match strategy.algorithm {
            Algorithm::Bfs => search.bfs(self.puzzle),
            Algorithm::Dijkstra => search.dijkstra(self.puzzle),
            Algorithm::Bidirectional => (self.backward()?.observed)(self.puzzle, search),
            _ => {
                let heuristic = self.heuristic_of(strategy)?.built();
                erased::informed(self.puzzle, strategy, search, |state| heuristic.estimate(state))
            }
        }?)
    }

    /// Refuses a strategy that the puzzle does not offer.
    pub(crate) fn validate(&self, strategy: &Strategy) -> Result<(), StudyError> {
        if strategy.algorithm == Algorithm::Bidirectional {
            self.backward()?;
        }
        strategy.heuristic.as_ref().map_or(Ok(()), |name| self.named(name).map(|_| ()))
    }

    /// Fills in the default heuristic.
    pub(crate) fn complete(&self, strategy: Strategy) -> Strategy {
        match strategy.algorithm.is_informed() && strategy.heuristic.is_none() {
            true => strategy.heuristic(self.default_heuristic()),
            false => strategy,
        }
    }

    /// The heuristic that running `strategy` would build.
    pub(crate) fn heuristic_needed(
        &self,
        strategy: &Strategy,
    ) -> Result<Option<&Heuristic<'p, P>>, StudyError> {
        let needed = strategy.algorithm.is_informed() && self.impossible.is_none();
        needed.then(|| self.heuristic_of(strategy)).transpose()
    }

    fn heuristic_of(&self, strategy: &Strategy) -> Result<&Heuristic<'p, P>, StudyError> {
        self.named(strategy.heuristic.as_deref().unwrap_or_else(|| self.default_heuristic()))
    }

    pub(crate) fn named(&self, name: &str) -> Result<&Heuristic<'p, P>, StudyError> {
        self.heuristics.iter().find(|heuristic| heuristic.name == name).ok_or_else(|| {
            let known = self.heuristics.iter().map(|heuristic| heuristic.name.clone()).collect();
            StudyError::UnknownHeuristic { name: name.to_owned(), known }
        })
    }

    fn default_heuristic(&self) -> &str {
        match &self.choose_heuristic {
            Some(choose) => self.chosen_heuristic.get_or_init(choose),
            None => self.heuristics.iter().rfind(|h| h.admissible).map_or("zero", |h| &h.name),
        }
    }

    fn backward(&self) -> Result<&Backward<P>, StudyError> {
        self.backward.as_ref().ok_or(StudyError::NotReversible)
    }
}

impl<P: Moves> Debug for Lineup<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heuristics: Vec<_> = self.heuristics.iter().map(|heuristic| &heuristic.name).collect();
        f.debug_struct("Lineup").field("heuristics", &heuristics).finish_non_exhaustive()
    }
}
