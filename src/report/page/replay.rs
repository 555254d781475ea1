//! The searches side by side: a panel for each row, and the data from which the script paints them.

use super::log::Packer;
use super::markup::{self, section};
use super::rerun::{self, Recording};
use super::subject::Subject;
use crate::picture::geometry::{FLOOR, INK, Point, Size};
use crate::picture::sheet::{Entry, Sheet};
use crate::picture::sketch::{Colour, Paint, Shape, Sketch};
use crate::picture::{Ground, Leg, Mark, Scene, draw};
use crate::report::words::{amount, cause, instance, mistake, name};
use crate::search::Limit;
use crate::study::problem::AnyPath;
use crate::study::{Row, StudyError, figure};
use crate::text::{escape_markup, excerpt, grouped, printable};
use serde_json::{Value, json};
use std::borrow::Cow;
use std::io::{self, Write};

const SCRIPTS: [&str; 6] = [
    include_str!("log.js"),
    include_str!("scene.js"),
    include_str!("shading.js"),
    include_str!("panel.js"),
    include_str!("save.js"),
    include_str!("replay.js"),
];

/// From light to dark, which reads the same with any colour vision.
const RAMP: [Colour; 3] = ["#fdf0a0", "#f6b445", "#e0641e"];

pub struct Replay<'a> {
    name: &'a str,
    scene: Scene,
    panels: Vec<Panel<'a>>,
    /// The distinct routes, which panels share.
    routes: Vec<Vec<Leg>>,
    /// Likewise the logs, since A* with no estimate does just what Dijkstra does.
    logs: Vec<Value>,
    /// A solution of a row that no other beat.
    pub best: Option<AnyPath<'a>>,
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

impl<'a> Replay<'a> {
    pub fn record(subject: &Subject<'a>, scene: Scene) -> Result<Self, StudyError> {
        let (panels, routes, logs) = Default::default();
        let mut replay =
            Self { name: subject.name, scene, panels, routes, logs, best: None, stopped: None };
        subject.shown.rows.iter().try_for_each(|row| replay.add_panel(subject, row))?;
        Ok(replay)
    }

    fn add_panel(&mut self, subject: &Subject<'a>, row: &'a Row) -> Result<(), StudyError> {
        let Recording { log, cut, solution } = rerun::record(subject, row, &self.scene)?;
        let unfound = solution.as_ref().and_then(|found| found.as_ref().err().copied());
        self.stopped = self.stopped.or(cut.or(unfound).filter(|_| row.stopped == 0));

        let path = solution.and_then(Result::ok);
        let route =
            path.as_ref().map(|path| share(&mut self.routes, figure::route(&self.scene, path)));
        if let Some(path) = &path {
            figure::mark(&mut self.scene, &path.state(path.len()), Mark::Goal);
        }
        if self.best.is_none() && row.non_optimal == 0 {
            self.best = path;
        }

        let why = cut.map(|limit| format!("recording it was stopped by {}", cause(limit)));
        let is_hopeless = cut.is_none() && !log.is_full && log.expansions < row.stats.expanded;
        let why = why.or(is_hopeless.then(|| "it goes on long after the others".to_owned()));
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

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        section(out, "replay", &format!("Replay on {}", self.name), &|out| self.write_body(out))
    }

