use super::scene::{Place, Scene};

/// A scene with a title and a solution, from [`Lineup::figure`](crate::study::Lineup::figure).
///
/// The solution is a route where states are [places](super::Drawn::spot), and a strip with a frame for
/// each move where they are [arrangements](super::Drawn::scene_at).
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
