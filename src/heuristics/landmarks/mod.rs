//! A heuristic for any map, from the distances to and from a few far-off states.

mod choice;
mod fit;
mod survey;
mod sweep;
mod table;

use crate::model::costs::is_valid;
use crate::model::{Cost, Numbering, Reversible, starts};
use crate::search::{Halt, Limits, SearchError};
use std::fmt;
use std::sync::Arc;
use survey::Survey;
use table::{Bounds, Table};

/// The distances between every state and a few landmarks, which are found once and then guide any
/// number of searches by the same moves, whatever their starts and goals.
///
/// No way from a state to the goal can be shorter than the difference between their distances from
/// a landmark. That estimate is admissible and consistent, with one-way moves too, and it marks
/// most states that cannot reach the goal as dead ends. Clones share their tables.
///
/// ```
/// use fewest::puzzles::network::{Journey, Network};
/// use fewest::{Landmarks, Limits};
///
/// let mut roads = Network::new();
/// for (from, to) in [("a", "b"), ("b", "c"), ("c", "d"), ("a", "x"), ("x", "y")] {
///     roads.add_arc(from, to, 1.5)?;
/// }
/// let first = Journey::new(roads.undirected(), "a", "y")?;
/// let landmarks = Landmarks::new(&first, [], 8, &Limits::new())?;
/// let second = first.between("x", "d")?;
/// let report = fewest::astar(&second, landmarks.heuristic(&second)?)?;
/// assert_eq!((report.cost(), report.stats.expanded), (Some(6.0.into()), 4));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Landmarks(Arc<Tables>);

struct Tables {
    distances: Table,
    /// For each state, the part of the space that it is in. No move joins two parts.
    parts: Vec<u32>,
    fingerprint: Option<u64>,
}

impl Landmarks {
    /// Places `count` landmarks, rounded up to a multiple of 8, in each part of the space that
    /// moves in either direction connect with the puzzle's starts or with any of `others`.
    /// Elsewhere the estimate is zero.
    ///
    /// Each landmark takes one run of Dijkstra's algorithm over the space, and 8 bytes for each
    /// index of the numbering; twice that if some move has no equal move back. A cost's
    /// [`to_f64`](Cost::to_f64) must add as the cost does. The limits on time and memory apply.
    ///
    /// # Errors
    /// [`SearchError::NotNumbered`] without a numbering, or the limit that stopped the work.
    pub fn new<P: Reversible>(
        puzzle: &P,
        others: impl IntoIterator<Item = P::State>,
        count: usize,
        limits: &Limits<P::Cost>,
    ) -> Result<Self, Halt> {
        let (numbering, watch) =
            (puzzle.numbering().ok_or(SearchError::NotNumbered)?, limits.watch());
        // A space that is too large for even the smaller table is refused before any work.
        watch.check(Table::bytes(numbering.count(), count, true))?;
        let survey = Survey::new(puzzle, &numbering, others, &watch)?;
        let distances = choice::place(puzzle, &numbering, &survey, count, &watch)?;
        Ok(Self(Arc::new(Tables {
            distances,
            parts: survey.parts,
            fingerprint: puzzle.fingerprint(),
        })))
    }

    /// The memory that the tables take.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.0.distances.held() + size_of_val(&self.0.parts[..])
    }

    /// The estimate towards the goals of `puzzle`, which must have the moves and the numbering of
    /// the one that the landmarks were placed in. [`larger`] combines it with another.
    ///
    /// A puzzle with a [fingerprint](Reversible::fingerprint) is recognised by that. Any other is
    /// tested on some hundreds of states, near its ends and spread over the whole space.
    ///
    /// # Errors
    /// [`SearchError::PuzzleChanged`] if the numbering has another count or is missing, or the
    /// fingerprint differs. [`SearchError::WrongLandmarks`] if a state fails the test.
    pub fn heuristic<'p, P: Reversible>(
        &self,
        puzzle: &'p P,
    ) -> Result<impl Fn(&P::State) -> P::Cost + use<'p, P>, SearchError> {
        let tables = Arc::clone(&self.0);
        let numbering =
            puzzle.numbering().filter(|numbering| numbering.count() == tables.parts.len());
        let numbering = numbering.ok_or(SearchError::PuzzleChanged)?;
        match puzzle.fingerprint().zip(tables.fingerprint) {
            Some((this, that)) if this == that => {}
            Some(_) => return Err(SearchError::PuzzleChanged),
            None => tables.test_fit(puzzle, &numbering)?,
        }
        let (mut goals, mut goal_parts) = (Bounds::new(&tables.distances), Vec::new());
        puzzle.goals(|goal| {
            goals.include(&tables.distances, numbering.index(&goal));
            goal_parts.extend(tables.parts.get(numbering.index(&goal)).copied());
        });
        goal_parts.sort_unstable();
        let is_cut_off = move |parts: &[u32], index: usize| {
            parts.get(index).is_some_and(|part| goal_parts.binary_search(part).is_err())
        };
        // Most searches never leave the goal's part, and are spared this look-up.
        let starts_apart =
            starts(puzzle).any(|start| is_cut_off(&tables.parts, numbering.index(&start)));

        // A finite distance must not come out as the greatest cost, which marks a dead end.
        let ceiling = P::Cost::MAX.to_f64() / 2.0;
        Ok(
            #[inline]
            move |state: &P::State| {
                let index = numbering.index(state);
                let distance = goals.distance_from(&tables.distances, index);
                if distance == f64::INFINITY || starts_apart && is_cut_off(&tables.parts, index) {
                    P::Cost::MAX
                } else {
                    P::Cost::floor_of(if distance < ceiling { distance } else { ceiling })
                }
            },
        )
    }
}

impl fmt::Debug for Landmarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Landmarks").field("states", &self.0.parts.len()).finish_non_exhaustive()
    }
}

/// The larger of two estimates. It is admissible if both are, and likewise consistent.
#[inline]
pub fn larger<S, C: Cost>(one: impl Fn(&S) -> C, other: impl Fn(&S) -> C) -> impl Fn(&S) -> C {
    #[inline]
    move |state| {
        let (one, other) = (one(state), other(state));
        // A negative or NaN estimate is passed on, for the search to refuse.
        if is_valid(one) && (other > one || !is_valid(other)) { other } else { one }
    }
}
