use super::scene::{Drawn, Mark, Place, Scene};
use crate::model::starts;
use crate::search::{Path, PathOf};
use crate::text::{self, rounding::rounded_cost};

/// A longer solution is shown only in part.
const MAX_SHOWN_MOVES: usize = 120;

/// A scene with a title and a solution, ready to be written as SVG or DOT.
///
/// The solution is a route where states are [places](Drawn::spot), and a strip with a frame for
/// each move where they are [arrangements](Drawn::scene_at).
///
/// ```
/// use fewest::{picture::Figure, puzzles::snakes::Board};
///
/// let board = Board::classic();
/// let report = fewest::bfs(&board)?;
/// let figure = Figure::new(&board, "Classic", report.solution(), ToString::to_string).unwrap();
/// # #[cfg(feature = "formats")]
/// assert!(figure.to_svg().contains("Classic"));
/// # Ok::<(), fewest::SearchError>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    pub(crate) title: String,
    pub(crate) scene: Scene,
    pub(crate) route: Vec<Leg>,
    /// The strip, which is drawn in place of the scene and the route.
    pub(crate) frames: Vec<Frame>,
    /// Lines to go under the picture: what the solution costs, and its moves if nothing shows them.
    pub(crate) caption: Vec<String>,
}

/// One stretch of a route.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Leg {
    pub from: Place,
    pub to: Place,
    /// The move's number and name. A leg without one is a later part of the same move.
    pub label: Option<String>,
}

/// The puzzle at the start, or after a move.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Frame {
    pub label: String,
    pub scene: Scene,
    /// The pieces that are not where they were a move earlier.
    pub moved: Vec<usize>,
}

impl Figure {
    /// The picture of `puzzle`, with `solution` marked and its moves named by `name_move`.
    /// `None` if the puzzle is too large to draw.
    pub fn new<P: Drawn>(
        puzzle: &P,
        title: &str,
        solution: Option<&Path<P::State, P::Move, P::Cost>>,
        name_move: impl Fn(&P::Move) -> String,
    ) -> Option<Self> {
        Some(Self::on(puzzle.scene()?, puzzle, title, solution, &name_move))
    }

    /// Like `new`, where the puzzle's scene is at hand.
    pub(crate) fn on<P: Drawn>(
        scene: Scene,
        puzzle: &P,
        title: &str,
        solution: Option<&PathOf<P>>,
        name_move: &dyn Fn(&P::Move) -> String,
    ) -> Self {
        let (route, frames, caption) = Default::default();
        let mut figure = Self { title: text::clip(title, 200), scene, route, frames, caption };
        starts(puzzle).for_each(|start| figure.mark(puzzle, &start, Mark::Start));
        if let Some(path) = solution {
            figure.add_solution(puzzle, path, name_move);
        }
        figure
    }

    fn mark<P: Drawn>(&mut self, puzzle: &P, state: &P::State, mark: Mark) {
        if let Some(place) = self.scene.place_of(puzzle, state) {
            self.scene.mark_place(place, mark);
        }
    }

    fn add_solution<P: Drawn>(
        &mut self,
        puzzle: &P,
        path: &PathOf<P>,
        name_move: &dyn Fn(&P::Move) -> String,
    ) {
        let count = path.moves.len();
        let moves = text::counted(count, "move");
        self.caption.push(format!("{moves}, cost {}", rounded_cost(path.cost)));
        if let Some(frames) = frames(puzzle, path, name_move) {
            self.frames = frames;
            if count > MAX_SHOWN_MOVES {
                self.caption
                    .push(format!("Moves {MAX_SHOWN_MOVES} to {} are not shown.", count - 1));
            }
            return;
        }
        self.route = route(puzzle, &self.scene, path, name_move);
        if let Some(goal) = path.states.last() {
            self.mark(puzzle, goal, Mark::Goal);
        }
        if self.route.iter().filter(|leg| leg.label.is_some()).count() < count {
            let shown = (1..).zip(&path.moves).take(MAX_SHOWN_MOVES);
            let labels = Vec::from_iter(shown.map(|(number, step)| label(number, name_move(step))));
            self.caption.extend(labels.chunks(4).map(|labels| labels.join(",  ")));
            self.caption.extend((count > MAX_SHOWN_MOVES).then(|| "…".to_owned()));
        }
    }
}

fn label(number: usize, name: String) -> String {
    format!("{number}: {}", text::excerpt(&name))
}

/// The legs of those moves of `path` whose states have places in `scene`.
pub(crate) fn route<P: Drawn>(
    puzzle: &P,
    scene: &Scene,
    path: &PathOf<P>,
    name_move: &dyn Fn(&P::Move) -> String,
) -> Vec<Leg> {
    let mut legs = Vec::new();
    for (number, (from, step, to)) in (1..).zip(path.steps()) {
        let Some((first, last)) = scene.place_of(puzzle, from).zip(scene.place_of(puzzle, to))
        else {
            continue;
        };
        let (mut at, mut label) = (first, Some(label(number, name_move(step))));
        let via = puzzle.via(from, step).into_iter().filter_map(|spot| scene.place(spot));
        for to in via.chain([last]) {
            legs.push(Leg { from: at, to, label: label.take() });
            at = to;
        }
    }
    legs
}

/// A frame for the start, the first moves and the last one, if the puzzle can draw those states.
fn frames<P: Drawn>(
    puzzle: &P,
    path: &PathOf<P>,
    name_move: &dyn Fn(&P::Move) -> String,
) -> Option<Vec<Frame>> {
    let scene = puzzle.scene_at(path.states.first()?)?;
    let mut frames = vec![Frame { label: "start".to_owned(), scene, moved: Vec::new() }];
    let is_shown = |number| number < MAX_SHOWN_MOVES || number == path.moves.len();
    for (number, (from, step, to)) in (1..).zip(path.steps()).filter(|(at, _)| is_shown(*at)) {
        let (before, scene) = (puzzle.scene_at(from)?, puzzle.scene_at(to)?);
        let moved =
            (0..scene.pieces.len()).filter(|&at| !before.pieces.contains(&scene.pieces[at]));
        frames.push(Frame { label: label(number, name_move(step)), moved: moved.collect(), scene });
    }
    Some(frames)
}
