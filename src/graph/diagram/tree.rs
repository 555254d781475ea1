//! The tree view: what one search did, rebuilt from its events.

use super::{Diagram, Fate, Figures, Move, Node, View, numeral};
use crate::costs::saturating_add;
use crate::model::{Cost, Moves, State, starts};
use crate::search::{Limit, Limits, Outcome};
use crate::solver::{Arrival, Direction, Event, Score, Visit, Waiting};
use crate::study::space::StateSet;
use crate::study::tracing::Tracing;
use crate::study::{Lineup, Strategy, StudyError};
use crate::text::rounding::rounded_cost;
use std::collections::HashMap;

impl Diagram {
    /// Runs a search, and gives its tree: each way to a state that it kept or cut off, with the
    /// order of expansion, g, h and f, the frontier and the solution. Of iterative deepening it is
    /// the last round.
    ///
    /// ```
    /// use fewest::study::Strategy;
    /// use fewest::{Limits, graph::Diagram, puzzles::snakes::Board};
    ///
    /// let (board, astar) = (Board::classic(), Strategy::named("astar"));
    /// let tree = Diagram::tree(&board.lineup(), &astar, &Limits::new(), "classic")?;
    /// assert!(tree.to_svg().contains("0 + 7 = 7"));
    /// # Ok::<(), fewest::study::StudyError>(())
    /// ```
    pub fn tree<P: Moves>(
        lineup: &Lineup<'_, P>,
        strategy: &Strategy,
        limits: &Limits<P::Cost>,
        title: &str,
    ) -> Result<Self, StudyError> {
        let mut search = Tracing::start(lineup, strategy, limits)?;
        let mut tree =
            Tree { branches: Vec::new(), ways: HashMap::new(), expanded: 0, bound: None };
        for Waiting { state, score, direction } in search.frontier(usize::MAX) {
            tree.add(Branch::root(state, score, direction));
        }
        let mut last_frontier = None;
        let report = loop {
            // A branch is a move and a node with figures, which takes as much again.
            if 2 * tree.branches.len() > Self::moves_within(limits.max_memory) {
                break search.stop(Limit::Memory)?;
            } else if limits.max_expanded.is_some_and(|most| tree.expanded >= most) {
                // The search will take one more state before it meets the limit.
                last_frontier = Some(search.frontier(usize::MAX));
            }
            if let Some(report) = search.advance(|event| tree.record(lineup, event))? {
                break report;
            }
        };
        if tree.branches.is_empty() {
            let start = report.solution().map_or(lineup.puzzle().start(), |p| p.states[0].clone());
            tree.add(Branch::root(start, Score::blind(P::Cost::ZERO), Direction::Forward));
        }
        tree.mark_frontier(last_frontier.unwrap_or_else(|| search.frontier(usize::MAX)));
        report.solution().inspect(|path| tree.mark_solution(&path.states));
        if matches!(report.stopped(), Some(Limit::Timeout | Limit::Cancelled)) {
            tree.branches.truncate(Self::MAX_LATE_MOVES / 2);
        }

        let ending = match &report.outcome {
            Outcome::Solved(path) => format!("a solution of cost {}", rounded_cost(path.cost)),
            Outcome::Unsolvable => "no solution".to_owned(),
            Outcome::Stopped(_) => "not finished".to_owned(),
        };
        let round =
            tree.bound.map(|bound| format!("; the last round, of bound {}", rounded_cost(bound)));
        let summary = format!("{} expanded, {ending}{}", tree.expanded, round.unwrap_or_default());
        let diagram = tree.into_diagram(lineup, lineup.is_informed(strategy), title);
        Ok(Self { summary: Some(summary), stopped: report.stopped(), ..diagram })
    }

    /// The same diagram with no solution marked.
    #[cfg(feature = "cli")]
    pub(crate) fn without_solution(mut self) -> Self {
        self.nodes.iter_mut().for_each(|node| node.is_on_solution = false);
        self.moves.iter_mut().for_each(|step| (step.is_on_solution, step.number) = (false, None));
        Self { summary: None, ..self }
    }
}

/// One way to a state.
struct Branch<S, C> {
    state: S,
    score: Score<C>,
    direction: Direction,
    parent: Option<usize>,
    /// The move between the parent and this.
    step: Option<Move>,
    order: Option<u64>,
    fate: Fate,
    is_on_solution: bool,
}

impl<S, C> Branch<S, C> {
    fn root(state: S, score: Score<C>, direction: Direction) -> Self {
        let (parent, step, order, fate) = (None, None, None, Fate::Dropped);
        Self { state, score, direction, parent, step, order, fate, is_on_solution: false }
    }
}

struct Tree<S, C> {
    branches: Vec<Branch<S, C>>,
    /// The branches of each state, the oldest first.
    ways: HashMap<(S, Direction), Vec<usize>>,
    expanded: u64,
    bound: Option<C>,
}

impl<S: State, C: Cost> Tree<S, C> {
    fn add(&mut self, branch: Branch<S, C>) -> usize {
        let at = self.branches.len();
        self.ways.entry((branch.state.clone(), branch.direction)).or_default().push(at);
        self.branches.push(branch);
        at
    }

