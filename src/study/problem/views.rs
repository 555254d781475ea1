//! What can be asked of a puzzle, its states and its searches without knowing their types.

use crate::picture::{Place, Scene, Spot};
use crate::solver::{Arrival, Direction, Score};
use crate::study::catalog::Catalog;
use crate::study::error::StudyError;
use crate::study::strategy::Strategy;
use crate::text::Amount;
use crate::{Limit, Limits, Report, SearchError, Stats};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// Limits but for the one on cost, which has the puzzle's type, and so is part of the [`Problem`].
pub(crate) type Resources = Limits<u64>;

/// One instance of a puzzle, with all that its line-up declares.
pub(crate) trait Problem {
    fn catalog(&self) -> &Catalog<'_>;

    /// What the line-up declares, or else the count of the puzzle's numbering.
    fn size(&self) -> Option<u64>;

    /// The count of the puzzle's numbering, if it has one.
    fn count(&self) -> Option<usize>;

    /// At least one.
    fn starts(&self) -> Vec<AnyState<'_>>;

    /// Only a reversible line-up can list them.
    fn goals<'a>(&'a self, emit: &mut dyn FnMut(AnyState<'a>));

    fn scene(&self) -> Result<Scene, StudyError>;

    /// Builds a heuristic unless that is done, and gives the limit that stopped it, if any did.
    fn set_up(&self, heuristic: &str, limits: &Resources) -> Option<Limit>;

    /// Builds it afresh and drops it, so that this can be timed.
    fn repeat_set_up(&self, heuristic: &str, limits: &Resources);

    /// A function that runs a strategy, and keeps its buffers from one call to the next.
    fn searcher(&self, limits: &Resources) -> Box<Searcher<'_>>;

    /// A search that has yet to begin. Only if it `is_shown` do its events name their moves, and is its
    /// frontier quick to read.
    fn start<'a>(
        &'a self,
        strategy: &Strategy,
        limits: &Resources,
        is_shown: bool,
    ) -> Result<Box<dyn AnyRun<'a> + 'a>, StudyError>;

    /// A state that has been asked for its id.
    fn state_with(&self, id: StateId) -> AnyState<'_>;

    /// Emits each move out of the [selected](StateView::select) state.
    fn moves_from_selected<'a>(
        &'a self,
        names_moves: bool,
        emit: &mut dyn FnMut(AnyMove, AnyState<'a>, f64),
    ) -> Result<(), SearchError>;

    /// Replays what was found with fractional estimates, and makes the line-up's checks.
    fn report_of<'a>(
        &'a self,
        strategy: &Strategy,
        found: Found<'_>,
        table_bytes: usize,
    ) -> Result<AnyReport<'a>, StudyError>;

    /// The first failure of any heuristic that the user gave.
    fn check_estimates(&self) -> Result<(), StudyError>;
}

pub(crate) type Searcher<'a> = dyn FnMut(&Strategy) -> Result<AnyReport<'a>, StudyError> + 'a;

/// A [`Run`](crate::Run), with the checks that the line-up makes.
pub(crate) trait AnyRun<'a> {
    /// Gives the report if the search has ended.
    fn advance(
        &mut self,
        expansions: u64,
        emit: &mut dyn FnMut(AnyEvent<'a>),
    ) -> Result<Option<AnyReport<'a>>, StudyError>;

    fn stop(&mut self, limit: Limit) -> Result<AnyReport<'a>, StudyError>;

    fn frontier(&self, most: usize) -> Vec<AnyVisit<'a>>;

    fn stats(&self) -> Stats;
}

/// Equal states of one problem have the same id.
pub(crate) type StateId = usize;

pub(crate) type AnyState<'a> = Rc<dyn StateView + 'a>;

pub(crate) trait StateView {
    fn name(&self) -> String;

    fn is_goal(&self) -> bool;

    /// The problem remembers each state that is asked for this.
    fn id(&self) -> StateId;

    /// What each move costs that leads from here to the state with this id.
    fn costs_to(&self, to: StateId) -> Vec<Amount>;

    fn spot(&self) -> Option<Spot>;

    fn place(&self, scene: &Scene) -> Option<Place>;

    /// Its own picture, if it is an arrangement.
    fn scene(&self) -> Option<Scene>;

    /// Its estimate as the user wrote it or the puzzle gives it, if the heuristic is built and has one.
    fn estimate(&self, heuristic: &str) -> Option<Amount>;

