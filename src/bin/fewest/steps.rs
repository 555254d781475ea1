//! The numbered lines of a story, within the limits.

use fewest::{Limit, Watch};
use std::fmt::{Display, Write};

/// A story must tell this many moves whatever the limits.
const ALWAYS_TOLD: usize = 10_000;

/// Adds a line for each step, unless a limit comes first.
pub(super) fn tell_steps(
    story: &mut String,
    steps: impl Iterator<Item = impl Display>,
    watch: &Watch,
) -> Result<(), Limit> {
    for (told, step) in steps.enumerate() {
        if told >= ALWAYS_TOLD && told.is_multiple_of(100) {
            // The story is copied on its way out.
            watch.check(2 * story.len())?;
        }
        // Writing to a string cannot fail.
        writeln!(story, "{:>4}. {step}", told + 1).ok();
    }
    Ok(())
}
