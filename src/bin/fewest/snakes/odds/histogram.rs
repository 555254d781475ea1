//! The lengths of games, in the terminal and as SVG.

use fewest::picture::{Axis, Chart};
use fewest::puzzles::snakes::Odds;
use fewest::text::{excerpt, rounded, significant};

/// Only nine digits of a figure can be trusted.
pub(super) fn figure(value: f64) -> String {
    if value < 1e9 { rounded(significant(value, 9)) } else { format!("{value:.5e}") }
}

/// Bins of equal width that cover all but a little of the games that end.
pub(super) struct Histogram {
    /// The shortest length in the first bin.
    first: f64,
    width: f64,
    chances: Vec<f64>,
    /// What the lengths count.
    units: String,
}

impl Histogram {
    pub fn new(odds: &Odds, most_bins: u32, unit: &str) -> Option<Self> {
        let share = |share: f64| odds.percentile(share * odds.finish_probability());
        let (low, high) = (share(1e-4)?, share(0.99).filter(|_| odds.finish_probability() > 0.0)?);
        let width = Axis::round_step(((high - low + 1.0) / f64::from(most_bins)).max(1.0));
        let first = (low / width).floor() * width;
        let below = |bin: u32| odds.chance_within(first + f64::from(bin) * width - 1.0);
        let chances = (0..=((high - first) / width) as u32)
            .map_while(|bin| Some(below(bin + 1)? - below(bin)?));
        Some(Self { first, width, chances: chances.collect(), units: format!("{unit}s") })
    }

    fn tallest(&self) -> f64 {
        self.chances.iter().copied().fold(f64::MIN_POSITIVE, f64::max)
    }

    fn range(&self, bin: usize) -> String {
        let from = self.first + bin as f64 * self.width;
        match self.width {
            1.0 => figure(from),
            ..1e5 => format!("{}-{}", figure(from), figure(from + self.width - 1.0)),
            _ => format!("from {}", figure(from)),
        }
    }

    pub fn to_text(&self) -> String {
        let lines = self.chances.iter().enumerate().map(|(bin, chance)| {
            let bar = "#".repeat((50.0 * chance / self.tallest()).round() as usize);
            format!("{:>13} {:>6.2}% {bar}", self.range(bin), 100.0 * chance).trim_end().to_owned()
        });
        format!("{:>13}  chance\n{}", self.units, Vec::from_iter(lines).join("\n"))
    }

    pub fn to_svg(&self, name: &str, odds: &Odds) -> String {
        // A bar is centred on its length when it has only one.
        let edge = |bin: usize| self.first - 0.5 + bin as f64 * self.width;
        let throws = format!("{}, {} to a bar", self.units, figure(self.width));
        let mut chart = Chart::new(
            Axis::linear(&throws, edge(0), edge(self.chances.len()), ""),
            Axis::linear("chance", 0.0, 100.0 * self.tallest(), "%"),
        );
        self.chances
            .iter()
            .enumerate()
            .for_each(|(bin, chance)| chart.bar(edge(bin), edge(bin + 1), 100.0 * chance));
        for (what, throws) in [("median", odds.percentile(0.5)), ("mean", odds.mean())] {
            throws.inspect(|&throws| chart.marker(throws, &format!("{what} {}", figure(throws))));
        }
        chart.to_svg(&format!("Length of a game: {}", excerpt(name)))
    }
}
