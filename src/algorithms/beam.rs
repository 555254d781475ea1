//! Beam search: breadth first, keeping only the most promising states of each layer.

use crate::model::{Cost, Moves, State};
use crate::order::sorted_places;
use crate::search::{
    Arrival, Context, Forward, Halt, Limit, Score, SearchError, Solver, Step, Waiting,
};
use crate::store::{Held, Node, StoreOf};
use indexmap::IndexMap;
use std::cmp::Ordering;
use std::collections::VecDeque;

/// [Beam search](crate::Search::beam).
pub fn beam<P: Moves>(
    heuristic: impl Fn(&P, &P::State) -> P::Cost,
    width: usize,
) -> impl Solver<P> {
    let (layer, candidates) = (VecDeque::new(), Candidates(IndexMap::default()));
    Beam { heuristic, width, layer, candidates, has_dropped: false, closest: None }
}

struct Beam<S, C, H> {
    heuristic: H,
    width: usize,
    /// What is left of this layer, best first, with each h. The table has every layer so far.
    layer: VecDeque<(Node, C)>,
    candidates: Candidates<S, C>,
    has_dropped: bool,
    closest: Option<(Node, C)>,
}

/// The states that compete for the next layer, each with its score and its parent.
struct Candidates<S, C>(IndexMap<S, (Score<C>, Option<Node>), foldhash::fast::RandomState>);

impl<S: State, C: Cost> Candidates<S, C> {
    fn relax(
        &mut self,
        state: S,
        g: C,
        h: C,
        parent: Option<Node>,
    ) -> Result<Arrival, SearchError> {
        let Some(score) = Score::checked(g, h)? else { return Ok(Arrival::Pruned) };
        if self.0.get(&state).is_some_and(|(known, _)| known.g <= g) {
            return Ok(Arrival::Duplicate);
        }
        Ok(self.0.insert(state, (score, parent)).map_or(Arrival::New, |_| Arrival::Improved))
    }

    /// By f, then by h, and then in the order of their arrival.
    fn ranked(&self) -> impl Iterator<Item = (&S, &(Score<C>, Option<Node>))> {
        let rank = |at: usize| (self.0[at].0.f, self.0[at].0.h);
        let compare = |a, b| rank(a).partial_cmp(&rank(b)).unwrap_or(Ordering::Equal);
        sorted_places(self.0.len(), &compare).into_iter().filter_map(|at| self.0.get_index(at))
    }
}

impl<P: Moves, H: Fn(&P, &P::State) -> P::Cost> Solver<P> for Beam<P::State, P::Cost, H> {
    fn start(&mut self, cx: &mut Context<'_, P>, _: &mut StoreOf<P>) -> Result<(), Halt> {
        for start in cx.starts() {
            let h = (self.heuristic)(cx.puzzle(), &start);
            self.candidates.relax(start, P::Cost::ZERO, h, None)?;
        }
        cx.note_frontier(self.candidates.0.len());
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<'_, P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let puzzle = cx.puzzle();
        let mut table = store.table.view_mut(puzzle);
        if self.layer.is_empty() {
            self.has_dropped |= self.candidates.0.len() > self.width;
            for (state, &(score, parent)) in self.candidates.ranked().take(self.width) {
                self.layer
                    .push_back((cx.insert(&mut table, state.clone(), score.g, parent)?, score.h));
            }
            self.candidates.0.clear();
        }
        let Some((node, h)) = self.layer.pop_front() else {
            return if self.has_dropped {
                Err(Limit::BeamWidth.into())
            } else {
                Ok(Step::Exhausted)
            };
        };
        let state = table.state(node);
        if puzzle.is_goal(&state) {
            return Ok(Step::Solved(table.path_to(node)));
        }
        if self.closest.is_none_or(|(_, least)| h <= least) {
            self.closest = Some((node, h));
        }
        cx.expand_node(&Forward, &mut table, node, &state, |next| {
            if next.known_g().is_some() {
                return Ok(Arrival::Duplicate);
            }
            let (g, h) = (next.g(), (self.heuristic)(puzzle, next.state()));
            self.candidates.relax(next.into_state(), g, h, Some(node))
        })?;
        cx.note_frontier(self.layer.len() + self.candidates.0.len());
        Ok(Step::Continue)
    }

    fn held(&self, puzzle: &P) -> Held {
        let (candidates, count) = (self.candidates.0.keys(), self.candidates.0.len());
        // An entry has its hash too, and a word of an index that may be half empty.
        let each = size_of::<(P::State, Score<P::Cost>, Option<Node>, [usize; 3])>();
        Held::new(count, count * each + self.layer.len() * size_of::<(Node, P::Cost)>())
            + Held::owned_by(puzzle, count, |at| &candidates[at])
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        Score::new(g, (self.heuristic)(puzzle, state))
    }

    fn closest(&self, puzzle: &P, store: &StoreOf<P>) -> Option<Vec<P::State>> {
        Some(store.table.view(puzzle).path_to(self.closest?.0))
    }

    fn frontier(
        &self,
        puzzle: &P,
        store: &StoreOf<P>,
        most: usize,
    ) -> Vec<Waiting<P::State, P::Cost>> {
        let table = store.table.view(puzzle);
        let layer =
            self.layer.iter().map(|&(node, h)| (table.state(node), Score::new(table.g(node), h)));
        let next = self.candidates.ranked().map(|(state, &(score, _))| (state.clone(), score));
        let waiting = layer.chain(next.take(self.width)).take(most);
        waiting.map(|(state, score)| Waiting::new(state, score)).collect()
    }
}
