//! A diagram as a list of edges.

use crate::graph::diagram::Diagram;
use crate::text::identifiers;
use crate::text::{escape_formula, printable_lines, written};
use std::io::{self, Write};

impl Diagram {
    /// The diagram as CSV, a row to a move. The columns begin `source,target,weight`.
    pub fn to_csv(&self) -> String {
        written(|out| self.write_csv(out))
    }

    pub(crate) fn write_csv(&self, out: &mut dyn Write) -> io::Result<()> {
        let ids = identifiers(self.nodes.iter().map(|node| node.name.as_str()), escape_formula);
        let ids = Vec::from_iter(ids.into_iter().map(quoted));
        let field = |text: &str| quoted(escape_formula(printable_lines(text)));
        let about = if self.is_chain { "probability" } else { "weight,move,kind,solution" };
        writeln!(out, "source,target,{about},source_is_start,target_is_goal,partial")?;
        for step in &self.moves {
            write!(out, "{},{},{}", ids[step.from], ids[step.to], step.label.cost)?;
            if !self.is_chain {
                let kind = field(self.kind(step).unwrap_or_default());
                write!(out, ",{},{kind},{}", field(&step.label.name), step.is_on_solution)?;
            }
            let (start, goal) = (self.nodes[step.from].is_start, self.nodes[step.to].is_goal);
            writeln!(out, ",{start},{goal},{}", self.stopped.is_some())?;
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
