//! A puzzle's optional parts behind pointers, at the price of one indirect call a search.

use crate::model::{Moves, Reversible};
use crate::picture::{Drawn, Figure, Spot};
use crate::search::{Observer, Path, Search, SearchResult};
use crate::study::{Algorithm, Strategy};
use std::cell::OnceCell;
use std::ops::ControlFlow;

pub(crate) type SearchOf<P> = Search<<P as Moves>::State, <P as Moves>::Cost>;
pub(crate) type PathOf<P> = Path<<P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>;

/// A search with an observer of any type. Only replays use it, and they are not timed.
pub(crate) type Observed<'o, P> = Search<
    <P as Moves>::State,
    <P as Moves>::Cost,
    &'o mut dyn FnMut(&<P as Moves>::State) -> ControlFlow<()>,
>;

pub(crate) struct Heuristic<'p, P: Moves> {
    pub name: String,
    pub admissible: bool,
    pub build: Box<dyn Fn() -> Box<dyn Informed<P> + 'p> + 'p>,
    built: OnceCell<Box<dyn Informed<P> + 'p>>,
}

impl<'p, P: Moves> Heuristic<'p, P> {
    pub fn new<H>(name: &str, admissible: bool, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        let build = Box::new(move || Box::new(build()) as Box<dyn Informed<P>>);
        Self { name: name.to_owned(), admissible, build, built: OnceCell::new() }
    }

    /// Saves building it again.
    pub fn keep(&self, built: Box<dyn Informed<P> + 'p>) {
        self.built.get_or_init(|| built);
    }

    pub fn built(&self) -> &dyn Informed<P> {
        self.built.get_or_init(&self.build).as_ref()
    }
}

/// A heuristic, with the searches that were compiled for it.
pub(crate) trait Informed<P: Moves> {
    #[cfg_attr(not(feature = "formats"), expect(dead_code))]
    fn estimate(&self, state: &P::State) -> P::Cost;
    fn search(&self, puzzle: &P, strategy: &Strategy, search: &mut SearchOf<P>) -> SearchResult<P>;
}

impl<P: Moves, H: Fn(&P::State) -> P::Cost> Informed<P> for H {
    fn estimate(&self, state: &P::State) -> P::Cost {
        self(state)
    }

    fn search(&self, puzzle: &P, strategy: &Strategy, search: &mut SearchOf<P>) -> SearchResult<P> {
        informed(puzzle, strategy, search, self)
    }
}

pub(super) fn informed<P: Moves>(
    puzzle: &P,
    strategy: &Strategy,
    search: &mut Search<P::State, P::Cost, impl Observer<P::State>>,
    heuristic: impl Fn(&P::State) -> P::Cost,
) -> SearchResult<P> {
    let weight = strategy.weight.unwrap_or(Strategy::DEFAULT_WEIGHT);
    match strategy.algorithm {
        Algorithm::WeightedAstar => search.weighted_astar(puzzle, heuristic, weight),
        Algorithm::Greedy => search.greedy(puzzle, heuristic),
        Algorithm::Ida => search.ida(puzzle, heuristic),
        _ => search.astar(puzzle, heuristic),
    }
}

#[allow(clippy::type_complexity, reason = "each is the signature of a method of `Reversible`")]
pub(crate) struct Backward<P: Moves> {
    pub goals: fn(&P, &mut dyn FnMut(P::State)),
    pub moves_into: fn(&P, &P::State, &mut dyn FnMut(P::State, P::Cost)),
    pub search: fn(&P, &mut SearchOf<P>) -> SearchResult<P>,
    #[cfg_attr(not(feature = "formats"), expect(dead_code))]
    pub observed: fn(&P, &mut Observed<'_, P>) -> SearchResult<P>,
}

impl<P: Reversible> Backward<P> {
    pub fn new() -> Self {
        Self {
            goals: |puzzle, emit| puzzle.goals(emit),
            moves_into: |puzzle, to, emit| puzzle.moves_into(to, emit),
            search: |puzzle, search| search.bidirectional(puzzle),
            observed: |puzzle, search| search.bidirectional(puzzle),
        }
    }
}

#[allow(clippy::type_complexity, reason = "it is the signature of `Figure::new`")]
pub(crate) struct Drawing<P: Moves> {
    pub figure: fn(&P, &str, Option<&PathOf<P>>, &dyn Fn(&P::Move) -> String) -> Option<Figure>,
    #[cfg_attr(not(any(feature = "formats", feature = "petgraph")), expect(dead_code))]
    pub spot: fn(&P, &P::State) -> Option<Spot>,
}

impl<P: Drawn> Drawing<P> {
    pub fn new() -> Self {
        Self {
            figure: |puzzle, title, path, name_move| Figure::new(puzzle, title, path, name_move),
            spot: P::spot,
        }
    }
}
