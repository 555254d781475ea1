//! Testing each of a puzzle's methods against the others, on the states that were explored.

use super::fault::PluginFault;
use super::words::Words;
use crate::order::sorted_places;
use crate::patterns::have_alike_predecessors;
use crate::search::are_alike;
use crate::study::lineup::Lineup;
use crate::study::space::Space;
use crate::text;
use crate::{Cost, Moves, Numbering, Poller};
use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;

pub(super) struct Checker<'a, 'p, P: Moves> {
    pub lineup: &'a Lineup<'p, P>,
    pub space: &'a Space<P::State, P::Move, P::Cost>,
    pub poller: &'a Poller,
}

impl<P: Moves> Checker<'_, '_, P> {
    /// Each test gives its first fault, or none if the poller stops it first.
    pub const TESTS: [fn(&Self) -> Option<PluginFault>; 10] = [
        Self::repeatable_moves,
        Self::equal_hashes,
        Self::numbering,
        Self::word_moves,
        Self::mirrored_moves,
        Self::goals,
        Self::unit_costs,
        Self::symmetry,
        Self::pattern_keys,
        Self::moves_in_place,
    ];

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
        let differing =
            self.poller.over(self.space.arcs.chunk_by(|a, b| a.from == b.from)).find(|arcs| {
                let first = arcs.iter().map(|arc| (self.state(arc.to), arc.cost));
                !first.eq(self.moves(self.state(arcs[0].from)).iter().map(|(to, cost)| (to, *cost)))
            })?;
        Some(PluginFault::UnrepeatableMoves { state: self.name(self.state(differing[0].from)) })
    }

    /// Equal states that hash apart were stored twice, and only comparing every pair finds them.
    fn equal_hashes(&self) -> Option<PluginFault> {
        let states = &self.space.states;
        let hash = |state: &P::State| states.hasher().hash_one(state);
        let (state, other) =
            self.poller.over(states).take(2000).enumerate().find_map(|(at, state)| {
                let twin = |other: &&P::State| *other == state && hash(other) != hash(state);
                Some((state, states.iter().take(at).find(twin)?))
            })?;
        Some(PluginFault::UnequalHashes { state: self.name(state), other: self.name(other) })
    }

    fn numbering(&self) -> Option<PluginFault> {
        let numbering = self.lineup.puzzle.numbering()?;
        self.poller.over(&self.space.states).find_map(|state| {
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

    fn word_moves(&self) -> Option<PluginFault> {
        let (puzzle, by_words) = (self.lineup.puzzle, self.lineup.by_words.as_ref()?);
        let numbering = puzzle.numbering().filter(|_| self.numbering().is_none())?;
        let words = Words {
            moves: &|index, emit| {
                self.moves(&numbering.state_at(index))
                    .iter()
                    .for_each(|(to, _)| emit(numbering.index(to)));
            },
            is_goal: &|index| puzzle.is_goal(&numbering.state_at(index)),
            word_moves: &|word, bits, emit| (by_words.moves)(puzzle, word, bits, emit),
            word_goals: &|word, bits| (by_words.goals)(puzzle, word, bits),
        };
        let mut indices = self.space.states.iter().map(|state| numbering.index(state));
        let (word, bits) = words.first_disagreement(&mut indices, self.poller)?;
        let state = self.name(&numbering.state_at(64 * word + bits.trailing_zeros() as usize));
        Some(PluginFault::WrongWords { state, word, bits })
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
        // The places of the arcs in order of both ends, and whether each has been seen backwards.
        self.poller.hold(arcs.len() * (size_of::<usize>() + 1)).ok()?;
        let ends = |arc: &usize| (arcs[*arc].from, arcs[*arc].to);
        let order = sorted_places(arcs.len(), &|a, b| ends(&a).cmp(&ends(&b)));
        let mut is_mirrored = vec![false; arcs.len()];
        for (at, to) in self.poller.over((0..).zip(states)) {
            let mut incoming = Vec::new();
            moves_into(self.lineup.puzzle, to, &mut |from, cost| incoming.push((from, cost)));
            for (from, cost) in self.poller.over(&incoming) {
                let known = states.get_index_of(from).filter(|&from| expanded[from]);
                let exists = match known {
                    None => self.moves(from).contains(&(to.clone(), *cost)),
                    Some(from) => {
                        let pair = (from as u32, at);
                        let later = &order[order.partition_point(|arc| ends(arc) < pair)..];
                        let parallel = later.iter().take_while(|arc| ends(arc) == pair);
                        let mut is_listed = false;
                        for &arc in parallel.filter(|&&arc| arcs[arc].cost == *cost) {
                            (is_mirrored[arc], is_listed) = (true, true);
                        }
                        is_listed
                    }
                };
                if !exists {
                    return fault(from, to, "moves_into", "moves");
                }
            }
        }
        self.poller.result().ok()?;
        let lone = &arcs[is_mirrored.iter().position(|is_mirrored| !is_mirrored)?];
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

    /// The space has one state of each class, so each move's own state is compared with that.
    fn symmetry(&self) -> Option<PluginFault> {
        if !P::HAS_CLASSES {
            return None;
        }
        let states = &self.space.states;
        let successors = states.iter().flat_map(|from| self.moves(from));
        self.poller.over(successors).find_map(|(state, _)| {
            let other =
                states.get(&state).filter(|it| !are_alike(self.lineup.puzzle, it, &state))?;
            Some(PluginFault::WrongSymmetry { state: self.name(&state), other: self.name(other) })
        })
    }

    fn pattern_keys(&self) -> Option<PluginFault> {
        let moves_into = self.lineup.backward.as_ref()?.moves_into;
        let before = |to: &P::State| {
            let mut moves = Vec::new();
            moves_into(self.lineup.puzzle, to, &mut |from, cost| moves.push((from, cost)));
            moves
        };
        self.lineup.pattern_keys.iter().find_map(|make_key| {
            let (key, mut first_with) = (make_key(), HashMap::new());
            self.poller.over(&self.space.states).find_map(|state| {
                let other = *first_with.entry(key(state)).or_insert(state);
                let is_wrong = !have_alike_predecessors(&before, &*key, state, other);
                is_wrong.then(|| PluginFault::WrongPatternKey {
                    state: self.name(state),
                    other: self.name(other),
                })
            })
        })
    }

    fn moves_in_place(&self) -> Option<PluginFault> {
        let test = self.lineup.test_in_place?;
        self.poller.over(&self.space.states).find_map(|state| {
            let promise = test(self.lineup.puzzle, state)?;
            Some(PluginFault::WrongInPlace { state: self.name(state), promise })
        })
    }

    fn unit_costs(&self) -> Option<PluginFault> {
        let mut arcs = self.space.arcs.iter().filter(|_| self.lineup.catalog.has_unit_costs);
        let arc = arcs.find(|arc| arc.cost.to_f64() != 1.0)?;
        let state = self.name(self.state(arc.from));
        Some(PluginFault::NotUnitCost { state, cost: text::cost(arc.cost) })
    }
}
