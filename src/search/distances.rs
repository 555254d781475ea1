//! The least cost from the start to every state.

use super::best_first::{Buffers, Optimal, Quest};
use super::store::{Node, Record, Records, fits_array, trace};
use super::watch::Watch;
use super::{Limit, Observer, Outcome, Path, SearchError, Stats};
use crate::model::{Cost, Moves, Numbering};
use std::fmt;

/// The least cost, and a cheapest path, from the start to every reachable state.
///
/// If a limit [stopped](Self::stopped) the search, it has only the states that were settled.
///
/// ```
/// let ring = fewest::from_fn(0, |&n| [("on", (n + 1) % 5, 2)], |_| false);
/// let distances = fewest::Search::new().distances(&ring)?;
/// assert_eq!(distances.cost(&3), Some(6));
/// assert_eq!(distances.path(&2)?.unwrap().states, [0, 1, 2]);
/// assert_eq!(distances.iter().count(), 5);
/// # Ok::<(), fewest::SearchError>(())
/// ```
pub struct Distances<'p, P: Moves> {
    puzzle: &'p P,
    records: Records<P::State, P::Cost>,
    stopped: Option<Limit>,
    stats: Stats,
}

impl<'p, P: Moves> Distances<'p, P> {
    pub(super) fn search(
        puzzle: &'p P,
        watch: Watch<'_, P::Cost, impl Observer<P::State>>,
    ) -> Result<Self, SearchError> {
        let mut buffers = Buffers::default();
        let (heuristic, is_goal) = (|_: &P::State| P::Cost::ZERO, |_: &P::State| false);
        let quest = Quest { puzzle, ranking: Optimal, heuristic, is_goal };
        let report = quest.search(&mut buffers, watch)?;
        let stopped = match report.outcome {
            Outcome::Stopped(stop) => Some(stop.limit),
            _ => None,
        };
        Ok(Self { puzzle, records: buffers.records, stopped, stats: report.stats })
    }

    /// The least cost of reaching `state`.
    pub fn cost(&self, state: &P::State) -> Option<P::Cost> {
        self.settled(state).map(|node| self.record(node).cost)
    }

    /// A cheapest path to `state`.
    ///
    /// # Errors
    /// [`SearchError::UnplayablePath`] if the puzzle's moves have changed since the search.
    #[allow(clippy::type_complexity, reason = "an alias would hide what comes back")]
    pub fn path(
        &self,
        state: &P::State,
    ) -> Result<Option<Path<P::State, P::Move, P::Cost>>, SearchError> {
        let states = |node| trace(node, |at| self.record(at).parent(), |at| self.state(at));
        self.settled(state).map(|node| Path::play(self.puzzle, states(node))).transpose()
    }

    /// Every state with its least cost, in a repeatable order.
    pub fn iter(&self) -> impl Iterator<Item = (P::State, P::Cost)> {
        // One of the two stores is empty.
        (self.records.numbered.nodes())
            .chain(0..self.records.hashed.nodes.len() as Node)
            .filter(|&node| self.record(node).was_expanded())
            .map(|node| (self.state(node), self.record(node).cost))
    }

    /// The limit that ended the search before the states ran out, if any did.
    pub fn stopped(&self) -> Option<Limit> {
        self.stopped
    }

    /// The work that the search did.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    fn numbering(&self) -> Option<impl Numbering<P::State>> {
        self.puzzle.numbering().filter(fits_array)
    }

    fn settled(&self, state: &P::State) -> Option<Node> {
        let node = match self.numbering() {
            Some(numbering) => self.records.numbered.find(numbering.index(state)),
            None => self.records.hashed.find(state),
        };
        node.filter(|&node| self.record(node).was_expanded())
    }

    fn record(&self, node: Node) -> Record<P::Cost> {
        match self.numbering() {
            Some(_) => self.records.numbered.record(node),
            None => self.records.hashed.nodes[node as usize].1,
        }
    }

    fn state(&self, node: Node) -> P::State {
        match self.numbering() {
            Some(numbering) => numbering.state_at(node as usize),
            None => self.records.hashed.nodes[node as usize].0.clone(),
        }
    }
}

impl<P: Moves> fmt::Debug for Distances<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Distances").field("stopped", &self.stopped).field("stats", &self.stats))
            .finish_non_exhaustive()
    }
}
