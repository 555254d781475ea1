//! How large a chain may be, and how small a chance.

use super::super::Cell;
use crate::Limit;

pub(super) const MAX_CELLS: Cell = 50_000;

/// The most that the cells times the number of different throws may come to.
pub(super) const MAX_MOVES: u64 = 2_000_000;

/// The most cells that jumps may lead to, unless all are short. Time grows with its cube.
pub(super) const MAX_TARGETS: usize = 5_000;
pub(super) const SHORT_JUMP: Cell = 1_000;

/// Smaller chances are dropped, since arithmetic on subnormal numbers is very slow.
pub(super) const NEGLIGIBLE: f64 = 1e-305;

/// Says whether the work may go on with so many more bytes than the chain holds.
pub(super) type Check<'a> = &'a dyn Fn(usize) -> Result<(), Limit>;
