//! A puzzle's picture, with a solution on it.

use super::error::StudyError;
use super::lineup::Lineup;
use super::problem::{AnyPath, AnyState, Erased, Problem};
use crate::picture::{Figure, Frame, Leg, Mark, Scene};
use crate::text::{clip, counted, excerpt};
use crate::{Moves, PathOf};

/// A longer solution is shown only in part.
const MAX_SHOWN_MOVES: usize = 120;

impl<P: Moves> Lineup<'_, P> {
    /// The puzzle's picture, with `solution` marked.
    ///
    /// ```
    /// let board = fewest::puzzles::snakes::Board::classic();
    /// let figure = board.lineup().figure("Classic", fewest::bfs(&board)?.solution())?;
    /// assert!(figure.to_svg().contains("7 moves"));
    /// # Ok::<(), fewest::study::StudyError>(())
    /// ```
    pub fn figure(&self, title: &str, solution: Option<&PathOf<P>>) -> Result<Figure, StudyError> {
        let problem = Erased::new(self, None);
        let solution = solution.map(|path| problem.path(path));
        Ok(figure(marked_scene(&problem)?, title, solution.as_ref()))
    }
}

/// The puzzle's scene, with its starts and the goals that it lists.
pub(crate) fn marked_scene(problem: &dyn Problem) -> Result<Scene, StudyError> {
    let mut scene = problem.scene()?;
    problem.starts().iter().for_each(|start| mark(&mut scene, start, Mark::Start));
    problem.goals(&mut |goal| mark(&mut scene, &goal, Mark::Goal));
    Ok(scene)
}

pub(crate) fn mark(scene: &mut Scene, state: &AnyState<'_>, mark: Mark) {
    if let Some(place) = state.place(scene) {
        scene.mark_place(place, mark);
    }
}

pub(crate) fn figure(scene: Scene, title: &str, solution: Option<&AnyPath<'_>>) -> Figure {
    let (route, frames, caption, heat) = Default::default();
    let mut figure = Figure { title: clip(title, 200), scene, route, frames, caption, heat };
    let Some(path) = solution else { return figure };
    let count = path.len();
    figure.caption.push(format!("{}, cost {}", counted(count, "move"), path.cost().short()));
    if let Some(frames) = self::frames(path) {
        figure.frames = frames;
        if count > MAX_SHOWN_MOVES {
            figure.caption.push(format!("Moves {MAX_SHOWN_MOVES} to {} are not shown.", count - 1));
        }
        return figure;
    }
    figure.route = self::route(&figure.scene, path);
    mark(&mut figure.scene, &path.state(count), Mark::Goal);
    if figure.route.iter().filter(|leg| leg.label.is_some()).count() < count {
        let labels = Vec::from_iter((0..count.min(MAX_SHOWN_MOVES)).map(|at| label(path, at)));
        figure.caption.extend(labels.chunks(4).map(|labels| labels.join(",  ")));
        figure.caption.extend((count > MAX_SHOWN_MOVES).then(|| "…".to_owned()));
    }
    figure
}

fn label(path: &AnyPath<'_>, at: usize) -> String {
    format!("{}: {}", at + 1, excerpt(&path.step(at).name))
}

/// The legs of those moves of `path` whose states have places in `scene`.
pub(crate) fn route(scene: &Scene, path: &AnyPath<'_>) -> Vec<Leg> {
    let mut legs = Vec::new();
    for at in 0..path.len() {
        let [Some(mut from), Some(last)] = [at, at + 1].map(|at| path.state(at).place(scene))
        else {
            continue;
        };
        let mut label = Some(label(path, at));
        for to in path.via(at).into_iter().filter_map(|spot| scene.place(spot)).chain([last]) {
            legs.push(Leg { from, to, label: label.take() });
            from = to;
        }
    }
    legs
}

/// A frame for the start, the first moves and the last one, if the puzzle can draw those states.
fn frames(path: &AnyPath<'_>) -> Option<Vec<Frame>> {
    let scene = path.state(0).scene()?;
    let mut frames = vec![Frame { label: "start".to_owned(), scene, moved: Vec::new() }];
    for at in (0..path.len()).filter(|at| at + 1 < MAX_SHOWN_MOVES || at + 1 == path.len()) {
        let (before, scene) = (path.state(at).scene()?, path.state(at + 1).scene()?);
        let moved =
            (0..scene.pieces.len()).filter(|&at| !before.pieces.contains(&scene.pieces[at]));
        frames.push(Frame { label: label(path, at), moved: moved.collect(), scene });
    }
    Some(frames)
}
