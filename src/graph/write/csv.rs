//! A diagram as a list of edges.

use crate::graph::diagram::Diagram;
use crate::text::identifiers;
use crate::text::{guarded, printable_lines, written};
use std::io::{self, Write};

impl Diagram {
    /// The diagram as CSV, a row to a move. The columns begin `source,target,weight`.
    pub fn to_csv(&self) -> String {
        written(|out| self.write_csv(out))
    }

    pub(crate) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let ids = identifiers(self.nodes.iter().map(|node| node.name.as_str()), guarded);
        let ids = Vec::from_iter(ids.into_iter().map(quoted));
        let field = |text: &str| quoted(guarded(printable_lines(text)));
        writeln!(
            out,
            "source,target,weight,move,kind,solution,source_is_start,target_is_goal,partial"
        )?;
        for step in &self.moves {
            let (source, target, weight) = (&ids[step.from], &ids[step.to], &step.label.cost);
            let (name, kind) =
                (field(&step.label.name), field(self.kind(step).unwrap_or_default()));
            let (start, goal) = (self.nodes[step.from].is_start, self.nodes[step.to].is_goal);
            let (solution, partial) = (step.is_on_solution, self.stopped.is_some());
            writeln!(
                out,
                "{source},{target},{weight},{name},{kind},{solution},{start},{goal},{partial}"
            )?;
        }
        Ok(())
    }
}

/// More is quoted than the `csv` crate would, so that no reader finds a comment or another delimiter.
fn quoted(field: String) -> String {
    match field.chars().all(|c| c.is_alphanumeric() || " _.+-".contains(c)) {
        true => field,
        false => format!("\"{}\"", field.replace('"', "\"\"")),
    }
}
