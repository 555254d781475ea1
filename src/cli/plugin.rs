use super::command::Command;
use super::error::PluginError;
use super::finding::Finding;
use super::input::Input;
use super::instance::Instance;
use crate::graph::StateGraph;
use crate::model::Moves;
use crate::search::{Halt, Limits, Outcome};
use crate::study::Lineup;

pub(super) type State<P> = <<P as Plugin>::Puzzle as Moves>::State;
pub(super) type Move<P> = <<P as Plugin>::Puzzle as Moves>::Move;
pub(super) type CostOf<P> = <<P as Plugin>::Puzzle as Moves>::Cost;

/// What gives a puzzle the whole command line. The type itself holds the puzzle's own options.
///
/// ```no_run
/// use fewest::cli::{self, Input, Instance, Plugin, PluginError, clap};
/// use fewest::{Moves, study::Lineup};
///
/// struct Countdown(u32);
///
/// impl Moves for Countdown {
///     type State = u32;
///     type Move = &'static str;
///     type Cost = u32;
///     fn start(&self) -> u32 { self.0 }
///     fn is_goal(&self, &n: &u32) -> bool { n == 0 }
///     fn moves(&self, &n: &u32, mut emit: impl FnMut(&'static str, u32, u32)) {
///         emit("less", n.saturating_sub(1), 1);
///         emit("half", n / 2, 1);
///     }
/// }
///
/// #[derive(clap::Args)]
/// struct Options {}
///
/// impl Plugin for Options {
///     const NAME: &str = "countdown";
///     const ABOUT: &str = "Count down to 0";
///     type Puzzle = Countdown;
///
///     fn read(&self, input: &Input) -> Result<Vec<Instance<Countdown>>, PluginError> {
///         input.each_line(|line| line.parse().map(Countdown))
///     }
///
///     fn lineup<'p>(&'p self, puzzle: &'p Countdown) -> Lineup<'p, Countdown> {
///         Lineup::new(puzzle).unit_costs()
///     }
/// }
///
/// fn main() -> std::process::ExitCode {
///     cli::main::<Options>()
/// }
/// ```
pub trait Plugin: clap::Args + Sync + 'static {
    /// The puzzle's name on the command line.
    const NAME: &str;

    /// One line for `--help`.
    const ABOUT: &str;

    /// An input with whatever options it needs, for the examples in `--help`.
    const EXAMPLE: &str = "FILE";

    /// The names of the algorithms that its line-ups add, for `--help` and completions.
    const ALGORITHMS: &[&str] = &[];

    /// The heuristics of its line-ups, each with a line about it, for `--help`.
    const HEURISTICS: &[(&str, &str)] = &[];

    /// Inputs that can be given by name, each with its text.
    const BUILT_IN: &[(&str, &str)] = &[];

    /// The rules.
    type Puzzle: Moves + Sync;

    /// Reads every instance in the input. An error is shown after the input's name.
    fn read(&self, input: &Input) -> Result<Vec<Instance<Self::Puzzle>>, PluginError>;

    /// Work that serves every instance, such as tables that pay only for many. `solve` calls it
    /// once, before any search, if the user leaves the strategy to the puzzle.
    fn prepare(&self, _instances: &[Instance<Self::Puzzle>], _limits: &Limits<CostOf<Self>>) {}

    /// What the puzzle offers: heuristics, backward moves, a picture.
    fn lineup<'p>(&'p self, puzzle: &'p Self::Puzzle) -> Lineup<'p, Self::Puzzle>;

    /// Tells how a search ended in the puzzle's own words, in place of `solve`'s list of moves.
    /// Pass users' text through [`printable`](crate::text::printable). ANSI colours are shown
    /// only on a terminal.
    fn narrate(
        &self,
        _puzzle: &Self::Puzzle,
        _outcome: &Outcome<State<Self>, Move<Self>, CostOf<Self>>,
    ) -> Option<String> {
        None
    }

    /// What `solve` prints above its list of moves, in place of the start. Unlike a story it leaves
    /// the moves to be written one by one, in the words of [`Lineup::describe_moves`].
    fn preface(
        &self,
        _puzzle: &Self::Puzzle,
        _outcome: &Outcome<State<Self>, Move<Self>, CostOf<Self>>,
    ) -> Option<String> {
        None
    }

    /// Lines that say what keeps an unsolvable puzzle from being solved. `limits` are what its
    /// search has left. If one of them is returned, `solve` does without the lines.
    fn obstacle(
        &self,
        _puzzle: &Self::Puzzle,
        _limits: &Limits<CostOf<Self>>,
    ) -> Result<Option<String>, Halt> {
        Ok(None)
    }

    /// A warning about how an exact search ended, such as a cost that differs from a published
    /// one. `solve` puts it on standard error, whatever its output.
    fn warning(
        &self,
        _instance: &Instance<Self::Puzzle>,
        _outcome: &Outcome<State<Self>, Move<Self>, CostOf<Self>>,
    ) -> Option<String> {
        None
    }

    /// What `analyze` should add about this puzzle, given its whole graph. `limits` are what is
    /// left for all of the findings together; [`Limits::after`] shares them among searches.
    fn findings(
        &self,
        _puzzle: &Self::Puzzle,
        _states: &StateGraph<State<Self>, Move<Self>, CostOf<Self>>,
        _limits: &Limits<CostOf<Self>>,
    ) -> Result<Vec<Finding>, PluginError> {
        Ok(Vec::new())
    }

    /// For `export --view chain`, where chance picks the moves: the Markov chain, with each edge's
    /// probability as its cost.
    fn chain(
        &self,
        _puzzle: &Self::Puzzle,
        _limits: &Limits<f64>,
    ) -> Result<StateGraph<State<Self>, Move<Self>, f64>, PluginError> {
        Err("this puzzle is no game of chance, so it has no chain; try --view states".into())
    }

    /// Commands that only this puzzle has.
    fn commands() -> Vec<Command<Self>> {
        Vec::new()
    }
}
