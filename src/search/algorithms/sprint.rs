//! Dijkstra's algorithm on an array, for as long as nothing unusual happens.
//!
//! The general loop serves heuristics, tracers, every limit and every store, which takes it twice
//! the instructions. This one expands the same states in the same order. It works in laps, each of
//! which reads the entries that are due and lists what they lead to. A lap leaves the frontier alone
//! and calls nothing, so its values stay in registers.

use crate::model::{Arithmetic, Cost, Moves, Numbering, is_valid};
use crate::search::context::WIDE;
use crate::search::report::Stats;
use crate::search::store::{Due, Entry, Node, Record, Store, cold_path};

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
    let (mut found, mut last) = ([(P::Cost::ZERO, 0); LAP], None);
    while stats.expanded < end && !puzzle.has_failed() {
        let due = frontier.due_blind((end - stats.expanded) as usize);
        let lap = lap(puzzle, numbering, records, due, &mut found, stats);
        let found = &found[..lap.found];
        usage.note_all(lap.new, found.iter().map(|&(_, node)| node));
        frontier.replace_due(lap.taken, found);
        last = lap.last.or(last);
        if lap.taken == 0 || last.as_ref().is_some_and(|last| last.is_unfinished) {
            break;
        }
    }
    last
}

struct Lap<C> {
    /// How many of the due entries were expanded, or were out of date.
    taken: usize,
    /// How many states were listed.
    found: usize,
    /// How many of those were reached for the first time.
    new: usize,
    last: Option<Last<C>>,
}

/// It is a function of its own so that the compiler knows that its arguments do not overlap.
#[inline(never)]
fn lap<P: Moves>(
    puzzle: &P,
    numbering: &impl Numbering<P::State>,
    records: &mut [Record<P::Cost>],
    due: Due<'_, P::Cost>,
    list: &mut [(P::Cost, Node); LAP],
    stats: &mut Stats,
) -> Lap<P::Cost> {
    // Two costs below this add up to less than the greatest, which an unreached record has.
    let modest = P::Cost::floor_of(P::Cost::MAX.to_f64() / 4.0);
    let (mut left, mut last, mut is_unfinished) = (due.entries.len(), usize::MAX, false);
    let (mut found, mut enough, mut new) = (0, LAP / 2, 0);
    let (mut peak, mut stale, mut all_generated) = (0, 0, 0);
    while left > 0 && found < enough && !puzzle.has_failed() {
        let Entry { node, cost: paid, .. } = due.entries[left - 1];
        let (record, state) = (&mut records[node as usize], numbering.state_at(node as usize));
        if paid > record.cost {
            (left, stale) = (left - 1, stale + 1);
            continue;
        } else if puzzle.is_goal(&state) || paid >= modest {
            break;
        }
        record.mark_expanded();
        peak = peak.max(left + found);
        left -= 1;
        last = left;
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
                    return set(&mut is_unfinished);
                };
                if cost < known.cost {
                    let Some(place) = list.get_mut(found) else { return set(&mut is_unfinished) };
                    *place = (cost, index as Node);
                    found += 1;
                    new += usize::from(!known.is_reached());
                    *known = Record::new(cost, node);
                    if cost.key() <= due.horizon {
                        cold_path();
                        enough = 0;
                    }
                }
            },
        );
        if is_unfinished {
            break;
        }
        all_generated += generated;
    }
    let taken = due.entries.len() - left;
    stats.expanded += (taken - stale) as u64;
    stats.generated += all_generated;
    let last = due.entries.get(last).map(|&entry| Last { entry, is_unfinished });
    if last.is_some() {
        stats.peak_frontier = stats.peak_frontier.max(due.others + peak);
    }
    Lap { taken, found, new, last }
}

#[inline(always)]
fn set(flag: &mut bool) {
    cold_path();
    *flag = true;
}
