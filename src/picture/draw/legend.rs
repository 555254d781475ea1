//! A name and a sample for each kind of thing in a picture.

use super::squares::{ground_colour, piece_paint};
use super::{links, marks, route};
use crate::picture::curve::Curve;
use crate::picture::figure::Frame;
use crate::picture::geometry::{INK, Point, WHITE};
use crate::picture::sheet::Entry;
use crate::picture::sketch::{Paint, Sketch};
use crate::picture::{Ground, Leg, Mark, Scene};

const LEFT: Point = Entry::ENDS[0];
const RIGHT: Point = Entry::ENDS[1];

pub fn strip_legend(frames: &[Frame]) -> Vec<Entry> {
    let mut entries = frames.first().map_or(Vec::new(), |first| legend(&first.scene, &[]));
    if frames.iter().any(|frame| !frame.moved.is_empty()) {
        entries.push(Entry::swatch("just moved", piece_paint(false, true).outlined(INK, 2.0)));
    }
    entries
}

pub fn legend(scene: &Scene, legs: &[Leg]) -> Vec<Entry> {
    let is_used = |mark: &Mark| scene.marks.values().any(|marks| marks.contains(mark));
    let marks = [Mark::Start, Mark::Goal, Mark::Target].into_iter().filter(is_used).map(|mark| {
        let badge = || marks::badge(mark, Entry::MIDDLE, 9.0, Some(WHITE));
        match mark {
            Mark::Start => Entry::small("start", badge()),
            Mark::Goal => Entry::small("goal", badge()),
            Mark::Target => Entry::small("target", marks::target(Entry::MIDDLE, 20.0)),
        }
    });
    let ground = scene.runs.keys().map(|&ground| {
        let name = match ground {
            Ground::Wall => "wall",
            Ground::Water => "water",
        };
        Entry::swatch(name, Paint::fill(ground_colour(ground)))
    });
    let link =
        |(&look, name): (_, &String)| Entry::wide(name, links::link(scene, LEFT, RIGHT, look));
    let mut entries = Vec::from_iter(marks.chain(ground).chain(scene.link_names.iter().map(link)));
    if let Some(mut tag) = scene.links.first().and_then(|&(_, to, look)| {
        let (_, name) = scene.squares.iter().find(|(spot, _)| *spot == to)?;
        Some(links::tag(name, look))
    }) {
        let width = tag.patch().x + 4.0;
        tag.at = Point { x: width / 2.0, ..Entry::MIDDLE };
        let sample = Sketch { labels: vec![tag], ..Sketch::default() };
        entries.push(Entry { width, ..Entry::small("where it leads", sample) });
    }
    if scene.pieces.iter().any(|piece| piece.stands_out) {
        entries.push(Entry::swatch("main piece", piece_paint(true, false)));
    }
    entries.extend(route_entries(scene, legs));
    entries
}

/// The legend of a board whose route has its squares tinted.
pub fn board_legend(scene: &Scene, legs: &[Leg]) -> Vec<Entry> {
    let mut entries = legend(scene, legs);
    if scene.has_labels() && !legs.is_empty() {
        entries.push(Entry::swatch("on the way", Paint::fill(route::ON_ROUTE)));
    }
    entries
}

fn route_entries(scene: &Scene, legs: &[Leg]) -> Vec<Entry> {
    let arrow = |name: &str, is_dashed| {
        Entry::wide(name, route::arrow(Curve::straight(LEFT, RIGHT), 3.5, is_dashed))
    };
    if legs.is_empty() {
        Vec::new()
    } else if scene.has_named_nodes() {
        vec![arrow("solution", false)]
    } else if !scene.has_labels() {
        vec![Entry::wide("solution", route::line(vec![LEFT, RIGHT], 4.0))]
    } else {
        let links = Vec::from_iter(scene.link_names.values().cloned()).join(" or ");
        let rest =
            if links.is_empty() { "rest of the move".into() } else { format!("{links} taken") };
        let rest = legs.iter().any(|leg| leg.label.is_none()).then(|| arrow(&rest, true));
        [arrow("move", false)].into_iter().chain(rest).collect()
    }
}
