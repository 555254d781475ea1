//! Times the sides of each row with criterion, checks that they agree, and prints the ratios.

use criterion::{Criterion, SamplingMode};
use std::cell::LazyCell;
use std::ops::Deref;
use std::time::{Duration, Instant};

pub const OURS: &str = "fewest";
pub const PATHFINDING: &str = "pathfinding";
pub const PETGRAPH: &str = "petgraph";
pub const BY_HAND: &str = "by hand";

/// What one run of a side found, and how many units of work its time is divided by.
pub struct Finish {
    pub answer: f64,
    pub units: f64,
}

impl From<f64> for Finish {
    fn from(answer: f64) -> Self {
        Self { answer, units: 1.0 }
    }
}

/// Sums the costs of many searches into one answer, counting -1 for no solution.
pub fn total<C: fewest::Cost>(costs: impl IntoIterator<Item = Option<C>>) -> f64 {
    costs.into_iter().map(|cost| cost.map_or(-1.0, C::to_f64)).sum()
}

struct Timing {
    row: String,
    side: &'static str,
    answer: f64,
    seconds: f64,
}

pub struct Races {
    criterion: Criterion,
    timings: Vec<Timing>,
}

impl Races {
    pub fn new() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_secs(1))
            .configure_from_args();
        Self { criterion, timings: Vec::new() }
    }

    /// `input` is built outside the timing, and only if the filter selects this side.
    pub fn time<T, F: Into<Finish>>(
        &mut self,
        (row, side): (&str, &'static str),
        input: &LazyCell<T, impl FnOnce() -> T>,
        mut run: impl FnMut(&T) -> F,
    ) {
        let (mut samples, mut answer) = (Vec::new(), 0.0);
        let mut group = self.criterion.benchmark_group(row);
        group.sampling_mode(SamplingMode::Flat).bench_function(side, |bencher| {
            let input = input.deref();
            bencher.iter_custom(|runs| {
                let timed = (0..runs).map(|_| {
                    let started = Instant::now();
                    let finish = run(std::hint::black_box(input)).into();
                    let elapsed = started.elapsed();
                    samples.push(elapsed.as_secs_f64() / finish.units);
                    answer = finish.answer;
                    elapsed
                });
                timed.sum()
            });
        });
        group.finish();

        samples.sort_by(f64::total_cmp);
        let Some(&seconds) = samples.get(samples.len() / 2) else { return };
        for other in self.timings.iter().filter(|other| other.row == row) {
            let agree = (other.answer - answer).abs() <= 1e-9 * answer.abs();
            assert!(agree, "{row}: {side} says {answer}, {} says {}", other.side, other.answer);
        }
        self.timings.push(Timing { row: row.to_owned(), side, answer, seconds });
    }

    /// A rival has no buffers to reuse, so its run also stands beside the row `"<row>, reused"`.
    pub fn print_table(&self) {
        println!("\n| Workload | Our time | vs `pathfinding` | vs petgraph | vs by hand |");
        println!("|---|--:|--:|--:|--:|");
        for ours in self.timings.iter().filter(|timing| timing.side == OURS) {
            let ratio = |side| {
                let rows = [ours.row.as_str(), ours.row.trim_end_matches(", reused")];
                let rival = self.timings.iter().find(|t| t.side == side && rows.contains(&&*t.row));
                rival.map_or(String::new(), |rival| {
                    assert!((rival.answer - ours.answer).abs() <= 1e-9 * ours.answer.abs());
                    format!("{:.2}x", rival.seconds / ours.seconds)
                })
            };
            let time = Duration::from_secs_f64(ours.seconds);
            let [first, second, third] = [PATHFINDING, PETGRAPH, BY_HAND].map(ratio);
            println!("| {} | {time:.0?} | {first} | {second} | {third} |", ours.row);
        }
    }
}
