//! What a puzzle has to offer, declared once for the library and the command line.
//!
//! This file only declares. `choosing` and `running` do the rest.

pub(crate) mod built_in;
mod choosing;
mod declared;
mod drawing;
mod given;
mod heuristic;
mod measures;
mod method;
mod parts;
mod running;

pub(crate) use heuristic::Heuristic;
pub use method::{Finds, Method, Setup};
pub(crate) use parts::Variable;
#[cfg(feature = "petgraph")]
pub(crate) use running::Prepared;

use super::census::threaded_census;
use crate::{Cost, Halt, Limits, Moves, Reversible, WordMoves};
use drawing::Drawing;
use given::Given;
use parts::{Backward, ByWords, MoveKinds, ThreadedCensus};
use std::cell::OnceCell;
use std::fmt::{self, Debug};
use std::rc::Rc;

type Namer<'p, T> = Box<dyn Fn(&T) -> String + 'p>;

/// A puzzle together with what generic code cannot find out: its heuristics, the names of its
/// states, and whether it is [`Reversible`] or [`Drawn`](crate::picture::Drawn).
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
pub struct Lineup<'p, P: Moves> {
    puzzle: &'p P,
    name_state: Namer<'p, P::State>,
    name_move: Namer<'p, P::Move>,
    unit_costs: bool,
    heuristics: Vec<Rc<Heuristic<'p, P>>>,
    given: Given,
    variables: Vec<(&'p str, Variable<'p, P::State>)>,
    move_kinds: Option<MoveKinds<'p, P>>,
    backward: Option<Backward<P>>,
    by_words: Option<ByWords<P>>,
    threaded_census: Option<ThreadedCensus<P>>,
    drawing: Option<Drawing<P>>,
    impossible: Option<String>,
    methods: Vec<Method<'p, P>>,
    preferred_method: Option<&'p str>,
    measures: measures::Measures<'p>,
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
            heuristics: vec![Rc::new(Heuristic::shared("zero", |_| {
                Ok((|_: &P::State| P::Cost::ZERO, 0))
            }))],
            given: Given::default(),
            variables: Vec::new(),
            move_kinds: None,
            backward: None,
            by_words: None,
            threaded_census: None,
            drawing: None,
            impossible: None,
            methods: built_in::methods(),
            preferred_method: None,
            measures: Default::default(),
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
        self.with(Heuristic::shared(name, build))
    }

    fn with(mut self, heuristic: Heuristic<'p, P>) -> Self {
        self.heuristics.retain(|other| other.name != heuristic.name);
        self.heuristics.push(Rc::new(heuristic));
        self
    }

    /// Gives a figure of each state a name, for users to write in `--formula`.
    pub fn variable(mut self, name: &'p str, value: impl Fn(&P::State) -> f64 + 'p) -> Self {
        self.variables.retain(|(other, _)| *other != name);
        self.variables.push((name, Rc::new(value)));
        self
    }

    /// Sorts the moves into kinds, which exports name and draw differently. `kind_of` gives the
    /// place in `names` of a move from a state. The first kind is the ordinary one.
    pub fn move_kinds(
        self,
        names: &'p [&'p str],
        kind_of: impl Fn(&P::State, &P::Move) -> usize + 'p,
    ) -> Self {
        Self { move_kinds: Some(MoveKinds { names, kind_of: Box::new(kind_of) }), ..self }
    }

    /// Names the default heuristic. `choose` is called at most once, and only if one is needed.
    pub fn prefer_heuristic(self, choose: impl Fn() -> &'p str + 'p) -> Self {
        Self { choose_heuristic: Some(Box::new(choose)), ..self }
    }

    /// Names the default algorithm. Otherwise it is A* if there is an admissible heuristic, BFS
    /// for unit costs, and Dijkstra failing both.
    pub fn prefer_method(self, name: &'p str) -> Self {
        Self { preferred_method: Some(name), ..self }
    }

    /// Adds an algorithm, in place of any other of its name. It is then a row of a comparison, is
    /// tested by [`check_plugin`](super::check_plugin), and can be chosen with `--algorithm`.
    pub fn method(mut self, method: Method<'p, P>) -> Self {
        match self.methods.iter_mut().find(|other| other.name == method.name) {
            Some(other) => *other = method,
            None => self.methods.push(method),
        }
        self
    }

    /// Offers bidirectional search.
    pub fn reversible(self) -> Self
    where
        P: Reversible,
    {
        Self {
            backward: Some(Backward::new()),
            ..self.after("dijkstra", built_in::backward_method())
        }
    }

    /// Offers `bit-bfs`, and lets [`check_plugin`](super::check_plugin) test the word moves.
    pub fn word_moves(self) -> Self
    where
        P: WordMoves,
    {
        Self { by_words: Some(ByWords::new()), ..self.after("bfs", built_in::word_method()) }
    }

    /// Adds a method in the row after its nearest relative, unless there is one of its name.
    fn after(mut self, relative: &str, method: Method<'p, P>) -> Self {
        if self.methods.iter().all(|other| other.name != method.name) {
            let at = self.methods.iter().position(|other| other.name == relative);
            self.methods.insert(at.map_or(0, |at| at + 1), method);
        }
        self
    }

    /// Lets a census use several [threads](super::Strategy::threads), and so too IDA* with a
    /// [shared heuristic](Self::shared_heuristic).
    pub fn threaded(mut self) -> Self
    where
        P: Moves<State: Send + Sync> + Sync,
    {
        built_in::add_threads(&mut self.methods);
        Self { threaded_census: Some(threaded_census), ..self }
    }

    /// Declares that the puzzle has no solution, and why, so that no search need prove it.
    pub fn unsolvable(self, reason: impl Into<String>) -> Self {
        Self { impossible: Some(reason.into()), ..self }
    }
}

impl<P: Moves> Debug for Lineup<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heuristics: Vec<_> = self.heuristics.iter().map(|heuristic| &heuristic.name).collect();
        f.debug_struct("Lineup").field("heuristics", &heuristics).finish_non_exhaustive()
    }
}
