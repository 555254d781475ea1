//! A heuristic that is built when first needed, within the limits of the search that needs it.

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
    pub name: String,
    pub admissible: bool,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub is_shared: bool,
    pub build: Box<Builder<'p, P>>,
    built: OnceCell<Built<'p, P>>,
    /// What stopped the last set-up, and the memory and time that it was allowed.
    stopped: Cell<Option<(Limit, Allowance)>>,
    /// The time that the set-up took, until a search has counted it against its timeout.
    uncounted_time: Cell<Duration>,
}

type Allowance = (usize, Option<Duration>);

pub(crate) struct Built<'p, P: Moves> {
    pub estimate: Estimator<'p, P>,
    /// The same estimate, if threads can share it.
    pub shared: Option<SharedEstimator<'p, P>>,
    /// What its tables hold.
    pub bytes: usize,
}

impl<'p, P: Moves> Heuristic<'p, P> {
    pub fn new<H>(name: &str, admissible: bool, build: impl Fn() -> H + 'p) -> Self
    where
        H: Fn(&P::State) -> P::Cost + 'p,
    {
        Self::built_by(
            name,
            admissible,
            Box::new(move |_| Ok(Built { estimate: Rc::new(build()), shared: None, bytes: 0 })),
        )
    }

    pub fn shared<H>(
        name: &str,
        build: impl Fn(&Limits<P::Cost>) -> Result<(H, usize), Halt> + 'p,
    ) -> Self
    where
        H: Fn(&P::State) -> P::Cost + Send + Sync + 'p,
    {
        let build = move |limits: &Limits<P::Cost>| {
            let (estimate, bytes) = build(limits)?;
            let estimate = Arc::new(estimate);
            let shared = Some(estimate.clone() as SharedEstimator<'p, P>);
            Ok(Built { estimate: Rc::new(move |state| estimate(state)), shared, bytes })
        };
        Self { is_shared: true, ..Self::built_by(name, true, Box::new(build)) }
    }

    pub fn built_by(name: &str, admissible: bool, build: Box<Builder<'p, P>>) -> Self {
        let (built, stopped, uncounted_time) = (OnceCell::new(), Cell::new(None), Cell::default());
        Self {
            name: name.to_owned(),
            admissible,
            is_shared: false,
            build,
            built,
            stopped,
            uncounted_time,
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
    #[cfg(feature = "cli")]
    pub fn estimate(&self, state: &P::State) -> Option<P::Cost> {
        self.built.get().map(|built| (built.estimate)(state))
    }

    /// Whether a limit has kept it from being built.
    #[cfg(feature = "cli")]
    pub fn is_stopped(&self) -> bool {
        self.built.get().is_none() && self.stopped.get().is_some()
    }
}
