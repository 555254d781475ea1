//! What the commands can ask of a plug-in, without knowing its types.

use super::error::CliError;
use super::finding::Finding;
use super::heuristics::UsersHeuristics;
use super::input::Question;
use super::source::Source;
use crate::graph::Diagram;
use crate::queries::SolutionCount;
use crate::search::{Limit, Stats};
use crate::study::problem::{AnyPath, AnyReport, Problem, Resources};
use crate::study::{Audit, Census, PluginCheck, Strategy};
use crate::text::Amount;

pub(super) trait Loader {
    fn load(
        &self,
        source: &Source,
        question: Question,
        max_cost: Option<f64>,
    ) -> Result<Box<dyn Instances + '_>, CliError>;
}

/// The instances of an input. There is at least one.
pub(super) trait Instances: Sync {
    fn count(&self) -> usize;

    fn name(&self, index: usize) -> &str;

    /// See [`Plugin::prepare`](super::Plugin::prepare).
    fn prepare(&self, limits: &Resources);

    /// A function that lends out each instance, and keeps a search's buffers from one to the next.
    fn lender<'a>(&'a self, heuristics: &'a UsersHeuristics) -> Box<Lender<'a>>;
}

pub(super) type Lender<'a> =
    dyn FnMut(usize, &mut dyn FnMut(&dyn Case)) -> Result<(), CliError> + 'a;

/// One instance, with its line-up and the user's heuristics.
pub(super) trait Case {
    fn name(&self) -> &str;

    /// Its place in the input, from 1.
    fn number(&self) -> usize;

    fn problem(&self) -> &dyn Problem;

    /// The plug-in's remarks have a story or a preface only if it is `in_words`.
    fn solve(
        &self,
        strategy: &Strategy,
        limits: &Resources,
        in_words: bool,
    ) -> Result<(AnyReport<'_>, Remarks), CliError>;

    /// See [`Plugin::obstacle`](super::Plugin::obstacle).
    fn obstacle(&self, limits: &Resources) -> Result<Result<Option<String>, Limit>, CliError>;

    /// Gives `emit` the solutions as they are found. The report says why there are no more, unless
    /// all that were wanted have been given.
    fn list(
        &self,
        wanted: Wanted,
        strategy: &Strategy,
        limits: &Resources,
        emit: &mut dyn FnMut(Listed<'_>, Stats) -> Result<(), CliError>,
    ) -> Result<Option<AnyReport<'_>>, CliError>;

    fn states(&self, limits: &Resources) -> Result<Diagram, CliError>;

    fn chain(&self, limits: &Resources) -> Result<Diagram, CliError>;

    /// It is empty if there is no solution.
    fn solutions(
        &self,
        strategy: &Strategy,
        limits: &Resources,
    ) -> Result<Result<Diagram, Limit>, CliError>;

    fn census(&self, limits: &Resources, threads: usize) -> Result<Census, CliError>;

    /// Tests the puzzle's own code, and each of these heuristics.
    fn check(
        &self,
        heuristics: &[&str],
        limits: &Resources,
    ) -> Result<(PluginCheck, Vec<Audit<String, Amount>>), CliError>;

    /// The analysis, or how many states were found before a limit stopped that.
    fn analyze(&self, limits: &Resources) -> Result<Result<AnyAnalysis, (usize, Limit)>, CliError>;
}

/// What a plug-in has to say of how a search ended.
#[derive(Default)]
pub(super) struct Remarks {
    pub warning: Option<String>,
    pub story: Option<String>,
    pub preface: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) enum Wanted {
    AllCheapest,
    Top(usize),
}

pub(super) enum Listed<'a> {
    /// How many cheapest solutions there are, and what each costs. It comes before them.
    Count(&'a SolutionCount, Amount),
    Solution(AnyPath<'a>),
}

/// An [`Analysis`](crate::graph::Analysis), with the plug-in's own findings.
pub(super) struct AnyAnalysis {
    pub states: usize,
    pub edges: usize,
    pub dead_states: usize,
    /// The first few of those, by name.
    pub dead_names: String,
    pub components: Vec<usize>,
    pub must_pass: Vec<String>,
    pub cost: Option<Amount>,
    pub optimal_solutions: SolutionCount,
    pub findings: Vec<Finding>,
}
