//! Files that no reader takes, told apart so that a refusal can say what they are.

use super::ReadError;
use crate::text;

/// Enough to get past a licence in comments, and still quick on a large file.
const LINES_SEARCHED: usize = 200;

/// How a line of each format begins.
const OPENINGS: [(&str, &str); 10] = [
    ("pk\u{3}\u{4}", "a zip archive or a spreadsheet's own file"),
    ("<number of ", "TNTP"),
    ("<gexf", "GEXF"),
    ("<html", "HTML"),
    ("*vertices", "Pajek"),
    ("node_coord_section", "TSPLIB"),
    ("edge_weight_section", "TSPLIB"),
    ("creator \"", "GML"),
    ("graph [", "GML"),
    ("node [", "GML"),
];

/// The refusal of a text in a format that is not read, if a line gives that away.
pub fn foreign_format(text: &str, way_out: &str) -> Option<ReadError> {
    let mut previous = "";
    text::lines(text).take(LINES_SEARCHED).find_map(|(number, line)| {
        let above = std::mem::replace(&mut previous, line);
        let opens =
            |mark: &str| line.get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark));
        let is_yaml = opens("- ") && (above.ends_with(':') || line.contains(": "));
        let name = OPENINGS.iter().find(|(mark, _)| opens(mark)).map(|(_, name)| *name);
        Some(refusal(number, name.or(is_yaml.then_some("YAML"))?, way_out))
    })
}

/// `error` with a way out, unless the text is in a foreign format or is a whole program. What is
/// wrong with one line of those is no help to their owner.
pub fn explained(error: ReadError, text: &str, way_out: &str) -> ReadError {
    const KEYWORDS: [&str; 11] =
        ["def", "function", "fn", "func", "fun", "void", "class", "for", "while", "if", "return"];
    let is_logic = |line: &str| {
        let mut words = line.split([' ', '(']).take(4);
        line.ends_with([':', '{', ';', ')']) && words.any(|word| KEYWORDS.contains(&word))
    };
    let logic = text::lines(text).take(LINES_SEARCHED).find(|(_, line)| is_logic(line));
    let program = logic.map(|(line, _)| refusal(line, "a whole program", way_out));
    foreign_format(text, way_out).or(program).unwrap_or_else(|| error.advising(way_out))
}

fn refusal(line: usize, name: &str, way_out: &str) -> ReadError {
    ReadError::doubt(line, format!("this looks like {name}, which is not read"), way_out)
}

/// Whether a field is what a spreadsheet saves for a failed formula, in any language: `#REF!`,
/// `#NAME?`, `#N/A`, `#NV`; or shows for a number that does not fit, `###`.
pub fn is_error_cell(field: &str) -> bool {
    field.strip_prefix('#').is_some_and(|code| {
        !code.contains(' ') && code.ends_with(['!', '?'])
            || code.chars().count() == 3 && code.contains('/')
            || code.eq_ignore_ascii_case("nv")
            || code.len() > 1 && code.bytes().all(|byte| byte == b'#')
    })
}
