//! Telling a tracer what a step did.
//!
//! The context only notes it, since the solver is busy. Afterwards the solver is asked for each
//! state's score, and the puzzle for any move that was not at hand.

use super::event::{Arrival, Direction, Event, Visit};
use super::move_finder::MoveFinder;
use crate::model::Moves;

pub(crate) type Tracer<'a, P> =
    dyn FnMut(Event<'_, <P as Moves>::State, <P as Moves>::Move, <P as Moves>::Cost>) + 'a;

pub(super) enum Note<P: Moves> {
    Expanded {
        state: P::State,
        parent: Option<P::State>,
        g: P::Cost,
        direction: Direction,
    },
    /// A successor of the state that was last expanded.
    Generated {
        state: P::State,
        step: Option<P::Move>,
        g: P::Cost,
        arrival: Arrival,
    },
    Bound(P::Cost),
}

pub(super) struct Trace<'a, P: Moves> {
    pub tracer: &'a mut Tracer<'a, P>,
    pub notes: Vec<Note<P>>,
    pub finder: MoveFinder<P>,
}

impl<P: Moves> Trace<'_, P> {
    #[cold]
    pub fn emit(&mut self, puzzle: &P, score: &Scorer<'_, P>) {
        let (mut source, mut direction) = (None, Direction::Forward);
        for note in self.notes.drain(..) {
            match note {
                Note::Bound(bound) => (self.tracer)(Event::Bound(bound)),
                Note::Expanded { state, parent, g, direction: way } => {
                    let (parent, score) = (parent.as_ref(), score(&state, g));
                    direction = way;
                    let step = find_move(&mut self.finder, puzzle, parent, &state, direction);
                    let visit = Visit { state: &state, parent, step, score, direction };
                    (self.tracer)(Event::Expanded(visit));
                    source = Some(state);
                }
                Note::Generated { state, step, g, arrival } => {
                    let (parent, score) = (source.as_ref(), score(&state, g));
                    let step = step
                        .as_ref()
                        .or_else(|| find_move(&mut self.finder, puzzle, parent, &state, direction));
                    let visit = Visit { state: &state, parent, step, score, direction };
                    (self.tracer)(Event::Generated(visit, arrival));
                }
            }
        }
    }
}

/// See [`Solver::score`](crate::solver::Solver::score).
type Scorer<'a, P> = dyn Fn(&<P as Moves>::State, <P as Moves>::Cost) -> super::event::Score<<P as Moves>::Cost>
    + 'a;

fn find_move<'f, P: Moves>(
    finder: &'f mut MoveFinder<P>,
    puzzle: &P,
    parent: Option<&P::State>,
    state: &P::State,
    direction: Direction,
) -> Option<&'f P::Move> {
    let (from, to) = match direction {
        Direction::Forward => (parent?, state),
        Direction::Backward => (state, parent?),
    };
    finder.find(puzzle, from, to)
}
