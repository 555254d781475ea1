//! Breadth-first search.

use super::store::{Arena, Node, NumberTable, NumberedTree, ROOT, Tree, bytes_of, push};
use super::watch::{Ending, Watch};
use super::{Fault, Limit, Limits, Observer, SearchError, SearchResult};
use crate::model::{Cost, Moves, Numbering, State};
use std::mem::take;

pub(super) struct Buffers<S> {
    hashed: Arena<S, Node>,
    numbered: (Vec<(S, Node)>, NumberTable<bool>),
}

impl<S> Default for Buffers<S> {
    #[inline]
    fn default() -> Self {
        Self { hashed: Arena::default(), numbered: Default::default() }
    }
}

pub(super) fn search<P: Moves>(
    puzzle: &P,
    buffers: &mut Buffers<P::State>,
    limits: &Limits<P::Cost>,
    observer: &mut impl Observer<P::State>,
) -> SearchResult<P> {
    let mut watch = Watch::new(limits, observer);
    let ending = if let Some(numbering) = puzzle.numbering() {
        let (nodes, mut reached) = take(&mut buffers.numbered);
        reached.resize(numbering.count(), limits.max_memory / 2);
        let mut tree = NumberedTree { nodes, reached, numbering };
        let ending = within_cost(puzzle, &mut tree, &mut watch);
        tree.reached.check()?;
        buffers.numbered = tree.into_buffers();
        ending
    } else {
        buffers.hashed.clear();
        within_cost(puzzle, &mut buffers.hashed, &mut watch)
    };
    watch.report(puzzle, ending?)
}

/// Costs are kept only under a cost limit, so that other searches do not pay for them.
#[inline(always)]
fn within_cost<P: Moves>(
    puzzle: &P,
    tree: &mut impl Tree<P::State>,
    watch: &mut Watch<'_, P::Cost, impl Observer<P::State>>,
) -> Result<Ending<Vec<P::State>, P::Cost>, SearchError> {
    let ending = match watch.limits.max_cost {
        None => breadth_first::<P, false>(puzzle, tree, watch),
        Some(_) => breadth_first::<P, true>(puzzle, tree, watch),
    }?;
    watch.note(tree.held());
    Ok(ending.map(|node| tree.path_to(node)))
}

#[inline(always)]
fn breadth_first<P: Moves, const COST_LIMITED: bool>(
    puzzle: &P,
    tree: &mut impl Tree<P::State>,
    watch: &mut Watch<'_, P::Cost, impl Observer<P::State>>,
) -> Result<Ending<Node, P::Cost>, SearchError> {
    let mut state = puzzle.start();
    let mut purse = Purse { paid: Vec::new(), too_dear: Vec::new() };
    tree.offer(state.clone(), ROOT);
    tree.settle();
    if COST_LIMITED && !purse.begin(watch.limits) {
        return Ok(Ending::Stopped { limit: Limit::Cost, best: 0, lower_bound: None });
    }
    if puzzle.is_goal(&state) {
        return Ok(Ending::Goal(0));
    }

    // The frontier is the part of the tree from `node` on.
    let mut node = 0;
    while let Some((next, _)) = tree.nodes().get(node) {
        state.clone_from(next);
        let held = || tree.held().plus_bytes(purse.bytes());
        if let Err(limit) = watch.admit(&state, tree.nodes().len() - node, held) {
            return Ok(Ending::Stopped { limit, best: node as Node, lower_bound: None });
        }

        let (known, mut at_goal, mut fault) = (tree.nodes().len(), false, Fault::default());
        puzzle.moves(
            &state,
            #[inline(always)]
            |_, successor, cost| {
                watch.stats.generated += 1;
                if fault.accepts_cost(cost)
                    && (!COST_LIMITED || purse.pay(tree, node, cost, &successor, watch.limits))
                {
                    at_goal |=
                        tree.offer(successor, node as Node).is_some_and(|new| puzzle.is_goal(new));
                }
            },
        );
        tree.settle();
        fault.check()?;
        if at_goal
            && let Some(new) = tree.nodes()[known..].iter().position(|new| puzzle.is_goal(&new.0))
        {
            return Ok(Ending::Goal((known + new) as Node));
        }
        node += 1;
    }

    Ok(if purse.too_dear.iter().all(|state| tree.contains(state)) {
        Ending::Exhausted
    } else {
        Ending::Stopped { limit: Limit::Cost, best: node as Node - 1, lower_bound: None }
    })
}

/// What the path to each node costs, and the states that the cost limit turned away.
struct Purse<S, C> {
    paid: Vec<C>,
    too_dear: Vec<S>,
}

impl<S: State, C: Cost> Purse<S, C> {
    fn begin(&mut self, limits: &Limits<C>) -> bool {
        self.paid.push(C::ZERO);
        limits.allows_cost(C::ZERO)
    }

    /// Returns whether `successor` is new and affordable, in which case it must be the next node.
    fn pay(
        &mut self,
        tree: &mut impl Tree<S>,
        parent: usize,
        cost: C,
        successor: &S,
        limits: &Limits<C>,
    ) -> bool {
        tree.settle();
        if tree.contains(successor) {
            return false;
        }
        let total = self.paid[parent].checked_add(cost).filter(|&sum| limits.allows_cost(sum));
        match total {
            Some(total) => push(&mut self.paid, total),
            None => push(&mut self.too_dear, successor.clone()),
        }
        total.is_some()
    }

    #[inline]
    fn bytes(&self) -> usize {
        bytes_of(&self.paid) + bytes_of(&self.too_dear)
    }
}