    fn write_body(&self, out: &mut dyn Write) -> io::Result<()> {
        const HINT: &str = "Press Replay to watch the searches from the start, or drag the slider.";
        let (scene, last) = (&self.scene, self.last_step());
        // A mark on a numbered square must not hide the next one.
        let marks = draw::marks(&self.overview(), if scene.has_labels() { 0.75 } else { 1.5 });
        // Text in a picture needs room, which goes by the picture's own width.
        let has_text = scene.has_labels() || scene.has_named_nodes();
        let least = if has_text { (0.55 * scene.extent().x).clamp(270.0, 560.0) } else { 360.0 };
        let legible = if has_text { (0.8 * scene.extent().x).min(3600.0) } else { 0.0 };
        let (hint, controls) =
            (markup::paragraph("hint", HINT), markup::controls("expansion", last, last));
        write!(out, "{hint}{controls}{}", self.legend())?;
        write!(out, "<svg class=\"parts\" aria-hidden=\"true\">")?;
        writeln!(out, "<defs><g id=\"marks\">{marks}</g></defs></svg>")?;
        let style = format!(
            "--least:{least:.0}px;--legible:{legible:.0}px;{}",
            markup::fitting(scene.extent())
        );
        writeln!(out, "<div class=\"panels\" style=\"{style}\">")?;
        self.panels.iter().try_for_each(|panel| write!(out, "{}", panel.html(scene)))?;
        writeln!(out, "</div>\n<div id=\"tip\" role=\"tooltip\" hidden></div>")?;
        markup::data(out, "scene", &self.scene_data())?;
        markup::data(out, "runs", &Vec::from_iter(self.panels.iter().map(|panel| &panel.data)))?;
        markup::data(out, "logs", &self.logs)?;
        write!(out, "{}", markup::script(&SCRIPTS))
    }

    fn last_step(&self) -> u64 {
        self.panels.iter().map(|panel| panel.steps).max().unwrap_or(0)
    }

    /// Where places are smaller than a few pixels, the script paints pixels and not shapes.
    fn is_raster(&self) -> bool {
        match self.scene.nodes.len() {
            0 => self.scene.columns.max(self.scene.rows) > 128,
            count => count > 10_000,
        }
    }

    /// In pixels the frontier is a thin line, which must be darker to be seen.
    fn frontier_colour(&self) -> Colour {
        if self.is_raster() { "#6a35e0" } else { "#b9a3f5" }
    }

    /// The sheet on which the script saves a panel, with its title and its picture left to fill in.
    fn saved_sheet(&self) -> Value {
        const WIDTH: f64 = 800.0;
        let extent = self.scene.extent();
        let scale = WIDTH / extent.x.max(extent.y);
        let tone = |(at, colour): (u32, Colour)| {
            let middle = Entry::ENDS[0].plus(10.0 + 18.0 * f64::from(at), 0.0);
            (Shape::block_at(middle, Size::square(18.0), 0.0), Paint::fill(colour))
        };
        let ramp = Sketch { shapes: (0..).zip(RAMP).map(tone).collect(), ..Sketch::default() };
        let mut legend = vec![
            Entry::wide(&format!("expanded at step 1 to {}", grouped(self.last_step())), ramp),
            Entry::swatch("frontier", Paint::fill(self.frontier_colour())),
            Entry::swatch("just expanded", Paint::stroke(INK, 3.0)),
        ];
        legend.extend(self.legend_entries());
        let (title, size) = ("title".to_owned(), Size { x: WIDTH, y: extent.y * scale });
        let page =
            Sheet { title, subtitles: vec![String::new()], size, legend, ..Sheet::default() }
                .lay_out();
        json!({ "svg": page.to_string(), "transform": format!("translate({}) scale({scale})", page.origin) })
    }

