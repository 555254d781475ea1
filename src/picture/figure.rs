use super::geometry::Spot;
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
    pub(crate) heat: Heat,
}

/// The values of a heat map, all above 0. Most figures have none.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Heat {
    pub values: Vec<(Spot, f64)>,
}

impl Figure {
    /// Makes its SVG a heat map, with a shade and a number on each square whose value is above 0.
    /// The caption says what the values are.
    #[must_use]
    pub fn with_heat(
        mut self,
        caption: &str,
        values: impl IntoIterator<Item = (Spot, f64)>,
    ) -> Self {
        let is_shown = |&(spot, value): &(Spot, f64)| {
            self.scene.place(spot).is_some() && value > 0.0 && value.is_finite()
        };
        self.heat.values = values.into_iter().filter(is_shown).collect();
        self.caption.push(caption.to_owned());
        self
    }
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