    /// The latest first.
    fn ways_to(
        &self,
        state: &S,
        direction: Direction,
    ) -> impl Iterator<Item = usize> + use<'_, S, C> {
        self.ways.get(&(state.clone(), direction)).into_iter().flatten().rev().copied()
    }

    fn parent_state(&self, at: usize) -> Option<&S> {
        self.branches[at].parent.map(|parent| &self.branches[parent].state)
    }

    fn record<P>(&mut self, lineup: &Lineup<'_, P>, event: Event<'_, S, P::Move, C>)
    where
        P: Moves<State = S, Cost = C>,
    {
        match event {
            Event::Bound(bound) => {
                self.branches.clear();
                self.ways.clear();
                self.bound = Some(bound);
            }
            Event::Generated(_, Arrival::Duplicate) => {}
            Event::Generated(visit, _) => {
                self.grow(lineup, &visit);
            }
            Event::Expanded(visit) => {
                let waiting = self.ways_to(visit.state, visit.direction).find(|&at| {
                    let Branch { order, score, .. } = self.branches[at];
                    order.is_none()
                        && score.g == visit.score.g
                        && self.parent_state(at) == visit.parent
                });
                let at = waiting.unwrap_or_else(|| self.grow(lineup, &visit));
                self.expanded += 1;
                let branch = &mut self.branches[at];
                (branch.order, branch.fate) = (Some(self.expanded), Fate::Expanded);
                branch.score = visit.score;
            }
        }
    }

    /// Adds a branch under the latest expansion of its parent.
    fn grow<P>(&mut self, lineup: &Lineup<'_, P>, visit: &Visit<'_, S, P::Move, C>) -> usize
    where
        P: Moves<State = S, Cost = C>,
    {
        let Visit { state, score, direction, .. } = *visit;
        let at = self.branches.len();
        let ways = visit.parent.into_iter().flat_map(|parent| self.ways_to(parent, direction));
        let parent = ways.max_by_key(|&way| self.branches[way].order);
        let step = parent.map(|parent| {
            let [(tail, from), (head, to)] = match direction {
                Direction::Forward => [(parent, &self.branches[parent].state), (at, state)],
                Direction::Backward => [(at, state), (parent, &self.branches[parent].state)],
            };
            // The difference in g tells parallel moves apart, but may itself be rounded.
            let before = self.branches[parent].score.g;
            let paid = if score.g > before { score.g.excess_over(before) } else { C::ZERO };
            match visit.step.zip(cost_nearest(lineup.puzzle(), [from, to], paid.to_f64())) {
                Some((step, cost)) => Move::new(lineup, [tail, head], (from, step, cost)),
                None => Move::unnamed([tail, head], paid),
            }
        });
        self.add(Branch { parent, step, ..Branch::root(state.clone(), score, direction) })
    }

    fn mark_frontier(&mut self, frontier: Vec<Waiting<S, C>>) {
        for Waiting { state, score, direction } in frontier {
            let waiting = self.ways_to(&state, direction).find(|&at| {
                self.branches[at].fate == Fate::Dropped && self.branches[at].score.g == score.g
            });
            waiting.inspect(|&at| self.branches[at].fate = Fate::Frontier);
        }
    }

    /// Follows a solution down from a start, and from a goal if the search set out from there too.
    fn mark_solution(&mut self, states: &[S]) {
        let ends = [
            (Direction::Forward, Vec::from_iter(states)),
            (Direction::Backward, Vec::from_iter(states.iter().rev())),
        ];
        for (direction, states) in ends {
            let mut above: Option<usize> = None;
            for state in states {
                let before = above.map(|at| &self.branches[at].state);
                let ways =
                    self.ways_to(state, direction).filter(|&at| self.parent_state(at) == before);
                // A state that was reopened may have its successors under an earlier branch.
                let rank = |at: usize| {
                    let Branch { parent, order, score, .. } = self.branches[at];
                    (parent != above, order.is_none(), score.g, at)
                };
                // A search that leaps has no branch for the states in between.
                let Some(at) = ways.reduce(|a, b| if rank(b) < rank(a) { b } else { a }) else {
                    continue;
                };
                above = Some(at);
                let branch = &mut self.branches[at];
                branch.is_on_solution = true;
                if branch.fate == Fate::Dropped {
                    branch.fate = Fate::Frontier;
                }
            }
        }
    }

    fn into_diagram<P>(self, lineup: &Lineup<'_, P>, is_informed: bool, title: &str) -> Diagram
    where
        P: Moves<State = S, Cost = C>,
    {
        let parents = self.branches.iter().map(|branch| branch.parent).collect();
        let has_sums =
            self.branches.iter().all(|way| way.score.f == saturating_add(way.score.g, way.score.h));
        let mut diagram = Diagram::new(lineup, View::Tree(parents), title);
        let (count, starts) = (self.branches.len(), StateSet::from_iter(starts(lineup.puzzle())));
        for Branch { state, score, direction, parent, step, order, fate, is_on_solution } in
            self.branches
        {
            let [g, h, f] = [score.g, score.h, score.f].map(rounded_cost);
            let label = match is_informed {
                false => format!("g = {g}"),
                true if has_sums => format!("{g} + {h} = {f}"),
                true => format!("g {g}, h {h}, f {f}"),
            };
            let score = [score.g, score.h, score.f].map(numeral);
            diagram.nodes.push(Node {
                is_start: starts.contains(&state)
                    && (parent.is_none() || direction == Direction::Backward),
                is_on_solution,
                fate,
                figures: Some(Box::new(Figures { order, score, label })),
                ..Node::new(lineup, &state, count)
            });
            diagram.moves.extend(step.map(|step| Move { is_on_solution, ..step }));
        }
        diagram
    }
}

/// Of the moves between two states, the cost that is nearest to `paid`.
fn cost_nearest<P: Moves>(puzzle: &P, [from, to]: [&P::State; 2], paid: f64) -> Option<P::Cost> {
    let (mut nearest, error) = (None, |cost: P::Cost| (cost.to_f64() - paid).abs());
    puzzle.moves(from, |_, next, cost| {
        if next == *to && nearest.is_none_or(|nearest| error(cost) < error(nearest)) {
            nearest = Some(cost);
        }
    });
    nearest
}
