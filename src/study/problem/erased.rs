//! A line-up's states, paths and reports as views. This is compiled for each puzzle, so it only forwards.

use super::views::*;
use crate::picture::{Place, Scene, Spot};
use crate::store::Held;
use crate::study::lineup::Lineup;
use crate::study::space::StateSet;
use crate::text::Amount;
use crate::{Limits, Moves, Outcome, PathOf, ReportOf};
use std::borrow::Borrow;
use std::cell::RefCell;
use std::hash::BuildHasher;
use std::rc::Rc;

pub(crate) struct Erased<'l, 'p, P: Moves> {
    pub lineup: &'l Lineup<'p, P>,
    max_cost: Option<P::Cost>,
    pub(super) ids: RefCell<StateSet<P::State>>,
    pub(super) selected: RefCell<Option<P::State>>,
}

impl<'l, 'p, P: Moves> Erased<'l, 'p, P> {
    pub fn new(lineup: &'l Lineup<'p, P>, max_cost: Option<P::Cost>) -> Self {
        Self { lineup, max_cost, ids: RefCell::default(), selected: RefCell::default() }
    }

    pub fn limits(&self, resources: &Resources) -> Limits<P::Cost> {
        resources.with_max_cost(self.max_cost)
    }

    pub fn state(&self, state: &P::State) -> AnyState<'_> {
        Rc::new(Typed { problem: self, value: state.clone() })
    }

    pub fn step(&self, from: &P::State, step: &P::Move) -> AnyMove {
        let kind = self.lineup.kind_of.as_ref().map_or(0, |kind_of| kind_of(from, step));
        AnyMove { name: (self.lineup.name_move)(step), kind }
    }

    pub fn path<'a>(&'a self, path: impl Borrow<PathOf<P>> + 'a) -> AnyPath<'a> {
        Rc::new(Typed { problem: self, value: path })
    }

    pub fn report(&self, report: ReportOf<P>) -> AnyReport<'_> {
        let outcome = match report.outcome {
            Outcome::Solved(path) => AnyOutcome::Solved(self.path(path)),
            Outcome::Unsolvable => AnyOutcome::Unsolvable,
            Outcome::Stopped(stop) => AnyOutcome::Stopped(AnyStop {
                limit: stop.limit,
                partial: Some(self.path(stop.partial)),
                lower_bound: stop.lower_bound.map(Amount::new),
                solution: stop.solution.map(|path| self.path(path)),
            }),
        };
        let improvements = report.improvements.iter().map(|found| AnyImprovement {
            cost: Amount::new(found.cost),
            lower_bound: Amount::new(found.lower_bound),
            expanded: found.expanded,
        });
        AnyReport { outcome, stats: report.stats, improvements: improvements.collect() }
    }
}

/// A state, a path or a run, with the problem that can make sense of it.
pub(super) struct Typed<'a, 'l, 'p, P: Moves, T> {
    pub(super) problem: &'a Erased<'l, 'p, P>,
    pub(super) value: T,
}

impl<P: Moves> StateView for Typed<'_, '_, '_, P, P::State> {
    fn name(&self) -> String {
        (self.problem.lineup.name_state)(&self.value)
    }

    fn is_goal(&self) -> bool {
        self.problem.lineup.puzzle.is_goal(&self.value)
    }

    fn id(&self) -> StateId {
        self.problem.ids.borrow_mut().insert_full(self.value.clone()).0
    }

    fn costs_to(&self, to: StateId) -> Vec<Amount> {
        let (ids, mut costs) = (self.problem.ids.borrow(), Vec::new());
        self.problem.lineup.puzzle.moves(&self.value, |_, next, cost| {
            if next == ids[to] {
                costs.push(Amount::new(cost));
            }
        });
        costs
    }

    fn spot(&self) -> Option<Spot> {
        let lineup = self.problem.lineup;
        (lineup.drawing.as_ref()?.spot)(lineup.puzzle, &self.value)
    }

    fn place(&self, scene: &Scene) -> Option<Place> {
        let lineup = self.problem.lineup;
        match scene.nodes.len() {
            0 => scene.place(self.spot()?),
            count => (lineup.drawing.as_ref()?.node)(lineup.puzzle, &self.value)
                .filter(|&node| node < count),
        }
    }

    fn scene(&self) -> Option<Scene> {
        let lineup = self.problem.lineup;
        (lineup.drawing.as_ref()?.scene_at)(lineup.puzzle, &self.value)
    }

    fn estimate(&self, heuristic: &str) -> Option<Amount> {
        let heuristic = self.problem.lineup.estimator(heuristic)?;
        match &heuristic.as_written {
            Some(written) => written(&self.value).ok().map(Amount::new),
            None => heuristic.estimate(&self.value).map(Amount::new),
        }
    }

    fn fractional_estimate(&self, heuristic: usize) -> f64 {
        self.problem.lineup.fractional_estimate(heuristic, &self.value)
    }

    fn select(&self) {
        self.problem.selected.replace(Some(self.value.clone()));
    }

    fn is_selected(&self) -> bool {
        self.problem.selected.borrow().as_ref() == Some(&self.value)
    }

    fn hash(&self) -> u64 {
        foldhash::quality::FixedState::default().hash_one(&self.value)
    }

    /// The pointer has two counts, and the allocator a word of its own.
    fn bytes(&self) -> usize {
        let owned = Held::owned_by(self.problem.lineup.puzzle, 1, |_| &self.value);
        size_of::<(Self, [usize; 3])>() + owned.bytes
    }
}

impl<'a, P: Moves, T: Borrow<PathOf<P>>> PathView<'a> for Typed<'a, '_, '_, P, T> {
    fn len(&self) -> usize {
        self.value.borrow().moves.len()
    }

    fn cost(&self) -> Amount {
        Amount::new(self.value.borrow().cost)
    }

    fn is_rounded(&self) -> bool {
        let is_rounded = self.problem.lineup.is_rounded.as_ref();
        is_rounded.is_some_and(|is_rounded| is_rounded(self.value.borrow().cost))
    }

    fn state(&self, at: usize) -> AnyState<'a> {
        self.problem.state(&self.value.borrow().states[at])
    }

    fn step(&self, at: usize) -> AnyMove {
        let path = self.value.borrow();
        self.problem.step(&path.states[at], &path.moves[at])
    }

    fn description(&self, at: usize) -> Option<String> {
        let (path, describe) = (self.value.borrow(), self.problem.lineup.describe_move.as_ref()?);
        Some(describe(&path.states[at], &path.moves[at], &path.states[at + 1]))
    }

    fn via(&self, at: usize) -> Vec<Spot> {
        let (path, lineup) = (self.value.borrow(), self.problem.lineup);
        let drawing = lineup.drawing.as_ref();
        drawing.map_or(Vec::new(), |it| (it.via)(lineup.puzzle, &path.states[at], &path.moves[at]))
    }
}
