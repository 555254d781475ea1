//! What a line-up declares, apart from the puzzle's types, and the choice of a strategy from that.

use super::error::StudyError;
use super::strategy::Strategy;
use std::cell::OnceCell;

/// What an algorithm's solution is sure to be. With a heuristic, that must be admissible.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finds {
    /// A cheapest one.
    LeastCost,
    /// One with the fewest moves, which is a cheapest one where every move costs the same.
    FewestMoves,
    /// One that costs at most the strategy's [weight](super::Setup::weight) times the least.
    WithinWeight,
    /// Any one.
    AnySolution,
}

/// What [`Method`](super::Method) says of an algorithm.
#[derive(Clone, Copy)]
pub(crate) struct Algorithm<'p> {
    pub name: &'p str,
    pub finds: Finds,
    pub is_informed: bool,
    pub is_compared: bool,
    pub is_memoryless: bool,
    pub is_built_in: bool,
    pub is_threaded: bool,
    pub takes_width: bool,
    pub takes_ties: bool,
    pub quicker_than: Option<&'p str>,
}

pub(crate) struct HeuristicEntry {
    pub name: String,
    pub is_admissible: bool,
    /// Whether threads can share it.
    pub is_shared: bool,
    /// Whether the user gave it, as a table or a formula.
    pub is_users: bool,
}

/// A name and its value, such as `start` and `0`.
pub(crate) type Premise = (&'static str, String);

/// A figure of an instance, such as `jumps` and 19.
pub(crate) type Measure = (&'static str, u64);

#[derive(Default)]
pub(crate) struct Catalog<'p> {
    /// In the order of a comparison's rows.
    pub algorithms: Vec<Algorithm<'p>>,
    pub heuristics: Vec<HeuristicEntry>,
    pub variables: Vec<&'p str>,
    pub move_kinds: &'p [&'p str],
    /// The word before the cost in the name of a move that has no name of its own.
    pub plain_move: Option<&'p str>,
    pub has_unit_costs: bool,
    pub has_equal_costs: bool,
    pub has_classes: bool,
    pub is_reversible: bool,
    pub is_drawn: bool,
    pub is_threaded: bool,
    /// Why there is no solution, if that is known without a search.
    pub unsolvable: Option<String>,
    pub size: Option<u64>,
    pub measures: Vec<Measure>,
    pub unit: Option<String>,
    pub premises: Option<Box<dyn Fn() -> Vec<Premise> + 'p>>,
    pub preferred_algorithm: Option<&'p str>,
    pub choose_heuristic: Option<Box<dyn Fn() -> String + 'p>>,
    chosen_heuristic: OnceCell<String>,
}

impl<'p> Catalog<'p> {
    /// It takes the place of any other of its name. A new one comes after `relative`, or last.
    pub fn add_algorithm(&mut self, algorithm: Algorithm<'p>, relative: Option<&str>) {
        let place = |name| self.algorithms.iter().position(|other| other.name == name);
        match (place(algorithm.name), relative.and_then(place)) {
            (Some(at), _) => self.algorithms[at] = algorithm,
            (None, Some(at)) => self.algorithms.insert(at + 1, algorithm),
            (None, None) => self.algorithms.push(algorithm),
        }
    }

