use crate::assert_refused;
use fewest::puzzles::grid::{self, Map, ReadOptions, Reading, Square};
use fewest::read::ReadError;

#[test]
fn maps_with_or_without_their_header() {
    let expected = Map::new(&["..T", "W.@"]).unwrap();
    let texts = [
        "type octile\nheight 2\nwidth 3\nmap\n..T\nW.@\n",
        "Cave\r\nWIDTH  3\r\nHeight\t2\r\nMap\r\n..t\r\n\r\nW.@",
        "..T\nW.@",
    ];
    for text in texts {
        assert_eq!(grid::read_map(text), Ok(expected.clone()), "{text:?}");
    }
    assert_refused(grid::read_map("height 3\nmap\n..\n.."), &["line 1", "3 rows"]);
    assert_refused(grid::read_map("width 99999999999\nmap\n.."), &["line 1", "columns"]);
    assert_refused(grid::read_map("map\n..\n."), &["line 3", "1 squares"]);
    assert_refused(grid::read_map("map\n..\n.?"), &["line 3", "'?'"]);
    assert_refused(grid::read_map("map\n...\n#.#\n..."), &["line 3", "'#'"]);
    assert_refused(grid::read_map("type hex\nmap\n.."), &["line 1", "hex"]);
    assert_refused(grid::read_map(&".".repeat(8193)), &["8192"]);
}

#[test]
fn scenarios_must_fit_their_map() {
    let map = Map::new(&["...", "..."]).unwrap();
    let problems =
        grid::read_scenario("version 1.0\n\n0 maps/my cave.map 3 2 0 1 -1 0 2.4", &map).unwrap();
    let problem = &problems[0];
    assert_eq!((problem.line, problem.from, problem.length), (3, Square { x: 0, y: 1 }, 2.4));
    assert!(!map.is_open(problem.to));
    assert_refused(grid::read_scenario("version 2", &map), &["line 1", "version 1"]);
    assert_refused(grid::read_scenario("0 a.map 6 4 0 0 1 1 1", &map), &["6 by 4"]);
    assert_refused(grid::read_scenario("0 a.map 3 2 0 0 1 1", &map), &["nine fields"]);
    assert_refused(
        grid::read_scenario("0 a 3 2 0 0 1 1 1\n0 b 3 2 0 0 1 1 1", &map),
        &["line 2", "\"b\""],
    );
}

#[test]
fn the_older_scenario_has_no_size() {
    let map = Map::new(&["...", "..."]).unwrap();
    let nine = grid::read_scenario("version 1\n0 a.map 3 2 0 1 2 0 2.4", &map);
    assert_eq!(grid::read_scenario("version 0\n0\ta.map\t0\t1\t2\t0\t2.4", &map), nine);
    assert_refused(grid::read_scenario("0 a 3 2 0 0 1 1 1\n0 a 3 2 0 0 1", &map), &["line 2"]);
}

fn maze(text: &str) -> Result<Reading, ReadError> {
    grid::read(text, &ReadOptions::default())
}

