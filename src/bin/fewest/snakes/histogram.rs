//! The lengths of games, in the terminal and as SVG.

use fewest::puzzles::snakes::Odds;
use fewest::text::{excerpt, printable};
use svg::node::element::{Line, Rectangle, Text, Title};
use svg::{Document, Node};

/// Six significant digits at most, so that none is noise.
pub(super) fn figure(value: f64) -> String {
    match value {
        0.0 | 1.0..1e9 if value.fract() == 0.0 => format!("{value}"),
        1e-4..1e6 => format!("{value:.*}", (5.0 - value.log10().floor()) as usize),
        _ => format!("{value:.5e}"),
    }
}

/// Bins of equal width that cover all but a little of the games that end.
pub(super) struct Histogram {
    /// The shortest length in the first bin.
    first: f64,
    width: f64,
    chances: Vec<f64>,
}

impl Histogram {
    pub fn new(odds: &Odds, most_bins: u32) -> Option<Self> {
        let share = |share: f64| odds.percentile(share * odds.finish_probability());
        let (low, high) = (share(1e-4)?, share(0.99).filter(|_| odds.finish_probability() > 0.0)?);
        let width = round_up((high - low + 1.0) / f64::from(most_bins));
        let first = (low / width).floor() * width;
        let below = |bin: u32| odds.chance_within(first + f64::from(bin) * width - 1.0);
        let chances = (0..=((high - first) / width) as u32)
            .map_while(|bin| Some(below(bin + 1)? - below(bin)?));
        Some(Self { first, width, chances: chances.collect() })
    }

    fn tallest(&self) -> f64 {
        self.chances.iter().copied().fold(f64::MIN_POSITIVE, f64::max)
    }

    fn range(&self, bin: usize) -> String {
        let from = self.first + bin as f64 * self.width;
        match self.width {
            1.0 => figure(from),
            ..1e5 => format!("{}-{}", figure(from), figure(from + self.width - 1.0)),
            _ => format!("from {}", edge(from)),
        }
    }

    pub fn to_text(&self) -> String {
        let lines = self.chances.iter().enumerate().map(|(bin, chance)| {
            let bar = "#".repeat((50.0 * chance / self.tallest()).round() as usize);
            format!("{:>13} {:>6.2}% {bar}", self.range(bin), 100.0 * chance).trim_end().to_owned()
        });
        format!("{:>13}  chance\n{}", "throws", Vec::from_iter(lines).join("\n"))
    }

    pub fn to_svg(&self, name: &str, odds: &Odds) -> String {
        const LEFT: f64 = 80.0;
        const BOTTOM: f64 = 370.0;
        const SIZE: (f64, f64) = (680.0, 290.0);
        let span = self.width * self.chances.len() as f64;
        // A bar is centred on its length when it has only one.
        let x = |throws: f64| LEFT + SIZE.0 * (throws + 0.5 - self.first) / span;
        let y = |chance: f64| BOTTOM - SIZE.1 * chance / self.tallest();
        let text = |words: &str, x: f64, y: f64, anchor: &str| {
            Text::new(printable(words))
                .set("x", x.round())
                .set("y", y.round())
                .set("text-anchor", anchor)
        };
        let line = |from: (f64, f64), to: (f64, f64), colour: &str| {
            let line = Line::new().set("x1", from.0.round()).set("y1", from.1.round());
            line.set("x2", to.0.round()).set("y2", to.1.round()).set("stroke", colour)
        };

        let title = format!("Length of a game: {}", excerpt(name));
        let mut page = (Document::new()
            .set("viewBox", "0 0 800 430")
            .set("width", 800)
            .set("height", 430))
        .set("font-family", "DejaVu Sans, Verdana, sans-serif")
        .set("font-size", 13)
        .add(Title::new(printable(&title)))
        .add(Rectangle::new().set("width", 800).set("height", 430).set("fill", "white"))
        .add(text(&title, LEFT, 30.0, "start").set("font-size", 19).set("font-weight", "bold"))
        .add(text(
            &format!("throws, {} to a bar", edge(self.width)),
            LEFT + SIZE.0 / 2.0,
            416.0,
            "middle",
        ));
        let rise = round_step(self.tallest() / 5.0);
        for chance in
            (0..).map(|tick| f64::from(tick) * rise).take_while(|&chance| chance <= self.tallest())
        {
            page.append(line((LEFT, y(chance)), (LEFT + SIZE.0, y(chance)), "#dde1e6"));
            page.append(text(
                &format!("{}%", edge(100.0 * chance)),
                LEFT - 8.0,
                y(chance) + 4.0,
                "end",
            ));
        }
        for (bin, &chance) in self.chances.iter().enumerate() {
            let across = SIZE.0 / self.chances.len() as f64;
            let bar =
                Rectangle::new().set("x", format!("{:.1}", LEFT + (bin as f64 + 0.07) * across));
            let bar = bar
                .set("y", format!("{:.1}", y(chance)))
                .set("height", format!("{:.1}", (BOTTOM - y(chance)).abs()));
            page.append(bar.set("width", format!("{:.1}", 0.86 * across)).set("fill", "#0060a8"));
        }
        let step = round_up(span / 8.0);
        let ticks = (0..).map(|tick| ((self.first / step).ceil() + f64::from(tick)) * step);
        for throws in ticks.take_while(|&throws| throws < self.first + span) {
            page.append(line((x(throws), BOTTOM), (x(throws), BOTTOM + 5.0), "black"));
            page.append(text(&edge(throws), x(throws), BOTTOM + 20.0, "middle"));
        }
        for (what, throws, top) in
            [("median", odds.percentile(0.5), 56.0), ("mean", odds.mean(), 74.0)]
        {
            if let Some(throws) =
                throws.filter(|throws| (self.first..self.first + span).contains(throws))
            {
                page.append(
                    line((x(throws), top + 4.0), (x(throws), BOTTOM), "#d55e00")
                        .set("stroke-width", 2),
                );
                page.append(text(&format!("{what} {}", figure(throws)), x(throws), top, "start"));
            }
        }
        page.to_string() + "\n"
    }
}

/// A round number as briefly as it can be written.
fn edge(value: f64) -> String {
    let rounded: f64 = format!("{value:.6e}").parse().unwrap_or(value);
    if rounded == 0.0 || (1e-3..1e6).contains(&rounded) {
        format!("{rounded}")
    } else {
        format!("{rounded:e}")
    }
}

/// The next of 1, 2, 5, 10, 20 and so on.
fn round_up(value: f64) -> f64 {
    round_step(value.max(1.0))
}

fn round_step(value: f64) -> f64 {
    let power = 10_f64.powf(value.log10().floor());
    [1.0, 2.0, 5.0]
        .map(|digit| digit * power)
        .into_iter()
        .find(|&step| step >= value)
        .unwrap_or(10.0 * power)
}
