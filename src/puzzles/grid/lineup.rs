//! What a trip offers: its heuristics, jump points, backward moves and its picture.

use super::{Square, Step, Trip, jps};
use crate::study::{Finds, Lineup, Method};
use crate::{Halt, Landmarks, Limits, larger};

impl Trip {
    /// How many landmarks [`lineup`](Self::lineup) places. Eight fill one line of the cache for
    /// each square.
    pub const LANDMARKS: usize = 8;

    /// The trip for [`study`](crate::study), with the heuristics `landmarks` and `octile`, and on a
    /// four-way map `manhattan`. On an eight-way map the default algorithm is `jps`.
    #[inline]
    pub fn lineup(&self) -> Lineup<'_, Self> {
        self.lineup_with(|limits| Landmarks::new(self, [], Self::LANDMARKS, limits))
    }

    /// The same, with landmarks that the caller supplies, so that the trips on a map can share them.
    pub fn lineup_with<'p>(
        &'p self,
        landmarks: impl Fn(&Limits<f64>) -> Result<Landmarks, Halt> + 'p,
    ) -> Lineup<'p, Self> {
        let mut lineup = Lineup::with_names(self, Square::to_string, Step::to_string)
            .shared_heuristic("landmarks", move |limits| {
                let landmarks = landmarks(limits)?;
                Ok((larger(self.unobstructed(), landmarks.heuristic(self)?), landmarks.bytes()))
            })
            .shared_heuristic("octile", |_| Ok((self.octile(), 0)))
            .variable("x", |square| square.x.into())
            .variable("y", |square| square.y.into())
            .variable("dx", |square| self.offset_to_goal(square)[0])
            .variable("dy", |square| self.offset_to_goal(square)[1])
            .reversible()
            .drawn()
            .threaded();
        lineup = if self.map.has_diagonals {
            let jumping = Method::informed("jps", Finds::LeastCost, |setup| jps(setup.heuristic()));
            lineup.method(jumping.with_ties().quicker_form_of("astar")).prefer_method("jps")
        } else {
            lineup.unit_costs().shared_heuristic("manhattan", |_| Ok((self.manhattan(), 0)))
        };
        let ends = [("start", self.from), ("goal", self.to)];
        let Some((end, square)) = ends.into_iter().find(|&(_, square)| !self.map.is_open(square))
        else {
            return lineup;
        };
        let is_inside =
            usize::from(square.x) < self.map.width() && usize::from(square.y) < self.map.height();
        lineup.unsolvable(if is_inside {
            format!("the {end}, {square}, is blocked")
        } else {
            format!("the {end} is off the map")
        })
    }

    /// How many columns and rows away the nearest goal is, as the crow flies.
    fn offset_to_goal(&self, from: &Square) -> [f64; 2] {
        let offset = |to: &Square| [from.x.abs_diff(to.x), from.y.abs_diff(to.y)].map(f64::from);
        let length = |[dx, dy]: [f64; 2]| dx.hypot(dy);
        let nearer = |one, other| if length(other) < length(one) { other } else { one };
        self.other_goals.iter().map(offset).fold(offset(&self.to), nearer)
    }
}
