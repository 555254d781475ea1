//! What `analyze` tells a board's designer.

use super::super::{Board, Cell, Jump, Scoring, Throw};
use crate::cli::serde_json::{Value, json};
use crate::cli::{Finding, PluginError};
use crate::graph::StateGraph;
use crate::text::listed;
use crate::{Limits, Outcome, Search};

/// Each jump takes a search of its own, so cells times jumps is limited.
const MAX_WORK: u64 = 500_000_000;

pub(super) fn unrestable_cells(board: &Board, states: &StateGraph<Cell, Throw, u32>) -> Finding {
    let cells = Vec::from_iter((1..=board.cells()).filter(|cell| states.node(cell).is_none()));
    let text = format!("Cells that nobody can rest on: {}", listed(cells.iter()));
    Finding::new("unrestable_cells", cells, text)
}

pub(super) fn jump_effects(board: &Board, limits: &Limits<u32>) -> Result<Finding, PluginError> {
    let unit = board.rules().cost;
    if u64::from(board.cells()) * board.jumps().len() as u64 > MAX_WORK {
        let text = format!(
            "Fewest {unit} without each jump: not worked out, as cells times jumps is above {MAX_WORK}"
        );
        return Ok(Finding::new("jumps", Value::Null, text));
    }
    let mut search = Search::with_limits(limits.clone());
    let mut solve = |board: &Board| {
        if unit == Scoring::Throws { search.bfs(board) } else { search.dijkstra(board) }
    };
    let with_all = solve(board)?.cost();

    let (mut records, mut text) = (Vec::new(), format!("Fewest {unit} without each jump:"));
    for &jump in board.jumps() {
        let outcome = solve(&without(board, jump)?)?.outcome;
        let (status, cost, shown) = match (outcome, with_all) {
            (Outcome::Solved(path), Some(before)) if path.cost != before => {
                let change = i64::from(path.cost) - i64::from(before);
                ("solved", Some(path.cost), format!("{} ({change:+})", path.cost))
            }
            (Outcome::Solved(path), _) => ("solved", Some(path.cost), path.cost.to_string()),
            (Outcome::Unsolvable, _) => ("unsolvable", None, "no solution".to_owned()),
            (Outcome::Stopped(stop), _) => ("stopped", None, format!("stopped by {}", stop.limit)),
        };
        text += &format!("\n  {:<24} {shown}", jump.to_string());
        records.push(json!({ "from": jump.from, "to": jump.to, "status_without": status, "cost_without": cost }));
    }
    Ok(Finding::new("jumps", records, if board.jumps().is_empty() { String::new() } else { text }))
}

fn without(board: &Board, jump: Jump) -> Result<Board, PluginError> {
    let others = board.jumps().iter().filter(|&&other| other != jump);
    Ok(Board::new(board.cells(), others.map(|other| (other.from, other.to)), *board.rules())?)
}
