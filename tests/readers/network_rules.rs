//! Where a network has two readings, and where a format's own specification decides.

use crate::network::{arcs, assert_all_read, doubtful, one_way};
use crate::{assert_all_refused, assert_refused};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use fewest::Search;
use fewest::puzzles::network::{self, Direction, Journey, ReadOptions};

/// The cost from 1 to 3, or the refusal.
fn answer(text: &str, options: &ReadOptions) -> Result<String, String> {
    let reading = network::read_with(text, options).map_err(|error| error.to_string())?;
    let journey = Journey::new(reading.network, "1", "3").unwrap();
    for doubt in reading.doubts {
        doubt.check([&journey]).map_err(|error| error.to_string())?;
    }
    Ok(fewest::dijkstra(&journey).unwrap().cost().map_or("none".into(), fewest::text::cost))
}

#[test]
fn an_unstated_direction_is_refused_only_where_it_changes_the_answer() {
    assert_refused(answer("1,2,4\n3,2,3\n1,3,12", &doubtful()), &["line 1", "--undirected"]);
    assert_eq!(answer("1,2,4\n2,3,3\n3,1,12", &doubtful()).unwrap(), "7");
    assert_refused(network::read("1,2,4\n2,3,3"), &["line 1", "--directed"]);
    for text in ["from,to,dir\n1,2,\n2,3,2-way", "from,to,Type\n1,2,Undirected\n2,3,Undirectd"] {
        assert_refused(network::read(text), &["line 3", "which ways", "--undirected"]);
    }
    assert_refused(
        network::read(r#"{"direction": "2-way", "edges": [{"from": 1, "to": 2}]}"#),
        &["line 1", "which ways"],
    );
    let hinted = [
        "Roads (all two-way)\nfrom,to\n3,1",
        "from,to,road type\n3,1,Two way",
        "g = UndirectedGraph({3: {1: 5}})",
    ];
    for text in hinted {
        assert_refused(answer(text, &doubtful()), &["--undirected"]);
    }
    assert_eq!(answer("from,to,undirected\n3,1,no", &doubtful()).unwrap(), "none");
    assert_eq!(network::read("a,b,4\nb,a,4").unwrap().direction, Direction::Unstated);
    for (is_directed, cost) in [(true, "12"), (false, "7")] {
        let mut options = ReadOptions::default();
        options.is_directed = Some(is_directed);
        assert_eq!(answer("1,2,4\n3,2,3\n1,3,12", &options).unwrap(), cost);
    }
}

#[test]
fn only_a_column_for_that_purpose_makes_an_arc_two_way() {
    let texts = [
        "from,to,One-way\n2,1,no\n2,3,TRUE",
        "from;to;two_way;note\n2;1;1\n2;3;0;undirected",
        "{'edges': [{'from': 2, 'to': 1, 'directed': false}, {'from': 2, 'to': 3}]}",
        "from,to,direction\n2,1,<->\n2,3,->",
        "digraph { 2 -> 1 [dir=both] 2 -> 3 }",
        "digraph { edge [dir=none] 2 -> 1; 1 -> 2; 2 -> 3 [dir=forward] }",
        "<graphml><graph edgedefault='directed'><edge source='2' target='1' directed='false'/>\
         <edge source='2' target='3'/></graph></graphml>",
    ];
    assert_all_read(&texts, "1>2:1 2>1:1 2>3:1");
}

#[test]
fn an_entry_that_may_stand_for_no_arc_is_refused_if_the_answer_uses_it() {
    let big = "0 9999 9999 9999\n9999 0 2 9999\n9999 2 0 9999\n9999 9999 9999 0";
    let zero = "0 1 1 1\n1 0 2 0\ninf 2 0 5\n1 1 1 0";
    let complete = "{1: {2: 1, 3: @}, 2: {1: 1, 3: @}, 3: {1: 5, 2: 5}}";
    for stand_in in ["1e9", "10000", "999"] {
        assert_refused(answer(&big.replace("9999", stand_in), &doubtful()), &["--no-arc"]);
        assert_refused(answer(&complete.replace('@', stand_in), &doubtful()), &["--no-arc"]);
    }
    assert_refused(answer(&complete.replace('@', "0"), &doubtful()), &["--no-arc"]);
    let by_columns = "{1: {1: 0, 2: 4, 3: 9}, 2: {1: 4, 2: 0, 3: 6}, 3: {1: @, 2: 6, 3: 0}}";
    assert_refused(answer(&by_columns.replace('@', "2"), &doubtful()), &["pandas", "--directed"]);
    assert!(network::read(&by_columns.replace('@', "9")).is_ok());
    assert_eq!(answer(&complete.replace('@', "8"), &doubtful()).unwrap(), "8");
    assert_eq!(answer(&big.replace("0 2 9999", "0 2 7"), &doubtful()).unwrap(), "7");
    for (text, costs) in
        [(big, [("9999", "none"), ("none", "9999")]), (zero, [("0", "2"), ("inf", "0")])]
    {
        assert_refused(answer(text, &doubtful()), &["--no-arc"]);
        for (no_arc, cost) in costs {
            let mut options = ReadOptions::default();
            options.no_arc = Some(no_arc.into());
            assert_eq!(answer(text, &options).unwrap(), cost);
        }
    }
}

#[test]
fn one_rule_finds_the_weight_in_every_format() {
    let texts = [
        "from,to,Time (min),arrival time\n1,2,5,900",
        "from,to,fare\n1,2,5",
        "u,v,length,oneway\n1,2,5,True",
        "from,to,km,time\n1,2,5,",
        "digraph { 1 -> 2 [weight=5] 3 -> 4 [weight=\" \"] }",
        "from,to,length_m,lanes\n1,2,5,2",
        "graph = {1: {2: 5}}\nh = {1: 3, 2: 0}",
        "from,to,type\n1,2,5",
        "from,to,type,km\n1,2,rail,5",
        "title = \"\"\"a\nb\"\"\"\nedges = [{from = 1, to = 2, km = 0x5}]",
        "digraph { 1 -> 2 [metres=5 penwidth=2] }",
        "digraph { edge [weight=1] subgraph s { edge [weight=5] } subgraph s { 1 -> 2 } }",
        "digraph { 1 -> 2 [key=a weight=9] 1 -> 2 [key=a weight=5] }",
        "{'edges': [{'source': 1, 'target': 2, 'attributes': {'weight': 5, 'start_time': 7}}]}",
        "{'elements': {'edges': [{'data': {'id': 7, 'source': 1, 'target': 2, 'weight': 5}}]}}",
        "{'graph': {'directed': true, 'edges': [{'source': 1, 'target': 2, 'value': 5}]}}",
        "[[edges]]\nfrom = 1\nto = 2\ncost = 5",
        "<!DOCTYPE graphml SYSTEM 'g.dtd'><g:graphml xmlns:g='x'><g:key id='a' attr.name='weight'/>\
         <g:key id='b' for='node' attr.name='weight'/><g:graph edgedefault='directed'>\
         <g:edge source='1' target='2'><g:data key='b'>5</g:data></g:edge></g:graph></g:graphml>",
    ];
    assert_all_read(&texts, "1>2:5");
    assert_eq!(
        arcs("digraph { edge [len=3] 1 -> 2 [len=\"\"] 2 -> 3 }", &doubtful()),
        "1>2:1 2>3:3"
    );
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
fn decimals_add_exactly_where_one_unit_makes_them_whole() {
    let journey = |rows: &str| Journey::new(one_way(rows).unwrap().network, "a", "c").unwrap();
    let cheapest = |rows: &str| {
        let journey = journey(rows);
        let all = Search::new().all_cheapest(&journey, |_| 0.0.into()).unwrap();
        let cost = all.report().cost().unwrap();
        (fewest::text::cost(cost), all.solutions().count(), journey.is_rounded(cost))
    };
    assert_eq!(cheapest("a,b,0.1\nb,c,0.2\na,c,0.3"), ("0.3".into(), 2, false));
    assert_eq!(cheapest("a,b,1000000\nb,c,0.00000001\na,c,1000000"), ("1000000".into(), 1, false));
    assert_eq!(cheapest("a,b,123456789012345\nb,c,0.5"), ("123456789012345.5".into(), 1, false));
    assert_eq!(cheapest("a,b,1000\nb,c,0.30000000000000004"), ("1000.3".into(), 1, true));
    assert_eq!(cheapest("a,b,1\nb,c,1.00000000000000000001"), ("2".into(), 1, true));
    // No float is nearer to the one than to the other.
    let (least, next) = ("9.007199254740983", "9.007199254740984");
    assert_eq!(least.parse::<f64>().unwrap(), next.parse::<f64>().unwrap());
    assert_eq!(cheapest(&format!("a,c,{next}\na,b,{least}\nb,c,0")), (least.into(), 1, false));
}

#[test]
fn decimal_sums_just_below_two_to_the_53_agree_with_integers() {
    let mut random = ChaCha8Rng::seed_from_u64(53);
    for decimals in (1..=18).cycle().take(180) {
        let written = |units: u64| {
            let scale = 10_u64.pow(decimals as u32);
            let text = format!("{}.{:0decimals$}", units / scale, units % scale);
            text.trim_end_matches('0').trim_end_matches('.').to_owned()
        };
        // Six ways of two arcs each, whose sums differ in the last digit at most.
        let base = (1 << 53) - 16 - random.next_u64() % (1 << 52);
        let sums = [(); 6].map(|()| base + random.next_u64() % 4);
        let rows = String::from_iter(sums.iter().enumerate().map(|(way, &sum)| {
            let last = (random.next_u64() % sum) >> (random.next_u64() % 2 * 40);
            format!("a,{way},{}\n{way},c,{}\n", written(sum - last), written(last))
        }));
        let journey = Journey::new(one_way(&rows).unwrap().network, "a", "c").unwrap();
        let (least, lineup) = (*sums.iter().min().unwrap(), journey.lineup());
        for strategy in lineup.strategies().iter().filter(|it| lineup.is_exact(it)) {
            let cost = lineup.run(strategy, &mut Search::new()).unwrap().cost().unwrap();
            assert_eq!(fewest::text::cost(cost), written(least), "{strategy:?}\n{rows}");
            assert!(!journey.is_rounded(cost));
        }
        let all = Search::new().all_cheapest(&journey, |_| 0.0.into()).unwrap();
        assert_eq!(
            all.solutions().count(),
            sums.iter().filter(|&&sum| sum == least).count(),
            "{rows}"
        );
    }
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
fn long_rows_of_json_are_read_like_short_ones() {
    let row = |from: u32| Vec::from_iter((0..150).map(|to| 7 * u32::from(from == 1 && to == 149)));
    let square = serde_json::json!(Vec::from_iter((0..150).map(row)));
    let pretty = format!("{:#}", serde_json::json!({ "matrix": square }));
    assert_all_read(&[&square.to_string(), &pretty], "1>149:7");
    assert_refused(one_way(&pretty.replace('7', "true")), &["line 155", "a weight"]);
    let lists = serde_json::json!([[], Vec::from_iter(2..150)]).to_string();
    let mut options = ReadOptions::default();
    options.format = Some(network::Format::Adjacency);
    assert_eq!(arcs(&lists, &options).split(' ').count(), 148);
}

#[test]
fn a_matrix_is_one_in_whatever_shape_it_is_saved() {
    let texts = [
        "|   | 1 | 2 | 3 |\n|---|---|---|---|\n| 1 | 0 | 2 | 0 |\n| 2 | 2 | 0 | 3 |\n| 3 | 0 | 3 | 0 |",
        "node,1,2,3\n1,,2,\n2,2,,3\n3,,3,",
        ",1,2,3\n1,,2,\n2,2,,3\n3,,3,",
        "  1 2 3\n1 0 2 0\n2 2 0 3\n3 0 3 0",
        "1,2,3\n0,2,0\n2,0,3\n0,3,0",
        r#"{"nodes": [3, 1, 2], "matrix": [[0, 0, 3], [0, 0, 2], [3, 2, 0]]}"#,
        r#"{"directed": false, "matrix": [[0, 0, 0, 0], [0, 0, 0, 0], [0, 2, 0, 0], [0, 0, 3, 0]]}"#,
        "0,1,2,3\n0,0,0,0\n0,0,2,0\n0,2,0,3\n0,0,3,0",
        "[[0. 0. 0. 0.]\n [0. 0. 2. 0.]\n [0. 2. 0. 3.]\n [0. 0. 3. 0.]]",
        ",1,2,3\n1,0,2,-1.0\n2,2,0,3\n3,—,3,0",
    ];
    assert_all_read(&texts, "1>2:2 2>1:2 2>3:3 3>2:3");
    let cases: &[(&str, &[&str])] = &[
        ("[[0, 1, 4], [1, 0, 2], [4, 2, 7]]", &["matrix or edges"]),
        ("0,1,2,3\n1,0,4,9\n2,4,0,1\n3,9,1,0", &["line 1", "numbers of the nodes"]),
        ("inf,3,7,9\n3,inf,4,5\n7,4,inf,6\n9,5,6,inf", &["line 1", "numbers of the nodes"]),
        (",3,7\n3,,4\n7,4,", &["line 1", "numbers of the nodes"]),
        ("0;1;2;3\n;;;9\n;;;3\n;;;\n9;3;;", &["line 1", "number the columns"]),
        ("To\\From,a,b,c\na,,,1\nb,2,,\nc,7,1,", &["line 1", "transpose"]),
        ("{0: [0, 2, 9], 1: [2, 0, 3], 2: [9, 3, 0]}", &["rows of a matrix"]),
        ("0: 0 1 0\n1: 1 0 1\n2: 0 1 0", &["rows of a matrix"]),
        (",a,b,c\na,,x,\nb,x,,x\nc,,x,", &["line 2", "write 1"]),
        (",c,b,a\na,9,1,0\nb,1,0,1\nc,0,1,9", &["line 2", "order of the columns"]),
    ];
    assert_all_refused(cases, one_way);
}

#[test]
fn any_entry_or_weight_can_stand_for_no_arc() {
    let mut options = ReadOptions::default();
    for mark in ["M", "-inf", "-2", "9,9"] {
        let matrix = format!(";1;2;3\n1;0;2,5;{mark}\n2;2;0;9\n3;{mark};3;0");
        options.no_arc = Some(mark.into());
        assert_eq!(answer(&matrix, &options).unwrap(), "11.5", "{mark}");
        if mark != "9,9" {
            assert_refused(answer(&matrix, &doubtful()), &["line 2", "--no-arc"]);
        }
    }
    for mark in ["0", "-1", "NA", ""] {
        let table = format!("from,to,km\n1,3,{mark}\n1,2,2\n2,3,3");
        options.no_arc = Some(mark.into());
        assert_eq!(answer(&table, &options).unwrap(), "5", "{mark}");
    }
    options.no_arc = Some("inf".into());
    assert_eq!(answer("{1: {2: 2, 3: float('inf')}, 2: {3: 3}}", &options).unwrap(), "5");
    options.no_arc = Some("nnoe".into());
    assert_refused(answer("0 2 7\n2 0 1\n7 1 0", &options), &["--no-arc", "nnoe"]);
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
fn a_direction_that_is_not_understood_is_not_taken_as_one_way() {
    assert_eq!(answer("from,to,oneway (y/n)\n3,1,n", &doubtful()).unwrap(), "1");
    let cases = [
        ("from,to,km,oneway_flag\n3,1,4,0", ["line 2", "oneway_flag"]),
        ("from,to,Direction of travel\n3,1,both", ["line 2", "a way back"]),
        ("[{'from': 3, 'to': 1, 'reversible': true}]", ["line 1", "reversible"]),
        ("# directed: false\nfrom,to\n3,1", ["line 3", "--undirected"]),
        ("from,to,oneway\n1,2,yes\n3,2,", ["line 3", "fill that in"]),
        ("from,to,oneway\n1,2,yes\n3,2", ["line 3", "fill that in"]),
        ("from,to,type\n1,3,Backward", ["line 2", "swap its ends"]),
    ];
    cases.iter().for_each(|(text, words)| assert_refused(answer(text, &doubtful()), words));
    let mut options = ReadOptions::default();
    options.is_directed = Some(false);
    assert_eq!(answer("from,to,oneway\n3,1,-1", &options).unwrap(), "1");
    let parallel = r#"{"directed": false, "edges": [[1, 2], [2, 1]]}"#;
    assert_eq!(arcs(parallel, &options), "1>2:1 1>2:1 2>1:1 2>1:1");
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
fn a_weight_never_becomes_part_of_a_name() {
    let cases: &[(&str, &[&str])] = &[
        ("1: 2,5 3,1\n2: 3,1", &["line 1", "`B(3)`"]),
        ("1: 2 5, 3 1\n2: 3 1, 1 2", &["line 1", "`B(3)`"]),
        ("A: B(1,5), C(9)\nB: C(1,5)", &["line 1", "`B(3)`"]),
        ("{0: [(2, 1), (1, 2)], 1: [(5, 2)], 2: [0]}", &["a weight and a node"]),
        ("station,type,km\na,bus,1", &["line 1", "--columns"]),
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