    /// The estimate of the user's heuristic at this place in the catalog. A failure is a dead end.
    fn fractional_estimate(&self, heuristic: usize) -> f64;

    /// Hands the state itself to its problem, which knows its type. It stays there until another is
    /// selected. A state may borrow, and so cannot be downcast.
    fn select(&self);

    /// Whether it equals the selected state.
    fn is_selected(&self) -> bool;

    fn hash(&self) -> u64;

    /// What it takes on the heap.
    fn bytes(&self) -> usize;
}

/// What a search with fractional estimates found, for the problem to put back into the puzzle's types.
pub(crate) type Found<'a> = Report<Comparable<'a>, AnyMove, f64>;

/// An erased state that a search can keep in its table.
#[derive(Clone)]
pub(crate) struct Comparable<'a> {
    pub state: AnyState<'a>,
    hash: u64,
}

impl<'a> Comparable<'a> {
    pub fn new(state: AnyState<'a>) -> Self {
        Self { hash: state.hash(), state }
    }
}

impl PartialEq for Comparable<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && {
            self.state.select();
            other.state.is_selected()
        }
    }
}

impl Eq for Comparable<'_> {}

impl Hash for Comparable<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.hash.hash(hasher);
    }
}

#[derive(Clone, Default)]
pub(crate) struct AnyMove {
    pub name: String,
    /// Its place among the line-up's kinds of move.
    pub kind: usize,
}

pub(crate) type AnyPath<'a> = Rc<dyn PathView<'a> + 'a>;

/// States are numbered from 0 to `len`, and the move `at` leads out of the state `at`. Nothing is
/// named before it is asked for, since a path may have millions of moves.
pub(crate) trait PathView<'a> {
    /// How many moves it has.
    fn len(&self) -> usize;

    fn cost(&self) -> Amount;

    /// Whether the puzzle says that its cost has lost digits.
    fn is_rounded(&self) -> bool;

    fn state(&self, at: usize) -> AnyState<'a>;

    fn step(&self, at: usize) -> AnyMove;

    /// The move in the puzzle's own words, if it has any.
    fn description(&self, at: usize) -> Option<String>;

    fn via(&self, at: usize) -> Vec<Spot>;
}

pub(crate) struct AnyReport<'a> {
    pub outcome: AnyOutcome<'a>,
    pub stats: Stats,
    pub improvements: Vec<AnyImprovement>,
}

pub(crate) enum AnyOutcome<'a> {
    Solved(AnyPath<'a>),
    Unsolvable,
    Stopped(AnyStop<'a>),
}

pub(crate) struct AnyStop<'a> {
    pub limit: Limit,
    /// A list of solutions that was cut short has none.
    pub partial: Option<AnyPath<'a>>,
    pub lower_bound: Option<Amount>,
    pub solution: Option<AnyPath<'a>>,
}

pub(crate) struct AnyImprovement {
    pub cost: Amount,
    pub lower_bound: Amount,
    pub expanded: u64,
}

impl<'a> AnyReport<'a> {
    pub fn new(outcome: AnyOutcome<'a>, stats: Stats) -> Self {
        Self { outcome, stats, improvements: Vec::new() }
    }

    pub fn stopped_by(limit: Limit, stats: Stats) -> Self {
        let stop = AnyStop { limit, partial: None, lower_bound: None, solution: None };
        Self::new(AnyOutcome::Stopped(stop), stats)
    }

    pub fn solution(&self) -> Option<&AnyPath<'a>> {
        if let AnyOutcome::Solved(path) = &self.outcome { Some(path) } else { None }
    }

    pub fn cost(&self) -> Option<Amount> {
        self.solution().map(|path| path.cost())
    }

    pub fn stopped(&self) -> Option<Limit> {
        if let AnyOutcome::Stopped(stop) = &self.outcome { Some(stop.limit) } else { None }
    }
}

/// An [`Event`](crate::solver::Event). A successor that is a duplicate makes none.
pub(crate) enum AnyEvent<'a> {
    Expanded(AnyVisit<'a>),
    Generated(AnyVisit<'a>, Arrival),
    Bound(Amount),
}

/// A state, and the way by which a search came to it. A frontier does not tell the way.
#[derive(Clone)]
pub(crate) struct AnyVisit<'a> {
    pub state: AnyState<'a>,
    pub parent: Option<AnyState<'a>>,
    pub step: Option<AnyMove>,
    pub score: Score<Amount>,
    pub direction: Direction,
}
