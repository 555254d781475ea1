//! Choosing among the strategies that a line-up offers.

use super::{Finds, Heuristic, Lineup, Method};
use crate::Moves;
use crate::study::{Strategy, StudyError};
use std::rc::Rc;

impl<'p, P: Moves> Lineup<'p, P> {
    /// The strategy to use when the user has no wish.
    pub fn default_strategy(&self) -> Strategy {
        let strategy = self.with_settings(Strategy::named(self.default_method()));
        // Never with a heuristic that the user gave, since this strategy judges the others.
        let is_informed = self.is_informed(&strategy);
        if is_informed { strategy.heuristic(self.preferred_heuristic()) } else { strategy }
    }

    /// The default algorithm or, if that is a quicker form of another, the other.
    #[cfg(feature = "cli")]
    pub(crate) fn textbook_strategy(&self) -> Strategy {
        let default = Strategy::named(self.default_method());
        let plainer = self.method_of(&default).ok().and_then(|method| method.quicker_than);
        plainer.map_or(default, Strategy::named)
    }

    fn default_method(&self) -> &str {
        let is_guided = self.heuristics.iter().any(|it| it.admissible && it.name != "zero");
        let blind = if self.unit_costs { "bfs" } else { "dijkstra" };
        self.preferred_method.unwrap_or(if is_guided { "astar" } else { blind })
    }

    /// A sensible set to compare: A* with each heuristic, and each other algorithm once. It leaves
    /// out `dfs`, `iddfs`, `anytime` and `beam`, to keep a table short.
    pub fn strategies(&self) -> Vec<Strategy> {
        let mut strategies = Vec::new();
        for method in self.methods.iter().filter(|method| method.is_compared) {
            let strategy = self.with_settings(Strategy::named(method.name));
            if method.name == "astar" {
                strategies
                    .extend(self.heuristics.iter().map(|h| strategy.clone().heuristic(&h.name)));
            } else if !(method.is_built_in && method.is_informed) || self.heuristics.len() > 1 {
                strategies.push(strategy);
            }
        }
        strategies
    }

    /// Whether a solution found by `strategy` is sure to have the least cost.
    pub fn is_exact(&self, strategy: &Strategy) -> bool {
        let Ok(method) = self.method_of(strategy) else { return false };
        let is_promised = match method.finds {
            Finds::LeastCost => true,
            Finds::FewestMoves => self.unit_costs,
            Finds::WithinWeight => strategy.weight == Some(1.0),
            Finds::AnySolution => false,
        };
        is_promised
            && (!method.is_informed || self.heuristic_of(strategy).is_ok_and(|h| h.admissible))
    }

    /// Whether `strategy` can use more than one thread.
    #[cfg(feature = "cli")]
    pub(crate) fn is_threaded(&self, strategy: &Strategy) -> bool {
        self.method_of(strategy).is_ok_and(|method| method.make_threaded.is_some())
            && self.heuristic_of(strategy).is_ok_and(|heuristic| heuristic.is_shared)
    }

    /// Refuses a strategy that the puzzle does not offer.
    pub(crate) fn validate(&self, strategy: &Strategy) -> Result<(), StudyError> {
        self.method_of(strategy)?;
        strategy.heuristic.as_ref().map_or(Ok(()), |name| self.named(name).map(|_| ()))
    }

    pub(crate) fn is_informed(&self, strategy: &Strategy) -> bool {
        self.method_of(strategy).is_ok_and(|method| method.is_informed)
    }

    pub(crate) fn is_memoryless(&self, strategy: &Strategy) -> bool {
        self.method_of(strategy).is_ok_and(|method| method.is_memoryless)
    }

    /// Fills in the default weight and width, and takes away what the algorithm has no use for.
    pub(crate) fn with_settings(&self, mut strategy: Strategy) -> Strategy {
        let Ok(method) = self.method_of(&strategy) else { return strategy };
        let (weight, width) = (Strategy::DEFAULT_WEIGHT, Strategy::DEFAULT_WIDTH);
        strategy.weight =
            (method.finds == Finds::WithinWeight).then(|| strategy.weight.unwrap_or(weight));
        strategy.width = method.takes_width.then(|| strategy.width.unwrap_or(width));
        strategy.threads = if method.make_threaded.is_some() { strategy.threads } else { 1 };
        strategy.heuristic = strategy.heuristic.filter(|_| method.is_informed);
        strategy
    }

    /// The same, with the default heuristic too, which may take a trial to choose.
    pub(crate) fn complete(&self, strategy: Strategy) -> Strategy {
        let strategy = self.with_settings(strategy);
        let lacks_heuristic = strategy.heuristic.is_none() && self.is_informed(&strategy);
        if lacks_heuristic { strategy.heuristic(self.default_heuristic()) } else { strategy }
    }

    /// The heuristic that running `strategy` would build.
    pub(crate) fn heuristic_needed(
        &self,
        strategy: &Strategy,
    ) -> Result<Option<&Heuristic<'p, P>>, StudyError> {
        let needed = self.is_informed(strategy) && self.impossible.is_none();
        needed.then(|| self.heuristic_of(strategy)).transpose()
    }

    pub(crate) fn named(&self, name: &str) -> Result<&Rc<Heuristic<'p, P>>, StudyError> {
        self.heuristics.iter().find(|heuristic| heuristic.name == name).ok_or_else(|| {
            let known = self.heuristics.iter().map(|heuristic| heuristic.name.clone()).collect();
            StudyError::UnknownHeuristic { name: name.to_owned(), known }
        })
    }

    /// The heuristic of a strategy that names none: the user's, or else the puzzle's.
    fn default_heuristic(&self) -> &str {
        self.given.names.last().copied().unwrap_or_else(|| self.preferred_heuristic())
    }

    fn preferred_heuristic(&self) -> &str {
        match &self.choose_heuristic {
            Some(choose) => self.chosen_heuristic.get_or_init(choose),
            None => self.heuristics.iter().rfind(|h| h.admissible).map_or("zero", |h| &h.name),
        }
    }

    pub(super) fn heuristic_of(
        &self,
        strategy: &Strategy,
    ) -> Result<&Heuristic<'p, P>, StudyError> {
        Ok(self.named(strategy.heuristic.as_deref().unwrap_or_else(|| self.default_heuristic()))?)
    }

    pub(super) fn method_of(&self, strategy: &Strategy) -> Result<&Method<'p, P>, StudyError> {
        let name = strategy.name();
        self.methods.iter().find(|method| method.name == name).ok_or_else(|| {
            let known = self.methods.iter().map(|method| method.name.to_owned()).collect();
            StudyError::UnknownAlgorithm { name: name.to_owned(), known }
        })
    }
}
