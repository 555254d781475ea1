//! The odds as JSON.

use super::figures::{Figures, JumpEffect, PERCENTILES, Request};
use fewest::cli::serde_json::{Map, Value, json};
use fewest::puzzles::snakes::Odds;
use fewest::text::significant;

pub(super) fn record(name: &str, request: &Request, figures: &Figures) -> Value {
    let odds = figures.odds.as_ref();
    // A length is a whole number for as long as all its digits can be trusted.
    let length = |share: f64| match odds.and_then(|odds| odds.percentile(share)) {
        Some(throws) if throws < 1e9 => json!(throws as u64),
        throws => json!(throws.map(|throws| significant(throws, 9))),
    };
    let percentiles =
        PERCENTILES.map(|percent| (percent.to_string(), length(f64::from(percent) / 100.0)));
    let trusted = |value: Option<f64>| value.map(|value| significant(value, 13));
    let jumps = figures.jumps.iter().map(|&JumpEffect { jump, mean_uses, mean_without }| {
        let (uses, without) = (trusted(mean_uses), trusted(mean_without));
        json!({ "from": jump.from, "to": jump.to, "mean_uses": uses, "mean_without": without })
    });

    let (distribution, mut reasons) = (odds.and_then(Odds::distribution), Map::new());
    if distribution.is_none() && figures.stopped.is_none() {
        reasons.insert("distribution".into(), "the games are too long to list".into());
    }
    if let Some(error) = &figures.no_effects {
        reasons.insert("mean_without".into(), error.to_string().into());
    }
    json!({
        "name": name,
        "finish_probability": odds.map(Odds::finish_probability),
        "always_ends": odds.map(Odds::always_ends),
        "mean": trusted(odds.and_then(Odds::mean)),
        "variance": trusted(odds.and_then(Odds::variance)),
        "median": length(0.5),
        "mode": odds.and_then(Odds::mode),
        "percentiles": Map::from_iter(percentiles),
        "win_chances": figures.wins,
        "limit": figures.stopped.map(|limit| limit.to_string()),
        "unit": request.unit(),
        "chance_within": odds.zip(request.within).and_then(|(it, k)| it.chance_within(k as f64)),
        "reasons": reasons,
        "jumps": odds.map(|_| Value::from_iter(jumps)),
        "visits": odds.map(|odds| Value::from_iter(odds.visits().map(trusted))),
        "distribution": distribution,
    })
}
