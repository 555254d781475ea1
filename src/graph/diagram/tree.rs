//! The tree view: what one search did, rebuilt from its expansions.

use super::{Diagram, Move, Node, NodeScore, Status, View};
use crate::model::Moves;
use crate::search::{Limit, Limits};
use crate::solver::{Direction, Score};
use crate::study::problem::{AnyOutcome, AnyPath, AnyVisit, Detail, Erased, Expansion};
use crate::study::problem::{Problem, Resources, StateId, Tracer};
use crate::study::{Lineup, Strategy, StudyError};
use crate::text::Amount;
use std::collections::{HashMap, HashSet};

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
        Self::of_search(
            &Erased::new(lineup, limits.max_cost),
            strategy,
            &limits.with_max_cost(None),
            title,
            None,
        )
    }

    /// With a `step`, it is the tree after so many expansions.
    pub(crate) fn of_search(
        problem: &dyn Problem,
        strategy: &Strategy,
        limits: &Resources,
        title: &str,
        step: Option<u64>,
    ) -> Result<Self, StudyError> {
        let mut tracer = Tracer::start(problem, strategy, limits, Detail::Full)?;
        let mut tree = Tree::default();
        tracer.frontier(usize::MAX).into_iter().for_each(|root| _ = tree.add(root));
        // A search takes one more state from the frontier before it meets the limit on expansions.
        let (mut last_frontier, mut at_step) = (None, None);
        loop {
            if step == Some(tree.expanded) {
                at_step = Some((tree.branches.len(), tracer.frontier(usize::MAX)));
            }
            if tracer.stats().bytes + tree.bytes > limits.max_memory {
                tracer.stop(Limit::Memory)?;
            } else if limits.max_expanded.is_some_and(|most| tree.expanded >= most) {
                last_frontier = Some(tracer.frontier(usize::MAX));
            }
            let Some(expansion) = tracer.next()? else { break };
            // The step's tree is that of its own round. Before the first, it has only the starts.
            if expansion.begins_round && at_step.is_some() && tree.expanded > 0 {
                tracer.stop(Limit::Expanded)?;
                break;
            }
            tree.expand(expansion);
        }
        tree.mark_frontier(last_frontier.unwrap_or_else(|| tracer.frontier(usize::MAX)));
        let report = tracer.finish()?;
        if tree.branches.is_empty() {
            let state = report
                .solution()
                .map_or_else(|| problem.starts().swap_remove(0), |path| path.state(0));
            let score = Score { g: Amount::new(0), h: Amount::new(0), f: Amount::new(0) };
            tree.add(AnyVisit {
                state,
                parent: None,
                step: None,
                score,
                direction: Direction::Forward,
            });
        }
        let is_over = report.stopped().is_none() && step >= Some(tree.expanded);
        if let Some((step, (count, frontier))) = step.zip(at_step).filter(|_| !is_over) {
            return Ok(tree.at_step(problem, strategy, title, step, count, frontier));
        }
        report.solution().inspect(|path| tree.mark_solution(path));

        let ending = match &report.outcome {
            AnyOutcome::Solved(path) => format!("a solution of cost {}", path.cost().short()),
            AnyOutcome::Unsolvable if problem.catalog().is_trusted(strategy) => {
                "no solution".to_owned()
            }
            AnyOutcome::Unsolvable => "no path found".to_owned(),
            AnyOutcome::Stopped(_) => "not finished".to_owned(),
        };
        let round = tree
            .bound
            .as_ref()
            .map(|bound| format!("; the last round, of bound {}", bound.short()));
        let summary = format!("{} expanded, {ending}{}", tree.expanded, round.unwrap_or_default());
        let diagram = tree.to_diagram(problem, problem.catalog().is_informed(strategy), title);
        let whole = step.map(|_| Box::new(diagram.unmarked()));
        Ok(Self { summary: Some(summary), stopped: report.stopped(), whole, ..diagram })
    }

    /// Whether the search of a tree ended with neither a solution nor a state to go on with.
    pub(crate) fn has_run_out(&self) -> bool {
        let is_open = |node: &Node| node.is_on_solution || node.status == Status::Frontier;
        self.stopped.is_none() && self.whole.is_none() && !self.nodes.iter().any(is_open)
    }

    /// The steps of a tree share a layout, which must not depend on the solution's bolder lines.
    fn unmarked(&self) -> Self {
        let mut copy = self.clone();
        copy.unmark_solution();
        copy
    }

    pub(crate) fn unmark_solution(&mut self) {
        self.nodes.iter_mut().for_each(|node| node.is_on_solution = false);
        self.moves.iter_mut().for_each(|step| (step.is_on_solution, step.number) = (false, None));
        self.summary = None;
    }
}

