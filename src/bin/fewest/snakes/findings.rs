//! What `analyze` tells a board's designer.

use fewest::cli::serde_json::{Value, json};
use fewest::cli::{Finding, PluginError, stopped_by};
use fewest::graph::StateGraph;
use fewest::puzzles::snakes::{Board, Cell, Scoring, Throw};
use fewest::study::Strategy;
use fewest::text::listed;
use fewest::{Limit, Limits, Outcome, Search};

/// Each jump takes a search of its own, so cells times jumps is limited.
const MAX_WORK: u64 = 500_000_000;

pub(super) fn all(
    board: &Board,
    states: &StateGraph<Cell, Throw, u32>,
    limits: &Limits<u32>,
) -> Result<Vec<Finding>, PluginError> {
    Ok(vec![unrestable_cells(board, states), jump_effects(board, limits)?])
}

fn unrestable_cells(board: &Board, states: &StateGraph<Cell, Throw, u32>) -> Finding {
    let mut bounds = Vec::from_iter(states.graph().node_weights().map(|&cell| u64::from(cell)));
    bounds.extend([0, u64::from(board.cells()) + 1]);
    bounds.sort_unstable();
    let gaps = bounds.windows(2).map(|pair| pair[0] + 1..pair[1]).filter(|gap| !gap.is_empty());
    let count = gaps.clone().map(|gap| (gap.end - gap.start) as usize).sum();
    let mut cells = gaps.clone().flatten();
    let shown = listed((0..count).map(|_| cells.next().unwrap_or_default()));
    Finding::numbers(
        "unrestable_cells",
        gaps.collect(),
        format!("Cells that nobody can rest on: {shown}"),
    )
}

fn jump_effects(board: &Board, limits: &Limits<u32>) -> Result<Finding, PluginError> {
    let unit = board.rules().cost;
    if u64::from(board.cells()) * board.jumps().len() as u64 > MAX_WORK {
        let text = format!(
            "Fewest {unit} without each jump: not worked out, as cells times jumps is above {MAX_WORK}"
        );
        return Ok(Finding::new("jumps", Value::Null, text));
    }
    let (heading, watch) = (format!("Fewest {unit} without each jump"), limits.watch());
    // Each search is of a second board.
    let held = board.cells() as usize * size_of::<Cell>();
    if board.jumps().is_empty() {
        return Ok(Finding::new("jumps", json!([]), ""));
    } else if let Err(limit) = watch.check(held) {
        let text = format!("{heading}: {}", stopped_by(limit));
        return Ok(Finding::new("jumps", Value::Null, text).stopped(Some(limit)));
    }
    let mut search = Search::new();
    let strategy = Strategy::named(if unit == Scoring::Throws { "bfs" } else { "dijkstra" });
    let mut solve = |board: &Board| {
        search.set_limits(limits.after(&watch, held));
        board.lineup().run(&strategy, &mut search)
    };
    let with_all = solve(board)?.cost();

    let (mut records, mut text, mut stopped) = (Vec::new(), heading + ":", None);
    for &jump in board.jumps() {
        // Once the time is up, not even the board is built.
        let cost = match watch.check(held) {
            Ok(()) => least_cost(solve(&board.without(jump))?.outcome),
            Err(limit) => Err(limit),
        };
        stopped = stopped.or(cost.err());
        let (status, shown) = match (cost, with_all) {
            (Ok(Some(cost)), Some(before)) if cost != before => {
                ("solved", format!("{cost} ({:+})", i64::from(cost) - i64::from(before)))
            }
            (Ok(Some(cost)), _) => ("solved", cost.to_string()),
            (Ok(None), _) => ("unsolvable", "no solution".to_owned()),
            (Err(limit), _) => ("stopped", stopped_by(limit)),
        };
        let cost = cost.ok().flatten();
        text += &format!("\n  {:<24} {shown}", jump.to_string());
        records.push(json!({ "from": jump.from, "to": jump.to, "status_without": status, "cost_without": cost }));
    }
    Ok(Finding::new("jumps", records, text).stopped(stopped))
}

fn least_cost(outcome: Outcome<Cell, Throw, u32>) -> Result<Option<u32>, Limit> {
    match outcome {
        Outcome::Solved(path) => Ok(Some(path.cost)),
        Outcome::Unsolvable => Ok(None),
        Outcome::Stopped(stop) => Err(stop.limit),
    }
}
