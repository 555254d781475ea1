//! `fewest snakes`.

mod findings;
mod generate;
mod odds;
mod options;
mod story;

pub(super) use options::Options;

use fewest::cli::{Command, Finding, Input, Instance, Plugin, PluginError};
use fewest::graph::{StateGraph, explore};
use fewest::puzzles::snakes::{Board, Cell, Game, Throw, read};
use fewest::study::Lineup;
use fewest::{Halt, Limits, Outcome};
use options::Chances;

impl Plugin for Options {
    const NAME: &str = "snakes";
    const ABOUT: &str = "Snakes and ladders: the fewest throws to the last cell";
    const EXAMPLE: &str = "classic";
    const BUILT_IN: &[(&str, &str)] =
        &[("classic", include_str!("../../../../examples/boards/classic.toml"))];
    const ALGORITHMS: &[&str] = &["bit-bfs"];
    const HEURISTICS: &[(&str, &str)] = &[
        ("naive", "The cells to go, divided by the highest throw; it can overestimate"),
        ("longest", "The cells to go, divided by the most that a throw and a ladder gain"),
        ("relaxed", "The true cost if any shorter throw is allowed and jumps are optional"),
    ];
    type Puzzle = Board;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Board>>, PluginError> {
        if !input.is_for_chain() {
            self.refuse_chances()?;
        }
        let reading = read(input.text(), &self.overrides())?;
        reading.notes.iter().for_each(|note| input.note(note));
        let named =
            |board: Board| Instance::named(board.name().unwrap_or_default().to_owned(), board);
        Ok(reading.boards.into_iter().map(named).collect())
    }

    fn lineup<'p>(&'p self, board: &'p Board) -> Lineup<'p, Board> {
        let premises = || {
            vec![("cells", board.cells().to_string()), ("start", board.rules().start.to_string())]
        };
        board
            .lineup()
            .rests_on(premises)
            .describe_moves(|&from, &throw, _| story::throw_in_words(board, from, throw))
    }

    fn preface(&self, board: &Board, outcome: &Outcome<Cell, Throw, u32>) -> Option<String> {
        Some(story::preface(board, outcome))
    }

    fn obstacle(&self, board: &Board, limits: &Limits<u32>) -> Result<Option<String>, Halt> {
        story::obstacle(board, limits).map(Some)
    }

    fn findings(
        &self,
        board: &Board,
        states: &StateGraph<Cell, Throw, u32>,
        limits: &Limits<u32>,
    ) -> Result<Vec<Finding>, PluginError> {
        findings::all(board, states, limits)
    }

    fn chain(
        &self,
        board: &Board,
        limits: &Limits<f64>,
    ) -> Result<StateGraph<Cell, Throw, f64>, PluginError> {
        Ok(explore(&Game::new(board, &Chances::dice(self.chances.as_ref()))?, limits)?)
    }

    fn commands() -> Vec<Command<Self>> {
        vec![
            Command::new(
                "odds",
                "Work out how long a real game takes",
                "INPUT --players 4",
                odds::run,
            ),
            Command::new("generate", "Write random boards", "--count 1000 --seed 1", generate::run),
        ]
    }
}
