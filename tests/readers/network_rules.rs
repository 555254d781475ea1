//! Where a network has two readings, and where a format's own specification decides.

use crate::network::{assert_all_read, doubtful, one_way};
use crate::{assert_all_refused, assert_refused};
use fewest::puzzles::network::{self, Journey, ReadOptions};

/// The cost from 1 to 3, or the refusal.
pub fn answer(text: &str, options: &ReadOptions) -> Result<String, String> {
    let reading = network::read_with(text, options).map_err(|error| error.to_string())?;
    let journey = Journey::new(reading.network, "1", "3").unwrap();
    for doubt in reading.doubts {
        doubt.check([&journey]).map_err(|error| error.to_string())?;
    }
    Ok(fewest::dijkstra(&journey).unwrap().cost().map_or("none".into(), fewest::text::cost))
}

#[test]
fn two_readings_are_refused_with_the_way_out() {
    let cases: &[(&str, &[&str])] = &[
        ("from,to,fare,arrival time\na,b,3,900", &["line 2", "fare, arrival time", "--columns"]),
        ("from,to,distance_km,time\na,b,3,9", &["line 2", "distance_km, time"]),
        ("from,to,km\na,b,3\nb,c,", &["line 3", "a weight", "--no-arc"]),
        (
            "[{'from': 1, 'to': 2, 'km': 3},\n{'from': 2, 'to': 3, 'km': null}]",
            &["line 2", "a weight"],
        ),
        ("graph { edge [len=2] a -- b [label=4] b -- c [label=3] }", &["len, label"]),
        ("Destination Airport,Source Airport\nb,a", &["line 1", "--columns"]),
        ("u,v,length,name,highway\n1,2,4,x,y", &["line 1", "--columns"]),
        ("id,u,v,km\n7,1,2,5", &["line 1", "--columns"]),
        ("a -> b,d\nb -> c\nd -> c", &["\"b,d\"", "--input-format edges"]),
        ("from;to;km\na;b;1.200\nb;c;800", &["line 2", "thousands"]),
        ("from\tto\tkm\na\tb\t1,200\nb\tc\t4,5\nc\td\t1,250.5", &["line 2", "thousands"]),
        ("from,to,built\na,b,\nb,c,1987", &["line 3", "some arcs lack it"]),
        ("graph { a -- b [label=\"4 km\"] }", &["line 1", "no unit"]),
        ("from,to,fare\na,b,$4", &["line 2", "no unit"]),
        ("digraph { a -> b [dir=back] }", &["line 1", "dir=back"]),
        ("from;to;km\na;b;1.200\nb;c;4,5", &["line 2", "thousands"]),
        ("from,to\n1,2.0\n2,3", &["\"2.0\" and \"2\""]),
        ("[[0,1,5],\n[1,2 3]]", &["line 2", "between commas"]),
        ("edges = [(0, 1, 5), (1, 2+1, 3)]", &["line 1", "2+1"]),
        ("from,to,oneway\na,b,-1", &["line 2", "the way it goes"]),
        ("{\"a\": {\"b\": 1},\n\"a\": {}}", &["line 2", "twice"]),
        (
            "{'nodes': [{'id': 1}, {'id': 2}],\n'links': [[0, 1]]}",
            &["line 2", "not among the nodes"],
        ),
        ("graph = [[1, 2], [0, 2], [0, 1]]", &["line 1", "neighbours"]),
        ("1 1\n2 {}\n2 0", &["line 2", "other rows"]),
        ("{'a': ['b', 3]}", &["line 1", "neighbours, or weights"]),
        ("0: 1 4 2 12\n1: 2 7\n2:", &["line 1", "neighbours, or weights"]),
        ("{0: [1, 4, 2, 12], 1: [2, 7], 2: []}", &["line 1", "neighbours, or weights"]),
        ("destino,origen,km\nb,a,3", &["line 1", "--columns"]),
        ("  from to km\n0 a b 1\n1 b c 2", &["line 2", "no row numbers"]),
        ("from,to,km\na,b,1\nb c,2", &["line 3", "other rows"]),
        ("edges = [[0, 1]]\nweights = [5]", &["line 2", "\"weights\""]),
        (
            "%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n2 1 1\n1 2 1",
            &["line 4", "repeated"],
        ),
    ];
    assert_all_refused(cases, one_way);
}

