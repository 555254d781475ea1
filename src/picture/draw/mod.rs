//! How each part of a scene looks. The HTML page stacks the layers for itself.

mod figure;
mod heat;
mod layers;
mod legend;
mod links;
mod marks;
mod nodes;
mod route;
mod serpent;
mod squares;

pub use layers::{floor, foreground, frame, thumbnail};
pub use legend::{legend, strip_legend};
pub use links::link_colour;
pub use marks::marks;
pub use nodes::node_radius;
pub use route::{ON_ROUTE, bends, route};
pub use squares::{ground, ground_colour, piece_colour};
