//! What a puzzle has to offer, declared once for the library and the command line.
//!
//! This file only declares, and `running` runs.

pub(crate) mod built_in;
mod heuristic;
mod method;
mod parts;
mod running;
pub(crate) mod users;

pub use method::{Method, Setup};

use super::catalog::{Catalog, HeuristicEntry, Premise};
use super::error::StudyError;
use super::strategy::Strategy;
use crate::algorithms::in_place_test::broken_promise;
use crate::picture::Drawn;
use crate::{Cost, Halt, InPlace, Limits, Moves, Reversible, State, WordMoves};
use heuristic::{Built, Heuristic, SharedEstimator};
use parts::{Backward, ByWords, Drawing, PatternKey, Threaded, Variable};
use std::cell::OnceCell;
use std::fmt::{self, Debug};
use std::rc::Rc;
use std::sync::Arc;

/// A puzzle together with what generic code cannot find out: its heuristics, the names of its
/// states, and whether it is [`Reversible`] or [`Drawn`].
///
/// Every line-up has the heuristic `zero`. The others are built when first needed.
///
/// ```
/// use fewest::study::{Lineup, Strategy};
///
/// let walk = fewest::from_fn(0_u32, |&n| [("+1", n + 1, 1), ("+2", n + 2, 1)], |&n| n == 9);
/// let lineup = Lineup::new(&walk)
///     .unit_costs()
///     .admissible_heuristic("half", || |&n: &u32| 9_u32.saturating_sub(n) / 2);
/// let strategy = Strategy::named("ida").heuristic("half");
/// assert_eq!(lineup.run(&strategy, &mut fewest::Search::new())?.cost(), Some(5));
/// # Ok::<(), fewest::study::StudyError>(())
/// ```
#[must_use]
#[allow(clippy::type_complexity, reason = "each closure is the argument of a method")]
pub struct Lineup<'p, P: Moves> {
    pub(crate) puzzle: &'p P,
    pub(crate) catalog: Catalog<'p>,
    pub(crate) name_state: Rc<dyn Fn(&P::State) -> String + 'p>,
    pub(crate) name_move: Box<dyn Fn(&P::Move) -> String + 'p>,
    pub(crate) describe_move: Option<Box<dyn Fn(&P::State, &P::Move, &P::State) -> String + 'p>>,
    pub(crate) kind_of: Option<Box<dyn Fn(&P::State, &P::Move) -> usize + 'p>>,
    pub(crate) is_rounded: Option<Box<dyn Fn(P::Cost) -> bool + 'p>>,
    pub(crate) backward: Option<Backward<P>>,
    pub(crate) by_words: Option<ByWords<P>>,
    /// It gives the promise that the moves in place break at a state, if any.
    pub(crate) test_in_place: Option<fn(&P, &P::State) -> Option<&'static str>>,
    pub(crate) pattern_keys: Vec<PatternKey<'p, P::State>>,
    pub(crate) drawing: Option<Drawing<P>>,
    pub(crate) threaded: Option<Threaded<'p, P>>,
    /// Of two with one name, the later counts.
    methods: Vec<Method<'p, P>>,
    variables: Vec<(&'p str, Variable<'p, P::State>)>,
    /// In the catalog's order.
    heuristics: Vec<Rc<Heuristic<'p, P>>>,
    /// The first failure of any heuristic that the user gave.
    failure: Option<Rc<OnceCell<StudyError>>>,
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
        let (methods, mut catalog) = (built_in::methods(), Catalog::default());
        catalog.algorithms.extend(methods.iter().map(|method| method.about));
        catalog.has_classes = P::HAS_CLASSES;
        let lineup = Self {
            puzzle,
            catalog,
            name_state: Rc::new(name_state),
            name_move: Box::new(name_move),
            describe_move: None,
            kind_of: None,
            is_rounded: None,
            backward: None,
            by_words: None,
            test_in_place: None,
            pattern_keys: Vec::new(),
            drawing: None,
            threaded: None,
            methods,
            variables: Vec::new(),
            heuristics: Vec::new(),
            failure: None,
        };
        lineup.shared_heuristic("zero", |_| Ok((|_: &P::State| P::Cost::ZERO, 0)))
    }

    /// Declares that every move costs 1, so that BFS finds the least cost.
    pub fn unit_costs(mut self) -> Self {
        self.catalog.has_unit_costs = true;
        self.equal_costs(true)
    }

    /// Says whether every move costs the same, whatever that is. BFS then finds the least cost too.
    pub fn equal_costs(mut self, are_equal: bool) -> Self {
        self.catalog.has_equal_costs = are_equal;
        self
    }

    /// Adds a heuristic that may overestimate. `build` does whatever set-up it needs.
    pub fn heuristic<H>(self, name: &str, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        self.with_unshared(name, false, build)
    }

    /// Adds a heuristic that you have proved never to overestimate, so that searches with it count
    /// as exact. The last one added is the default. [`audit`](super::audit) tests the claim.
    pub fn admissible_heuristic<H>(self, name: &str, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        self.with_unshared(name, true, build)
    }

    /// Adds an admissible heuristic that [threads](Self::threaded) can share, and whose set-up keeps
    /// to a search's limits. `build` [watches](Limits::watch) them, and returns the heuristic with
    /// the bytes that its tables hold. Its time and those bytes count as the search's own.
    pub fn shared_heuristic<H>(
        self,
        name: &str,
        build: impl Fn(&Limits<P::Cost>) -> Result<(H, usize), Halt> + 'p,
    ) -> Self
    where
        H: Fn(&P::State) -> P::Cost + Send + Sync + 'p,
    {
        let build = move |limits: &Limits<P::Cost>| {
            let (estimate, bytes) = build(limits)?;
            let estimate = Arc::new(estimate);
            let shared = Some(estimate.clone() as SharedEstimator<'p, P>);
            Ok(Built { estimate: Rc::new(move |state| estimate(state)), shared, bytes })
        };
        let entry = HeuristicEntry {
            name: name.to_owned(),
            is_admissible: true,
            is_shared: true,
            is_users: false,
        };
        self.with(entry, Heuristic::new(Box::new(build)))
    }

    fn with_unshared<H>(self, name: &str, is_admissible: bool, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        let build = move |_: &Limits<P::Cost>| {
            Ok(Built { estimate: Rc::new(build()), shared: None, bytes: 0 })
        };
        let entry = HeuristicEntry {
            name: name.to_owned(),
            is_admissible,
            is_shared: false,
            is_users: false,
        };
        self.with(entry, Heuristic::new(Box::new(build)))
    }

    fn with(mut self, entry: HeuristicEntry, heuristic: Heuristic<'p, P>) -> Self {
        if let Some(at) = self.catalog.heuristics.iter().position(|it| it.name == entry.name) {
            self.catalog.heuristics.remove(at);
            self.heuristics.remove(at);
        }
        self.catalog.heuristics.push(entry);
        self.heuristics.push(Rc::new(heuristic));
        self
    }

    /// Gives a figure of each state a name, for users to write in `--formula`.
    pub fn variable(mut self, name: &'p str, value: impl Fn(&P::State) -> f64 + 'p) -> Self {
        self.catalog.variables.push(name);
        self.variables.push((name, Rc::new(value)));
        self
    }

    /// Sorts the moves into kinds, which exports name and draw differently. `kind_of` gives the
    /// place in `names` of a move from a state. The first kind is the ordinary one.
    pub fn move_kinds(
        mut self,
        names: &'p [&'p str],
        kind_of: impl Fn(&P::State, &P::Move) -> usize + 'p,
    ) -> Self {
        self.catalog.move_kinds = names;
        Self { kind_of: Some(Box::new(kind_of)), ..self }
    }

    /// Words each move for `solve`'s list, from the state before it, the move and the state after.
    pub fn describe_moves(
        self,
        describe: impl Fn(&P::State, &P::Move, &P::State) -> String + 'p,
    ) -> Self {
        Self { describe_move: Some(Box::new(describe)), ..self }
    }

    /// Says which costs may have lost digits, so that an answer with one can say so.
    pub fn rounded_if(self, is_rounded: impl Fn(P::Cost) -> bool + 'p) -> Self {
        Self { is_rounded: Some(Box::new(is_rounded)), ..self }
    }

    /// Says what an answer rests on that a reader of it could not otherwise see, such as the goal
    /// that was assumed. Answers show each name with its value.
    pub fn rests_on(mut self, premises: impl Fn() -> Vec<Premise> + 'p) -> Self {
        self.catalog.premises = Some(Box::new(premises));
        self
    }

    /// Says how large this instance is, such as its number of cells. A comparison plots work
    /// against it. Otherwise the size is the count of the puzzle's numbering, if it has one.
    pub fn size(mut self, size: u64) -> Self {
        self.catalog.size = Some(size);
        self
    }

    /// Gives a further figure of this instance, such as its number of jumps. `compare --each` has a
    /// column for it.
    pub fn measure(mut self, name: &'static str, value: u64) -> Self {
        self.catalog.measures.push((name, value));
        self
    }

    /// Says that a move whose name is this word and its cost, such as `go 140`, has no name of its
    /// own. Pictures label it with the cost alone.
    pub fn plain_move(mut self, word: &'p str) -> Self {
        self.catalog.plain_move = Some(word);
        self
    }

    /// Names what a cost counts, in the singular: with `throw`, a comparison says "3 throws".
    /// Otherwise [unit costs](Self::unit_costs) count moves.
    pub fn cost_unit(mut self, unit: &str) -> Self {
        self.catalog.unit = Some(unit.to_owned());
        self
    }

    /// Names the default heuristic. `choose` is called at most once, and only if one is needed.
    pub fn prefer_heuristic(mut self, choose: impl Fn() -> &'p str + 'p) -> Self {
        self.catalog.choose_heuristic = Some(Box::new(move || choose().to_owned()));
        self
    }

    /// Names the default algorithm. Otherwise it is A* if there is an admissible heuristic, BFS
    /// for unit costs, and Dijkstra failing both.
    pub fn prefer_method(mut self, name: &'p str) -> Self {
        self.catalog.preferred_algorithm = Some(name);
        self
    }

    /// Adds an algorithm, in place of any other of its name. It is then a row of a comparison, is
    /// tested by [`check_plugin`](super::check_plugin), and can be chosen with `--algorithm`.
    pub fn method(mut self, method: Method<'p, P>) -> Self {
        self.catalog.add_algorithm(method.about, None);
        self.methods.push(method);
        self
    }

    /// Offers bidirectional search.
    pub fn reversible(mut self) -> Self
    where
        P: Reversible,
    {
        (self.backward, self.catalog.is_reversible) = (Some(Backward::new()), true);
        self.after("dijkstra", built_in::backward_method())
    }

    /// Offers pictures.
    pub fn drawn(mut self) -> Self
    where
        P: Drawn,
    {
        (self.drawing, self.catalog.is_drawn) = (Some(Drawing::new()), true);
        self
    }

    /// Offers `bit-bfs`, and lets [`check_plugin`](super::check_plugin) test the word moves.
    pub fn word_moves(self) -> Self
    where
        P: WordMoves,
    {
        Self { by_words: Some(ByWords::new()), ..self.after("bfs", built_in::word_method()) }
    }

    /// Offers `ida-in-place`, adds the puzzle's [estimate](InPlace::estimate) as an admissible
    /// heuristic of this name, and lets [`check_plugin`](super::check_plugin) test the moves in place.
    pub fn in_place(self, heuristic: &str) -> Self
    where
        P: InPlace,
    {
        let puzzle = self.puzzle;
        let lineup =
            self.admissible_heuristic(heuristic, move || |state: &P::State| puzzle.estimate(state));
        Self {
            test_in_place: Some(broken_promise),
            ..lineup.after("ida", built_in::in_place_method())
        }
    }

    /// Lets [`check_plugin`](super::check_plugin) test the key of a [pattern database](crate::patterns)
    /// on every state that it reaches, where building tests only a sample. It offers
    /// [bidirectional search](Self::reversible) too.
    pub fn pattern_key<K: State + 'p>(mut self, key: impl Fn(&P::State) -> K + 'p) -> Self
    where
        P: Reversible,
    {
        self.pattern_keys.push(parts::pattern_key(key));
        self.reversible()
    }

    /// Adds a method in the row after its nearest relative, unless there is one of its name.
    fn after(mut self, relative: &str, method: Method<'p, P>) -> Self {
        if self.methods.iter().all(|other| other.about.name != method.about.name) {
            self.catalog.add_algorithm(method.about, Some(relative));
            self.methods.push(method);
        }
        self
    }

    /// Lets a census use several [threads](super::Strategy::threads), and so too IDA* with a
    /// [shared heuristic](Self::shared_heuristic).
    pub fn threaded(mut self) -> Self
    where
        P: Moves<State: Send + Sync> + Sync,
    {
        for algorithm in &mut self.catalog.algorithms {
            algorithm.is_threaded = algorithm.is_built_in && algorithm.name == "ida";
        }
        (self.threaded, self.catalog.is_threaded) = (Some(Threaded::new()), true);
        self
    }

    /// Declares that the puzzle has no solution, and why, so that no search need prove it.
    pub fn unsolvable(mut self, reason: impl Into<String>) -> Self {
        self.catalog.unsolvable = Some(reason.into());
        self
    }

    /// The strategy to use when the user has no wish.
    pub fn default_strategy(&self) -> Strategy {
        self.catalog.default_strategy()
    }

    /// A sensible set to compare: A* with each heuristic, and each other algorithm once. It leaves
    /// out `ida-table`, `dfs`, `iddfs`, `anytime` and `beam`, to keep a table short.
    pub fn strategies(&self) -> Vec<Strategy> {
        self.catalog.usual_strategies()
    }

    /// Whether a solution found by `strategy` is sure to have the least cost.
    pub fn is_exact(&self, strategy: &Strategy) -> bool {
        self.catalog.is_exact(strategy)
    }
}

impl<P: Moves> Debug for Lineup<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heuristics = Vec::from_iter(self.catalog.heuristics.iter().map(|it| &it.name));
        f.debug_struct("Lineup").field("heuristics", &heuristics).finish_non_exhaustive()
    }
}
