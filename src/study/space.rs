//! A state space written out in full, for work that looks at its edges more than once.

use crate::model::{Cost, Moves, Numbering, State};
use crate::search::store::{bytes_of, owned_bytes, push};
use crate::search::watch::{Held, Watch};
use crate::search::{Fault, Limit, Limits, Search, SearchError, Unobserved};
use indexmap::IndexSet;

pub(crate) type StateSet<S> = IndexSet<S, foldhash::fast::RandomState>;

/// A move between two states, by their places in the space.
pub(crate) struct Arc<M, C> {
    pub from: u32,
    pub to: u32,
    #[cfg_attr(not(feature = "petgraph"), expect(dead_code))]
    pub step: M,
    pub cost: C,
}

/// It always hashes, so that it can be trusted when the puzzle's numbering cannot.
pub(crate) struct Space<S, M, C> {
    /// Breadth first, from the start.
    pub states: StateSet<S>,
    /// For each state, whether its moves are among `arcs`.
    pub expanded: Vec<bool>,
    /// In the order of `from`.
    pub arcs: Vec<Arc<M, C>>,
    pub goals: Vec<u32>,
    pub stopped: Option<Limit>,
}

impl<S: State, M, C: Cost> Space<S, M, C> {
    pub fn explore<P>(puzzle: &P, limits: &Limits<C>) -> Result<Self, SearchError>
    where
        P: Moves<State = S, Move = M, Cost = C>,
    {
        let affordable =
            limits.max_cost.map(|_| Search::with_limits(limits.clone()).distances(puzzle));
        let affordable = affordable.transpose()?;
        let mut observer = Unobserved;
        let mut watch = Watch::new(limits, &mut observer);
        let mut states = StateSet::from_iter([puzzle.start()]);
        let (mut expanded, mut arcs, mut stopped) = (Vec::new(), Vec::new(), None);

        while let Some(state) = states.get_index(expanded.len()).cloned() {
            if let Some(within) = affordable.as_ref().filter(|within| within.cost(&state).is_none())
            {
                stopped = within.stopped();
                expanded.push(false);
                continue;
            }
            let held = || {
                // An entry is a state and its hash, and the index has a word and a byte for it.
                let entries = states.capacity() * (size_of::<(S, u64)>() + 10);
                let owned = owned_bytes(states.len(), |at| &states[at]);
                Held { states: states.len(), bytes: entries + owned + bytes_of(&arcs) }
            };
            if let Err(limit) = watch.admit(&state, 0, held) {
                stopped = Some(limit);
                break;
            }
            let (from, mut fault) = (expanded.len() as u32, Fault::default());
            puzzle.moves(&state, |step, to, cost| {
                fault.accepts_cost(cost);
                push(&mut arcs, Arc { from, to: states.insert_full(to).0 as u32, step, cost });
            });
            fault.check()?;
            expanded.push(true);
        }
        expanded.resize(states.len(), false);
        let goals = (0..).zip(&states).filter(|(_, state)| puzzle.is_goal(state));
        Ok(Self { goals: goals.map(|(at, _)| at).collect(), states, expanded, arcs, stopped })
    }

    /// For each state, the least cost of reaching a goal by the arcs at hand.
    pub fn costs_to_goal(&self) -> Result<Vec<Option<C>>, SearchError> {
        let backwards = self.arcs.iter().map(|arc| (arc.to, arc.from, arc.cost));
        least_costs(self.states.len(), backwards, &self.goals)
    }
}

/// For each of `count` nodes, the least cost from the nearest of `sources`.
pub(crate) fn least_costs<C: Cost>(
    count: usize,
    arcs: impl Iterator<Item = (u32, u32, C)>,
    sources: &[u32],
) -> Result<Vec<Option<C>>, SearchError> {
    // One node more, with a free arc to each source, is where the search starts.
    let root = count as u32;
    let mut arcs: Vec<_> = arcs.chain(sources.iter().map(|&to| (root, to, C::ZERO))).collect();
    arcs.sort_unstable_by_key(|arc| arc.0);
    let mut first = vec![0; count + 2];
    arcs.iter().for_each(|arc| first[arc.0 as usize + 1] += 1);
    (0..=count).for_each(|node| first[node + 1] += first[node]);

    let graph = Adjacency { arcs, first, root };
    let distances = Search::with_limits(Limits::new().max_memory(usize::MAX)).distances(&graph)?;
    Ok((0..root).map(|node| distances.cost(&node)).collect())
}

struct Adjacency<C> {
    arcs: Vec<(u32, u32, C)>,
    /// Where each node's arcs begin.
    first: Vec<usize>,
    root: u32,
}

impl<C: Cost> Moves for Adjacency<C> {
    type State = u32;
    type Move = ();
    type Cost = C;

    fn start(&self) -> u32 {
        self.root
    }

    fn is_goal(&self, _: &u32) -> bool {
        false
    }

    fn moves(&self, &from: &u32, mut emit: impl FnMut((), u32, C)) {
        let arcs = &self.arcs[self.first[from as usize]..self.first[from as usize + 1]];
        arcs.iter().for_each(|&(_, to, cost)| emit((), to, cost));
    }

    fn numbering(&self) -> Option<impl Numbering<u32>> {
        Some(self)
    }
}

impl<C> Numbering<u32> for Adjacency<C> {
    fn count(&self) -> usize {
        self.root as usize + 1
    }

    fn index(&self, node: &u32) -> usize {
        *node as usize
    }

    fn state_at(&self, index: usize) -> u32 {
        index as u32
    }
}
