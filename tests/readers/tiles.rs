use crate::assert_refused;
use fewest::puzzles::tiles::{self, Blank, Tiles};

#[test]
fn tiles_on_a_line_or_in_a_grid() {
    let expected = Tiles::new(3, 3, &[1, 2, 3, 4, 0, 6, 7, 5, 8], Blank::Last).unwrap();
    let texts = [
        "1 2 3 4 0 6 7 5 8",
        "1234_6758",
        "Puzzle 1\r\n\r\n1;2;3\r\n4;x;6\r\n;;\r\n7;5;8\r\n",
        "123\n4.6\n758",
        "board = [[1,2,3],[4,0,6],[7,5,8]]",
        "123/406/758",
        "ID,Tiles,Length\n9,\"1 2 3 4 0 6 7 5 8\",2",
        "name,tiles\n\"Korf, 1\",1 2 3 4 0 6 7 5 8",
        "note;tiles\n\"two\n1230\";123406758",
        "id\ttiles\n#1\t1 2 3 4 0 6 7 5 8",
        "# solvable\n3\n1 2 3 # top row\n4 0 6 // blank\n7 5 8",
        "3 3\n1 2 3\n4 0 6\n7 5 8",
        "312  1 2 3 4 0 6 7 5 8",
        "+---+---+---+\n| 1 | 2 | 3 |\n+---+---+---+\n| 4 | _ | 6 |\n+---+---+---+\n| 7 | 5 | 8 |",
        " 1  2  3\n 4     6\n 7  5  8",
        "1.0,2.0,3.0\n4.0,,6.0\n7.0,5.0,8.0",
        "1,2,3\n4,,6\n7,5,8",
        "│1│2│3│\n├─┼─┼─┤\n│4│ │6│\n├─┼─┼─┤\n│7│5│8│",
        "3x3\n123\n406\n758",
        "8\n1 2 3 4 0 6 7 5 8",
        "Start:\n1 2 3\n4 0 6\n7 5 8",
        "{\n\"tiles\": [\n1,\n2,\n3,\n4,\nnull,\n6,\n7,\n5,\n8\n],\n\"moves\": [\"D\", \"R\"]}",
        "array([[1, 2, 3],\n[4, 0, 6],\n[7, 5, 8]], dtype=int8)",
        "[[1, 2, 3], [4, ' ', 6], [7, 5, 8]]",
        "rows = ['123', '4_6', '758']",
        "board = np.array([[1, 2, 3],\n[4, 0, 6],\n[7, 5, 8]])",
        "int start[3][3] = {{1, 2, 3}, {4, 0, 6}, {7, 5, 8}};",
    ];
    for text in texts {
        assert_eq!(
            tiles::read(text, None, Blank::Last).map(|reading| reading.boards),
            Ok(vec![expected.clone()]),
            "{text:?}"
        );
    }
}

#[test]
fn a_row_that_could_be_a_small_board_goes_by_the_rows_after_it() {
    let count = |text| tiles::read(text, None, Blank::First).unwrap().boards.len();
    assert_eq!(count("0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15"), 1);
    assert_eq!(count("0 1 2 3\n1 0 2 3\n2 1 0 3\n0 1 2 3"), 4);
    assert_eq!(count("1 2\n3 0\n1 2\n0 3\n\n1 2 3\n4 5 0"), 3);
}