    pub fn algorithm(&self, name: &str) -> Result<&Algorithm<'p>, StudyError> {
        self.algorithms.iter().find(|algorithm| algorithm.name == name).ok_or_else(|| {
            let known = self.algorithms.iter().map(|it| it.name.to_owned()).collect();
            match name {
                "bidirectional" => StudyError::NotReversible,
                _ => StudyError::UnknownAlgorithm { name: name.to_owned(), known },
            }
        })
    }

    pub fn heuristic(&self, name: &str) -> Result<&HeuristicEntry, StudyError> {
        self.heuristics.iter().find(|heuristic| heuristic.name == name).ok_or_else(|| {
            let known = self.heuristics.iter().map(|it| it.name.clone()).collect();
            StudyError::UnknownHeuristic { name: name.to_owned(), known }
        })
    }

    pub fn users_heuristics(&self) -> impl Iterator<Item = &str> {
        self.heuristics.iter().filter(|it| it.is_users).map(|it| it.name.as_str())
    }

    pub fn premises(&self) -> Vec<Premise> {
        self.premises.as_ref().map_or(Vec::new(), |premises| premises())
    }

    /// The premises as one line, if there are any.
    pub fn given(&self) -> Option<String> {
        let parts = Vec::from_iter(self.premises().iter().map(|(name, it)| format!("{name} {it}")));
        (!parts.is_empty()).then(|| format!("Given: {}", crate::text::printable(&parts.join(", "))))
    }

    /// What a cost counts, in the singular.
    pub fn unit(&self) -> Option<&str> {
        self.unit.as_deref().or(self.has_unit_costs.then_some("move"))
    }

    /// Never with a heuristic that the user gave, since this strategy judges the others.
    pub fn default_strategy(&self) -> Strategy {
        let strategy = self.with_settings(Strategy::named(self.default_algorithm()));
        let is_informed = self.is_informed(&strategy);
        if is_informed { strategy.heuristic(self.preferred_heuristic()) } else { strategy }
    }

    /// The default algorithm or, if that is a quicker form of another, the other.
    pub fn textbook_strategy(&self) -> Strategy {
        let default = self.default_algorithm();
        Strategy::named(
            self.algorithm(default).ok().and_then(|it| it.quicker_than).unwrap_or(default),
        )
    }

    /// The rows of a comparison for which the user has no wish.
    pub fn usual_strategies(&self) -> Vec<Strategy> {
        let mut strategies = Vec::new();
        for algorithm in self.algorithms.iter().filter(|algorithm| algorithm.is_compared) {
            let strategy = self.with_settings(Strategy::named(algorithm.name));
            if algorithm.name == "astar" {
                strategies
                    .extend(self.heuristics.iter().map(|h| strategy.clone().heuristic(&h.name)));
            } else if !(algorithm.is_built_in && algorithm.is_informed) || self.heuristics.len() > 1
            {
                strategies.push(strategy);
            }
        }
        strategies
    }

    /// Whether a solution found by `strategy` is sure to have the least cost.
    pub fn is_exact(&self, strategy: &Strategy) -> bool {
        let is_promised = self.algorithm(strategy.name()).is_ok_and(|it| match it.finds {
            Finds::LeastCost => true,
            Finds::FewestMoves => self.has_equal_costs,
            Finds::WithinWeight => strategy.weight == Some(1.0),
            Finds::AnySolution => false,
        });
        is_promised && self.has_admissible_heuristic(strategy)
    }

    /// Whether `strategy` proves that there is no solution by finding none.
    pub fn is_trusted(&self, strategy: &Strategy) -> bool {
        self.unsolvable.is_some() || self.has_admissible_heuristic(strategy)
    }

    /// A blind strategy counts as having one.
    pub fn has_admissible_heuristic(&self, strategy: &Strategy) -> bool {
        self.heuristic_of(strategy).is_ok_and(|h| h.is_none_or(|h| h.is_admissible))
    }

    pub fn takes_ties(&self, strategy: &Strategy) -> bool {
        self.algorithm(strategy.name()).is_ok_and(|algorithm| algorithm.takes_ties)
    }

    pub fn uses_threads(&self, strategy: &Strategy) -> bool {
        self.algorithm(strategy.name()).is_ok_and(|algorithm| algorithm.is_threaded)
            && self.heuristic_of(strategy).is_ok_and(|h| h.is_some_and(|h| h.is_shared))
    }

    pub fn is_informed(&self, strategy: &Strategy) -> bool {
        self.algorithm(strategy.name()).is_ok_and(|algorithm| algorithm.is_informed)
    }

    pub fn is_memoryless(&self, strategy: &Strategy) -> bool {
        self.algorithm(strategy.name()).is_ok_and(|algorithm| algorithm.is_memoryless)
    }

    /// Refuses a strategy that the puzzle does not offer.
    pub fn validate(&self, strategy: &Strategy) -> Result<(), StudyError> {
        self.algorithm(strategy.name())?;
        strategy.heuristic.as_ref().map_or(Ok(()), |name| self.heuristic(name).map(drop))
    }

    /// Fills in the default weight and width, and takes away what the algorithm has no use for.
    pub fn with_settings(&self, mut strategy: Strategy) -> Strategy {
        let Ok(algorithm) = self.algorithm(strategy.name()) else { return strategy };
        let (weight, width) = (Strategy::DEFAULT_WEIGHT, Strategy::DEFAULT_WIDTH);
        strategy.weight =
            (algorithm.finds == Finds::WithinWeight).then(|| strategy.weight.unwrap_or(weight));
        strategy.width = algorithm.takes_width.then(|| strategy.width.unwrap_or(width));
        strategy.ties = strategy.ties.filter(|_| algorithm.takes_ties);
        strategy.threads = if algorithm.is_threaded { strategy.threads } else { 1 };
        strategy.heuristic = strategy.heuristic.filter(|_| algorithm.is_informed);
        strategy
    }

    /// The same, with the default heuristic too, which may take a trial to choose.
    pub fn complete(&self, strategy: Strategy) -> Strategy {
        let strategy = self.with_settings(strategy);
        let lacks_heuristic = strategy.heuristic.is_none() && self.is_informed(&strategy);
        if lacks_heuristic { strategy.heuristic(self.default_heuristic()) } else { strategy }
    }

    /// `None` if its algorithm is blind.
    pub fn heuristic_of(&self, strategy: &Strategy) -> Result<Option<&HeuristicEntry>, StudyError> {
        let name = || strategy.heuristic.as_deref().unwrap_or_else(|| self.default_heuristic());
        self.is_informed(strategy).then(|| self.heuristic(name())).transpose()
    }

    /// The heuristic that running `strategy` would build.
    pub fn heuristic_to_build(&self, strategy: &Strategy) -> Result<Option<&str>, StudyError> {
        match self.unsolvable {
            Some(_) => Ok(None),
            None => Ok(self.heuristic_of(strategy)?.map(|heuristic| heuristic.name.as_str())),
        }
    }

    fn default_algorithm(&self) -> &str {
        let is_guided = self.heuristics.iter().any(|it| it.is_admissible && it.name != "zero");
        let blind = if self.has_unit_costs { "bfs" } else { "dijkstra" };
        self.preferred_algorithm.unwrap_or(if is_guided { "astar" } else { blind })
    }

    /// The heuristic of a strategy that names none: the user's, or else the puzzle's.
    fn default_heuristic(&self) -> &str {
        self.users_heuristics().last().unwrap_or_else(|| self.preferred_heuristic())
    }

    fn preferred_heuristic(&self) -> &str {
        match &self.choose_heuristic {
            Some(choose) => self.chosen_heuristic.get_or_init(choose),
            None => self.heuristics.iter().rfind(|h| h.is_admissible).map_or("zero", |h| &h.name),
        }
    }
}
