//! Telling true ties between sums of floats from near misses.
//!
//! How much a long sum has been rounded cannot be told from its value. So the costs of the
//! candidates are added again, as small corrections to each g, which loses next to nothing. What is
//! left to allow for is the rounding of the moves' own costs.

use super::graph::{SolutionGraph, keep_only};
use crate::search::{Limit, Poller};
use std::collections::VecDeque;

impl SolutionGraph {
    /// Removes the moves that waste more than `epsilon` of the cost so far, and the states that are
    /// then on no solution. `g` has each state's cost as the search added it up. It gives
    /// whether each state is kept.
    pub fn drop_near_misses(
        &mut self,
        g: &[f64],
        epsilon: f64,
        poller: &Poller,
    ) -> Result<Vec<bool>, Limit> {
        poller.hold(g.len() * size_of::<(f64, [usize; 5])>())?;
        let corrections = self.corrections(g, poller)?;
        let waste = |from: usize, to: usize, cost: f64| {
            (g[from] - g[to]) + cost + (corrections[from] - corrections[to])
        };
        let is_tie = |waste: f64, at: usize| waste <= epsilon * g[at];
        let goals = Vec::from_iter((0..g.len()).filter(|&at| self.is_goal(at)));
        let best = goals.iter().copied().min_by(|&a, &b| waste(a, b, 0.0).total_cmp(&0.0));
        let goals = goals
            .into_iter()
            .filter(|&at| best.is_some_and(|best| is_tie(waste(at, best, 0.0), at)));

        let mut parents = vec![Vec::new(); g.len()];
        for (from, edges) in poller.over(self.edges.iter_mut().enumerate()) {
            edges.retain(|edge| is_tie(waste(from, edge.to, edge.cost), edge.to));
            edges.iter().for_each(|edge| parents[edge.to].push(from));
        }
        let (mut is_kept, mut stack) = (vec![false; g.len()], Vec::from_iter(goals));
        while let Some(state) = stack.pop() {
            poller.poll()?;
            if !std::mem::replace(&mut is_kept[state], true) {
                stack.extend(&parents[state]);
            }
        }
        self.keep(&is_kept);
        poller.result().map(|()| is_kept)
    }

    /// For each state, its true least cost less its g.
    fn corrections(&self, g: &[f64], poller: &Poller) -> Result<Vec<f64>, Limit> {
        let mut corrections = vec![f64::INFINITY; g.len()];
        self.starts.iter().for_each(|&start| corrections[start] = 0.0);
        // States are in order of g, so few but those of free cycles come up a second time.
        let (mut queue, mut is_queued) = (VecDeque::from_iter(0..g.len()), vec![true; g.len()]);
        while let Some(from) = queue.pop_front() {
            poller.poll()?;
            is_queued[from] = false;
            for edge in &self.edges[from] {
                let correction = corrections[from] + ((g[from] - g[edge.to]) + edge.cost);
                // A gain within this sum's own rounding could go round a free cycle for ever.
                if correction
                    < corrections[edge.to] - g[edge.to] * f64::EPSILON * f64::EPSILON * 1e6
                {
                    corrections[edge.to] = correction;
                    if !std::mem::replace(&mut is_queued[edge.to], true) {
                        queue.push_back(edge.to);
                    }
                }
            }
        }
        Ok(corrections)
    }

    fn keep(&mut self, is_kept: &[bool]) {
        let mut places = 0..;
        let place =
            Vec::from_iter(is_kept.iter().map(|&is_kept| is_kept.then(|| places.next()).flatten()));
        keep_only(&mut self.edges, is_kept);
        for edges in &mut self.edges {
            edges.retain_mut(|edge| place[edge.to].inspect(|&to| edge.to = to).is_some());
        }
        self.starts = self.starts.iter().filter_map(|&start| place[start]).collect();
    }
}
