//! Algorithms as values, to [run a little at a time](crate::Run), and the parts for writing one.
//!
//! A heuristic here takes the puzzle as well as the state, so that a run need not borrow it.
//!
//! An algorithm of your own implements [`Solver`]. It expands states through a [`Context`], and may
//! keep them in the [`Table`] and the [`Open`] list that ours use. `examples/own_astar.rs` writes A*
//! that way. [`Search::solve`](crate::Search::solve) and [`Run`](crate::Run) then run it, and
//! [`Lineup::method`](crate::study::Lineup::method) gives it to the studies and the command line,
//! as in `examples/own_algorithm.rs`.

pub use crate::algorithms::anytime::anytime;
pub use crate::algorithms::beam::beam;
pub use crate::algorithms::best_first::{astar, dijkstra, greedy, leaping_astar, weighted_astar};
pub use crate::algorithms::bfs::bfs;
pub use crate::algorithms::bidirectional::bidirectional;
pub use crate::algorithms::bit_bfs::bit_bfs;
pub use crate::algorithms::dfs::dfs;
pub use crate::algorithms::ida::{ida, ida_in_place, ida_table, threaded_ida};
pub use crate::algorithms::iddfs::iddfs;
pub use crate::algorithms::ties::with_ties;
pub use crate::model::{Leaps, each_bit, starts};
pub use crate::search::{
    Arrival, Backward, Context, Direction, Edges, Event, Forward, LowerBound, Saturating, Score,
    Solver, Source, Step, Visit, Waiting, is_sampled,
};
pub use crate::store::{Entry, Held, Node, Open, Store, StoreOf, Successor, Table, Ties, View};
