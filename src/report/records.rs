//! The comparison for programs to read.

use super::means::Means;
use super::words::instance;
use crate::search::Stats;
use crate::study::{Comparison, Row};
use crate::text::{self, Amount};
use serde::Serialize;
use serde_json::{Map, Value, json};
use std::io::{self, Write};
use std::time::Duration;

type Record = Map<String, Value>;

/// The comparison as one JSON object, `{"rows": [...]}`. A row's keys are the fields of [`Row`],
/// laid flat, with its times as `seconds` and `setup_seconds`. `mean_cost` is over the instances
/// that every row solved.
pub fn json(comparison: &Comparison) -> String {
    json_line(&json!({ "rows": records(comparison) }))
}

pub(crate) fn json_line(value: &Value) -> String {
    text::written(|out| write_json(out, value))
}

/// Writes a line of JSON. That allows a few control characters, which could steer a terminal.
pub(crate) fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    write_json_escaping(out, value, char::is_control)
}

/// `is_escaped` may choose any character up to U+FFFF.
pub(crate) fn write_json_escaping(
    out: &mut dyn Write,
    value: &impl Serialize,
    is_escaped: fn(char) -> bool,
) -> io::Result<()> {
    value
        .serialize(&mut serde_json::Serializer::with_formatter(&mut *out, Escaping(is_escaped)))?;
    writeln!(out)
}

struct Escaping(fn(char) -> bool);

impl serde_json::ser::Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, c)) = text.char_indices().find(|&(_, c)| self.0(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// The comparison as CSV, with the same keys as [`json()`] for its header.
pub fn csv(comparison: &Comparison) -> String {
    csv_lines(&records(comparison), true)
}

pub(crate) fn csv_lines(records: &[Record], has_header: bool) -> String {
    let header =
        records.first().filter(|_| has_header).map(|first| first.keys().cloned().collect());
    let rows = records.iter().map(|record| Vec::from_iter(record.values().map(field)));
    text::written(|out| {
        let mut writer = csv::Writer::from_writer(out);
        header.into_iter().chain(rows).try_for_each(|row| writer.write_record(row))?;
        writer.flush()
    })
}

fn field(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(name) => text::escape_formula(text::printable(name).into_owned()),
        other => other.to_string(),
    }
}

fn records(comparison: &Comparison) -> Vec<Record> {
    let means = Means::of(comparison);
    comparison.rows.iter().map(|row| record(row, &means)).collect()
}

/// The rows of one instance, each after its `name` and `size`, and before its number and its measures.
pub(crate) fn named_records(comparison: &Comparison, number: usize) -> Vec<Record> {
    let measures = comparison.measures(number);
    let named = |(row, record): (&Row, Record)| {
        let about = [("name", json!(instance(row).name)), ("size", json!(instance(row).size))];
        about
            .map(|(key, value)| (key.to_owned(), value))
            .into_iter()
            .chain(record)
            .chain(measures.iter().map(|&(key, value)| (key.to_owned(), value.into())))
            .collect()
    };
    comparison.rows.iter().zip(records(comparison)).map(named).collect()
}

fn record(row: &Row, means: &Means) -> Record {
    let verdict = [
        ("algorithm", json!(row.strategy.name())),
        ("heuristic", json!(row.strategy.heuristic)),
        ("weight", json!(row.strategy.weight)),
        ("instances", json!(row.instances)),
        ("solved", json!(row.solved)),
        ("unsolvable", json!(row.unsolvable)),
        ("stopped", json!(row.stopped)),
        ("limit", json!(row.limit.map(|limit| limit.to_string()))),
        ("cost", cost_of(row)),
        ("non_optimal", json!(row.non_optimal)),
        ("unknown", json!(row.unknown)),
        ("excess", float(row.excess)),
        ("worst_excess", float(row.worst_excess)),
        ("first_non_optimal", json!(row.first_non_optimal)),
    ];
    let mut record = Map::from_iter(verdict.map(|(key, value)| (key.to_owned(), value)));
    record.extend(stats_json(&row.stats, row.time, row.setup));
    // Last, so that the other columns of the CSV keep their places.
    record.insert("beam_width".to_owned(), json!(row.strategy.width));
    record.insert("mean_cost".to_owned(), means.cost(row).map_or(Value::Null, float));
    record
}

pub(crate) fn stats_json(stats: &Stats, time: Duration, setup: Duration) -> Map<String, Value> {
    let entries = [
        ("expanded", json!(stats.expanded)),
        ("generated", json!(stats.generated)),
        ("reopened", json!(stats.reopened)),
        ("stored", json!(stats.stored)),
        ("peak_frontier", json!(stats.peak_frontier)),
        ("bytes", json!(stats.bytes)),
        ("seconds", json!(time.as_secs_f64())),
        ("setup_seconds", json!(setup.as_secs_f64())),
    ];
    Map::from_iter(entries.map(|(key, value)| (key.to_owned(), value)))
}

/// A cost with the digits that it has as text, or its `to_f64` if that text is no number. JSON has
/// no infinity, so that is `null`.
pub(crate) fn number(cost: &Amount) -> Value {
    cost.to_string().parse().map_or_else(|_| cost.value().into(), Value::Number)
}

/// The same with every digit, of which a `Value` keeps only as many as a float has.
#[cfg(feature = "cli")]
pub(crate) fn raw_number(cost: &Amount) -> Box<serde_json::value::RawValue> {
    let is_decimal = |digits: &String| digits.contains('.') && digits.parse() == Ok(cost.value());
    let digits = cost.is_exact().then(|| cost.to_string()).filter(is_decimal);
    let json = digits.unwrap_or_else(|| number(cost).to_string());
    serde_json::value::RawValue::from_string(json).unwrap_or_default()
}

fn cost_of(row: &Row) -> Value {
    match row.solved {
        0 => Value::Null,
        _ if row.is_cost_exact && row.cost.fract() != 0.0 => json!(row.cost),
        _ => float(row.cost),
    }
}

fn float(sum: f64) -> Value {
    number(&Amount::new(sum))
}

/// What an answer rests on.
#[cfg(feature = "cli")]
pub(crate) fn given_json(catalog: &crate::study::catalog::Catalog<'_>) -> Value {
    let typed = |value: String| value.parse::<u32>().map_or_else(|_| value.into(), Value::from);
    catalog.premises().into_iter().map(|(name, value)| (name, typed(value))).collect()
}
