//! Checking that a puzzle keeps the promises that searches rely on.

use super::space::Space;
use super::{Algorithm, Lineup, Strategy, StudyError};
use crate::model::{Arithmetic, Cost, Moves, Numbering, exceeds};
use crate::search::{Limit, Limits, Outcome, Search, SearchError};
use crate::text;
use std::collections::HashSet;
use std::hash::BuildHasher;

/// What [`check_plugin`] found.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
#[must_use]
pub struct PluginCheck {
    /// The first fault of each kind.
    pub faults: Vec<PluginFault>,
    /// How many states were examined.
    pub states: usize,
    /// The limit that kept it from examining every reachable state, if any did.
    pub stopped: Option<Limit>,
}

/// A broken promise. States are named as the line-up names them.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum PluginFault {
    #[error("the moves from {state} differ from one call to the next")]
    UnrepeatableMoves { state: String },

    #[error("{state} and {other} are equal but hash differently")]
    UnequalHashes { state: String, other: String },

    #[error("{state} has the index {index}, which is not below the count, {count}")]
    IndexOutOfRange { state: String, index: usize, count: usize },

    #[error("{state} has the index {index}, but the state at that index is {other}")]
    NotOneToOne { state: String, index: usize, other: String },

    #[error("the move from {from} to {to} is in `{present}` but not, at that cost, in `{absent}`")]
    Unmirrored { from: String, to: String, present: &'static str, absent: &'static str },

    #[error("`goals` and `is_goal` disagree about {state}")]
    WrongGoals { state: String },

    #[error("costs are declared to be 1, but a move from {state} costs {cost}")]
    NotUnitCost { state: String, cost: String },

    #[error("the solution that {strategy} found from {state} cannot be replayed")]
    Unplayable { state: String, strategy: String },

    #[error("from {state}, {strategy} finds {found} but {other} finds {expected}")]
    Disagreement { state: String, strategy: String, found: String, other: String, expected: String },
}

/// Tests a puzzle's own code on the states reachable from its start: 100,000 of them unless
/// `limits` say otherwise. Call it from your tests, on a few small instances.
///
/// ```
/// use fewest::{Limits, puzzles::snakes::Board, study::check_plugin};
///
/// assert_eq!(check_plugin(&Board::classic().lineup(), &Limits::new())?.faults, []);
/// # Ok::<(), fewest::study::StudyError>(())
/// ```
pub fn check_plugin<P: Moves>(
    lineup: &Lineup<'_, P>,
    limits: &Limits<P::Cost>,
) -> Result<PluginCheck, StudyError> {
    let limits = limits.or_max_expanded(100_000);
    let space = Space::explore(lineup.puzzle, &limits)?;
    let checker = Checker { lineup, space: &space };
    let faults = [
        checker.repeatable_moves(),
        checker.equal_hashes(),
        checker.numbering(),
        checker.mirrored_moves(),
        checker.goals(),
        checker.unit_costs(),
        checker.agreement(limits)?,
    ];
    let faults = faults.into_iter().flatten().collect();
    Ok(PluginCheck { faults, states: space.states.len(), stopped: space.stopped })
}

struct Checker<'a, 'p, P: Moves> {
    lineup: &'a Lineup<'p, P>,
    space: &'a Space<P::State, P::Move, P::Cost>,
}

impl<P: Moves> Checker<'_, '_, P> {
    fn name(&self, state: &P::State) -> String {
        (self.lineup.name_state)(state)
    }

    fn state(&self, at: u32) -> &P::State {
        &self.space.states[at as usize]
    }

    fn moves(&self, from: &P::State) -> Vec<(P::State, P::Cost)> {
        let mut moves = Vec::new();
        self.lineup.puzzle.moves(from, |_, to, cost| moves.push((to, cost)));
        moves
    }

    fn repeatable_moves(&self) -> Option<PluginFault> {
        let differing = self.space.arcs.chunk_by(|a, b| a.from == b.from).find(|arcs| {
            let first = arcs.iter().map(|arc| (self.state(arc.to), arc.cost));
            !first.eq(self.moves(self.state(arcs[0].from)).iter().map(|(to, cost)| (to, *cost)))
        })?;
        Some(PluginFault::UnrepeatableMoves { state: self.name(self.state(differing[0].from)) })
    }

    /// Equal states that hash apart were stored twice, and only comparing every pair finds them.
    fn equal_hashes(&self) -> Option<PluginFault> {
        let states = &self.space.states;
        let hash = |state: &P::State| states.hasher().hash_one(state);
        let (state, other) = states.iter().take(2000).enumerate().find_map(|(at, state)| {
            let twin = |other: &&P::State| *other == state && hash(other) != hash(state);
            Some((state, states.iter().take(at).find(twin)?))
        })?;
        Some(PluginFault::UnequalHashes { state: self.name(state), other: self.name(other) })
    }

