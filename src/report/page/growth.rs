//! Work against size, where the instances differ in size. Both axes are logarithmic.

use super::markup::{legend_items, picture};
use crate::picture::{Axis, Chart, Dot};
use crate::report::words::name;
use crate::study::{Comparison, Row};
use crate::text::grouped;
use std::collections::BTreeMap;

/// Sizes that are closer than this share of the axis make one point.
const NEAR: f64 = 1.0 / 40.0;

/// The mean of some instances of about one size.
#[derive(Default, PartialEq)]
struct Mean {
    size: f64,
    expanded: f64,
    count: f64,
    is_stopped: bool,
}

pub fn html(comparison: &Comparison) -> String {
    let trials = comparison.rows.iter().flat_map(|row| &row.trials);
    let sizes = trials.filter_map(|trial| trial.instance.size);
    if sizes.clone().min() == sizes.clone().max() {
        return String::new();
    }
    let across = Axis::logarithmic("size", sizes.map(|size| size as f64));
    // Rows that have the same means share a line.
    let mut lines = Vec::<(String, Vec<Mean>)>::new();
    for row in &comparison.rows {
        let means = means(row, &across);
        match lines.iter_mut().find(|line| line.1 == means) {
            Some((names, _)) => *names += &format!(", {}", name(row)),
            None => lines.push((name(row), means)),
        }
    }
    let all = || lines.iter().flat_map(|(_, means)| means);
    let hollow = if all().any(|mean| mean.is_stopped) {
        "<li>○ includes a search that was stopped</li>"
    } else {
        ""
    };
    let mut chart =
        Chart::new(across, Axis::logarithmic("expanded", all().map(|mean| mean.expanded)));
    chart.lines(
        lines
            .iter()
            .map(|(name, means)| (name.clone(), means.iter().map(|it| dot(name, it)).collect()))
            .collect(),
    );
    let sheet = chart.into_sheet();
    format!(
        "<h3>Mean states expanded against size</h3>\n<div class=\"growth\">{}<ul>{}{hollow}</ul></div>\n",
        picture(&sheet.layers[0], sheet.size),
        legend_items(&sheet.legend),
    )
}

fn dot(name: &str, mean: &Mean) -> Dot {
    let [size, expanded] = [mean.size, mean.expanded].map(|it| grouped(it.round() as u64));
    let tooltip = format!("{name}: {expanded} expanded at size {size}");
    Dot { x: mean.size, y: mean.expanded, is_hollow: mean.is_stopped, tooltip }
}

fn means(row: &Row, across: &Axis) -> Vec<Mean> {
    let mut means = BTreeMap::<u32, Mean>::new();
    for trial in &row.trials {
        let Some(size) = trial.instance.size.map(|size| size as f64) else { continue };
        let mean = means.entry((across.share(size) / NEAR).round() as u32).or_default();
        mean.count += 1.0;
        mean.size += (size - mean.size) / mean.count;
        mean.expanded += (trial.expanded as f64 - mean.expanded) / mean.count;
        mean.is_stopped |= trial.is_stopped;
    }
    means.into_values().collect()
}
