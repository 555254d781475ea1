//! The one way to expand a state: within the limits, with its costs checked, counted, and traced.

use super::context::{Context, is_sampled};
use super::edges::Edges;
use super::error::{Halt, SearchError};
use super::event::{Arrival, Direction};
use super::key_test::test_class;
use super::limit::Limit;
use super::path::check_moves;
use super::trace::Note;
use crate::model::costs::{is_valid, saturating_add};
use crate::model::{Cost, Moves, Numbering};
use crate::store::{Held, Node, Successor, Table, View};

/// Within one expansion, the limits are checked at each multiple of this many successors.
const WIDE: u64 = 512;

/// The state that a solver is about to expand.
#[derive(Debug, Clone)]
pub struct Source<'a, S, C> {
    /// The state.
    pub state: &'a S,
    /// The state that it was generated from, unless it is a start.
    pub parent: Option<&'a S>,
    /// The cost of the path to it.
    pub g: C,
}

type TableOf<P> = Table<<P as Moves>::State, <P as Moves>::Cost>;

impl<P: Moves> Context<'_, P> {
    /// Expands a state, or gives the limit or the error that forbids it.
    ///
    /// `relax` gets each successor with its g, and says what the solver made of it. A successor
    /// beyond the cost limit, or whose g overflows, is withheld. If the solver then runs out of
    /// states, the search is not reported as unsolvable.
    #[inline(always)]
    pub fn expand<E: Edges<P>>(
        &mut self,
        edges: &E,
        from: Source<'_, P::State, P::Cost>,
        mut relax: impl FnMut(P::State, P::Cost) -> Result<Arrival, SearchError>,
    ) -> Result<(), Halt> {
        if self.needs_checks() {
            return self.expand_with_checks(edges, from, &mut relax);
        }
        self.generate(
            edges,
            from,
            #[inline(always)]
            |_, _, state, g| relax(state, g),
        )
    }

    /// Like [`expand`](Self::expand), for a state in the table, which it closes.
    ///
    /// `relax` gets each successor as it has been looked up in the table. Where that misses the
    /// cache, all the successors are generated first, so that the misses overlap.
    #[inline(always)]
    pub fn expand_node<E: Edges<P>>(
        &mut self,
        edges: &E,
        table: &mut View<&mut TableOf<P>, impl Numbering<P::State>>,
        node: Node,
        state: &P::State,
        mut relax: impl FnMut(Successor<'_, P::State, P::Cost>) -> Result<Arrival, SearchError>,
    ) -> Result<(), Halt> {
        if self.needs_checks() || P::HAS_CLASSES && is_sampled(self.stats().expanded) {
            return self.expand_node_with_checks(edges, table.table(), node, relax);
        }
        let (g, parent) = table.close(node);
        let parent_state = parent.filter(|_| E::NEEDS_PARENT).map(|parent| table.state(parent));
        let from = Source { state, parent: parent_state.as_ref(), g };
        let number = self.stats().expanded;

        if table.array_numbering().is_some() {
            return self.generate(
                edges,
                from,
                #[inline(always)]
                |_, _, state, g| {
                    let next = table.by_number(state, g, Some(node), is_sampled(number));
                    relax(next.map_err(SearchError::misnumbered)?)
                },
            );
        } else if !table.is_well_numbered(state, is_sampled(number)) {
            return Err(SearchError::misnumbered(state.clone()).into());
        } else if table.wants_batches() {
            // Most puzzles have a move back, which will be compared with the parent.
            table.prefetch(parent);
            self.generate(
                edges,
                from,
                #[inline(always)]
                |_, _, state, g| {
                    table.add_to_batch(state, g);
                    Ok(Arrival::New)
                },
            )?;
            table.take_batch(node, relax)?;
        } else {
            self.generate(
                edges,
                from,
                #[inline(always)]
                |_, _, state, g| relax(table.by_hash(state, g, Some(node))),
            )?;
        }
        Ok(table.change_to_array(self.puzzle).map_err(SearchError::misnumbered)?)
    }

    /// Records a way to a state, such as a start, in place of any other.
    #[inline]
    pub fn insert(
        &self,
        table: &mut View<&mut TableOf<P>, impl Numbering<P::State>>,
        state: P::State,
        g: P::Cost,
        parent: Option<Node>,
    ) -> Result<Node, SearchError> {
        Ok(self.look_up(table, state, g, parent)?.record())
    }

    /// Looks up a way to a state that no expansion has given.
    #[inline]
    pub fn look_up<'t>(
        &self,
        table: &'t mut View<&mut TableOf<P>, impl Numbering<P::State>>,
        state: P::State,
        g: P::Cost,
        parent: Option<Node>,
    ) -> Result<Successor<'t, P::State, P::Cost>, SearchError> {
        let next = table.look_up(state, g, parent, is_sampled(self.stats().expanded));
        next.map_err(SearchError::misnumbered)
    }

    /// Whether a limit, an observer or a tracer must be looked to at the next expansion.
    #[inline(always)]
    fn needs_checks(&self) -> bool {
        self.stats().expanded >= self.next_check_at
    }

    /// Counts an expansion, and gives `relax` each successor that is within the cost limit.
    #[inline(always)]
    fn generate<E: Edges<P>>(
        &mut self,
        edges: &E,
        from: Source<'_, P::State, P::Cost>,
        mut relax: impl FnMut(
            &mut Self,
            Option<P::Move>,
            P::State,
            P::Cost,
        ) -> Result<Arrival, SearchError>,
    ) -> Result<(), Halt> {
        let (puzzle, max_g, mut generated, mut next_check) = (self.puzzle, self.max_g, 0, WIDE);
        self.stats_mut().expanded += 1;
        edges.successors(
            puzzle,
            from.parent,
            from.state,
            #[inline(always)]
            |step, state, cost| {
                generated += 1;
                if generated > next_check {
                    if !self.poll_limits(generated, state.clone()) {
                        return;
                    }
                    next_check += WIDE;
                }
                let g = from.g.checked_add(cost).or(E::SATURATES.then_some(P::Cost::MAX));
                match g {
                    Some(g) if is_valid(cost) && g <= max_g => {
                        if let Err(error) = relax(self, step, state, g) {
                            self.fail(error);
                        }
                    }
                    _ => self.withhold(E::DIRECTION, step, state, from.g, cost),
                }
            },
        );
        self.stats_mut().generated += generated;
        check_moves(puzzle)?;
        if self.halt.is_some() { self.take_halt() } else { Ok(()) }
    }

    /// The same, where a limit, an observer or a tracer must be looked to as well.
    #[cold]
    #[inline(never)]
    fn expand_with_checks<E: Edges<P>>(
        &mut self,
        edges: &E,
        from: Source<'_, P::State, P::Cost>,
        relax: &mut dyn FnMut(P::State, P::Cost) -> Result<Arrival, SearchError>,
    ) -> Result<(), Halt> {
        self.check_limits(from.state)?;
        let Source { state, parent, g } = from;
        self.note(|| {
            let (state, parent) = (state.clone(), parent.cloned());
            Note::Expanded { state, parent, g, direction: E::DIRECTION }
        });
        self.generate(edges, from, |cx, step, state, g| {
            let Some(trace) = &mut cx.trace else { return relax(state, g) };
            let arrival = relax(state.clone(), g)?;
            trace.notes.push(Note::Generated { state, step, g, arrival });
            Ok(arrival)
        })
    }

    /// It borrows no local of its caller, which could then not stay in a register.
    #[cold]
    #[inline(never)]
    fn expand_node_with_checks<E: Edges<P>>(
        &mut self,
        edges: &E,
        table: &mut TableOf<P>,
        node: Node,
        mut relax: impl FnMut(Successor<'_, P::State, P::Cost>) -> Result<Arrival, SearchError>,
    ) -> Result<(), Halt> {
        let (mut table, is_tested) =
            (table.view_mut(self.puzzle), is_sampled(self.stats().expanded));
        let (state, parent) = (table.state(node), table.parent(node).map(|it| table.state(it)));
        let from = Source { state: &state, parent: parent.as_ref(), g: table.g(node) };
        let puzzle = self.puzzle;
        self.expand_with_checks(edges, from, &mut |state, g| {
            if P::HAS_CLASSES
                && is_tested
                && let Some(known) = table.find(&state)
            {
                test_class(puzzle, &table.state(known), &state)?;
            }
            let next = table.look_up(state, g, Some(node), is_tested);
            relax(next.map_err(SearchError::misnumbered)?)
        })?;
        table.close(node);
        Ok(table.change_to_array(self.puzzle).map_err(SearchError::misnumbered)?)
    }

    fn check_limits(&mut self, state: &P::State) -> Result<(), Limit> {
        if let Some(limit) = self.history.meter.reached {
            return Err(limit);
        } else if self.expansions_left() == 0 {
            return Err(Limit::Expanded);
        } else if !self.has_time() {
            // The solver has gone on past its turn, and so has not let the driver check.
            self.check_in_step(self.stats().generated, state)?;
        }
        let verdict = self.observer.as_mut().map(|observer| observer(state));
        if verdict.is_some_and(|verdict| verdict.is_break()) {
            Err(Limit::Observer)
        } else {
            Ok(())
        }
    }

    /// Checks the limits in a wide expansion. If one is reached, the rest of it is only counted.
    #[cold]
    #[inline(never)]
    fn poll_limits(&mut self, generated: u64, sample: P::State) -> bool {
        if self.halt.is_none() {
            let checked = self.check_in_step(self.stats().generated + generated, &sample);
            self.halt = checked.err().map(Halt::Limit);
        }
        self.halt.is_none()
    }

    /// A solver cannot be measured in mid-step, so it is taken to have kept every successor since.
    fn check_in_step(&mut self, generated: u64, sample: &P::State) -> Result<(), Limit> {
        let count = (generated - std::mem::replace(&mut self.measured_at, generated)) as usize;
        let owned = Held::owned_by(self.puzzle, 1, |_| sample).bytes;
        let each = 2 * size_of::<(P::State, P::Cost, Node)>() + owned;
        let meter = &mut self.history.meter;
        meter.held = meter.held + Held::new(0, count.saturating_mul(each));
        meter.check(self.limits).inspect_err(|_| meter.note(meter.held))
    }

    /// Deals with a successor whose move costs less than zero, or whose path costs too much.
    #[cold]
    #[inline(never)]
    fn withhold(
        &mut self,
        direction: Direction,
        step: Option<P::Move>,
        state: P::State,
        before: P::Cost,
        cost: P::Cost,
    ) {
        if !is_valid(cost) {
            return self.fail(SearchError::invalid_cost(cost));
        } else if P::Cost::RADIX_KEY.is_none() && before.checked_add(cost).is_none() {
            // Only a radix key says that such a sum is above all others. A pair's need not be.
            return self.fail(SearchError::CostOverflow);
        }
        let g = saturating_add(before, cost);
        self.note(|| Note::Generated { state: state.clone(), step, g, arrival: Arrival::Pruned });
        match direction {
            Direction::Forward => self.history.dropped.add(state, g),
            Direction::Backward => self.history.dropped.lose(g),
        }
    }

    fn note(&mut self, note: impl FnOnce() -> Note<P>) {
        if let Some(trace) = &mut self.trace {
            trace.notes.push(note());
        }
    }

    #[cold]
    #[inline(never)]
    fn fail(&mut self, error: SearchError) {
        self.halt.get_or_insert(error.into());
    }

    #[cold]
    fn take_halt(&mut self) -> Result<(), Halt> {
        self.halt.take().map_or(Ok(()), Err)
    }
}
