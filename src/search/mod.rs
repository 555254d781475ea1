//! What runs an algorithm. Imports `model` and `store`.
//!
//! A `Solver` is an algorithm with its progress. The `driver` gives it turns, and it expands states
//! through a `Context`, whose `Meter` keeps the limits. `Search` drives a solver to its end, and a
//! `Run` keeps it between calls.

mod context;
mod driver;
mod dropped;
mod edges;
mod error;
mod event;
mod expand;
mod fallible;
mod key_test;
mod limit;
mod limits;
mod meter;
mod move_finder;
mod naming;
mod path;
mod poller;
mod report;
mod run;
mod searcher;
mod solver;
mod symmetry;
mod trace;
mod watch;

pub use context::{Context, is_sampled};
pub use driver::Budget;
pub(crate) use driver::Hooks;
pub(crate) use edges::ByLeaps;
pub use edges::{Backward, Edges, Forward, Saturating};
pub use error::{Halt, SearchError};
pub use event::{Arrival, Direction, Event, Score, Visit, Waiting};
pub use expand::Source;
pub use fallible::{Fallible, TryError, try_from_costs};
pub(crate) use key_test::{are_alike, lead_alike, test_first_classes};
pub use limit::Limit;
pub use limits::{Cancel, Limits};
pub(crate) use meter::Clock;
pub(crate) use move_finder::MoveFinder;
pub(crate) use naming::name;
pub(crate) use path::check_moves;
pub use path::{Path, PathOf};
pub use poller::Poller;
pub use report::{Improvement, Outcome, Report, ReportOf, SearchResult, Stats, Stop};
pub use run::{Progress, Run};
pub use searcher::Search;
pub(crate) use solver::waiting_in;
pub use solver::{LowerBound, Solver, Step};
pub use symmetry::{Class, Symmetric, symmetric};
pub(crate) use trace::{Tracer, telling};
pub use watch::Watch;
