//! A* from the engine's public parts. It gets the limits, the counters, pausing and tracing, and
//! the speed of the built-in one.
//!
//! `cargo run --release --example own_astar`

use fewest::puzzles::snakes::Board;
use fewest::solver::{Arrival, Context, Entry, Forward, Held, Score, Solver, Step, StoreOf};
use fewest::{Cost, Halt, Moves, Search};

/// A* with this heuristic. The table and the open list are in the store that it is lent.
pub(crate) struct Astar<H>(pub H);

impl<P: Moves, H: Fn(&P::State) -> P::Cost> Solver<P> for Astar<H> {
    fn start(&mut self, cx: &mut Context<P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        let mut table = store.table.view_mut(cx.puzzle());
        for start in cx.starts() {
            if let Some(Score { g, h, f }) = Score::checked(P::Cost::ZERO, self.0(&start))? {
                store.open.push(Entry { f, h, node: cx.insert(&mut table, start, g, None)? });
            }
        }
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let (puzzle, open) = (cx.puzzle(), &mut store.open);
        let mut table = store.table.view_mut(puzzle);
        while cx.has_time() {
            let Some(Entry { node, .. }) = open.pop() else { return Ok(Step::Exhausted) };
            table.prefetch(open.upcoming());
            if table.is_closed(node) {
                continue;
            }
            let state = table.state(node);
            if puzzle.is_goal(&state) {
                return Ok(Step::Solved(table.path_to(node)));
            }
            cx.expand_node(
                &Forward,
                &mut table,
                node,
                &state,
                #[inline(always)]
                |next| {
                    let arrival = match next.known_g() {
                        None => Arrival::New,
                        Some(known) if known <= next.g() => return Ok(Arrival::Duplicate),
                        Some(_) => Arrival::Improved,
                    };
                    let Some(Score { f, h, .. }) = Score::checked(next.g(), self.0(next.state()))?
                    else {
                        return Ok(Arrival::Pruned);
                    };
                    open.push(Entry { f, h, node: next.record() });
                    Ok(arrival)
                },
            )?;
            cx.note_frontier(open.len());
        }
        Ok(Step::Continue)
    }

    fn held(&self, _: &P) -> Held {
        Held::default()
    }

    fn score(&self, _: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        Score::new(g, self.0(state))
    }
}

fn main() -> Result<(), fewest::SearchError> {
    let board = Board::classic();
    let report = Search::new().solve(&board, Astar(board.relaxed()))?;
    println!("{:?} throws, after {} expansions", report.cost(), report.stats.expanded);
    Ok(())
}
