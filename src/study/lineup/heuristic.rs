//! A heuristic that is built when first needed, within the limits of the search that needs it.

use crate::study::error::StudyError;
use crate::{Halt, Limit, Limits, Moves};
use std::cell::{Cell, OnceCell};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

pub(crate) type Estimator<'p, P> = Rc<dyn Fn(&<P as Moves>::State) -> <P as Moves>::Cost + 'p>;

pub(crate) type SharedEstimator<'p, P> =
    Arc<dyn Fn(&<P as Moves>::State) -> <P as Moves>::Cost + Send + Sync + 'p>;

type Builder<'p, P> = dyn Fn(&Limits<<P as Moves>::Cost>) -> Result<Built<'p, P>, Halt> + 'p;

pub(crate) struct Heuristic<'p, P: Moves> {
    pub build: Box<Builder<'p, P>>,
    /// For one that the user gave: its value before that is made a cost, or why it has none.
    pub as_written: Option<AsWritten<'p, P::State>>,
    built: OnceCell<Built<'p, P>>,
    /// What stopped the last set-up, and the memory and time that it was allowed.
    stopped: Cell<Option<(Limit, Allowance)>>,
    /// The time that the set-up took, until a search has counted it against its timeout.
    uncounted_time: Cell<Duration>,
}

type AsWritten<'p, S> = Rc<dyn Fn(&S) -> Result<f64, StudyError> + 'p>;

type Allowance = (usize, Option<Duration>);

pub(crate) struct Built<'p, P: Moves> {
    pub estimate: Estimator<'p, P>,
    /// The same estimate, if threads can share it.
    pub shared: Option<SharedEstimator<'p, P>>,
    /// What its tables hold.
    pub bytes: usize,
}

impl<'p, P: Moves> Heuristic<'p, P> {
    pub fn new(build: Box<Builder<'p, P>>) -> Self {
        Self {
            build,
            as_written: None,
            built: OnceCell::new(),
            stopped: Cell::new(None),
            uncounted_time: Cell::default(),
        }
    }

    /// A set-up that ran out of time or memory is tried again only under other limits.
    pub fn built(&self, limits: &Limits<P::Cost>) -> Result<&Built<'p, P>, Halt> {
        let allowance = (limits.max_memory, limits.timeout);
        match (self.built.get(), self.stopped.get()) {
            (Some(built), _) => return Ok(built),
            (_, Some((limit, tried))) if tried == allowance && limit != Limit::Cancelled => {
                return Err(limit.into());
            }
            _ => {}
        }
        let watch = limits.watch();
        let built = (self.build)(limits).inspect_err(|halt| {
            if let &Halt::Limit(limit) = halt {
                self.stopped.set(Some((limit, allowance)));
            }
        })?;
        self.uncounted_time.set(watch.elapsed());
        Ok(self.built.get_or_init(|| built))
    }

    /// It, and what its set-up leaves of the limits for a search.
    pub fn set_up(
        &self,
        limits: &Limits<P::Cost>,
    ) -> Result<(&Built<'p, P>, Limits<P::Cost>), Halt> {
        let built = self.built(limits)?;
        Ok((built, limits.left_after(0, built.bytes, self.uncounted_time.take())))
    }

    /// Its estimate, once it is built.
    pub fn estimate(&self, state: &P::State) -> Option<P::Cost> {
        self.built.get().map(|built| (built.estimate)(state))
    }
}
