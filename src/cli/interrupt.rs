//! Ctrl-C cancels the searches, so that the command reports what it did and ends.

use super::console::note;
use super::files;
use super::status::{Status, stopped_by};
use crate::search::{Cancel, Limit};
use std::sync::{LazyLock, Once};
use std::time::Duration;

/// How long the command has for that. Reading, drawing and writing look at no switch.
const TIME_TO_REPORT: Duration = Duration::from_secs(1);

static SWITCH: LazyLock<Cancel> = LazyLock::new(Cancel::new);

/// Takes over Ctrl-C, unless the program has a handler of its own, and gives what it cancels.
pub(super) fn take_over() -> &'static Cancel {
    static TAKEN: Once = Once::new();
    TAKEN.call_once(|| {
        if ctrlc::try_set_handler(handle).is_err() && is_ignored() {
            ctrlc::set_handler(handle).ok();
        }
    });
    &SWITCH
}

pub(super) fn has_happened() -> bool {
    SWITCH.is_cancelled()
}

/// It has a thread of its own.
fn handle() {
    SWITCH.cancel();
    std::thread::sleep(TIME_TO_REPORT);
    files::remove_draft();
    // Standard error may be blocked, as by a pipe that nobody reads.
    std::thread::Builder::new()
        .spawn(|| note(&format!("the output is not complete: {}", stopped_by(Limit::Cancelled))))
        .ok();
    std::thread::sleep(TIME_TO_REPORT / 20);
    std::process::exit(Status::Stopped.code().into())
}

/// A script's background jobs start with the signal ignored, which `ctrlc` takes for a handler.
/// `kill -INT` should still stop them. Only Linux tells the two apart without unsafe code.
fn is_ignored() -> bool {
    const SIGINT_BIT: u128 = 1 << 1;
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()).unwrap_or(0) & SIGINT_BIT
        != 0
}
