use std::fmt;

/// One of the engine's algorithms, as a value. [`Search`](crate::Search) says what each guarantees.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the method of `Search` of the same name")]
pub enum Algorithm {
    Bfs,
    Dijkstra,
    Bidirectional,
    Astar,
    WeightedAstar,
    Greedy,
    Ida,
}

impl Algorithm {
    /// Every algorithm.
    pub const ALL: &[Self] = &[
        Self::Bfs,
        Self::Dijkstra,
        Self::Bidirectional,
        Self::Astar,
        Self::WeightedAstar,
        Self::Greedy,
        Self::Ida,
    ];

    /// Whether it takes a heuristic.
    pub fn is_informed(self) -> bool {
        !matches!(self, Self::Bfs | Self::Dijkstra | Self::Bidirectional)
    }
}

/// The name on the command line, such as `weighted-astar`.
impl fmt::Display for Algorithm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Bfs => "bfs",
            Self::Dijkstra => "dijkstra",
            Self::Bidirectional => "bidirectional",
            Self::Astar => "astar",
            Self::WeightedAstar => "weighted-astar",
            Self::Greedy => "greedy",
            Self::Ida => "ida",
        })
    }
}

/// An algorithm with its settings: one row of a comparison.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Strategy {
    /// The algorithm.
    pub algorithm: Algorithm,
    /// The name of a heuristic in the line-up. `None` asks for its default.
    pub heuristic: Option<String>,
    /// The weight, which only weighted A* has.
    pub weight: Option<f64>,
}

impl Strategy {
    pub(super) const DEFAULT_WEIGHT: f64 = 2.0;

    /// The algorithm with the default heuristic, if it takes one, and a weight of 2.
    pub fn new(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: None, weight: None }.weight(Self::DEFAULT_WEIGHT)
    }

    /// Names the heuristic. An algorithm that takes none ignores it.
    pub fn heuristic(self, name: impl Into<String>) -> Self {
        Self { heuristic: self.algorithm.is_informed().then(|| name.into()), ..self }
    }

    /// Sets the weight. Any algorithm but weighted A* ignores it.
    pub fn weight(self, weight: f64) -> Self {
        Self { weight: (self.algorithm == Algorithm::WeightedAstar).then_some(weight), ..self }
    }
}

impl From<Algorithm> for Strategy {
    fn from(algorithm: Algorithm) -> Self {
        Self::new(algorithm)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.algorithm)?;
        self.weight.map_or(Ok(()), |weight| write!(f, " x{weight}"))?;
        self.heuristic.as_ref().map_or(Ok(()), |name| write!(f, " with {name}"))
    }
}
