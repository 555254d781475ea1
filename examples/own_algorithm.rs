//! Add an algorithm: hill climbing, which always takes the move that looks best.
//!
//! `cargo run --example own_algorithm -- compare classic`, and likewise `solve` and `check`.

use fewest::cli::{self, Input, Instance, Plugin, PluginError, clap};
use fewest::puzzles::snakes::{self, Board};
use fewest::solver::{Arrival, Context, Forward, Held, Node, Score, Solver, Step, StoreOf};
use fewest::study::{Finds, Lineup, Method, Setup};
use fewest::{Cost, Halt, Moves};

/// It backs up when it is stuck.
struct Climber<P: Moves, H> {
    heuristic: H,
    /// The nodes that it has yet to try, each with its h, the next last.
    options: Vec<(Node, P::Cost)>,
}

impl<P: Moves, H: Fn(&P, &P::State) -> P::Cost> Solver<P> for Climber<P, H> {
    fn start(&mut self, cx: &mut Context<P>, store: &mut StoreOf<P>) -> Result<(), Halt> {
        let mut table = store.table.view_mut(cx.puzzle());
        for start in cx.starts() {
            self.options.push((cx.insert(&mut table, start, Cost::ZERO, None)?, Cost::ZERO));
        }
        Ok(())
    }

    fn step(
        &mut self,
        cx: &mut Context<P>,
        store: &mut StoreOf<P>,
    ) -> Result<Step<P::State>, Halt> {
        let Some((node, _)) = self.options.pop() else { return Ok(Step::Exhausted) };
        let (puzzle, older) = (cx.puzzle(), self.options.len());
        let mut table = store.table.view_mut(puzzle);
        let state = table.state(node);
        if puzzle.is_goal(&state) {
            return Ok(Step::Solved(table.path_to(node)));
        }
        // The context keeps the limits, counts, and tells any tracer.
        cx.expand_node(&Forward, &mut table, node, &state, |next| {
            if next.known_g().is_some() {
                return Ok(Arrival::Duplicate);
            }
            let h = (self.heuristic)(puzzle, next.state());
            self.options.push((next.record(), h));
            Ok(Arrival::New)
        })?;
        self.options[older..].sort_by(|a, b| b.1.to_f64().total_cmp(&a.1.to_f64()));
        cx.note_frontier(self.options.len());
        Ok(Step::Continue)
    }

    fn held(&self, _: &P) -> Held {
        Held::new(0, size_of_val(&self.options[..]))
    }

    fn score(&self, puzzle: &P, state: &P::State, g: P::Cost) -> Score<P::Cost> {
        Score::new(g, (self.heuristic)(puzzle, state))
    }
}

#[derive(clap::Args)]
struct Climbing {}

impl Plugin for Climbing {
    const NAME: &str = "own_algorithm";
    const ABOUT: &str = "Snakes and ladders, with hill climbing among the algorithms";
    const BUILT_IN: &[(&str, &str)] = &[("classic", include_str!("boards/classic.toml"))];
    type Puzzle = Board;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Board>>, PluginError> {
        let boards = snakes::read(input.text(), &Default::default())?.boards;
        Ok(boards.into_iter().map(Instance::from).collect())
    }

    fn lineup<'p>(&'p self, board: &'p Board) -> Lineup<'p, Board> {
        let climber =
            |setup: Setup<'p, Board>| Climber { heuristic: setup.heuristic(), options: Vec::new() };
        board.lineup().method(Method::informed("climb", Finds::AnySolution, climber))
    }
}

fn main() -> std::process::ExitCode {
    cli::main::<Climbing>()
}
