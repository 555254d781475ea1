//! The shape of a diagram, which its DOT and its SVG share: where each node stands, and how each
//! line runs.

pub(super) mod lines;
mod places;
pub(super) mod routing;
mod sheet;
pub(super) mod sizes;
pub(super) mod style;
