use indicatif::{MultiProgress, ProgressBar, ProgressStyle};
use std::cell::{Cell, OnceCell};
use std::sync::LazyLock;

/// Draws on standard error, and only if that is a terminal.
static BARS: LazyLock<MultiProgress> = LazyLock::new(MultiProgress::new);

/// A progress bar, shown only on a terminal, and cleared when it is dropped.
#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar that is full after `total` steps.
    pub fn new(label: &'static str, total: u64) -> Self {
        Self::styled(label, "{msg} {wide_bar} {percent}%", ProgressBar::new(total))
    }

    fn styled(label: &'static str, template: &str, bar: ProgressBar) -> Self {
        let (style, bar) = (ProgressStyle::with_template(template), BARS.add(bar));
        bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_message(label);
        Self(bar)
    }

    /// Counts more steps as done.
    pub fn advance(&self, steps: u64) {
        self.0.inc(steps);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}

/// Shows a count that has no known end, once the work has lasted long enough to be noticed.
pub(super) fn counter(label: &'static str) -> Box<dyn Fn(u64)> {
    const NOTICED: u64 = 100_000;
    let (count, bar) = (Cell::new(0), OnceCell::new());
    Box::new(move |more| {
        count.set(count.get() + more);
        if count.get() >= NOTICED {
            let show =
                || Progress::styled(label, "{msg}: {human_pos} entries", ProgressBar::no_length());
            bar.get_or_init(show).0.set_position(count.get());
        }
    })
}

/// Takes the bars off the screen while something is printed.
pub(super) fn suspend<T>(print: impl FnOnce() -> T) -> T {
    BARS.suspend(print)
}
