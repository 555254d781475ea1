//! The comparison as one page that works offline: its finding, the replay, the solution, and then
//! the table and charts. Only the replay and a solution's player need scripts.

mod bars;
mod finding;
mod growth;
mod log;
mod markup;
mod replay;
mod rerun;
mod solution;

use super::figures::grouped;
use super::table::Cells;
use super::words::{cause, instances};
use crate::model::Moves;
use crate::picture::{Figure, Scene};
use crate::search::{Limit, Limits};
use crate::study::{Comparison, Lineup, StudyError, compare};
use markup::{escape, paragraph, section};
use replay::Replay;
use web_time::Instant;

/// The comparison as a self-contained HTML page, with its finding, its table and charts.
///
/// The page shows the instance of `lineup`, called `name`, and its solution. If its states have
/// places in a picture, each row is run once more, and the page replays the searches side by side.
/// Where `limits` cut that short, the page says so.
pub fn html<P: Moves>(
    comparison: &Comparison,
    lineup: &Lineup<'_, P>,
    name: &str,
    limits: &Limits<P::Cost>,
) -> Result<String, StudyError> {
    let asked = Vec::from_iter(comparison.rows.iter().map(|row| row.asked.clone()));
    let own =
        (instances(comparison) > 1).then(|| compare(lineup, name, &asked, limits)).transpose()?;
    let (shown, began) = (own.as_ref().unwrap_or(comparison), Instant::now());
    Ok(Page { total: comparison, shown, lineup, name, pick: Pick::Given, limits, began }.write()?.0)
}

/// How the instance that is shown was chosen among many.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) enum Pick {
    Given,
    First,
    FirstWrong,
}

pub(crate) struct Page<'a, 'p, P: Moves> {
    pub total: &'a Comparison,
    /// The rows of the one instance that is shown.
    pub shown: &'a Comparison,
    pub lineup: &'a Lineup<'p, P>,
    pub name: &'a str,
    pub pick: Pick,
    pub limits: &'a Limits<P::Cost>,
    /// When work on the page began.
    pub began: Instant,
}

impl<P: Moves> Page<'_, '_, P> {
    /// The page, and the limit that kept it from showing all of a finished search, if one did.
    pub fn write(&self) -> Result<(String, Option<Limit>), StudyError> {
        let laid_out = self.lineup.lay_out(self.limits);
        let figure = match laid_out {
            Ok(()) => self.lineup.figure(self.name, None).map_err(|error| error.to_string()),
            Err(limit) => Err(format!("laying out the picture was stopped by {}", cause(limit))),
        };
        let stage = self.stage(&figure);
        let (replay, best, cut) = match stage {
            Ok(scene) => {
                let replay = Replay::record(self, scene.clone())?;
                (replay.html(), replay.best, replay.stopped)
            }
            Err(why) => (paragraph("aside", &format!("There is no replay: {why}.")), None, None),
        };
        let best = match best {
            Some(path) => Some(Ok(path)),
            None => rerun::best_solution(self)?,
        };
        let (path, unfound) = match &best {
            Some(Ok(path)) => (Some(path), None),
            Some(Err(limit)) => (None, Some(*limit)),
            None => (None, None),
        };
        let solution = solution::html(self, best.as_ref(), figure.is_ok() && stage.is_err())?;

        let title = match instances(self.total) {
            0 | 1 => format!("Searches compared on {}", escape(self.name)),
            count => format!("Searches compared on {} instances", grouped(count as u64)),
        };
        let body = [
            finding::html(self, path),
            replay,
            solution,
            section("table", "The table", &table(&Cells::of(self.total))),
            section("work", "The work", &(growth::html(self.total) + &bars::html(self.total))),
        ];
        Ok((markup::document(&title, &body.concat()), laid_out.err().or(cut).or(unfound)))
    }

    /// The scene on which searches are replayed, or why there is none.
    fn stage<'f>(&self, figure: &'f Result<Figure, String>) -> Result<&'f Scene, &'f str> {
        let (puzzle, drawing) = (self.lineup.puzzle(), self.lineup.drawing());
        if self.lineup.why_unsolvable().is_some() || self.shown.rows.is_empty() {
            return Err("no search was needed");
        }
        let scene = &figure.as_ref().map_err(String::as_str)?.scene;
        let start = drawing.and_then(|drawing| (drawing.place)(scene, puzzle, &puzzle.start()));
        start.map(|_| scene).ok_or("a state of this puzzle is not one place in its picture")
    }
}

fn table(Cells { headings, names, lines, notes }: &Cells) -> String {
    let cell = |tag: &str, at: usize, text: &str| {
        let class = if at < *names { " class=\"name\"" } else { "" };
        format!("<{tag}{class}>{}</{tag}>", escape(text))
    };
    let head =
        String::from_iter(headings.iter().enumerate().map(|(at, text)| cell("th", at, text)));
    let body = String::from_iter(lines.iter().map(|line| {
        let cells = String::from_iter(line.cells.iter().enumerate().map(|(at, text)| cell("td", at, text)));
        let remark = line.remark.as_ref().map_or(String::new(), |remark| {
            let (span, remark) = (headings.len(), escape(remark));
            format!("<tr class=\"wrong remark\"><td class=\"name\" colspan=\"{span}\">{remark}</td></tr>")
        });
        format!("<tr{}>{cells}</tr>{remark}\n", if line.is_wrong { " class=\"wrong\"" } else { "" })
    }));
    let notes = String::from_iter(notes.iter().map(|note| format!("<li>{}</li>", escape(note))));
    format!(
        "<div class=\"scrolls\" tabindex=\"0\"><table>\n<thead><tr>{head}</tr></thead>\n\
         <tbody>\n{body}</tbody>\n</table></div>\n<ul class=\"notes\">{notes}</ul>"
    )
}