#[test]
fn a_fault_in_tiles_names_its_line() {
    let read = |text| tiles::read(text, None, Blank::Last);
    assert_refused(read("1230\n1 2 3 4 5 0"), &["line 2", "--size"]);
    assert_refused(read("1 2 3\n4 5\n7 8 0"), &["line 2", "2 tiles"]);
    assert_refused(read("1 2 3\n4  6\n7 5 8"), &["line 2", "2 tiles"]);
    assert_refused(read("Start: 1 2 3 0 Goal: 1 2 0 3"), &["line 1", "one board"]);
    assert_refused(read(r#"{"tiles": [1, 0, 2, 3], "blank": "first"}"#), &["line 1", "--blank"]);
    for text in ["1\n1 2 3\n4 0 5\n6 7 8", "2\n123405678\n123450678", "4\n123\n406\n758"] {
        assert_refused(read(text), &["line 1", "counts the boards"]);
    }
    assert_refused(read("def start():\n  return [1, 2, 3, 0]"), &["line 1", "a whole program"]);
    assert_refused(read("tiles,goal\n1230,1203\n1203,"), &["line 3", "a goal"]);
    assert_refused(read("tiles,goal\n413726058,spiral"), &["line 2", "a tile"]);
    assert_refused(read("123456789ABC0DEF"), &["line 1", "no board"]);
    assert_refused(read("1 2 3 4 4 6 7 8 0"), &["line 1", "4 is there twice"]);
    assert_refused(read("1 2 3 4 5 6 7 8 9"), &["tile 9"]);
    assert_refused(read("1 2 3 4 five 6 7 8 0"), &["line 1", "five"]);
    assert_refused(read("0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 14"), &["14 is there twice"]);
    assert_refused(tiles::read("1 2 3 0", Some((5, 5)), Blank::Last), &["at most 16"]);
}

#[test]
fn two_numbers_are_a_size_only_above_a_whole_board() {
    let board =
        |rows, columns, tiles: &[u8]| Tiles::new(rows, columns, tiles, Blank::Last).unwrap();
    let read = |text| tiles::read(text, None, Blank::Last).unwrap().boards;
    assert_eq!(read("3 2\n1 0"), [board(2, 2, &[3, 2, 1, 0])]);
    assert_eq!(read("3 2\n1 0\n4 5"), [board(3, 2, &[3, 2, 1, 0, 4, 5])]);
    assert_eq!(read("3 2\n1 2\n3 4\n5 0"), [board(3, 2, &[1, 2, 3, 4, 5, 0])]);
    assert_eq!(read("board = [1, 2, 3,\n4, 5, 0]"), [board(2, 3, &[1, 2, 3, 4, 5, 0])]);
    assert_eq!(read("2 3\n1 2 3 4 5 0"), [board(2, 3, &[1, 2, 3, 4, 5, 0])]);
    assert_refused(tiles::read("id,tiles\n1,#REF!", None, Blank::Last), &["line 2", "a tile"]);
}

#[test]
fn thousands_of_grids_are_read_and_a_board_is_small() {
    let text = "3\n1 2 3\n4 0 6\n7 5 8\n\n1 2\n3 0\n\n".repeat(2000);
    let boards = tiles::read(&text, None, Blank::Last).unwrap().boards;
    assert!(boards.len() == 4000 && boards.chunks(2).all(|pair| pair == &boards[..2]));
    assert!(size_of::<Tiles>() <= 64);
}

#[test]
fn a_goal_that_the_file_names_is_the_goal() {
    let board = Tiles::new(3, 3, &[2, 8, 3, 1, 6, 4, 7, 0, 5], Blank::Last).unwrap();
    let expected = board.with_goal(&[1, 2, 3, 8, 0, 4, 7, 6, 5]).unwrap();
    let texts = [
        r#"{"id": 1042, "start": [2,8,3,1,6,4,7,0,5], "goal": [1,2,3,8,0,4,7,6,5], "moves": 5}"#,
        r#"{"name": "one", "goal_state": [[1,2,3],[8,0,4],[7,6,5]], "rows": 3, "cols": 3, "tiles": "283164705"}"#,
        "Start: 2 8 3 1 6 4 7 x 5\nGoal: 1 2 3 8 x 4 7 6 5",
        "start: list = [2,8,3,1,6,4,7,0,5]\ngoal: list = [[1,2,3],\n[8,0,4],\n[7,6,5]]",
        "Start:\n2 8 3\n1 6 4\n7 0 5\nGoal state:\n1 2 3\n8 0 4\n7 6 5",
        "final = [1,2,3,8,0,4,7,6,5]\ninitial = [2,8,3,1,6,4,7,0,5]",
        "tiles,goal\n283164705,123804765",
        "start = [2,8,3,1,6,4,7,0,5]\ndestination_state = [1,2,3,8,0,4,7,6,5]",
        "tiles,expected_moves,Goal State\n283164705,5,123804765",
        "# goal\n1 2 3\n8 0 4\n7 6 5\n# start\n2 8 3\n1 6 4\n7 0 5",
        "# goal: 1 2 3 8 0 4 7 6 5\n283164705",
        "From:\n283164705\nTo:\n# the spiral\n123804765",
    ];
    for text in texts {
        let boards = tiles::read(text, None, Blank::Last).map(|reading| reading.boards);
        assert_eq!(boards, Ok(vec![expected.clone()]), "{text:?}");
    }
}

#[test]
fn a_shape_that_the_file_gives_is_not_passed_over() {
    let tiles = "1 2 3 4 5 6 7 0 9 10 11 12 13 14 15 8";
    for text in
        [format!("rows = 2, cols = 8, tiles = '{tiles}'"), format!("tiles,rows,cols\n{tiles},2,8")]
    {
        assert_refused(tiles::read(&text, None, Blank::Last), &["--size"]);
        assert_eq!(tiles::read(&text, Some((2, 8)), Blank::Last).unwrap().boards[0].size(), (2, 8));
    }
}

#[test]
fn an_empty_cell_is_the_blank_wherever_it_is() {
    for (blank, delimiter) in (0..9).flat_map(|blank| ["\t", ",", ";"].map(|it| (blank, it))) {
        let mut tiles = Vec::from_iter(1..9);
        tiles.insert(blank, 0);
        let cells = Vec::from_iter(tiles.iter().map(|tile: &u8| tile.to_string().replace('0', "")));
        let text = String::from_iter(cells.chunks(3).map(|row| row.join(delimiter) + "\n"));
        let expected = Tiles::new(3, 3, &tiles, Blank::Last).unwrap();
        assert_eq!(tiles::read(&text, None, Blank::Last).unwrap().boards, [expected], "{text:?}");
    }
}
