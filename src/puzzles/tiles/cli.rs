//! `fewest tiles`.

use super::puzzle::Frame;
use super::{Blank, Patterns, Tiles, read};
use crate::cli::clap::builder::{PossibleValuesParser, TypedValueParser};
use crate::cli::{Input, Instance, Plugin, PluginError, Progress};
use crate::study::Lineup;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

#[derive(clap::Args)]
pub(in crate::puzzles) struct Options {
    /// The size of a board written on one line [default: a square]
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = size)]
    size: Option<(usize, usize)>,

    /// Where the goal has its blank
    #[arg(long, value_name = "PLACE", default_value = "last", value_parser = blank())]
    blank: Blank,

    /// Built at most once a run.
    #[arg(skip)]
    patterns: Mutex<HashMap<Frame, Arc<Patterns>>>,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(rows, columns)| rows.parse().ok().zip(columns.parse().ok()))
        .ok_or("write it like 3x4")
}

fn blank() -> impl TypedValueParser<Value = Blank> {
    PossibleValuesParser::new(["first", "last"])
        .map(|name| if name == "first" { Blank::First } else { Blank::Last })
}

impl Options {
    fn patterns(&self, frame: Frame) -> Arc<Patterns> {
        let build = || {
            let progress = Progress::new("building pattern tables", Patterns::entries(frame));
            Arc::new(Patterns::build(frame, &|filled| progress.advance(filled)))
        };
        self.patterns
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .entry(frame)
            .or_insert_with(build)
            .clone()
    }
}

impl Plugin for Options {
    const NAME: &str = "tiles";
    const ABOUT: &str = "Sliding tiles, from 2x2 to 4x4: the fewest moves to put them in order";
    const EXAMPLE: &str = "eight";
    const BUILT_IN: &[(&str, &str)] = &[("eight", "8 6 7\n2 5 4\n3 0 1")];
    type Puzzle = Tiles;

    fn read(&self, input: &Input) -> Result<Vec<Instance<Tiles>>, PluginError> {
        Ok(read(input.text(), self.size, self.blank)?.into_iter().map(Instance::from).collect())
    }

    fn lineup<'p>(&'p self, puzzle: &'p Tiles) -> Lineup<'p, Tiles> {
        puzzle.lineup_with(|| self.patterns(puzzle.frame))
    }
}
