//! Damaged files give a result or an error. For a long run, set `PROPTEST_CASES`.

use fewest::puzzles::{grid, network, snakes, tiles};
use proptest::prelude::*;
use proptest::sample::{Index, select};

const SAMPLES: &[&str] = &[
    include_str!("../fixtures/version-1.toml"),
    include_str!("../fixtures/version-1.jsonl"),
    "Input: board = [[-1,3,-1],[-1,-1,-1],[-1,7,-1]]\nOutput: 2\nExplanation: é",
    "n = 3, lad[] = [2, 7], sn[] = [8, 3] /* x */",
    "N = 2\narr[] = {2, 7, 8, 3}",
    "[-1, 3, -1, -1]",
    "snakes = {'62': 19}\nladders = [(4, 34)]",
    "Title\nid,to,from,remark\n1,34,4,ladder\n2,19,62,x",
    "2\n1\n2 7\n0\n1,1\n2,7\n8,3",
    "1 1\n2 7\n8 3",
    "1 2 3\n4 _ 6\n7 5 8\n\n1230\nid;tiles\n[[1,2],[0,3]]",
    "type octile\nheight 2\nwidth 3\nmap\n..T\nW.@",
    "version 1\n0\ta.map\t3\t2\t0\t0\t1\t1\t1.4",
    "Roads\nkm;from;to\n2,5;\"a;b\";東\n1;東;c",
    "c x\np sp 3 2\na 1 2 9\na 2 3 4",
    "cells = 30\n[[ladders]]\nfrom = 2\nto = 30",
    "from,to,note\n2,20,\"a\n3,9\"\n9,30,x",
    "Ladders: 1\n2 7\n1\n8 3",
    "#define SIZE 9\nconst a.ladders: T<u8> = new Map([[2, 7]]);\nsnakes.put(8, 3);\nsnakes[6] = 1",
    "int[][] ladders = {{2, 7}};\nsnakes = vec![Snake{top: 8, bottom: 3}]\nrows = 3\ncols = 3",
    "# x\n3\n1 2 3 # y\n4 0 6\n7 5 8\n2 2\n1 2\n3 0",
    "Maze\n3 4\n#S #\n#  E\n####",
    "m = [[0, 1], ['S', 0]]\n1;0",
    "0 a.map 0 0 1 1 1.4",
    "4 2 1\n1 2 6\n2 4 4\n1",
    ",a,b\na,0,1\nb,inf,0",
    "0 2 7\n2 0 1\n7 1 0",
    "a: b(2), c\nb:",
    "1 2,7 3,2\n2 3,1",
    "g = {'a': {'b': 2.5}, 'b': [('c', 1)], 'c': [{'to': 'a'}]}",
    "{\"directed\": false, \"nodes\": [1], \"edges\": [[1, 2], [2, 3, 4]]}",
    "%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 1.5",
    "%%MatrixMarket matrix array real general\n1 1\n2",
    "strict graph g { edge [len=2]\na:n -- {b \"c\"} [label=<x>] }",
    "<graphml><key id='weight'/>\n<graph><node id='a'/><edge source='a' target='b'/></graph></graphml>",
];

const SPLINTERS: &[&str] = &[
    "",
    "[",
    "]",
    "{",
    "}",
    "(",
    "\"",
    "'",
    "\\",
    ",",
    ";",
    ":",
    "=",
    "\n",
    "\r",
    "\t",
    " ",
    "#",
    "/*",
    "-",
    ".",
    "0",
    "-1",
    "16",
    "255",
    "65536",
    "4294967296",
    "9223372036854775807",
    "-9223372036854775808",
    "1e999",
    "é",
    "\u{feff}",
    "\u{a0}",
    "\0",
    "n",
    "input:",
    "map",
    "from",
    "tiles",
    "<",
    ">",
    ")",
    "->",
    "%",
    "new ",
    "#REF!",
];

fn damaged() -> impl Strategy<Value = String> {
    let edits = proptest::collection::vec((any::<Index>(), 0..4_usize, select(SPLINTERS)), 1..5);
    (select(SAMPLES), edits).prop_map(|(sample, edits)| {
        let mut letters = Vec::from_iter(sample.chars());
        for (place, removed, splinter) in edits {
            let at = place.index(letters.len() + 1);
            letters.splice(at..letters.len().min(at + removed), splinter.chars());
        }
        letters.into_iter().collect()
    })
}

/// An error may name no line, but never one that the text lacks.
fn names_a_real_line<T>(text: &str, result: Result<T, fewest::read::ReadError>) -> bool {
    let lines = text.split(['\n', '\r']).count();
    result.err().and_then(|error| error.line).is_none_or(|line| (1..=lines).contains(&line))
}

proptest! {
    #![proptest_config(crate::seeded::cases(10 * ProptestConfig::default().cases))]

    #[test]
    fn no_reader_panics(text in damaged(), format in proptest::option::of(select(snakes::Format::ALL))) {
        let mut options = snakes::ReadOptions::default();
        options.format = format;
        let map = grid::Map::new(&["...", "..."]).unwrap();
        prop_assert!(names_a_real_line(&text, snakes::read(&text, &options)));
        prop_assert!(names_a_real_line(&text, tiles::read(&text, None, tiles::Blank::Last)));
        prop_assert!(names_a_real_line(&text, tiles::read(&text, Some((2, 3)), tiles::Blank::First)));
        prop_assert!(names_a_real_line(&text, grid::read_map(&text)));
        prop_assert!(names_a_real_line(&text, grid::read_scenario(&text, &map)));
        prop_assert!(names_a_real_line(&text, network::read(&text)));
    }

    #[test]
    fn nor_does_a_network_in_the_wrong_format(text in damaged(), format in select(network::Format::ALL), has_columns: bool) {
        let mut options = network::ReadOptions::default();
        options.format = Some(format);
        options.ends = has_columns.then(|| ["from".into(), "2".into()]);
        prop_assert!(names_a_real_line(&text, network::read_with(&text, &options)));
    }
}
