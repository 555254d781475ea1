//! IDA* on one state that is changed in place.

use crate::pancakes::Pancakes;
use crate::random::{Problem, problems};
use crate::seeded;
use fewest::solver::{self, Event};
use fewest::study::{Lineup, check_plugin};
use fewest::{InPlace, Limit, Limits, Moves, Search};
use proptest::prelude::*;

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    ListsTooFew,
    MakesAnother,
    CannotUndo,
    Misestimates,
    StepsBackAlways,
}

/// A move is the place of an edge in the list.
struct Walk(Problem, Option<Flaw>);

impl Moves for Walk {
    type State = usize;
    type Move = usize;
    type Cost = u32;

    fn start(&self) -> usize {
        0
    }

    fn other_starts(&self, emit: impl FnMut(usize)) {
        self.0.starts.iter().copied().for_each(emit);
    }

    fn is_goal(&self, node: &usize) -> bool {
        self.0.goals.contains(node)
    }

    fn moves(&self, from: &usize, mut emit: impl FnMut(usize, usize, u32)) {
        let edges = self.0.edges.iter().enumerate().filter(|(_, edge)| edge.0 == *from);
        edges.for_each(|(at, &(_, to, cost))| emit(at, to, cost));
    }
}

impl InPlace for Walk {
    fn list_moves(&self, from: &usize, mut emit: impl FnMut(usize, u32)) {
        if self.1 != Some(Flaw::ListsTooFew) || *from == 0 {
            self.moves(from, |edge, _, cost| emit(edge, cost));
        }
    }

    fn make(&self, node: &mut usize, &edge: &usize) {
        *node =
            if self.1 == Some(Flaw::MakesAnother) && edge == 1 { 0 } else { self.0.edges[edge].1 };
    }

    fn undo(&self, node: &mut usize, &edge: &usize) {
        *node = if self.1 == Some(Flaw::CannotUndo) { 0 } else { self.0.edges[edge].0 };
    }

    fn estimate(&self, &node: &usize) -> u32 {
        self.0.estimates[node]
    }

    fn estimate_after(&self, _: &usize, _: u32, &edge: &usize) -> u32 {
        self.estimate(&self.0.edges[edge].1)
            + u32::from(self.1 == Some(Flaw::Misestimates) && edge == 1)
    }

    fn steps_back(&self, &previous: &usize, &edge: &usize) -> bool {
        self.0.edges[previous].0 == self.0.edges[edge].1
            || self.1 == Some(Flaw::StepsBackAlways) && edge == 2
    }
}

proptest! {
    #![proptest_config(seeded::cases(400))]

    #[test]
    fn it_finds_the_least_cost_through_cycles_and_free_moves(problem in problems(), max in 0..60_u32) {
        let (least, walk) = (problem.least_cost(), Walk(problem, None));
        let limits = Limits::new().max_expanded(5000).max_cost(max);
        let report = Search::with_limits(limits).ida_in_place(&walk).unwrap();
        match report.stopped() {
            Some(Limit::Expanded) => prop_assert!(least.is_none_or(|least| least > 10)),
            Some(_) => prop_assert!(least.is_none_or(|least| least > max)),
            None => prop_assert_eq!(report.cost(), least),
        }
    }
}

#[test]
fn it_expands_what_ida_does_whether_or_not_it_is_traced() {
    let mut stack: [u8; 51] = std::array::from_fn(|size| size as u8);
    stack[..14].copy_from_slice(&[3, 9, 0, 12, 5, 1, 10, 7, 13, 2, 6, 11, 4, 8]);
    let pancakes = Pancakes(stack);
    let plain = Search::new().ida(&pancakes, |stack| pancakes.estimate(stack)).unwrap();
    let mut events = 0;
    let count =
        |event: Event<'_, _, _, _>| events += u64::from(matches!(event, Event::Expanded(_)));
    let traced = Search::new().solve_traced(&pancakes, solver::ida_in_place(), count).unwrap();
    for report in [Search::new().ida_in_place(&pancakes).unwrap(), traced] {
        assert_eq!(report.solution(), plain.solution());
        assert_eq!(
            (report.stats.expanded, report.stats.generated),
            (events, plain.stats.generated)
        );
    }
}

#[test]
fn each_broken_promise_is_an_error_and_a_fault_that_names_the_state() {
    let flaws = [
        (Flaw::ListsTooFew, "1: `list_moves` must"),
        (Flaw::MakesAnother, "1: `make` must"),
        (Flaw::CannotUndo, "1: `undo` must"),
        (Flaw::Misestimates, "1: `estimate_after` must"),
        (Flaw::StepsBackAlways, "1: `steps_back` must"),
    ];
    for (flaw, message) in flaws {
        let edges = vec![(0, 1, 1), (1, 2, 1), (2, 3, 1)];
        let walk = Walk(
            Problem { edges, starts: vec![0], goals: vec![3], estimates: vec![0; 4] },
            Some(flaw),
        );
        let error = Search::new().ida_in_place(&walk).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
        let faults =
            check_plugin(&Lineup::new(&walk).in_place("none"), &Limits::new()).unwrap().faults;
        assert!(faults[0].to_string().contains(&message.replace(':', ",")), "{}", faults[0]);
    }
}
