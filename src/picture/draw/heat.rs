//! A heat map: a shade and a figure on each square.

use super::squares::{GRID_LINE, block, footnote};
use crate::picture::figure::Heat;
use crate::picture::sheet::Entry;
use crate::picture::sketch::{Colour, Paint, Sketch};
use crate::picture::{Axis, Spot};
use crate::text::{rounded, significant};

/// From light to dark, in a hue that no link or mark has.
const SHADES: [Colour; 7] =
    ["#f4f1f9", "#e5ddf2", "#d4c7ea", "#c1aee0", "#ac93d5", "#9677c8", "#805cba"];

impl Heat {
    /// The range of each shade. The few highest values would leave all others pale, so the last
    /// shade takes whatever is above the rest.
    fn step(&self) -> f64 {
        let mut values = Vec::from_iter(self.values.iter().map(|&(_, value)| value));
        values.sort_by(f64::total_cmp);
        let high = values.get(values.len() * 9 / 10).copied().unwrap_or(1.0);
        Axis::round_step(high / SHADES.len() as f64)
    }

    fn shaded(&self) -> impl Iterator<Item = (Spot, usize)> {
        let step = self.step();
        let shade = move |value: f64| ((value / step) as usize).min(SHADES.len() - 1);
        self.values.iter().map(move |&(spot, value)| (spot, shade(value)))
    }

    pub fn shades(&self) -> Sketch {
        let shapes =
            self.shaded().map(|(spot, shade)| (block(spot, (1, 1), 0.0, 0.0), paint(shade)));
        Sketch { shapes: shapes.collect(), ..Sketch::default() }
    }

    pub fn figures(&self) -> Sketch {
        let labels = self.values.iter().map(|&(spot, value)| {
            let value = significant(value, 2);
            let text =
                if (1e-3..1e5).contains(&value) { rounded(value) } else { format!("{value:e}") };
            footnote(spot, text, 13.0)
        });
        Sketch { labels: labels.collect(), ..Sketch::default() }
    }

    pub fn legend(&self) -> Vec<Entry> {
        let (step, shades) = (self.step(), self.shaded().map(|(_, shade)| shade));
        let edge = |shade: usize| rounded(significant(shade as f64 * step, 3));
        let entry = |shade: usize| match shade + 1 < SHADES.len() {
            true => Entry::swatch(&format!("{} to {}", edge(shade), edge(shade + 1)), paint(shade)),
            false => Entry::swatch(&format!("{} or more", edge(shade)), paint(shade)),
        };
        shades.max().map_or(Vec::new(), |darkest| (0..=darkest).map(entry).collect())
    }
}

fn paint(shade: usize) -> Paint {
    Paint::fill(SHADES[shade]).outlined(GRID_LINE, 1.0)
}
