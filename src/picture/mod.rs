//! Pictures. A puzzle describes a [`Scene`], and its line-up makes a [`Figure`] of that.
//!
//! Scenes, diagrams and [`Chart`]s are all laid out as a `Sketch` of shapes, put on a `Sheet` with a
//! title and a legend, and written by `svg`.
//!
//! Imports `search`, `text` and `model`.

// Some shapes are drawn only by the page, and some only by the exports.
#![cfg_attr(not(all(feature = "formats", feature = "petgraph")), allow(dead_code, unused_imports))]

mod chart;
pub(crate) mod curve;
pub(crate) mod draw;
mod figure;
pub(crate) mod geometry;
pub(crate) mod obstacles;
mod scene;
pub(crate) mod sheet;
pub(crate) mod sketch;
pub(crate) mod svg;

pub(crate) use chart::Dot;
pub use chart::{Axis, Chart};
pub use figure::Figure;
pub(crate) use figure::{Frame, Leg};
pub use geometry::Spot;
pub(crate) use scene::Place;
pub use scene::{Drawn, Ground, Link, Mark, Scene};
