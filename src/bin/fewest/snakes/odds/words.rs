//! The odds in words.

use super::figures::{Figures, JumpEffect, PERCENTILES, Request};
use super::histogram::{Histogram, figure};
use fewest::cli::stopped_by;
use fewest::puzzles::snakes::{Board, Odds};
use fewest::text::{counted, significant};

const MAX_SHOWN_JUMPS: usize = 40;
const UNSETTLED: &str = "The chances settle too slowly to work out";

pub(super) fn describe(board: &Board, request: &Request, figures: &Figures) -> String {
    let mut lines = Vec::new();
    if let Some(odds) = &figures.odds {
        lines.push(rules(board, request));
        match request.within {
            Some(length) => lines.extend(within(odds, length, request, figures)),
            None if odds.finish_probability() == 0.0 && !odds.always_ends() => {
                lines.push("The game never ends: its chance of finishing is 0.".to_owned());
            }
            None => lines.extend(report(odds, request.unit(), figures)),
        }
    }
    lines.extend(figures.stopped.map(|limit| format!("Not finished: {}.", stopped_by(limit))));
    lines.join("\n") + "\n"
}

fn shown(value: Option<f64>) -> String {
    value.map_or("-".to_owned(), figure)
}

fn rules(board: &Board, request: &Request) -> String {
    let mut rules = format!("Rules: {}, {}", counted(board.cells(), "cell"), board.rules());
    rules.extend(request.chances.as_ref().map(|chances| format!(", chances of {chances}")));
    rules.extend(request.again.map(|face| format!(", another throw on a {face}")));
    rules + "\n"
}

fn within(odds: &Odds, length: u64, request: &Request, figures: &Figures) -> Option<String> {
    let what = format!("finishing within {}", counted(length, request.unit()));
    let Some(chance) = odds.chance_within(length as f64) else {
        return figures.stopped.is_none().then(|| format!("{UNSETTLED} the chance of {what}."));
    };
    Some(match significant(chance, 6) {
        chance if chance > 0.0 && chance < 1e-4 => format!("Chance of {what}: {chance:e}"),
        chance => format!("Chance of {what}: {chance} ({:.2}%)", 100.0 * chance),
    })
}

fn report(odds: &Odds, unit: &str, figures: &Figures) -> Vec<String> {
    let percentiles = PERCENTILES.map(|percent| {
        format!("{percent}% {}", shown(odds.percentile(f64::from(percent) / 100.0)))
    });
    let mut lines = vec![
        mean(odds, unit),
        format!("Median: {}", shown(odds.percentile(0.5))),
        format!("Mode: {}", shown(odds.mode().map(|length| length as f64))),
        format!("Percentiles: {}", percentiles.join(", ")),
    ];
    if figures.stopped.is_some() {
        return lines;
    }
    lines.push(match &figures.wins {
        Some(wins) => {
            let seat = |(seat, chance): (u8, _)| format!("seat {seat} {:.2}%", 100.0 * chance);
            format!("Chance of winning: {}", Vec::from_iter((1..).zip(wins).map(seat)).join(", "))
        }
        None => format!("{UNSETTLED} the figures shown as -, or who wins."),
    });
    lines.extend(Histogram::new(odds, 20, unit).map(|bars| format!("\n{}", bars.to_text())));
    if !figures.jumps.is_empty() {
        lines.extend(jumps(odds, figures));
    }
    lines
}

fn mean(odds: &Odds, unit: &str) -> String {
    match (odds.always_ends(), odds.mean()) {
        (true, Some(mean)) => format!(
            "The game always ends.\nMean: {} (variance {}, standard deviation {})",
            counted(figure(mean), unit),
            shown(odds.variance()),
            shown(odds.variance().map(f64::sqrt))
        ),
        (true, None) => {
            format!("The game always ends, but its mean length is above 1e300 {unit}s.")
        }
        (false, _) => {
            let chance = odds.finish_probability();
            let chance = if chance > 0.9999 { "just under 1".to_owned() } else { figure(chance) };
            format!(
                "The game may never end: its chance of finishing is {chance}, so the mean is infinite."
            )
        }
    }
}

fn jumps(odds: &Odds, Figures { jumps, no_effects, .. }: &Figures) -> Vec<String> {
    let row = |jump: &str, uses: &str, without: &str, change: &str| {
        format!("{jump:<24} {uses:>11} {without:>13} {change:>11}").trim_end().to_owned()
    };
    let mut lines = vec![String::new(), row("jump", "uses a game", "mean without", "change")];
    for &JumpEffect { jump, mean_uses, mean_without } in jumps.iter().take(MAX_SHOWN_JUMPS) {
        let change = mean_without.zip(odds.mean()).map(|(without, with)| {
            let change = significant(without, 9) - significant(with, 9);
            format!("{}{}", if change < 0.0 { "-" } else { "+" }, figure(change.abs()))
        });
        let (uses, without) = (shown(mean_uses), shown(mean_without));
        lines.push(row(&jump.to_string(), &uses, &without, change.as_deref().unwrap_or("-")));
    }
    if jumps.len() > MAX_SHOWN_JUMPS {
        lines.push(format!("--json lists the other {}.", jumps.len() - MAX_SHOWN_JUMPS));
    }
    lines.extend(no_effects.as_ref().map(|why| format!("The means without are left out: {why}.")));
    lines
}
