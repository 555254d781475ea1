//! The board view as DOT: ordinary nodes and edges, which stand where the picture has them.

use super::dot_syntax::{FONT, INCH, PINNED, ids, label, position, statement, string};
use super::dot_table::thumbnail;
use crate::graph::drawing::sizes::TILE;
use crate::picture::draw::{ON_ROUTE, bends, ground_colour, link_colour, piece_colour};
use crate::picture::geometry::{FLOOR, PIECE, Point, ROUTE, SQUARE, Size, VISITED};
use crate::picture::{Figure, Frame, Leg, Mark, Place, Scene, Spot};
use crate::text::written;
use indexmap::IndexSet;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::{self, Write};

/// A larger arrangement is drawn once, as it stands at the start.
const MAX_FRAME_SQUARES: u32 = 400;

impl Figure {
    /// The figure as DOT, which plain `dot -Tsvg` renders. Needs the feature `petgraph`.
    pub fn to_dot(&self) -> String {
        written(|out| self.write_dot(out))
    }

    pub(crate) fn write_dot(&self, out: &mut dyn Write) -> io::Result<()> {
        let heading =
            Vec::from_iter([&self.title].into_iter().chain(self.caption.first()).cloned())
                .join("\n");
        writeln!(out, "digraph {{")?;
        // A large map is shrunk, as Graphviz cannot make a bitmap of any size.
        statement(
            out,
            "graph",
            &[format!(
                "label={} labelloc=t pad=0.25 {PINNED} outputorder=edgesfirst size=\"40,40\" fontsize=22 {FONT}",
                label(&heading)
            )],
        )?;
        statement(out, "edge", &[format!("fontsize=13 {FONT}")])?;
        let is_small = |frame: &Frame| frame.scene.columns * frame.scene.rows <= MAX_FRAME_SQUARES;
        match !self.frames.is_empty() && self.frames.iter().all(is_small) {
            true => write_frames(&self.frames, out)?,
            false => write_scene(&self.scene, &self.route, out)?,
        }
        writeln!(out, "}}")
    }
}

/// A node for each frame, in rows that go right and left in turn, and an edge for each move.
fn write_frames(frames: &[Frame], out: &mut dyn Write) -> io::Result<()> {
    statement(out, "node", &[format!("shape=box margin=0.05 {FONT}")])?;
    let columns = (2 * frames.len()).isqrt().max(1);
    for (at, Frame { label: name, scene, .. }) in frames.iter().enumerate() {
        let (row, along) = (at / columns, at % columns);
        let column = if row % 2 == 0 { along } else { columns - 1 - along };
        let pitch = Size {
            x: TILE * f64::from(scene.columns) + 140.0,
            y: TILE * f64::from(scene.rows) + 70.0,
        };
        let centre = position(Point { x: column as f64 * pitch.x, y: row as f64 * pitch.y });
        statement(out, at, &[format!("pos=\"{centre}\" label=<{}>", thumbnail(scene))])?;
        if at > 0 {
            statement(
                out,
                format!("{} -> {at}", at - 1),
                &[format!("label={} color=\"{ROUTE}\" solution=true", label(name))],
            )?;
        }
    }
    Ok(())
}