    fn numbering(&self) -> Option<PluginFault> {
        let numbering = self.lineup.puzzle.numbering()?;
        self.space.states.iter().find_map(|state| {
            let (index, count) = (numbering.index(state), numbering.count());
            if index >= count {
                return Some(PluginFault::IndexOutOfRange {
                    state: self.name(state),
                    index,
                    count,
                });
            }
            let other = Some(numbering.state_at(index)).filter(|other| other != state)?;
            Some(PluginFault::NotOneToOne {
                state: self.name(state),
                index,
                other: self.name(&other),
            })
        })
    }

    fn mirrored_moves(&self) -> Option<PluginFault> {
        let moves_into = self.lineup.backward.as_ref()?.moves_into;
        let Space { states, arcs, expanded, .. } = self.space;
        let fault = |from: &P::State, to: &P::State, present, absent| {
            Some(PluginFault::Unmirrored {
                from: self.name(from),
                to: self.name(to),
                present,
                absent,
            })
        };
        let forward: HashSet<_> =
            arcs.iter().map(|arc| (arc.from, arc.to, arc.cost.key())).collect();
        let mut mirrored = HashSet::new();
        for (at, to) in (0..).zip(states) {
            let mut incoming = Vec::new();
            moves_into(self.lineup.puzzle, to, &mut |from, cost| incoming.push((from, cost)));
            for (from, cost) in &incoming {
                let known = states.get_index_of(from).filter(|&from| expanded[from]);
                let arc = known.map(|from| (from as u32, at, cost.key()));
                let exists = || self.moves(from).contains(&(to.clone(), *cost));
                if !arc.map_or_else(exists, |arc| forward.contains(&arc)) {
                    return fault(from, to, "moves_into", "moves");
                }
                mirrored.extend(arc);
            }
        }
        let lone =
            arcs.iter().find(|arc| !mirrored.contains(&(arc.from, arc.to, arc.cost.key())))?;
        fault(self.state(lone.from), self.state(lone.to), "moves", "moves_into")
    }

    fn goals(&self) -> Option<PluginFault> {
        let (puzzle, mut listed) = (self.lineup.puzzle, Vec::new());
        (self.lineup.backward.as_ref()?.goals)(puzzle, &mut |goal| listed.push(goal));
        let set: HashSet<_> = listed.iter().collect();
        let unlisted =
            self.space.goals.iter().map(|&at| self.state(at)).find(|goal| !set.contains(goal));
        let state = unlisted.or(listed.iter().find(|goal| !puzzle.is_goal(goal)))?;
        Some(PluginFault::WrongGoals { state: self.name(state) })
    }

    fn unit_costs(&self) -> Option<PluginFault> {
        let mut arcs = self.space.arcs.iter().filter(|_| self.lineup.unit_costs);
        let arc = arcs.find(|arc| arc.cost.to_f64() != 1.0)?;
        let state = self.name(self.state(arc.from));
        Some(PluginFault::NotUnitCost { state, cost: text::cost(arc.cost) })
    }

    /// Every search replays its own solution, and reports it if it cannot.
    fn agreement(&self, limits: Limits<P::Cost>) -> Result<Option<PluginFault>, StudyError> {
        let lineup = self.lineup;
        let state = self.name(self.state(0));
        let shown = |cost: Option<P::Cost>| cost.map_or("no solution".to_owned(), text::cost);
        let mut reference = match self.space.stopped {
            None => Some(("a plain search".to_owned(), self.space.costs_to_goal()?[0])),
            Some(_) => None,
        };
        let blind =
            [Algorithm::Dijkstra, Algorithm::Bfs, Algorithm::Bidirectional].map(Strategy::new);
        let offered =
            |strategy: &Strategy| lineup.validate(strategy).is_ok() && lineup.is_exact(strategy);
        let mut search = Search::with_limits(limits);
        for strategy in blind.into_iter().chain([lineup.default_strategy()]).filter(offered) {
            let found = match lineup.run(&strategy, &mut search) {
                Ok(report) if matches!(report.outcome, Outcome::Stopped(_)) => continue,
                Ok(report) => report.cost(),
                Err(StudyError::Search(
                    SearchError::UnplayablePath | SearchError::IndexOutOfRange,
                )) => {
                    return Ok(Some(PluginFault::Unplayable {
                        state,
                        strategy: strategy.to_string(),
                    }));
                }
                // `unit_costs` names the state.
                Err(StudyError::NotUnitCosts) => continue,
                Err(error) => return Err(error),
            };
            let (other, expected) = reference.get_or_insert((strategy.to_string(), found)).clone();
            let close = found.zip(expected).is_some_and(|(a, b)| !exceeds(a, b) && !exceeds(b, a));
            if found != expected && !close {
                let (strategy, found, expected) =
                    (strategy.to_string(), shown(found), shown(expected));
                return Ok(Some(PluginFault::Disagreement {
                    state,
                    strategy,
                    found,
                    other,
                    expected,
                }));
            }
        }
        Ok(None)
    }
}