#[test]
fn rows_and_names_that_only_look_special_are_data() {
    assert_all_read(
        &["from,to\n1,//hub\n//hub,# 2\n# 2,1\n# a remark"],
        "# 2>1:1 //hub># 2:1 1>//hub:1",
    );
    assert_all_read(
        &["{1: {'network': 1}, 'network': {'links': 2}, 'links': {1: 1}}"],
        "1>network:1 links>1:1 network>links:2",
    );
    assert_all_read(&["from to km\n1 #2 4\n#2 1 5\n# a remark"], "#2>1:5 1>#2:4");
    assert_all_read(&["1: 2 3\n2: 1 3"], "1>2:1 1>3:1 2>1:1 2>3:1");
    assert_all_read(&["  0 1\n0 0 3\n1 4 0"], "0>1:3 1>0:4");
    assert_all_read(&["a;b;1\ninf;1;7\n1;inf;3\n7;3;inf"], "1>a:7 1>b:3 a>1:7 a>b:1 b>1:3 b>a:1");
    assert_all_read(&["inf,9,inf\n9,inf,4\ninf,4,inf"], "0>1:9 1>0:9 1>2:4 2>1:4");
    assert_all_read(&["from,to\n1,{b}"], "1>{b}:1");
    assert_all_read(&["{1: {1_2: 1_000}}"], "1>1_2:1000");
    assert_all_read(&["{1: [9007199254740993], 9007199254740992: [1]}"], "1>9007199254740993:1");
    assert_all_read(&["from,to,km\n1,2,\"1,250.5\"", "from;to;km\n1;2;1.250,5"], "1>2:1250.5");
    assert_all_read(&["from,to,km\n1,2,\"1,001\"\n1,3,\"1,250.5\""], "1>2:1001 1>3:1250.5");
    assert_all_read(&["from;to;km\n1;2;1.250\n1;3;0.5"], "1>2:1.25 1>3:0.5");
}

