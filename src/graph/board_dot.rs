//! The board view: the puzzle's picture, pinned in place.

use super::dot::{Dot, FONT, PINNED, html, position, quoted, spline};
use crate::picture::geometry::{self, Arrow, Point, ROUTE, SQUARE};
use crate::picture::{Figure, Link, Scene, Spot};
use std::collections::{BTreeMap, BTreeSet};

const INCH: f64 = 72.0;

/// A figure as DOT: its squares, its links and its solution, but no other moves.
///
/// The file chooses its own layout, so plain `dot -Tsvg` renders it.
pub fn board_dot(figure: &Figure) -> String {
    let Figure { title, scene, route, .. } = figure;
    // Squares are see-through and come last, so that their labels lie above the lines.
    let order = if scene.is_roomy() { "edgesfirst" } else { "nodesfirst" };
    let font_size = 20.0 * text_scale(scene);
    let mut dot = Dot::new(
        title,
        &format!("{PINNED} outputorder={order} fontsize={font_size:.0} size=\"24,24\""),
    );
    let side = SQUARE / INCH;
    dot.add("node", format!("shape=box fixedsize=true width={side:.3} height={side:.3} style=filled color=\"#c9c2b2\" label=\"\" {FONT}"));
    things(&mut dot, scene);
    squares(&mut dot, figure);

    for &(from, to, link) in &scene.links {
        let look = link_look(Point::anchor(from), Point::anchor(to), link);
        dot.add(format!("{} -> {}", id(from), id(to)), look);
    }
    for leg in route {
        let look = match scene.is_roomy() {
            true => leg_look(&Arrow::of_leg(leg), leg.label.is_none()),
            false => {
                let [from, to] =
                    [leg.from, leg.to].map(|spot| position(Point::within(spot, 0.5, 0.5)));
                let width = (scene.columns.max(scene.rows) / 3).max(12);
                format!(
                    "pos=\"{from} {from} {to} {to}\" color=\"{ROUTE}\" penwidth={width} dir=none"
                )
            }
        };
        dot.add(format!("{} -> {}", id(leg.from), id(leg.to)), look);
    }
    legend(&mut dot, figure);
    dot.finish()
}

/// A map is drawn so small that its title and caption must be large.
fn text_scale(scene: &Scene) -> f64 {
    if scene.is_roomy() { 1.0 } else { f64::from(scene.columns.max(scene.rows).max(12)) / 12.0 }
}

fn id((column, row): Spot) -> String {
    format!("c{column}r{row}")
}

/// The place and size of a box over `size` squares, less `gap` points.
fn block(spot: Spot, size: (u32, u32), gap: f64) -> String {
    let (across, down) = (f64::from(size.0), f64::from(size.1));
    let [width, height] = [across, down].map(|squares| (squares * SQUARE - gap) / INCH);
    let middle = position(Point::within(spot, across / 2.0, down / 2.0));
    format!("pos=\"{middle}\" width={width:.3} height={height:.3}")
}

fn things(dot: &mut Dot, scene: &Scene) {
    if scene.squares.is_empty() {
        dot.add(
            "floor",
            block((0, 0), (scene.columns, scene.rows), 0.0) + " fillcolor=\"#8060000c\"",
        );
    }
    for (&ground, runs) in &scene.runs {
        let colour = geometry::ground_colour(ground);
        for &(spot, length) in runs {
            dot.add(
                format!("ground_{}", id(spot)),
                format!("{} color=\"{colour}\"", block(spot, (length, 1), 0.0)),
            );
        }
    }
    for (number, piece) in scene.pieces.iter().enumerate() {
        let fill = if piece.stands_out { geometry::STANDS_OUT } else { geometry::PIECE };
        let (place, label) = (block(piece.spot, piece.size, 8.0), quoted(&piece.label));
        let look = format!("style=\"filled,rounded\" color=black fillcolor=\"{fill}\" fontsize=22");
        dot.add(format!("piece{number}"), format!("{place} {look} label={label}"));
    }
}