fn write_scene(scene: &Scene, route: &[Leg], out: &mut dyn Write) -> io::Result<()> {
    // Edges need room for their labels.
    let has_text = scene.has_labels() || scene.has_named_nodes();
    let scale = if has_text { 1.9 } else { scene.scale() };
    let pos = |point: Point| {
        format!("pos=\"{}\"", position(Point::ORIGIN.plus(point.x * scale, point.y * scale)))
    };
    let block = |spot: Spot, (across, down): (u32, u32), fill: &str| {
        let size = Size { x: across.into(), y: down.into() };
        let (centre, inches) =
            (Point::within(spot, size.x / 2.0, size.y / 2.0), size.times(SQUARE * scale / INCH));
        format!(
            "{} shape=box width={:.3} height={:.3} fillcolor=\"{fill}\"",
            pos(centre),
            inches.x,
            inches.y
        )
    };
    let (shape, side) = if has_text { ("box", 0.7) } else { ("point", 0.04) };
    statement(
        out,
        "node",
        &[format!(
            "shape={shape} width={side} height={side} margin=0.04 style=filled fillcolor=\"{FLOOR}\" {FONT}"
        )],
    )?;
    for (&ground, runs) in &scene.runs {
        for &(spot, length) in runs {
            let name =
                format!("\"{} {},{}\"", format!("{ground:?}").to_lowercase(), spot.0, spot.1);
            statement(
                out,
                name,
                &[
                    block(spot, (length, 1), ground_colour(ground)),
                    "label=\"\" fixedsize=true penwidth=0".into(),
                ],
            )?;
        }
    }
    for (at, piece) in scene.pieces.iter().enumerate() {
        let look = block(piece.spot, piece.size, piece_colour(piece.stands_out));
        statement(
            out,
            format!("\"piece {at}\""),
            &[look, format!("label={}", label(&piece.label))],
        )?;
    }

    let route = if !has_text { straightened(scene, route) } else { route.to_vec() };
    let names = names(scene, &route);
    let id = HashMap::<_, _>::from_iter(
        names.keys().copied().zip(ids(names.values().map(String::as_str))),
    );
    let on_route = HashSet::<_>::from_iter(route.iter().flat_map(|leg| [leg.from, leg.to]));
    for (place, name) in &names {
        let is = |mark| scene.marks.get(place).is_some_and(|marks| marks.contains(&mark));
        let looks = [
            (on_route.contains(place), "solution", ON_ROUTE),
            (is(Mark::Start), "start", PIECE),
            (is(Mark::Goal) || is(Mark::Target), "goal", VISITED),
        ];
        let text = scene.notes.get(place).map_or(name.clone(), |note| format!("{name}\n{note}"));
        let mut attributes = vec![pos(scene.centre(*place)), format!("label={}", label(&text))];
        attributes
            .extend(looks.iter().filter(|look| look.0).map(|(_, key, _)| format!("{key}=true")));
        attributes.extend(
            looks.iter().rfind(|look| look.0).map(|(.., fill)| format!("fillcolor=\"{fill}\"")),
        );
        attributes.extend(
            (!has_text && scene.marks.contains_key(place))
                .then(|| "width=0.25 height=0.25".to_owned()),
        );
        statement(out, &id[place], &attributes)?;
    }

    let mut edge = |from: Place, to: Place, look: String| {
        statement(out, format!("{} -> {}", id[&from], id[&to]), &[look])
    };
    for &(from, to, link) in &scene.links {
        if let Some((from, to)) = scene.place(from).zip(scene.place(to)) {
            edge(
                from,
                to,
                format!(
                    "kind={} color=\"{}\" penwidth=3",
                    string(&scene.link_names[&link]),
                    link_colour(link)
                ),
            )?;
        }
    }
    // Two opposite edges with one label are a two-way road.
    let roads = scene
        .edges
        .iter()
        .enumerate()
        .map(|(at, &(from, to))| (from, to, scene.edge_labels.get(at)));
    let roads = IndexSet::<_>::from_iter(roads);
    for &(from, to, weight) in &roads {
        let is_two_way = roads.contains(&(to, from, weight));
        let weight = weight.map_or(String::new(), |weight| format!(" label={}", label(weight)));
        if !is_two_way || from < to {
            edge(
                from,
                to,
                format!("color=gray55{weight}{}", if is_two_way { " dir=none" } else { "" }),
            )?;
        }
    }
    route.iter().try_for_each(|leg| {
        let look = match &leg.label {
            _ if !has_text => "dir=none".to_owned(),
            Some(name) if scene.has_labels() => {
                format!("label={} fontcolor=\"{ROUTE}\"", label(name))
            }
            Some(name) => format!("move={}", string(name)),
            None => "style=dashed".to_owned(),
        };
        edge(leg.from, leg.to, format!("solution=true color=\"{ROUTE}\" penwidth=3 {look}"))
    })
}

/// The route on a map, with a leg from each bend to the next.
fn straightened(scene: &Scene, route: &[Leg]) -> Vec<Leg> {
    let places =
        route.first().map(|leg| leg.from).into_iter().chain(route.iter().map(|leg| leg.to));
    bends(scene, places)
        .windows(2)
        .map(|ends| Leg { from: ends[0], to: ends[1], label: None })
        .collect()
}

/// Each place that needs a node. One that has no name of its own goes by its column and row.
fn names(scene: &Scene, route: &[Leg]) -> BTreeMap<Place, String> {
    let linked = scene
        .links
        .iter()
        .flat_map(|&(from, to, _)| [from, to])
        .filter_map(|spot| scene.place(spot));
    let used = route
        .iter()
        .flat_map(|leg| [leg.from, leg.to])
        .chain(scene.marks.keys().copied())
        .chain(linked);
    let unnamed =
        used.map(|place| (place, format!("{},{}", scene.spot(place).0, scene.spot(place).1)));
    let squares =
        scene.squares.iter().filter_map(|(spot, name)| Some((scene.place(*spot)?, name.clone())));
    unnamed
        .chain(squares)
        .chain(scene.nodes.iter().map(|(_, name)| name.clone()).enumerate())
        .collect()
}
