//! The algorithms that every line-up has. A new one is a line here.

use super::method::Method;
use crate::solver::{
    anytime, astar, beam, bfs, bidirectional, bit_bfs, dfs, greedy, ida, ida_in_place, ida_table,
    iddfs, weighted_astar,
};
use crate::study::catalog::Finds::{AnySolution, FewestMoves, LeastCost, WithinWeight};
use crate::{InPlace, Moves, Reversible, WordMoves};

/// In the order of a comparison's rows.
pub(super) fn methods<'p, P: Moves + 'p>() -> Vec<Method<'p, P>> {
    let methods = [
        Method::blind("bfs", FewestMoves, |_| bfs()),
        // A blind method's heuristic is zero. So this is the very code of A*, and compiled once.
        Method::blind("dijkstra", LeastCost, |s| astar(s.heuristic())).with_ties(),
        Method::informed("astar", LeastCost, |s| astar(s.heuristic())).with_ties(),
        Method::informed("weighted-astar", WithinWeight, |s| {
            weighted_astar(s.heuristic(), s.weight())
        })
        .with_ties(),
        Method::informed("greedy", AnySolution, |s| greedy(s.heuristic())).with_ties(),
        Method::informed("ida", LeastCost, |s| ida(s.heuristic())).memoryless(),
        Method::informed("ida-table", LeastCost, |s| ida_table(s.heuristic()))
            .memoryless()
            .on_request(),
        Method::blind("dfs", AnySolution, |_| dfs()).on_request(),
        Method::blind("iddfs", FewestMoves, |_| iddfs()).memoryless().on_request(),
        Method::informed("anytime", LeastCost, |s| anytime(s.heuristic())).with_ties().on_request(),
        Method::informed("beam", AnySolution, |s| beam(s.heuristic(), s.width()))
            .with_width()
            .on_request(),
    ];
    methods.map(built_in).into()
}

/// The names of those, with `bidirectional` in its place, and then `added`.
#[cfg(feature = "cli")]
pub(crate) fn names<P: Moves>(added: &[&str]) -> Vec<String> {
    let mut names =
        Vec::from_iter(methods::<P>().iter().map(|method| method.about.name.to_owned()));
    names.insert(2, "bidirectional".to_owned());
    names.extend(added.iter().map(|&name| name.to_owned()));
    names
}

/// The one that only a reversible puzzle has.
pub(super) fn backward_method<'p, P: Reversible + 'p>() -> Method<'p, P> {
    built_in(Method::blind("bidirectional", LeastCost, |_| bidirectional()))
}

/// The one that only a puzzle with word moves has.
pub(super) fn word_method<'p, P: WordMoves + 'p>() -> Method<'p, P> {
    built_in(Method::blind("bit-bfs", FewestMoves, |_| bit_bfs()).quicker_form_of("bfs"))
}

/// The one that only a puzzle with moves in place has. Its heuristic is the puzzle's, not the strategy's.
pub(super) fn in_place_method<'p, P: InPlace + 'p>() -> Method<'p, P> {
    built_in(Method::blind("ida-in-place", LeastCost, |_| ida_in_place()).memoryless())
}

fn built_in<P: Moves>(mut method: Method<'_, P>) -> Method<'_, P> {
    method.about.is_built_in = true;
    method
}