/// The labelled squares, and an unseen node wherever else a line ends.
fn squares(dot: &mut Dot, Figure { scene, route, .. }: &Figure) {
    let visited: BTreeSet<Spot> = route.iter().flat_map(|leg| [leg.from, leg.to]).collect();
    let moves: BTreeMap<Spot, &String> =
        route.iter().filter_map(|leg| Some((leg.to, leg.label.as_ref()?))).collect();
    let mut bare = visited.clone();
    bare.extend(scene.links.iter().flat_map(|&(from, to, _)| [from, to]));

    for (spot, name) in &scene.squares {
        bare.remove(spot);
        let chequer = ["#80600006", "#8060001c"][(spot.0 + spot.1) as usize % 2];
        let fill = if visited.contains(spot) { "#ffd80038" } else { chequer };
        let foot = moves.get(spot).map_or("<td colspan='2' height='13'></td>".to_owned(), |name| {
            format!("<td colspan='2' height='13' bgcolor='{ROUTE}'><font color='white' point-size='9'>{}</font></td>", html(name))
        });
        let label = format!(
            "<table border='0' cellspacing='0' cellpadding='0'>\
             <tr><td bgcolor='white'><font point-size='12'>{} </font></td><td width='{}'></td></tr>\
             <tr><td height='32'></td></tr><tr>{foot}</tr></table>",
            html(name),
            56_usize.saturating_sub(8 * name.chars().count()),
        );
        let middle = position(Point::within(*spot, 0.5, 0.5));
        dot.add(
            id(*spot),
            format!("pos=\"{middle}\" fillcolor=\"{fill}\" margin=0 label=<{label}>"),
        );
    }
    for spot in bare {
        dot.add(
            id(spot),
            format!("pos=\"{}\" style=invis", position(Point::within(spot, 0.5, 0.5))),
        );
    }
}

fn link_look(from: Point, to: Point, link: Link) -> String {
    match link {
        Link::Rails => {
            let (line, rails) = (spline(&Arrow::new(from, to, 0.0, 0.0)), geometry::RAILS);
            format!("{line} color=\"{rails}:invis:invis:invis:{rails}\" penwidth=2 arrowsize=1.3")
        }
        Link::Serpent => {
            let spine = geometry::spine(from, to, link);
            // Straight pieces, since a spline takes three points for each.
            let points =
                spine.iter().flat_map(|&point| [point; 3]).skip(1).take(3 * spine.len() - 2);
            let points =
                points.map(|point| position(point).to_string()).collect::<Vec<_>>().join(" ");
            let head = position(from.towards(spine[1], -12.0, 0.0));
            format!(
                "pos=\"s,{head} {points}\" color=\"{}\" penwidth=6 dir=back arrowtail=dot arrowsize=1.4",
                geometry::SERPENT
            )
        }
    }
}

fn leg_look(arrow: &Arrow, carried: bool) -> String {
    let style = if carried { "dashed" } else { "solid" };
    format!("{} color=\"{ROUTE}\" penwidth=3 style={style}", spline(arrow))
}

fn legend(dot: &mut Dot, figure: &Figure) {
    let Figure { scene, caption, .. } = figure;
    let scale = text_scale(scene);
    let mut at = Point { x: 14.0, y: f64::from(scene.rows) * SQUARE + 26.0 * scale };
    let words = |dot: &mut Dot, id: &str, text: &str, middle: Point| {
        let (label, size) = (quoted(text), 14.0 * scale);
        let look = "shape=plaintext style=solid fixedsize=false width=0 height=0";
        dot.add(
            id,
            format!("{look} pos=\"{}\" fontsize={size:.0} label={label}", position(middle)),
        );
    };
    let mut entries = 0;
    let mut entry = |name: &str, look: &dyn Fn(Point, Point) -> String| {
        let (id, half) = (format!("legend{entries}"), 4.0 * name.chars().count() as f64);
        words(dot, &id, name, Point { x: at.x + 66.0 + half, ..at });
        dot.add(format!("{id} -> {id}"), look(at, Point { x: at.x + 56.0, ..at }));
        (at.x, entries) = (at.x + 100.0 + 2.0 * half, entries + 1);
    };
    for (&link, name) in &scene.link_names {
        entry(name, &|from, to| link_look(from, to, link));
    }
    for (name, carried) in figure.leg_kinds() {
        entry(name, &|from, to| leg_look(&Arrow::new(from, to, 0.0, 0.0), carried));
    }
    for (number, line) in (entries.min(1)..).zip(caption) {
        let middle = Point {
            x: f64::from(scene.columns) * SQUARE / 2.0,
            y: at.y + 24.0 * f64::from(number),
        };
        words(dot, &format!("caption{number}"), line, middle);
    }
}
