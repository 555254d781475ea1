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
use crate::picture::{Figure, Scene};
use crate::search::Limits;
use crate::study::compare::compare_on;
use crate::study::figure::{figure, marked_scene};
use crate::study::problem::Erased;
use crate::study::{Comparison, Lineup, StudyError};
use crate::text::{escape_markup, grouped, written};
use markup::{paragraph, section};
use replay::Replay;
use rerun::Found;
use std::io::{self, Write};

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
    let subject = Subject { total: comparison, shown, problem, name, pick: Pick::Given, limits };
    let page = Page::record(&subject)?;
    Ok(written(|out| page.write(out)))
}

/// The searches of a page are all run before any of it is written.
pub(crate) struct Page<'s, 'a> {
    subject: &'s Subject<'a>,
    /// Or why there is none.
    replay: Result<Replay<'a>, String>,
    best: Option<Found<'a>>,
    /// The solution's picture, unless the replay shows that.
    picture: Option<Figure>,
}

impl<'s, 'a> Page<'s, 'a> {
    pub fn record(subject: &'s Subject<'a>) -> Result<Self, StudyError> {
        let scene = marked_scene(subject.problem);
        let replay = match stage(subject, &scene) {
            Ok(scene) => Ok(Replay::record(subject, scene.clone())?),
            Err(why) => Err(why),
        };
        let best = match replay.as_ref().ok().and_then(|replay| replay.best.clone()) {
            Some(path) => Some(Ok(path)),
            None => rerun::best_solution(subject)?,
        };
        let path = best.as_ref().and_then(|best| best.as_ref().ok());
        let picture =
            scene.ok().filter(|_| replay.is_err()).map(|it| figure(it, subject.name, path));
        Ok(Self { subject, replay, best, picture })
    }

    /// The limit that kept it from showing all of a finished search, if one did.
    #[cfg(feature = "cli")]
    pub fn stopped(&self) -> Option<crate::Limit> {
        let cut = self.replay.as_ref().ok().and_then(|replay| replay.stopped);
        cut.or(self.best.clone().and_then(Result::err))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Subject { total, name, .. } = self.subject;
        let title = match instances(total) {
            0 | 1 => format!("Searches compared on {name}"),
            count => format!("Searches compared on {} instances", grouped(count as u64)),
        };
        let path = self.best.as_ref().and_then(|best| best.as_ref().ok());
        write!(out, "{}{}", markup::opening(&title), finding::html(self.subject, path))?;
        match &self.replay {
            Ok(replay) => replay.write(out)?,
            Err(why) => {
                write!(out, "{}", paragraph("aside", &format!("There is no replay: {why}.")))?
            }
        }
        solution::write(out, self.best.as_ref(), self.picture.as_ref())?;
        section(out, "table", "The table", &|out| write_table(out, &Cells::of(total)))?;
        section(out, "work", "The work", &|out| {
            write!(out, "{}{}", growth::html(total), bars::html(total))
        })?;
        writeln!(out, "</body>\n</html>")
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

fn write_table(
    out: &mut dyn Write,
    table @ Cells { headings, names, lines, .. }: &Cells,
) -> io::Result<()> {
    let cells = |tag: &str, texts: &[&str]| {
        let cell = |(at, text): (usize, &&str)| {
            let class = if at < *names { " class=\"name\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape_markup(text))
        };
        String::from_iter(texts.iter().enumerate().map(cell))
    };
    writeln!(out, "<div class=\"scrolls\" tabindex=\"0\"><table>")?;
    writeln!(out, "<thead><tr>{}</tr></thead>\n<tbody>", cells("th", headings))?;
    for line in lines {
        let class = if line.is_wrong { " class=\"wrong\"" } else { "" };
        write!(
            out,
            "<tr{class}>{}</tr>",
            cells("td", &Vec::from_iter(line.cells.iter().map(String::as_str)))
        )?;
        if let Some(remark) = line.remark.as_deref().map(escape_markup) {
            let cell = format!("<td class=\"name\" colspan=\"{}\">{remark}</td>", headings.len());
            write!(out, "<tr class=\"wrong remark\">{cell}</tr>")?;
        }
        writeln!(out)?;
    }
    write!(out, "</tbody>\n</table></div>\n<ul class=\"notes\">")?;
    table.notes().try_for_each(|note| write!(out, "<li>{}</li>", escape_markup(note)))?;
    write!(out, "</ul>")
}
