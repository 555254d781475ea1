//! The searches side by side: a panel for each row, and the data from which the script paints them.

use super::log::Packer;
use super::markup::{self, escape, section};
use super::{Page, rerun};
use crate::model::Moves;
use crate::picture::geometry::{FLOOR, Point};
use crate::picture::sketch::Sketch;
use crate::picture::{Ground, Leg, Mark, Scene, draw, svg};
use crate::report::figures::grouped;
use crate::report::words::{amount, cause, instance, mistake, name};
use crate::search::{Limit, PathOf};
use crate::study::{Row, StudyError};
use crate::text::{excerpt, printable};
use serde_json::{Value, json};
use std::borrow::Cow;

const SCRIPTS: [&str; 6] = [
    include_str!("log.js"),
    include_str!("scene.js"),
    include_str!("shading.js"),
    include_str!("panel.js"),
    include_str!("save.js"),
    include_str!("replay.js"),
];

pub struct Replay<'a, P: Moves> {
    name: &'a str,
    scene: Scene,
    panels: Vec<Panel<'a>>,
    /// The distinct routes, which panels share.
    routes: Vec<Vec<Leg>>,
    /// Likewise the logs, since A* with no estimate does just what Dijkstra does.
    logs: Vec<Value>,
    /// A solution of a row that no other beat.
    pub best: Option<PathOf<P>>,
    /// The limit that kept a finished search from being shown in full.
    pub stopped: Option<Limit>,
}

struct Panel<'a> {
    row: &'a Row,
    /// Why the replay ends before the search did.
    shortfall: Option<String>,
    steps: u64,
    data: Value,
}

impl<'a, P: Moves> Replay<'a, P> {
    pub fn record(page: &Page<'a, '_, P>, scene: Scene) -> Result<Self, StudyError> {
        let (panels, routes, logs) = Default::default();
        let mut replay =
            Self { name: page.name, scene, panels, routes, logs, best: None, stopped: None };
        page.shown.rows.iter().try_for_each(|row| replay.add_panel(page, row))?;
        Ok(replay)
    }

    fn add_panel(&mut self, page: &Page<'a, '_, P>, row: &'a Row) -> Result<(), StudyError> {
        let (lineup, scene) = (page.lineup, &self.scene);
        let drawing = lineup.drawing().ok_or(StudyError::NotDrawn)?;
        let place_of = |state: &P::State| (drawing.place)(scene, lineup.puzzle(), state);
        // States that are not in the picture share a place beyond it.
        let rerun::Recording { log, cut, solution } =
            rerun::record(page, row, |state| place_of(state).unwrap_or(scene.place_count()))?;
        let unfound = solution.as_ref().and_then(|found| found.as_ref().err().copied());
        self.stopped = self.stopped.or(cut.or(unfound).filter(|_| row.stopped == 0));

        let path = solution.and_then(Result::ok);
        let route = path.as_ref().map(|path| {
            share(
                &mut self.routes,
                (drawing.route)(lineup.puzzle(), scene, path, &|step| lineup.move_name(step)),
            )
        });
        if let Some(goal) = path.as_ref().and_then(|path| place_of(path.states.last()?)) {
            self.scene.mark_place(goal, Mark::Goal);
        }
        if self.best.is_none() && row.non_optimal == 0 {
            self.best = path;
        }

        let why = cut.map(|limit| format!("recording it was stopped by {}", cause(limit)));
        let why = why.or(log.is_full.then(|| "a page has no room for more".to_owned()));
        let steps = log.expansions;
        let shortfall = why.map(|why| format!("The replay ends at {}: {why}.", grouped(steps)));
        let (entries, has_frontier) = (log.entries, log.has_frontier);
        let log = json!({ "steps": steps, "entries": entries, "bytes": log.into_base64() });
        let data = json!({
            "expanded": row.stats.expanded,
            "steps": steps,
            "hasFrontier": has_frontier,
            "route": route,
            "log": share(&mut self.logs, log),
        });
        self.panels.push(Panel { row, shortfall, steps, data });
        Ok(())
    }

    pub fn html(&self) -> String {
        let (scene, last) =
            (&self.scene, self.panels.iter().map(|panel| panel.steps).max().unwrap_or(0));
        let marks = svg::group(&draw::marks(&self.overview(), 1.5)).set("id", "marks");
        let panels = String::from_iter(self.panels.iter().map(|panel| panel.html(scene)));
        // Text in a picture needs room, which goes by the picture's own width.
        let has_text = scene.is_roomy() || scene.has_named_nodes();
        let least = if has_text { (0.55 * scene.extent().0).clamp(270.0, 560.0) } else { 360.0 };
        let body = [
            markup::controls("expansion", last, last),
            self.legend(),
            format!("<svg class=\"parts\" aria-hidden=\"true\"><defs>{marks}</defs></svg>\n"),
            format!(
                "<div class=\"panels\" style=\"--least:{least:.0}px;{}\">\n{panels}</div>\n",
                markup::fitting(scene.extent())
            ),
            "<div id=\"tip\" role=\"tooltip\" hidden></div>\n".to_owned(),
            markup::data("scene", &self.scene_data()),
            markup::data("runs", &self.panels.iter().map(|panel| panel.data.clone()).collect()),
            markup::data("logs", &self.logs.clone().into()),
            markup::script(&SCRIPTS),
        ];
        section("replay", &format!("Replay on {}", self.name), &body.concat())
    }