    /// The scene for marks and routes. On a board of tiny squares they are drawn as on a map.
    fn overview(&self) -> Cow<'_, Scene> {
        let scene = &self.scene;
        if scene.has_labels() && scene.columns.max(scene.rows) > 30 {
            Cow::Owned(Scene { squares: Vec::new(), pieces: Vec::new(), ..scene.clone() })
        } else {
            Cow::Borrowed(scene)
        }
    }

    fn legend_entries(&self) -> Vec<Entry> {
        let has_links = |legs: &&Vec<Leg>| legs.iter().any(|leg| leg.label.is_none());
        let legs = self.routes.iter().find(has_links).or(self.routes.first());
        draw::legend(&self.overview(), legs.map_or(&[], Vec::as_slice))
    }

    fn legend(&self) -> String {
        let items = markup::legend_items(&self.legend_entries());
        format!(
            "<ul class=\"legend\"><li>expanded at step <span id=\"ramp\"></span></li>\
             <li><i class=\"frontier\"></i>frontier: reached, not yet expanded</li>\
             <li><i class=\"current\"></i>just expanded</li>{items}</ul>\n\
             <p class=\"aside\">The keys ← and → step one expansion. Point at a place for its g, h, f and parent.</p>\n"
        )
    }

    fn scene_data(&self) -> Value {
        let (scene, overview) = (&self.scene, self.overview());
        let is_raster = self.is_raster();
        let ground = if is_raster { Sketch::default() } else { draw::ground(scene) };
        let mut foreground = draw::foreground(scene, &[]);
        let text = Sketch { labels: std::mem::take(&mut foreground.labels), ..Sketch::default() };
        let squares =
            scene.squares.iter().filter_map(|(spot, name)| Some((scene.place(*spot)?, name)));
        let name = |name: &String| printable(&excerpt(name)).into_owned();
        let short = |length: f64| (length * 10.0).round() / 10.0;
        let node =
            |(Point { x, y }, text): &(Point, String)| json!([short(*x), short(*y), name(text)]);
        let start = scene.marks.iter().find(|(_, marks)| marks.contains(&Mark::Start));
        let start = start.map_or(Point::ORIGIN, |(&place, _)| scene.centre(place));
        json!({
            "columns": scene.columns,
            "rows": scene.rows,
            "extent": [scene.extent().x, scene.extent().y],
            "start": [start.x / scene.extent().x, start.y / scene.extent().y],
            "ramp": RAMP,
            "frontier": self.frontier_colour(),
            "sheet": self.saved_sheet(),
            "isRaster": is_raster,
            "nodes": Vec::from_iter(scene.nodes.iter().map(node)),
            "radius": draw::node_radius(scene),
            "names": Vec::from_iter(squares.map(|(place, text)| (place, name(text)))),
            "floor": draw::floor(scene).with(ground).to_string(),
            "foreground": foreground.to_string(),
            "text": text.to_string(),
            "routes": Vec::from_iter(self.routes.iter().map(|legs| draw::route(&overview, legs).to_string())),
            "ground": (is_raster && scene.nodes.is_empty()).then(|| ground_bytes(scene)),
            "colours": [FLOOR, draw::ground_colour(Ground::Wall), draw::ground_colour(Ground::Water)],
        })
    }
}

impl Panel<'_> {
    fn html(&self, scene: &Scene) -> String {
        let (row, Size { x: width, y: height }) = (self.row, scene.extent());
        let (class, answer) = match (mistake(row), row.limit) {
            (Some(mistake), _) => ("wrong", mistake),
            (None, Some(limit)) => ("stopped", format!("stopped by {}", cause(limit))),
            (None, None) if row.unsolvable > 0 => ("right", "no solution".to_owned()),
            (None, None) if row.solved == 0 => ("stopped", "no path found".to_owned()),
            (None, None) => ("right", amount(row.cost, instance(row))),
        };
        format!(
            "<figure class=\"{class}\">\n<figcaption><b>{name}</b> <span class=\"answer\">{}</span>\
             <span class=\"status\">{} expanded</span></figcaption>\n\
             <div class=\"window\"><div class=\"board\"><canvas role=\"img\" aria-label=\"The search by {name}\"></canvas>\
             <svg viewBox=\"0 0 {width} {height}\" aria-hidden=\"true\"><use href=\"#marks\"/></svg></div></div>\n\
             <div class=\"tools\"><button class=\"enlarge\">Enlarge</button>\
             <button class=\"save\">Save as SVG</button></div>{}\n</figure>\n",
            escape_markup(&answer),
            grouped(row.stats.expanded),
            self.shortfall.as_ref().map_or(String::new(), |text| markup::paragraph("aside", text)),
            name = escape_markup(&name(row)),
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
