use crate::boards::any_board;
use crate::{assert_all_refused, assert_refused, seeded};
use fewest::puzzles::snakes::{
    Board, Finish, Format, RandomBoards, ReadOptions, Reading, Rules, Scoring, read,
};
use fewest::read::ReadError;
use proptest::prelude::*;

pub fn plain(text: &str) -> Result<Reading, ReadError> {
    read(text, &ReadOptions::default())
}

fn read_as(format: Format, text: &str) -> Result<Reading, ReadError> {
    let mut options = ReadOptions::default();
    options.format = Some(format);
    read(text, &options)
}

#[track_caller]
pub fn assert_all_read(texts: &[&str], cells: u32, start: u32, jumps: &[(u32, u32)]) {
    let expected = Board::new(cells, jumps.to_vec(), Rules::new().start(start)).unwrap();
    // These jumps are too low to imply the usual size.
    let mut options = ReadOptions::default();
    options.cells = (cells == 100 && start == 0).then_some(100);
    let outcomes = texts.iter().map(|text| (text, read(text, &options).map(|it| it.boards)));
    let wrong =
        Vec::from_iter(outcomes.filter(|(_, boards)| *boards != Ok(vec![expected.clone()])));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn pairs_as_people_type_them_and_spreadsheets_save_them() {
    let texts = [
        "4 34\n62 19",
        "4,34\r\n62,19\r\n",
        "4,34\r62,19\r",
        "\u{feff}4;34;;\n;;;\n62;19;;",
        "4\t34\n\n\n62\t19",
        "\"4\",\"34\"\n\"62\",\"19\"",
        "4.0,34.0\n62.0,19.0",
        "4 -> 34\n62->19",
        "4: 34,\n62: 19,",
        "4 => 34\n62 => 19",
        "FROM,To\n4,34\n62,19",
        "to,from\n34,4\n19,62",
        "Start cell;End cell\n4;34\n62;19",
        "My board (2nd try) [draft]\n\nstart,end\n4,34\n62,19",
        "Board 7,,\nfrom,to,type\n4,34,Ladder\n62,19,SNAKE",
        "Snakes and Ladders 2026\n4 34\n62 19",
        "From start to finish\n4 34\n62 19",
        "sep=;\nfrom;to\n4;34\n62;19",
        "=== Jungle ===\n4 34\n62 19",
        "Ladder 4 to 34\nSnake 62 to 19",
        "snake_positions = {62: 19}\nLADDERS_MAP = {4: 34}",
        "CHUTES_LADDERS = {4: 34, 62: 19}",
        "ladder,4,34\nchute,62,19",
        "id,from,to,remark\n1,4,34,the long one\n2,62,19,",
        ",from,to\n,4,34\n,62,19",
        ",from,to\n0,4,34\n1,62,19",
        "Ladders:\n4 34\nSnakes:\n62 19",
        "| from | to |\n|---|---|\n| 4 | 34 |\n| 62 | 19 |",
        "# mine\n4 34 # up\n62 19 // down\n4 34",
        "(4, 34),\n(62, 19)",
        "[[4, 34], [62, 19],]",
        "[{\"to\": 34, \"from\": 4}, {\"start\": 62, \"end\": 19}]",
        "{4: 34, 62: 19}",
        "{\"4\": 34, \"62\": \"19\"}",
        "const SNAKES = {62: 19};\n/* up */ let ladders = {\n  4: 34, // long\n};",
        "{'snakes': [(62, 19)], 'ladders': [(4, 34)]}",
        "Jungle\nladders = [[4, 34]]\nsnakes = [[62, 19]]",
    ];
    assert_all_read(&texts, 100, 0, &[(4, 34), (62, 19)]);
}

#[test]
fn judges_boards_as_people_paste_them() {
    let nine = [
        "[[-1,3,-1],[-1,-1,-1],[-1,7,-1]]",
        "Example 1:\n\nInput: board = [[-1,3,-1],\n[-1,-1,-1],\n[-1,7,-1],]\nOutput: 2\nExplanation:\nYou go to 7 (see [1]), so n = 2.",
        "909. Snakes and Ladders\nInput\nboard =\n[[-1,3,-1],[-1,-1,-1],[-1,7,-1]]\nOutput\n2",
        "int[][] board = {{-1,3,-1},{-1,-1,-1},{-1,7,-1}};",
        "```\n{\"board\": [[-1,3,-1],[-1,-1,-1],[-1,7,-1]]}\n```",
        "n = 3, lad[] = [2, 7], sn[] = [8, 3]",
        "Input: N = 3,\u{a0}LAD = [2, 7], SN = [8, 3]\r\nOutput: 2",
        "[-1, 6, -1, -1, -1, -1, -1, 2, -1]",
        "N = 9\nmoves = [-1] * N\nmoves[1] = 6\nmoves[7] = 2",
        "let moves = new Array(9).fill(-1);\nmoves[1] = 6;\nmoves[7] = 2;",
        "vector<int> moves(9, -1); // none\nmoves[1] = 6;\nmoves[7] = 2;",
        "let mut moves = vec![-1; 9];\nmoves[1] = 6;\nmoves[7] = 2;",
        "3 3\n-1 3 -1\n-1 -1 -1\n-1 7 -1",
        "3\n-1 3 -1\n-1 -1 -1\n-1 7 -1",
    ];
    assert_all_read(&nine, 9, 1, &[(2, 7), (8, 3)]);
    assert_all_read(&["N = 2\narr[] = {2, 7,\n 8, 3}", "1\n2\n2 7 8 3"], 30, 1, &[(2, 7), (8, 3)]);
    let hundred = [
        "1 1\n2 7\n8 3",
        "1\n1\n2 7\n1\n8 3",
        "1\n1,1\n2,7\n8,3",
        "A = [ [2, 7] ]\nB = [ [8, 3] ]",
    ];
    assert_all_read(&hundred, 100, 1, &[(2, 7), (8, 3)]);
}

#[test]
fn one_text_may_hold_many_boards() {
    let texts = [
        "[[-1]]\n[[-1,-1],[-1,3]]",
        "Input: board = [[-1]]\nOutput: 0\n\nInput: board = [[-1,-1],[-1,3]]\nOutput: 1",
        "n = 1, lad = [], sn = []\nn = 2, lad = [2, 3], sn = []",
        "{\"cells\": 1}\n{\"cells\": 4}",
        "[{\"cells\": 1}, {\"cells\": 4}]",
    ];
    for text in texts {
        assert_eq!(
            Vec::from_iter(plain(text).unwrap().boards.iter().map(Board::cells)),
            [1, 4],
            "{text:?}"
        );
    }
}

#[test]
fn the_classic_board_is_not_taken_for_baekjoon() {
    let classic = Board::classic();
    let mut lines =
        Vec::from_iter(classic.jumps().iter().map(|jump| format!("{} {}", jump.from, jump.to)));
    lines.swap(0, 1);
    assert_eq!(lines[0], "4 14");
    assert_eq!(plain(&lines.join("\n")).unwrap().boards[0].clone().named("classic"), classic);
    assert_eq!(
        plain(include_str!("../../examples/boards/classic.toml")).unwrap().boards,
        [classic]
    );
}

#[test]
fn where_two_readings_stand_the_option_settles_it() {
    let cases = [
        ("[[2,4],[1,3]]", Format::Leetcode, 4),
        ("[1, 2, 2]", Format::Array, 3),
        ("1,1\n2,7\n8,3", Format::Baekjoon, 100),
        ("2 3\n4 30\n5 40\n90 9", Format::Pairs, 100),
    ];
    for (text, format, cells) in cases {
        assert_refused(plain(text), &["line 1", "--input-format"]);
        assert_eq!(read_as(format, text).unwrap().boards[0].cells(), cells);
    }
    assert_refused(
        read_as(Format::Baekjoon, "2 3\n4 30\n5 40\n90 9"),
        &["promises 5 jumps", "are 3"],
    );
    assert_refused(read_as(Format::Gfg, "{4: 34}"), &["not gfg", "dictionary"]);
}

#[test]
fn a_fault_names_its_line_and_culprit() {
    let cases: &[(&str, &[&str])] = &[
        ("", &["no board"]),
        ("[[-1,-1],\n[-1]]", &["line 2", "row 2 has 1"]),
        ("[[-1,-1],\n[-1,9]]", &["line 2", "2 to 9"]),
        ("n = 6,\nlad = [5, 8, 11], sn = []", &["line 2", "odd", "11"]),
        ("N = 3\narr = {2, 7}", &["line 1", "promises 3 jumps"]),
        ("1\n2\n4 34\n0", &["line 2", "promises 2 ladders", "are 1"]),
        ("2\n0\n0", &["line 1", "promises 2 boards"]),
        ("4 34\n\n50 101", &["line 3", "101"]),
        ("4 34\n4 95", &["line 2", "cell 4", "34", "95"]),
        ("4 34\n5 3S", &["line 2", "3S"]),
        ("４,３４,ladder\n62,19,snake", &["line 1", "４"]),
        ("Ladders\tSnakes\n4\t16", &["line 1", "side by side"]),
        ("Ladders: 4 to 94, 9 to 31\nSnakes:\n16 6", &["line 1", "4, 94, 9, 31"]),
        ("A ladder goes from 4 up to 94\n16 6", &["line 1"]),
        ("l,38\n4,34", &["line 1"]),
        ("4 34\n5 35 6", &["line 2", "5, 35, 6"]),
        ("4 34\n5.5 35", &["line 2", "5.5"]),
        ("4 34\nladder 5", &["line 2"]),
        ("cells,30\n4,24", &["line 1", "cells"]),
        ("cells,30\nfrom,to\n4,24", &["line 1", "cells"]),
        ("type,top,bottom\nladder,34,4", &["line 1", "from and to"]),
        ("{4: 34}\n{62: 19}", &["line 1", "part of one"]),
        ("cells = 30\nladers = []", &["line 2", "`laders`"]),
        ("wormholes = []\nversion = 2", &["line 2", "version 2"]),
        ("cells = 30\ncells = 40", &["line 2", "twice"]),
        ("cells = 30\nfinish = \"soon\"", &["line 2", "soon"]),
        ("chain = true\nladders = [[4, 9]]\nsnakes = [[9, 4]]", &["line 2", "4 > 9 > 4"]),
        ("ladders = [[4, 34],\n[5, 35]", &["line 1", "closes this one"]),
    ];
    assert_all_refused(cases, plain);
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_refused(plain("n = 2000000000, lad = [], sn = []"), &["100000000 cells"]);
    assert_refused(plain("1\n1000000000000000000\n4 34"), &["promises 1000000000000000000"]);
    assert_refused(plain("m = [-1] * 2000000000\nm[2] = 5"), &["line 1", "limit"]);
    assert_refused(plain(&"[".repeat(100_000)), &["inside each other"]);
    assert_refused(plain(&"{\"cells\": 100000000}\n".repeat(11)), &["line 11", "in all"]);
}

#[test]
fn what_was_assumed_is_said_and_options_override() {
    let notes = plain("Jungle\nfrom,to,kind\n4,94,ladder").unwrap().notes;
    assert!(
        ["--input-format", "100 cells (--cells)", "0 (--start)"]
            .iter()
            .all(|part| notes[0].contains(part))
    );
    assert_eq!(notes[1], "skipping words on line 1");
    let notes = plain("ladders = [[34, 4]]").unwrap().notes;
    assert!(notes[1].contains("a ladder goes down"), "{notes:?}");

    let mut options = ReadOptions::default();
    (options.cells, options.start, options.chain) = (Some(50), Some(2), Some(false));
    let reading = read("cells = 30\nstart = 1\nchain = true\nfaces = 4", &options).unwrap();
    assert_eq!(reading.boards, [Board::new(50, [], Rules::new().start(2).faces(4)).unwrap()]);
    assert_eq!(reading.notes, [""; 0]);
}

#[test]
fn a_board_with_no_size_has_100_cells_only_if_a_jump_needs_them() {
    assert_refused(plain("3 81"), &["line 1", "--cells"]);
    assert_refused(plain("{3: 29}"), &["line 1", "--cells"]);
    for text in ["3 82", "ladders = [[3, 29]]", "A = [[3, 29]]\nB = []"] {
        assert_eq!(plain(text).unwrap().boards[0].cells(), 100, "{text:?}");
    }
}

#[test]
fn a_board_file_is_read_strictly() {
    let cases: &[(&str, &[&str])] = &[
        ("version = 1\nladders_removed = [[2, 99]]", &["line 2", "ladders_removed"]),
        ("{\"cells\": 9, \"start\": null}", &["line 1", "null"]),
        ("version = 1\nchain true", &["line 2", "TOML"]),
        ("cells = 30\nladders = [[2, 20, 25]]", &["line 2", "a pair"]),
        ("cells = 30\n[[snakes]]\nfrom = 9\nto = 2\nodds = 3", &["line 5", "odds"]),
        ("{\"version\": 1,\n\"ladders\": [[2 20]]}", &["line 2", "JSON"]),
        ("{\"cells\": 9}\n{\"cells\": 9, \"snakes\": [[10, 2]]}", &["line 2", "10 to 2"]),
        ("[{\"cells\": 9},\n{\"cells\": 9,\n\"size\": 3}]", &["line 3", "size"]),
    ];
    assert_all_refused(cases, plain);
    assert_refused(read_as(Format::Native, "snakes = {96: 2}"), &["line 1", "TOML"]);
}

#[test]
fn all_of_toml_is_read() {
    let text = "name = '''a\\b'''\n\"cells\" = 1_000\nstart = 0x1\nladders = [[+2, 0o11]]";
    let expected = Board::new(1000, [(2, 9)], Rules::new()).unwrap().named("a\\b");
    assert_eq!(plain(text).unwrap().boards, [expected]);
}

#[test]
fn a_version_1_file_opens_whole() {
    let rules = Rules::new()
        .start(0)
        .finish(Finish::Bounce)
        .faces(4)
        .dice(2)
        .chain(true)
        .cost(Scoring::Pips);
    let full = Board::new(40, [(3, 17), (17, 25), (38, 9)], rules).unwrap().named("Écluse \"1\"");
    let bare = Board::new(100, [], Rules::new().start(0)).unwrap().named("defaults");
    assert_eq!(
        plain(include_str!("../fixtures/version-1.jsonl")).unwrap().boards,
        [full.clone(), bare]
    );
    assert_eq!(plain(include_str!("../fixtures/version-1.toml")).unwrap().boards, [full]);
}

#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    let board = RandomBoards::new(30, 2, 2, Rules::new(), 7).unwrap().nth(1).unwrap();
    assert_eq!(
        Vec::from_iter(board.jumps().iter().map(|jump| (jump.from, jump.to))),
        [(7, 13), (9, 4), (12, 2), (24, 30)]
    );
    let full = RandomBoards::new(12, 5, 5, Rules::new(), 7).unwrap().next().unwrap();
    assert_eq!(full.jumps().iter().filter(|jump| jump.is_ladder()).count(), 5);
    assert_refused(RandomBoards::new(12, 5, 6, Rules::new(), 7), &["room for 10"]);
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn writing_then_reading_gives_the_same_board(board in any_board(), name in "(?s).{0,12}|[\"'\\\\\n\r#=\\[{]{1,6}") {
        let board = board.named(name);
        prop_assert_eq!(&plain(&board.to_json()).unwrap().boards[0], &board);
        prop_assert_eq!(&plain(&board.to_toml()).unwrap().boards[0], &board);
        // Other programs must be able to read the files too.
        let toml: serde_json::Value = toml::from_str(&board.to_toml()).unwrap();
        prop_assert_eq!(toml, serde_json::from_str::<serde_json::Value>(&board.to_json()).unwrap());
    }
}

#[test]
fn a_size_in_a_comment_is_not_passed_over() {
    let read = |comment| {
        fewest::puzzles::snakes::read(&format!("{comment}\n4 14\n98 7"), &Default::default())
    };
    for comment in ["# 144 cells", "// 12x12", "# size: 120"] {
        assert!(read(comment).unwrap_err().to_string().contains("--cells"), "{comment}");
    }
    for comment in ["# 100 cells", "# 10 x 10", "# from 1943", "# 2 cells have jumps"] {
        assert_eq!(read(comment).unwrap().boards[0].cells(), 100, "{comment}");
    }
}