#[test]
fn json_keeps_its_lines_its_escapes_and_its_repeated_keys() {
    let square = "[[0,1,0,0],\n[0,0,2.5,0],\n[0,0,0,3],\n[0,0,0,0]]";
    assert_all_read(&[square, &format!("{{\"matrix\": {square}}}")], "1>2:2.5 2>3:3");
    assert_all_read(&[r#"{"\u0031": {"\ud83d\ude00": 2, "\"": 3}}"#], "1>\":3 1>😀:2");
    let refusal = |text: &str| network::read(text).map(drop).map_err(|error| error.to_string());
    assert_refused(refusal(&square.replace('3', "\"far\"")), &["line 3", "a weight"]);
    assert_refused(refusal("{\"a\": {\"b\": 1,\r\n\"b\": 2}}"), &["line 2", "twice"]);
    assert_refused(refusal("{\"a\":\n[\"\\ud83d\"]}"), &["line 2", "not valid JSON"]);
    assert_refused(refusal(&("[".repeat(9999) + &"]".repeat(9999))), &["brackets inside"]);
}

#[test]
fn no_arc_or_weight_in_json_is_passed_over() {
    let texts = [
        "{\"from\": 1, \"to\": 2, \"km\": 1}\n{\"from\": 1, \"to\": 2, \"km\": 4}",
        r#"{"data": [["year", 2020]], "elements": {"edges": [[1, 2, 1], [1, 2, 4]]}}"#,
        r#"{"source": {"1": 1}, "1": [[2, 1], [2, 4]], "2": {}, "3": {"target": 1}, "target": {}}"#,
        r#"{"graph": {"crs": 4326}, "tags": ["a", "b"], "edges": [[1, 2, 1], [1, 2, 4]]}"#,
    ];
    assert_all_read(&texts, "1>2:1 1>2:4");
    let cases: &[(&str, &[&str])] = &[
        (r#"{"1": {"2": {"a": {"weight": 7}, "b": {"weight": 1}}}}"#, &["weight", "twice"]),
        (r#"{"1": {"2": {"0": {"weight": 1}, "1": {"weight": 4}}}}"#, &["weight", "twice"]),
        (r#"{"edges": [["a", "b"], ["b", "c"]], "tolls": [2, 9]}"#, &["tolls", "one table"]),
        (r#"{"0": {"source": 1, "target": 2}}"#, &["rows or columns of a table"]),
        (r#"{"source": {"0": 1}, "target": {"0": 2}}"#, &["columns of a table"]),
        (r#"{"from": ["a", "b"], "to": ["b", "c"]}"#, &["columns of a table"]),
        (r#"{"edges": [["a", "b"]], "weights": {"a-b": 2}}"#, &["weights"]),
        (r#"{"edges": [["a", "b", 2]], "extra": [["a", "c"]]}"#, &["extra", "one table"]),
        (r#"{"edges": [{"from": 0, "to": 1}], "links": [{"from": 0, "to": 2}]}"#, &["one table"]),
    ];
    assert_all_refused(cases, one_way);
}

#[test]
fn what_networkx_and_pandas_write_is_read_as_they_mean_it() {
    let texts = [
        ",1,3,2\n1,0.0,20.0,5.0\n3,0.0,0.0,0.0\n2,0.0,2.0,0.0",
        "a 1 {'weight': 1}\n1 2 {'weight': 5}\n1 3 {'weight': 20}\n2 3 {'weight': 2}",
        "adj = [[], [(2, 5), (3, 20)], [(3, 2)], []]",
    ];
    assert_all_read(&texts, "1>2:5 1>3:20 2>3:2");
    let mut options = ReadOptions::default();
    options.is_directed = Some(true);
    let symmetric = "%%MatrixMarket matrix coordinate real symmetric\n3 3 2\n2 1 1\n3 1 4";
    assert_eq!(answer(symmetric, &options).unwrap(), "4");
    assert_eq!(answer("from,to,km,dir\n2,1,5,both\n2,3,2,forward", &doubtful()).unwrap(), "7");
}

#[test]
fn what_may_change_the_arcs_is_not_skipped() {
    let cases: &[(&str, &[&str])] = &[
        ("road,city1,city2\n1,1,2\n2,2,4", &["line 1", "--columns"]),
        ("g = {'a': {'c': 20}}\ng['a']['c'] = 1", &["line 2", "changed after"]),
        ("g = {a: {c: 20}};\ng.a.c = 1;", &["line 2", "changed after"]),
        ("g = {0: [(7, 1), (9, 2)], 1: [(4, 2)], 2: []}", &["line 1", "a weight and a node"]),
        ("g = {1: [(5, 'a')], 'a': [(2, 'b')], 'b': []}", &["line 1", "write the node first"]),
        ("g = {1: [(2, 5), (3, 'far')], 2: []}", &["line 1", "far"]),
        ("[['to', 'from'], ['b', 'a']]", &["not a header"]),
        ("0 -> 1 2\n1 -> 2 3\n2 -> 3 0", &["a second neighbour"]),
        ("4 3\n1 2\n2 3\n3 4\n1 4", &["line 1", "a start and a goal"]),
        ("source,target,cost,reverse_cost\nb,a,5,5", &["line 2", "a way back"]),
        ("0 1 2\n1 3\n2 3\n3", &["--input-format adjacency"]),
    ];
    assert_all_refused(cases, one_way);
    assert_refused(answer(",1,2,3\n1,0,,\n2,5,0,\n3,20,2,0", &doubtful()), &["--undirected"]);
    let journey = Journey::new(one_way("1,2\n2,3").unwrap().network, "1", "3").unwrap();
    let queries = network::read_queries("1,1,3\n2,2,3", &journey, &mut Default::default());
    assert_refused(queries, &["line 1", "add a header"]);
    let queries = network::read_queries("von,nach\n1,3", &journey, &mut Default::default());
    assert_refused(queries, &["line 1", "from and to"]);
    for text in
        ["1 -> 3", "p aux sp p2p 1\nq 1 3", "from -> to\n1 -> 3", "way,from,to,via\n->,1,3,2"]
    {
        let queries = network::read_queries(text, &journey, &mut Default::default()).unwrap();
        assert_eq!(fewest::bfs(&queries[0].1).unwrap().cost(), Some(2.0.into()), "{text:?}");
    }
}

#[test]
fn a_trip_or_a_heuristic_beside_a_network_is_no_part_of_it() {
    let texts = [
        r#"{"graph": {"1": {"2": 5}, "2": {}}, "heuristic": {"1": 3, "2": 0}}"#,
        r#"{"start": "1", "goal": "9", "graph": {"1": {"2": 5}, "2": {}}}"#,
        r#"{"start": 1, "goal": 9, "edges": [{"from": 1, "to": 2, "km": 5}]}"#,
        "1 2 {'weight': 5, 'color': 'red'}",
        "Von,Nach,Type,km\n1,2,bus,5",
    ];
    assert_all_read(&texts, "1>2:5");
    let cases: &[(&str, &[&str])] = &[
        (r#"{"start": "a", "goal": "c", "roads": [["a", "b", 1]]}"#, &["line 1"]),
        (r#"[{"start": "a", "goal": "c", "edges": [["a", "b", 1]]}]"#, &["line 1", "an arc"]),
    ];
    assert_all_refused(cases, one_way);
}

#[test]
fn options_mean_the_same_in_every_format() {
    let mut options = ReadOptions::default();
    options.no_arc = Some("1000".into());
    assert_eq!(answer("from\tto\tkm\n1\t3\t1,000\n1\t3\t1,250.5", &options).unwrap(), "1250.5");
    options.ends = Some(["2".into(), "3".into()]);
    options.weight = Some("1".into());
    for text in ["7,1,3\n9,1,3", "edges = [(7, 1, 3), (9, 1, 3)]"] {
        assert_eq!(answer(text, &options).unwrap(), "7");
    }
    (options.ends, options.weight) = (Some(["u".into(), "v".into()]), None);
    assert_refused(answer(r#"{"u": [1, 2], "v": [2, 3]}"#, &options), &["columns of a table"]);
}
