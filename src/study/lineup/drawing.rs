//! A line-up's pictures.

use super::Lineup;
use crate::picture::{self, Drawn, Figure, Leg, Mark, Place, Scene, Spot};
use crate::study::error::StudyError;
use crate::{Limit, Limits, Moves, Path, PathOf};
use std::cell::{Cell, OnceCell};

/// The methods of [`Drawn`], and what is built on them, behind pointers.
#[allow(clippy::type_complexity, reason = "each is the signature of a function")]
#[allow(dead_code, reason = "which of them are called depends on the features")]
pub(crate) struct Drawing<P: Moves> {
    /// The scene, once it has been worked out, since a layout may take long.
    scene: OnceCell<Option<Scene>>,
    scene_within: fn(&P, &dyn Fn(usize) -> bool) -> Option<Scene>,
    figure: fn(Scene, &P, &str, Option<&PathOf<P>>, &dyn Fn(&P::Move) -> String) -> Figure,
    pub route: fn(&P, &Scene, &PathOf<P>, &dyn Fn(&P::Move) -> String) -> Vec<Leg>,
    pub place: fn(&Scene, &P, &P::State) -> Option<Place>,
    pub spot: fn(&P, &P::State) -> Option<Spot>,
    pub scene_at: fn(&P, &P::State) -> Option<Scene>,
}

impl<P: Drawn> Drawing<P> {
    fn new() -> Self {
        Self {
            scene: OnceCell::new(),
            scene_within: P::scene_within,
            figure: Figure::on,
            route: picture::route,
            place: Scene::place_of,
            spot: P::spot,
            scene_at: P::scene_at,
        }
    }
}

impl<P: Moves> Lineup<'_, P> {
    /// Offers pictures.
    pub fn drawn(self) -> Self
    where
        P: Drawn,
    {
        Self { drawing: Some(Drawing::new()), ..self }
    }

    /// Works out the scene that [`figure`](Self::figure) needs, unless a limit comes first.
    #[cfg_attr(not(feature = "formats"), allow(dead_code))]
    pub(crate) fn lay_out(&self, limits: &Limits<P::Cost>) -> Result<(), Limit> {
        let Some(drawing) = &self.drawing else { return Ok(()) };
        let (watch, verdict) = (limits.watch(), Cell::new(Ok(())));
        let scene = (drawing.scene_within)(self.puzzle, &|bytes| {
            verdict.set(verdict.get().and(watch.check(bytes)));
            verdict.get().is_ok()
        });
        verdict.get()?;
        drawing.scene.get_or_init(|| scene);
        Ok(())
    }

    /// The puzzle's picture, with `solution` marked.
    pub fn figure(
        &self,
        title: &str,
        solution: Option<&Path<P::State, P::Move, P::Cost>>,
    ) -> Result<Figure, StudyError> {
        let drawing = self.drawing.as_ref().ok_or(StudyError::NotDrawn)?;
        let scene = drawing.scene.get_or_init(|| (drawing.scene_within)(self.puzzle, &|_| true));
        let scene = scene.clone().ok_or(StudyError::TooLargeToDraw)?;
        let mut figure = (drawing.figure)(scene, self.puzzle, title, solution, &self.name_move);
        if let Some(backward) = &self.backward {
            (backward.goals)(self.puzzle, &mut |goal| {
                if let Some(place) = (drawing.place)(&figure.scene, self.puzzle, &goal) {
                    figure.scene.mark_place(place, Mark::Goal);
                }
            });
        }
        Ok(figure)
    }
}