/// One way to a state.
struct Branch<'a> {
    visit: AnyVisit<'a>,
    state: StateId,
    parent: Option<usize>,
    order: Option<u64>,
    status: Status,
    is_on_solution: bool,
}

#[derive(Default)]
struct Tree<'a> {
    branches: Vec<Branch<'a>>,
    /// The branches of each state, the oldest first.
    ways: HashMap<(StateId, Direction), Vec<usize>>,
    expanded: u64,
    bound: Option<Amount>,
    /// What the branches hold, with the node and the move that each will become.
    bytes: usize,
}

impl<'a> Tree<'a> {
    /// Adds a branch under the latest expansion of its parent.
    fn add(&mut self, visit: AnyVisit<'a>) -> usize {
        let (at, state) = (self.branches.len(), visit.state.id());
        let states = [&visit.state].into_iter().chain(&visit.parent).map(|it| it.bytes());
        self.bytes += size_of::<(Branch<'_>, Node, NodeScore, Move)>() + states.sum::<usize>();
        let ways =
            visit.parent.iter().flat_map(|parent| self.ways_to(parent.id(), visit.direction));
        let parent = ways.max_by_key(|&way| self.branches[way].order);
        self.ways.entry((state, visit.direction)).or_default().push(at);
        self.branches.push(Branch {
            visit,
            state,
            parent,
            order: None,
            status: Status::Dropped,
            is_on_solution: false,
        });
        at
    }

    /// The latest first.
    fn ways_to(&self, state: StateId, direction: Direction) -> impl Iterator<Item = usize> {
        self.ways.get(&(state, direction)).into_iter().flatten().rev().copied()
    }

    fn parent_state(&self, at: usize) -> Option<StateId> {
        self.branches[at].parent.map(|parent| self.branches[parent].state)
    }

    fn expand(
        &mut self,
        Expansion { number, visit, successors, bound, begins_round }: Expansion<'a>,
    ) {
        if begins_round {
            *self = Self { bound, ..Self::default() };
        }
        let (parent, score) =
            (visit.parent.as_ref().map(|parent| parent.id()), visit.score.clone());
        let waiting = self.ways_to(visit.state.id(), visit.direction).find(|&at| {
            let branch = &self.branches[at];
            branch.order.is_none()
                && branch.visit.score.g == score.g
                && self.parent_state(at) == parent
        });
        let at = waiting.unwrap_or_else(|| self.add(visit));
        let branch = &mut self.branches[at];
        (branch.order, branch.status, branch.visit.score) = (Some(number), Status::Expanded, score);
        self.expanded = number;
        successors.into_iter().for_each(|(successor, _)| _ = self.add(successor));
    }

    fn mark_frontier(&mut self, frontier: Vec<AnyVisit<'a>>) {
        for AnyVisit { state, score, direction, .. } in frontier {
            let waiting = self.ways_to(state.id(), direction).find(|&at| {
                self.branches[at].status == Status::Dropped
                    && self.branches[at].visit.score.g == score.g
            });
            waiting.inspect(|&at| self.branches[at].status = Status::Frontier);
        }
    }

    /// Follows a solution down from a start, and from a goal if the search set out from there too.
    fn mark_solution(&mut self, path: &AnyPath<'_>) {
        let mut states = Vec::from_iter((0..=path.len()).map(|at| path.state(at).id()));
        for direction in [Direction::Forward, Direction::Backward] {
            let mut above: Option<usize> = None;
            for &state in &states {
                let before = above.map(|at| self.branches[at].state);
                let ways =
                    self.ways_to(state, direction).filter(|&at| self.parent_state(at) == before);
                // A state that was reopened may have its successors under an earlier branch.
                let rank = |at: usize| {
                    let Branch { parent, order, visit, .. } = &self.branches[at];
                    (*parent != above, order.is_none(), &visit.score.g, at)
                };
                // A search that leaps has no branch for the states in between.
                let Some(at) = ways.reduce(|a, b| if rank(b) < rank(a) { b } else { a }) else {
                    continue;
                };
                above = Some(at);
                let branch = &mut self.branches[at];
                branch.is_on_solution = true;
                if branch.status == Status::Dropped {
                    branch.status = Status::Frontier;
                }
            }
            states.reverse();
        }
    }

    /// The tree as it was after `step` expansions, with `count` branches and this frontier.
    fn at_step(
        mut self,
        problem: &dyn Problem,
        strategy: &Strategy,
        title: &str,
        step: u64,
        count: usize,
        frontier: Vec<AnyVisit<'a>>,
    ) -> Diagram {
        let is_informed = problem.catalog().is_informed(strategy);
        let whole = Some(Box::new(self.to_diagram(problem, is_informed, title)));
        self.branches.truncate(count.max(1));
        self.ways.values_mut().for_each(|ways| ways.retain(|&at| at < count));
        for branch in
            self.branches.iter_mut().filter(|it| it.order.is_none_or(|order| order > step))
        {
            (branch.order, branch.status) = (None, Status::Dropped);
        }
        self.mark_frontier(frontier);
        if step == 0 {
            self.branches.iter_mut().for_each(|start| start.status = Status::Frontier);
        }
        let round =
            self.bound.as_ref().map(|bound| format!(", in the round of bound {}", bound.short()));
        let summary = Some(format!("Step {step}{}", round.unwrap_or_default()));
        Diagram { summary, whole, ..self.to_diagram(problem, is_informed, title) }
    }

    fn to_diagram(&self, problem: &dyn Problem, is_informed: bool, title: &str) -> Diagram {
        let parents = self.branches.iter().map(|branch| branch.parent).collect();
        let mut diagram = Diagram::new(problem.catalog(), View::Tree(parents), title);
        let starts = HashSet::<StateId>::from_iter(problem.starts().iter().map(|start| start.id()));
        let mut scores = self.branches.iter().map(|branch| &branch.visit.score);
        let has_sums = scores.all(|Score { g, h, f }| f.is_sum_of(g, h));
        for (at, branch) in self.branches.iter().enumerate() {
            let AnyVisit { state, score: Score { g, h, f }, direction, .. } = &branch.visit;
            let label = match (is_informed, [g, h, f].map(Amount::short)) {
                (false, [g, ..]) => format!("g = {g}"),
                (true, [g, h, f]) if has_sums => format!("{g} + {h} = {f}"),
                (true, [g, h, f]) => format!("g {g}, h {h}, f {f}"),
            };
            let node = diagram.add_node(state, self.branches.len());
            node.is_start = starts.contains(&branch.state)
                && (branch.parent.is_none() || *direction == Direction::Backward);
            (node.is_on_solution, node.status) = (branch.is_on_solution, branch.status);
            node.score = Some(Box::new(NodeScore {
                order: branch.order,
                numerals: [("g", g), ("h", h), ("f", f)]
                    .map(|(name, it)| (name, it.estimate_numeral()))
                    .into(),
                label,
            }));
            if let Some(parent) = branch.parent {
                let ends =
                    if *direction == Direction::Forward { [parent, at] } else { [at, parent] };
                let step = branch.visit.step.clone().unwrap_or_default();
                let cost =
                    self.cost_of_move(ends, g.excess_over(&self.branches[parent].visit.score.g));
                diagram.add_move(ends, step, &cost).is_on_solution = branch.is_on_solution;
            }
        }
        diagram
    }

    /// The difference in g tells parallel moves apart, but may itself be rounded.
    fn cost_of_move(&self, [from, to]: [usize; 2], difference: Amount) -> Amount {
        let error = |cost: &Amount| (cost.value() - difference.value()).abs();
        let is_one_move = self.branches[from.max(to)].visit.step.is_some();
        let costs =
            is_one_move.then(|| self.branches[from].visit.state.costs_to(self.branches[to].state));
        costs
            .into_iter()
            .flatten()
            .min_by(|a, b| error(a).total_cmp(&error(b)))
            .unwrap_or(difference)
    }
}
