//! A grid: its floor, ground, pieces and the names of its squares.

use crate::picture::geometry::{
    FLOOR, INK, PIECE, Point, SQUARE, STANDS_OUT, Size, VISITED, WHITE,
};
use crate::picture::sketch::{Colour, Label, Look, Paint, Shape, Sketch, size_to_fit};
use crate::picture::{Ground, Scene, Spot};

pub const GRID_LINE: Colour = "#c9c2b2";

pub fn ground_colour(ground: Ground) -> Colour {
    match ground {
        Ground::Wall => "#3c434c",
        Ground::Water => "#9fd0ee",
    }
}

/// `size` squares from `spot`, less `inset` on each side.
pub fn block(spot: Spot, size: (u32, u32), inset: f64, rounding: f64) -> Shape {
    let length = |squares| f64::from(squares) * SQUARE - 2.0 * inset;
    let corner = Point::within(spot, 0.0, 0.0).plus(inset, inset);
    Shape::Block { corner, size: Size { x: length(size.0), y: length(size.1) }, rounding }
}

pub fn floor(scene: &Scene) -> Sketch {
    let mut floor = Sketch::default();
    if scene.squares.is_empty() {
        let paint = Paint::fill(FLOOR).outlined(GRID_LINE, 1.0 / scene.scale());
        floor.shape(block((0, 0), (scene.columns, scene.rows), 0.0, 0.0), paint);
    }
    for &(spot, _) in &scene.squares {
        let shade = ["#fbf9f3", "#eee9db"][(spot.0 + spot.1) as usize % 2];
        floor.shape(block(spot, (1, 1), 0.0, 0.0), Paint::fill(shade).outlined(GRID_LINE, 1.0));
    }
    floor
}

pub fn ground(scene: &Scene) -> Sketch {
    let shapes = scene.runs.iter().map(|(&ground, runs)| {
        let runs = Shape::Runs { origin: Point::ORIGIN, side: SQUARE, runs: runs.clone() };
        (runs, Paint::fill(ground_colour(ground)))
    });
    Sketch { shapes: shapes.collect(), ..Sketch::default() }
}

pub fn piece_colour(stands_out: bool) -> Colour {
    if stands_out { STANDS_OUT } else { PIECE }
}

pub fn piece_paint(stands_out: bool, has_moved: bool) -> Paint {
    let fill =
        Paint::fill(if has_moved && !stands_out { VISITED } else { piece_colour(stands_out) });
    fill.outlined(INK, if has_moved { 3.5 } else { 1.0 })
}

pub fn pieces(scene: &Scene, moved: &[usize], font: f64) -> Sketch {
    let mut pieces = Sketch::default();
    for (at, piece) in scene.pieces.iter().enumerate() {
        let (column, row) = piece.spot;
        let size = (
            piece.size.0.clamp(1, scene.columns - column),
            piece.size.1.clamp(1, scene.rows - row),
        );
        let paint = piece_paint(piece.stands_out, moved.contains(&at));
        pieces.shape(block(piece.spot, size, 4.0, 9.0), paint);
        let middle = Point::within(piece.spot, f64::from(size.0) / 2.0, f64::from(size.1) / 2.0);
        let font = size_to_fit(&piece.label, font, f64::from(size.0) * SQUARE - 14.0);
        pieces.labels.push(Label::new(&piece.label, middle, font));
    }
    pieces
}

/// A text on a white patch at the foot of a square.
pub fn footnote(spot: Spot, text: String, size: f64) -> Label {
    let font = size_to_fit(&text, size, SQUARE - 12.0);
    Label::new(text, Point::within(spot, 0.5, 0.82), font)
        .look(Look::Tag { ink: INK, patch: WHITE })
}

pub fn notes(scene: &Scene) -> Sketch {
    let size = if scene.has_labels() { 13.0 } else { 16.0 };
    let notes = scene.notes.iter().filter(|_| scene.nodes.is_empty());
    let labels = notes.map(|(&place, note)| footnote(scene.spot(place), note.clone(), size));
    Sketch { labels: labels.collect(), ..Sketch::default() }
}

/// Each in the top left of its square, which leaves the top right to a link's tag.
pub fn names(scene: &Scene) -> Sketch {
    let room = if scene.links.is_empty() { SQUARE - 6.0 } else { SQUARE / 2.0 - 3.0 };
    let labels = scene.squares.iter().map(|(spot, name)| {
        let left = Point::within(*spot, 0.0, 0.0).plus(3.0, 10.0);
        Label::flush_left(name, left, size_to_fit(name, 15.0, room)).look(Look::Haloed(INK))
    });
    Sketch { labels: labels.collect(), ..Sketch::default() }
}
