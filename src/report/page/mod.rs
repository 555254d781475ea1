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
mod subject;

pub(crate) use subject::{Pick, Subject};

use super::table::Cells;
use super::words::instances;
use crate::model::Moves;
use crate::picture::Scene;
use crate::search::{Limit, Limits};
use crate::study::compare::compare_on;
use crate::study::figure::marked_scene;
use crate::study::problem::Erased;
use crate::study::{Comparison, Lineup, StudyError};
use crate::text::{escape_markup, grouped};
use markup::{paragraph, section};
use replay::Replay;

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
    let (problem, limits) = (&Erased::new(lineup, limits.max_cost), &limits.with_max_cost(None));
    // The page says what stopped a search, so even the default limit on memory is no error here.
    let limits = &limits.clone().max_memory(limits.max_memory);
    let asked = Vec::from_iter(comparison.rows.iter().map(|row| row.asked.clone()));
    let own = (instances(comparison) > 1)
        .then(|| compare_on(problem, name, &asked, limits))
        .transpose()?;
    let shown = own.as_ref().unwrap_or(comparison);
    Ok(Html::of(&Subject { total: comparison, shown, problem, name, pick: Pick::Given, limits })?
        .parts
        .concat())
}

pub(crate) struct Html {
    pub parts: [String; 7],
    /// The limit that kept it from showing all of a finished search, if one did.
    pub stopped: Option<Limit>,
}

impl Html {
    pub fn of(subject: &Subject<'_>) -> Result<Self, StudyError> {
        let scene = marked_scene(subject.problem);
        let (replay, best, cut, picture) = match stage(subject, &scene) {
            Ok(scene) => {
                let replay = Replay::record(subject, scene.clone())?;
                (replay.html(), replay.best, replay.stopped, None)
            }
            Err(why) => {
                (paragraph("aside", &format!("There is no replay: {why}.")), None, None, scene.ok())
            }
        };
        let best = best.map_or_else(|| rerun::best_solution(subject), |path| Ok(Some(Ok(path))))?;
        let title = match instances(subject.total) {
            0 | 1 => format!("Searches compared on {}", subject.name),
            count => format!("Searches compared on {} instances", grouped(count as u64)),
        };
        let parts = [
            markup::opening(&title),
            finding::html(subject, best.as_ref().and_then(|best| best.as_ref().ok())),
            replay,
            solution::html(subject.name, best.as_ref(), picture),
            section("table", "The table", &table(&Cells::of(subject.total))),
            section(
                "work",
                "The work",
                &(growth::html(subject.total) + &bars::html(subject.total)),
            ),
            markup::CLOSING.to_owned(),
        ];
        Ok(Self { parts, stopped: cut.or(best.and_then(Result::err)) })
    }
}

/// The scene on which searches are replayed, or why there is none.
fn stage<'s>(
    subject: &Subject<'_>,
    scene: &'s Result<Scene, StudyError>,
) -> Result<&'s Scene, String> {
    if subject.problem.catalog().unsolvable.is_some() || subject.shown.rows.is_empty() {
        return Err("no search was needed".to_owned());
    }
    let scene = scene.as_ref().map_err(ToString::to_string)?;
    let start = subject.problem.starts()[0].place(scene);
    start.map(|_| scene).ok_or("a state of this puzzle is not one place in its picture".to_owned())
}

fn table(Cells { headings, names, lines, notes }: &Cells) -> String {
    let cell = |tag: &str, at: usize, text: &str| {
        let class = if at < *names { " class=\"name\"" } else { "" };
        format!("<{tag}{class}>{}</{tag}>", escape_markup(text))
    };
    let head =
        String::from_iter(headings.iter().enumerate().map(|(at, text)| cell("th", at, text)));
    let body = String::from_iter(lines.iter().map(|line| {
        let cells = String::from_iter(line.cells.iter().enumerate().map(|(at, text)| cell("td", at, text)));
        let remark = line.remark.as_ref().map_or(String::new(), |remark| {
            let (span, remark) = (headings.len(), escape_markup(remark));
            format!("<tr class=\"wrong remark\"><td class=\"name\" colspan=\"{span}\">{remark}</td></tr>")
        });
        format!("<tr{}>{cells}</tr>{remark}\n", if line.is_wrong { " class=\"wrong\"" } else { "" })
    }));
    let notes =
        String::from_iter(notes.iter().map(|note| format!("<li>{}</li>", escape_markup(note))));
    format!(
        "<div class=\"scrolls\" tabindex=\"0\"><table>\n<thead><tr>{head}</tr></thead>\n\
         <tbody>\n{body}</tbody>\n</table></div>\n<ul class=\"notes\">{notes}</ul>"
    )
}
