//! Dijkstra's algorithm on an array, for as long as nothing unusual happens.
//!
//! The general loop serves heuristics, tracers, every limit and every store, which takes it twice
//! the instructions. This one expands the same states in the same order. It works in laps, each of
//! which reads the entries that are due and lists what they lead to. A lap leaves the frontier alone
//! and calls nothing, so its values stay in registers.

use crate::model::{Cost, Moves, Numbering, is_valid};
use crate::search::context::WIDE;
use crate::search::report::Stats;
use crate::search::store::{Entry, Node, Record, Store, cold_path};

/// How many states a lap can list. It begins no expansion once it has listed half as many.
const LAP: usize = 256;

/// The last expansion of a sprint.
pub(super) struct Last<C> {
    pub entry: Entry<C>,
    /// Whether its successors must be generated again, as one of them was unusual.
    pub is_unfinished: bool,
}

/// Expands states until `end` have been, or the next is a goal, or an expansion is very wide, or has
/// a cost or an index that is out of range. It expands none if the records are not in an array.
#[inline]
pub(super) fn sprint<P: Moves>(
    (puzzle, numbering): (&P, &impl Numbering<P::State>),
    Store { records, frontier }: &mut Store<P::State, P::Cost>,
    stats: &mut Stats,
    end: u64,
) -> Option<Last<P::Cost>> {
    let (records, usage) = records.array()?;
    let mut lap = Lap { list: [(P::Cost::ZERO, 0); LAP], notes: Notes::new(0, 0) };
    let mut last = None;
    while stats.expanded < end && !puzzle.has_failed() && !lap.notes.is_unfinished {
        let due = frontier.due_blind((end - stats.expanded) as usize);
        let is_current = |entry: &Entry<P::Cost>| entry.cost <= records[entry.node as usize].cost;
        let current = due.entries.iter().rposition(is_current).map_or(0, |next| next + 1);
        lap.notes = Notes::new(due.horizon, stats.peak_frontier.saturating_sub(due.others));
        let (left, found) = lap.run(puzzle, numbering, records, &due.entries[..current]);

        let (notes, found, taken) = (&lap.notes, &lap.list[..found], due.entries.len() - left);
        if taken == 0 {
            break;
        } else if left < current {
            last = Some(Last { entry: due.entries[left], is_unfinished: notes.is_unfinished });
            stats.expanded += (current - left) as u64;
            stats.generated += notes.generated;
            stats.peak_frontier = due.others + notes.peak;
        }
        usage.note_all(notes.new, found.iter().map(|&(_, node)| node));
        frontier.replace_due(taken, found, notes.changes_of_cost == 1);
    }
    last
}

struct Lap<C> {
    /// The states to which a first or a cheaper way was found, and its cost.
    list: [(C, Node); LAP],
    notes: Notes<C>,
}

/// As local variables, these would crowd the busier ones out of the registers.
struct Notes<C> {
    /// No expansion begins once this many states are listed.
    enough: usize,
    /// A state whose cost has a key up to this is due at once, so it ends the lap.
    horizon: u64,
    /// The most states that were due or listed at an expansion.
    peak: usize,
    generated: u64,
    /// How many of the listed states were reached for the first time.
    new: usize,
    latest_cost: C,
    changes_of_cost: usize,
    is_unfinished: bool,
}

impl<C: Cost> Notes<C> {
    #[inline]
    fn new(horizon: u64, peak: usize) -> Self {
        Self {
            enough: LAP / 2,
            horizon,
            peak,
            generated: 0,
            new: 0,
            latest_cost: C::MAX,
            changes_of_cost: 0,
            is_unfinished: false,
        }
    }

    #[inline(always)]
    fn note_cost(&mut self, cost: C) {
        if cost != self.latest_cost {
            cold_path();
            self.latest_cost = cost;
            self.changes_of_cost += 1;
            if cost.key() <= self.horizon {
                self.enough = 0;
            }
        }
    }

    #[inline(always)]
    fn give_up(&mut self) {
        cold_path();
        (self.enough, self.is_unfinished) = (0, true);
    }
}

impl<C: Cost> Lap<C> {
    /// Expands the due entries from the last, and stops before one that is out of date. Says how
    /// many are left, and how many states it listed.
    ///
    /// It is never inlined, so that the compiler knows that its arguments do not overlap.
    #[inline(never)]
    fn run<P: Moves<Cost = C>>(
        &mut self,
        puzzle: &P,
        numbering: &impl Numbering<P::State>,
        records: &mut [Record<C>],
        mut due: &[Entry<C>],
    ) -> (usize, usize) {
        // Two costs below this add up to less than the greatest, which an unreached record has.
        let modest = C::floor_of(C::MAX.to_f64() / 4.0);
        let (Self { list, notes }, mut found) = (self, 0);
        while let Some((&Entry { node, cost: paid, .. }, rest)) = due.split_last()
            && found < notes.enough
            && !puzzle.has_failed()
        {
            let (record, state) = (&mut records[node as usize], numbering.state_at(node as usize));
            if paid > record.cost || puzzle.is_goal(&state) || paid >= modest {
                break;
            }
            record.mark_expanded();
            if due.len() + found > notes.peak {
                cold_path();
                notes.peak = due.len() + found;
            }
            due = rest;
            let mut generated = 0;
            puzzle.moves(
                &state,
                #[inline(always)]
                |_, successor, step_cost| {
                    generated += 1;
                    let is_usual = is_valid(step_cost) && step_cost < modest && generated <= WIDE;
                    let cost = paid.checked_add(step_cost).filter(|_| is_usual);
                    let index = numbering.index(&successor);
                    let Some((cost, known)) = cost.zip(records.get_mut(index)) else {
                        return notes.give_up();
                    };
                    if cost < known.cost {
                        let Some(place) = list.get_mut(found) else { return notes.give_up() };
                        *place = (cost, index as Node);
                        found += 1;
                        notes.new += usize::from(!known.is_reached());
                        *known = Record::new(cost, node);
                        notes.note_cost(cost);
                    }
                },
            );
            notes.generated += generated;
        }
        (due.len(), found)
    }
}