    /// The scene for marks and routes. On a board of tiny squares they are drawn as on a map.
    fn overview(&self) -> Cow<'_, Scene> {
        let scene = &self.scene;
        if scene.is_roomy() && scene.columns.max(scene.rows) > 30 {
            Cow::Owned(Scene { squares: Vec::new(), pieces: Vec::new(), ..scene.clone() })
        } else {
            Cow::Borrowed(scene)
        }
    }

    fn legend(&self) -> String {
        let has_links = |legs: &&Vec<Leg>| legs.iter().any(|leg| leg.label.is_none());
        let legs = self.routes.iter().find(has_links).or(self.routes.first());
        let items =
            markup::legend_items(draw::legend(&self.overview(), legs.map_or(&[], Vec::as_slice)));
        format!(
            "<ul class=\"legend\"><li>expanded at step <span id=\"ramp\"></span></li>\
             <li><i class=\"frontier\"></i>frontier: reached, not yet expanded</li>\
             <li><i class=\"current\"></i>just expanded</li>{items}</ul>\n\
             <p class=\"aside\">The keys ← and → step one expansion. Point at a place for its g, h, f and parent.</p>\n"
        )
    }

    fn scene_data(&self) -> Value {
        let (scene, overview) = (&self.scene, self.overview());
        let layer = |sketch: &Sketch| svg::group(sketch).to_string();
        // Where places are smaller than a few pixels, the script paints pixels and not shapes.
        let is_fine = match scene.nodes.len() {
            0 => scene.columns.max(scene.rows) > 128,
            count => count > 10_000,
        };
        let ground = if is_fine { Sketch::default() } else { draw::ground(scene) };
        let mut things = draw::things(scene, &[]);
        let text = Sketch { labels: std::mem::take(&mut things.labels), ..Sketch::default() };
        let squares =
            scene.squares.iter().filter_map(|(spot, name)| Some((scene.place(*spot)?, name)));
        let name = |name: &String| printable(&excerpt(name)).into_owned();
        let short = |length: f64| (length * 10.0).round() / 10.0;
        let node =
            |(Point { x, y }, text): &(Point, String)| json!([short(*x), short(*y), name(text)]);
        json!({
            "columns": scene.columns,
            "rows": scene.rows,
            "extent": scene.extent(),
            "isFine": is_fine,
            "nodes": Vec::from_iter(scene.nodes.iter().map(node)),
            "radius": draw::node_radius(scene),
            "names": Vec::from_iter(squares.map(|(place, text)| (place, name(text)))),
            "floor": layer(&draw::floor(scene).with(ground)),
            "things": layer(&things),
            "text": layer(&text),
            "routes": Vec::from_iter(self.routes.iter().map(|legs| layer(&draw::route(&overview, legs)))),
            "ground": (is_fine && scene.nodes.is_empty()).then(|| ground_bytes(scene)),
            "colours": [FLOOR, draw::ground_colour(Ground::Wall), draw::ground_colour(Ground::Water)],
        })
    }
}

impl Panel<'_> {
    fn html(&self, scene: &Scene) -> String {
        let (row, (width, height)) = (self.row, scene.extent());
        let (class, answer) = match (mistake(row), row.limit) {
            (Some(mistake), _) => ("wrong", mistake),
            (None, Some(limit)) => ("stopped", format!("stopped by {}", cause(limit))),
            (None, None) if row.solved == 0 => ("right", "no solution".to_owned()),
            (None, None) => ("right", amount(row.cost, instance(row))),
        };
        format!(
            "<figure class=\"{class}\">\n<figcaption><b>{name}</b> <span class=\"answer\">{}</span>\
             <span class=\"status\">{} expanded</span></figcaption>\n\
             <div class=\"board\"><canvas role=\"img\" aria-label=\"The search by {name}\"></canvas>\
             <svg viewBox=\"0 0 {width} {height}\" aria-hidden=\"true\"><use href=\"#marks\"/></svg></div>\n\
             <div class=\"tools\"><button class=\"enlarge\">Enlarge</button>\
             <button class=\"save\">Save as SVG</button></div>{}\n</figure>\n",
            escape(&answer),
            grouped(row.stats.expanded),
            self.shortfall.as_ref().map_or(String::new(), |text| markup::paragraph("aside", text)),
            name = escape(&name(row)),
        )
    }
}

/// The number of an item in a list, to which it is added if it is new.
fn share<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|other| *other == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// A byte for each square: its place in `colours`.
fn ground_bytes(scene: &Scene) -> String {
    let mut bytes = vec![0; scene.place_count()];
    for (ground, runs) in &scene.runs {
        let kind = match ground {
            Ground::Wall => 1,
            Ground::Water => 2,
        };
        for (place, length) in
            runs.iter().filter_map(|&(spot, length)| Some((scene.place(spot)?, length)))
        {
            bytes[place..][..length as usize].fill(kind);
        }
    }
    let mut packer = Packer::default();
    packer.add(&bytes);
    packer.into_base64()
}
