use crate::assert_refused;
use fewest::puzzles::grid::{self, Map, Square};
use fewest::puzzles::network::{self, Journey, Network};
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
    ];
    for text in texts {
        assert_eq!(tiles::read(text, None, Blank::Last), Ok(vec![expected.clone()]), "{text:?}");
    }
}

#[test]
fn a_row_that_could_be_a_small_board_goes_by_the_rows_after_it() {
    let count = |text| tiles::read(text, None, Blank::First).unwrap().len();
    assert_eq!(count("0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 15"), 1);
    assert_eq!(count("0 1 2 3\n1 0 2 3\n2 1 0 3\n0 1 2 3"), 4);
    assert_eq!(count("1 2\n3 0\n1 2\n0 3\n\n1 2 3\n4 5 0"), 3);
}

#[test]
fn a_fault_in_tiles_names_its_line() {
    let read = |text| tiles::read(text, None, Blank::Last);
    assert_refused(read("1230\n1 2 3 4 5 0"), &["line 2", "--size"]);
    assert_refused(read("1 2 3\n4 5\n7 8 0"), &["line 2", "2 tiles"]);
    assert_refused(read("1 2 3 4 4 6 7 8 0"), &["line 1", "4 is there twice"]);
    assert_refused(read("1 2 3 4 5 6 7 8 9"), &["tile 9"]);
    assert_refused(read("1 2 3 4 five 6 7 8 0"), &["line 1", "five"]);
    assert_refused(read("0 1 2 3\n4 5 6 7\n8 9 10 11\n12 13 14 14"), &["14 is there twice"]);
    assert_refused(tiles::read("1 2 3 0", Some((5, 5)), Blank::Last), &["at most 16"]);
}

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
    assert_refused(grid::read_map("height 3\nmap\n..\n.."), &["line 1", "height of 3"]);
    assert_refused(grid::read_map("width 99999999999\nmap\n.."), &["line 1", "width"]);
    assert_refused(grid::read_map("map\n..\n."), &["line 3", "1 squares"]);
    assert_refused(grid::read_map("map\n..\n.?"), &["line 3", "'?'"]);
    assert_refused(grid::read_map("...\n#.#\n..."), &["line 2", "@ for a wall"]);
    assert_refused(grid::read_map("type hex\nmap\n.."), &["line 1", "hex"]);
    assert_refused(grid::read_map(&".".repeat(8193)), &["8192"]);
}

#[test]
fn scenarios_must_fit_their_map() {
    let map = Map::new(&["...", "..."]).unwrap();
    let problems =
        grid::read_scenario("version 1.0\n\n0 maps/my cave.map 3 2 0 1 -1 0 2.4", &map).unwrap();
    let problem = problems[0];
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
fn tables_as_spreadsheets_save_them() {
    let mut expected = Network::new();
    expected.add_arc("St Ives", "東京", 2.5).unwrap();
    expected.add_arc("東京", "#9", 10.0).unwrap();
    let texts = [
        "St Ives,東京,2.5\n東京,#9,10",
        "\u{feff}From\tTo\tWeight\r\nSt Ives\t東京\t2.5\r\n\t\t\r\n東京\t#9\t1e1\r\n",
        "Roads of 2026;;\nvon;nach;km\nSt Ives;東京;2,5\n東京;#9;10",
        "Roads, draft 2\nfrom,to,cost\nSt Ives, 東京, 2.5\n東京, #9, 10",
        "# roads\nid,Distance (km),target,source\n1,2.5,東京,St Ives\n2,10,#9,東京",
        "\"St Ives\"  東京  2.5\n東京 #9 10",
    ];
    for text in texts {
        assert_eq!(
            network::read(text).map(|reading| reading.network),
            Ok(expected.clone()),
            "{text:?}"
        );
    }
}

#[test]
fn dimacs_keeps_parallel_arcs_and_lone_nodes() {
    let network = network::read("c two ways\np sp 3 2\n\na 1 2 9\r\nA\t1 2 4").unwrap().network;
    let cost =
        |to| fewest::dijkstra(&Journey::new(network.clone(), "1", to).unwrap()).unwrap().cost();
    assert_eq!((cost("2"), cost("3")), (Some(4.0), None));
}

#[test]
fn a_fault_in_a_network_names_its_line() {
    let cases: [(&str, &[&str]); 17] = [
        ("a,b,1\n\nb,c,-2", &["line 3", "-2"]),
        ("a,b,1\r\n\r\nb,c,NaN", &["line 3", "NaN"]),
        ("a,b,1\rb,c", &["line 2", "three fields"]),
        ("a,b\nb,c,1", &["line 1", "three fields"]),
        ("a,b,1O\nb,c,1", &["line 1", "1O"]),
        ("from,to,weight\na,b,2 km\nb,c,3", &["line 2", "2 km"]),
        ("a,b,1:30", &["line 1", "1:30"]),
        ("a,b,n/a\nb,c,1", &["line 1", "n/a"]),
        ("a,b,2,5\nb,c,1", &["line 1", "three fields"]),
        ("New York Boston 3\nBoston Albany 2", &["line 1", "three fields"]),
        ("a;b;1,200", &["line 1", "thousands"]),
        ("from,to,km,time\na,b,1,2", &["line 1", "one column of weights"]),
        ("Z\u{fffd}rich,b,1", &["line 1", "UTF-8"]),
        ("p sp 2 2\na 1 2 1", &["line 1", "promises 2 arcs"]),
        ("p sp 2 1\na 1 3 1", &["line 2", "no node 3"]),
        ("p sp 1000000000000000000 0", &["line 1", "limit"]),
        ("from,to,weight", &["no arcs"]),
    ];
    for (text, parts) in cases {
        assert_refused(network::read(text), parts);
    }
    assert_refused(network::read("Ely,York,1").unwrap().network.node("ely"), &["is it \"Ely\""]);
}

#[test]
fn names_that_look_alike_are_one_node_or_get_a_warning() {
    let same = network::read("a,Le Caf\u{e9},1\nLe\u{a0}Cafe\u{301},b,1").unwrap();
    assert_eq!(same, network::read("a,Le Café,1\nLe Café,b,1").unwrap());
    for twin in ["ELY", "Ely.", "Ｅｌｙ"] {
        let notes = network::read(&format!("a,Ely,1\n{twin},b,1")).unwrap().notes;
        assert!(notes[0].contains("\"Ely\"") && notes[0].contains(twin), "{notes:?}");
    }
}

#[test]
fn a_guessed_weight_and_an_ignored_direction_are_said() {
    let notes = |text| network::read(text).unwrap().notes.concat();
    assert!(notes("id,from,to\n7,a,b").contains("\"id\" is the weight"));
    assert!(notes("Source,Target,Type,Weight\na,b,Undirected,2").contains("--undirected"));
    assert_eq!(notes("from,to,km\na,b,2"), "");
}
