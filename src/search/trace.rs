//! Telling a tracer what a step did.
//!
//! The context only notes it, since the solver is busy. Afterwards the solver is asked for each
//! state's score, and the puzzle for any move that was not at hand.

use super::event::{Arrival, Direction, Event, Score, Visit};
use super::move_finder::MoveFinder;
use crate::model::Moves;

/// It takes the notes of a step. Behind this pointer, a search that is never traced is compiled
/// without the code that tells of them.
pub(crate) type Tracer<'a, P> = dyn FnMut(&P, &mut Vec<Note<P>>, &Scorer<'_, P>) + 'a;

/// See [`Solver::score`](crate::solver::Solver::score).
type Scorer<'a, P> =
    dyn Fn(&<P as Moves>::State, <P as Moves>::Cost) -> Score<<P as Moves>::Cost> + 'a;

pub(crate) enum Note<P: Moves> {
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
}

/// A tracer that tells `listener` of each event. `finder` may be kept from one call to the next.
pub(crate) fn telling<P: Moves>(
    mut listener: impl FnMut(Event<'_, P::State, P::Move, P::Cost>),
    finder: &mut MoveFinder<P>,
) -> impl FnMut(&P, &mut Vec<Note<P>>, &Scorer<'_, P>) {
    move |puzzle, notes, score| {
        let (mut source, mut direction) = (None, Direction::Forward);
        for note in notes.drain(..) {
            match note {
                Note::Bound(bound) => listener(Event::Bound(bound)),
                Note::Expanded { state, parent, g, direction: way } => {
                    let (parent, score) = (parent.as_ref(), score(&state, g));
                    direction = way;
                    let step = find_move(finder, puzzle, parent, &state, direction);
                    let visit = Visit { state: &state, parent, step, score, direction };
                    listener(Event::Expanded(visit));
                    source = Some(state);
                }
                Note::Generated { state, step, g, arrival } => {
                    let (parent, score) = (source.as_ref(), score(&state, g));
                    let step = step
                        .as_ref()
                        .or_else(|| find_move(finder, puzzle, parent, &state, direction));
                    let visit = Visit { state: &state, parent, step, score, direction };
                    listener(Event::Generated(visit, arrival));
                }
            }
        }
    }
}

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