#[test]
fn mazes_as_people_type_them() {
    let expected = Map::new(&["@..@@", "@.@..", "@...@"]).unwrap().four_way();
    let texts = [
        "#S.##\n#.#.E\n#...#",
        "#A ##\r\n# # B\r\n#   #\r\n",
        "%s.%%\n%.%.g\n\n%...%",
        "%P %%\n% % .\n%   %",
        "█S ██\n█ █ E\n█   █",
        "3 5\n#S.##\n#.#.E\n#...#",
        "5,3\n#S.##\n#.#.E\n#...#",
        "3\n5\n#S.##\n#.#.E\n#...#",
        "Small maze\n# made by me\n#S.##\n#.#.E\n#...#",
        "    #S ##\n    # # E\n    #   #",
        "# S . # #\n# . # . E\n# . . . #",
        "#,S,,#,#\n#,,#,,E\n#,,,,#",
        "maze = [\n  \"#S ##\",\n  \"# # E\",\n  \"#   #\",\n]",
        "[['#','S',' ','#','#'], ['#',' ','#',' ','E'], ['#',' ',' ',' ','#']]",
        "1S011\n1010E\n10001",
        "3 5\n1 S 0 1 1\n1 0 1 0 E\n1 0 0 0 1",
    ];
    for text in texts {
        let reading = maze(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let ends = (Some(Square { x: 1, y: 0 }), Some(Square { x: 4, y: 1 }));
        assert_eq!((&reading.map, (reading.start, reading.goal)), (&expected, ends), "{text:?}");
    }
}

#[test]
fn the_start_says_whether_0_or_1_is_floor() {
    let texts =
        ["011\n010", "0 1 1\n0 1 0", "0;1;1\n0;1;0", "2 3\n011\n010", "[[0, 1, 1], [0, 1, 0]]"];
    for (x, rows) in [(0, [".@@", ".@."]), (1, ["@..", "@.@"])] {
        let mut options = ReadOptions::default();
        options.start = Some(Square { x, y: 0 });
        for text in texts {
            let map = grid::read(text, &options).map(|reading| reading.map);
            assert_eq!(map, Ok(Map::new(&rows).unwrap().four_way()), "{text:?}");
        }
    }
    assert_eq!(maze("11\n10\n01").unwrap().map.height(), 3);
}

#[test]
fn what_was_taken_for_walls_is_said_and_can_be_chosen() {
    assert!(maze("GO\nW.").unwrap().notes[0].contains("O and T are walls"));
    assert_eq!(maze("map\nGO\nW.").unwrap().notes, [""; 0]);
    let mut options = ReadOptions::default();
    (options.walls, options.diagonals) = (Some("WX".into()), Some(true));
    assert_eq!(grid::read("GOX\nW.?", &options).unwrap().map, Map::new(&["..@", "@.."]).unwrap());
}

#[test]
fn a_fault_in_a_maze_names_its_line() {
    assert_refused(maze("#S#\n#X#"), &["line 2", "'X'", "--walls"]);
    assert_refused(maze("#S.#\n#.#\n#.E#"), &["line 2", "3 squares"]);
    assert_refused(maze("3 4\n#S.#\n#.E#"), &["line 1", "3 rows"]);
    assert_refused(maze("0 1\n2 0"), &["line 2", "'2'"]);
    assert_eq!(maze("#SS#\n#.E#").unwrap().start, None);
}

#[test]
fn naming_the_walls_makes_no_floor_of_a_line_that_is_no_row() {
    let cases = [
        ("1\n3 4\nS.#E\n..#.\n..#.", "#", "line 1"),
        ("S.#E\n..#.\n0 0", "#", "line 3"),
        ("A,B,C\n0,1,0\n0,1,0", "1", "line 1"),
        ("0 0 0\n0 -1 0", "-1", "line 2"),
    ];
    for (text, walls, line) in cases {
        let mut options = ReadOptions::default();
        options.walls = Some(walls.into());
        assert_refused(grid::read(text, &options), &[line]);
    }
}

#[test]
fn where_spaces_are_floor_none_is_lost() {
    let map = |text| maze(text).unwrap().map;
    assert_eq!(map("S  \n   \n #F"), Map::new(&["...", "...", ".@."]).unwrap().four_way());
    assert_eq!(map("S   E"), Map::new(&["....."]).unwrap().four_way());
    assert_eq!(map("###\nS E\n#"), Map::new(&["@@@", "...", "@.."]).unwrap().four_way());
    assert_eq!(maze("S.\n.F").unwrap().goal, Some(Square { x: 1, y: 1 }));
    assert_refused(maze("S.#E\n..#.\n    "), &["line 3", "row of floor"]);
    assert_refused(maze("S\n\n #E"), &["line 2", "row of floor"]);
}

#[test]
fn an_empty_column_at_the_side_is_refused_unless_walls_shut_it_out() {
    let read = |text: &str| grid::read(text, &ReadOptions::default()).map(drop);
    for maze in ["S,,\n#,#,\nE,,", "S,#,E,\n,#,#,\n,,,", ",S,,,\n,#,#,,#\n,E,,,"] {
        for delimiter in [",", ";", "\t"] {
            assert_refused(read(&maze.replace(',', delimiter)), &["floor as dots"]);
        }
    }
    assert_eq!(read("#,#,#,#,#,\n#,S,,E,#,\n#,#,#,#,#,"), Ok(()));
    assert_eq!(read("S,.,.,\n#,#,.,\nE,.,.,"), Ok(()));
}

#[test]
fn a_paste_has_one_maze() {
    let read = |text| grid::read(text, &Default::default()).map(|reading| reading.map);
    assert_eq!(read(r#"{"name": "yard", "maze": ["S#E", "..."]}"#), read("S#E\n..."));
    assert_eq!(read(r#"{"maze": "S#E\n..."}"#), read("S#E\n..."));
    assert_eq!(read("[[0 1 0]\n [0 0 0]]"), read("S#E\n..."));
    assert_refused(read("0,1,2\n0,1,0\n0,0,0"), &["line 1", "no header"]);
    assert_refused(read("easy = ['S.E']\nhard = ['.#.']"), &["line 2", "\"hard\"", "one maze"]);
    assert_refused(read("maze = [[0, 1], [0, 0]]\nstart = (0, 0)"), &["line 2", "--from"]);
}
