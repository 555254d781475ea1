//! A bar for each row and counter.

use crate::report::figures::duration;
use crate::report::words::{mistake, name};
use crate::study::{Comparison, Row};
use crate::text::{escape_markup, grouped};

pub fn html(comparison: &Comparison) -> String {
    let count = |count: u64| (count as f64, grouped(count));
    let charts = [
        chart(comparison, "Expanded", |row| count(row.stats.expanded)),
        chart(comparison, "Generated", |row| count(row.stats.generated)),
        chart(comparison, "Peak frontier", |row| count(row.stats.peak_frontier as u64)),
        chart(comparison, "Time with set-up", |row| {
            ((row.time + row.setup).as_secs_f64(), duration(row.time + row.setup))
        }),
    ];
    format!("<div class=\"charts\">\n{}</div>", charts.concat())
}

/// `measure` gives a row's figure as a number and as text.
fn chart(
    comparison: &Comparison,
    heading: &str,
    measure: impl Fn(&Row) -> (f64, String),
) -> String {
    // A row that was stopped would dwarf the others, so its bar runs off the scale.
    let is_finished = |row: &Row| row.stopped < row.instances;
    let any_finished = comparison.rows.iter().any(is_finished);
    let scaled = comparison.rows.iter().filter(|row| is_finished(row) || !any_finished);
    let most = scaled.map(|row| measure(row).0).fold(f64::MIN_POSITIVE, f64::max);
    let bar = |row: &Row| {
        let (class, remark) = match (mistake(row), row.stopped) {
            (Some(mistake), _) => (" class=\"wrong\"", mistake),
            (None, 0) => ("", String::new()),
            (None, _) if row.instances == 1 => (" class=\"stopped\"", "stopped".to_owned()),
            (None, times) => (" class=\"stopped\"", format!("stopped on {times}")),
        };
        let (value, shown) = measure(row);
        format!(
            "<div{class}><span>{}</span><div><div class=\"bar\" style=\"width:{:.1}%\"></div>{}</div><span>{shown}</span></div>\n",
            escape_markup(&name(row)),
            (100.0 * value / most).min(100.0),
            escape_markup(&remark),
        )
    };
    let bars = String::from_iter(comparison.rows.iter().map(bar));
    format!("<div><h3>{heading}</h3><div class=\"bars\">\n{bars}</div></div>\n")
}
