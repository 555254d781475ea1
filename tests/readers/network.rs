use crate::{assert_all_refused, assert_refused};
use fewest::puzzles::network::{self, Format, Journey, Network, ReadOptions, Reading};
use fewest::read::ReadError;
use fewest::{Cost, Moves};

/// Takes arcs of which nothing is said as they are written.
pub fn doubtful() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.keeps_doubts = true;
    options
}

pub fn one_way(text: &str) -> Result<Reading, ReadError> {
    network::read_with(text, &doubtful())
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
        assert_eq!(one_way(text).map(|reading| reading.network), Ok(expected.clone()), "{text:?}");
    }
}

#[test]
fn dimacs_keeps_parallel_arcs_and_lone_nodes() {
    let network = one_way("c two ways\np sp 3 2\n\na 1 2 9\r\nA\t1 2 4").unwrap().network;
    let cost =
        |to| fewest::dijkstra(&Journey::new(network.clone(), "1", to).unwrap()).unwrap().cost();
    assert_eq!((cost("2"), cost("3")), (Some(4.0.into()), None));
}

#[test]
fn a_fault_in_a_network_names_its_line() {
    let cases: &[(&str, &[&str])] = &[
        ("a,b,1\n\nb,c,-2", &["line 3", "-2"]),
        ("a,b,1\r\n\r\nb,c,NaN", &["line 3", "NaN"]),
        ("a,b,1\rb,c", &["line 2", "other rows"]),
        ("a,b\nb,c,1", &["line 1", "an arc like"]),
        ("a,b,1O\nb,c,1", &["line 1", "1O"]),
        ("from,to,weight\na,b,2 km\nb,c,3", &["line 2", "2 km"]),
        ("a,b,1:30", &["line 1", "1:30"]),
        ("a,b,n/a\nb,c,1", &["line 1", "n/a"]),
        ("a,b,2,5\nb,c,1", &["line 1", "more fields"]),
        ("New York Boston 3\nBoston Albany 2", &["line 1", "more fields"]),
        ("a;b;1,200", &["line 1", "thousands"]),
        ("from,to,km,time\na,b,1,2", &["line 2", "km, time", "--columns"]),
        ("Z\u{fffd}rich,b,1", &["line 1", "UTF-8"]),
        ("p sp 2 2\na 1 2 1", &["line 1", "promises 2 arcs"]),
        ("p sp 2 1\na 1 3 1", &["line 2", "no node 3"]),
        ("p sp 1000000000000000000 0", &["line 1", "limit"]),
        ("from,to,weight", &["no arc"]),
        ("from,to,km\na,b,n/a\nc,d,1", &["line 2", "n/a"]),
        ("from,to,km\na,b,1\n#REF!,d,1", &["line 3", "#REF!"]),
        ("from,to,km,note\na,b,1,\"open\nb,c,2,x", &["line 2", "never closed"]),
        ("a b\nb c\nc d e", &["line 3"]),
        ("p sp 2 2\na 0 1 1\na 1 2 1", &["line 3"]),
        ("6 3 1\n1 2 6\n2 6 4\n1 5 30", &["line 1", "judge or edges"]),
        ("Roads\n6 3 1\n1 2 6\n2 6 4\n1 5 30", &["line 2", "judge or edges"]),
        ("4 3\n1 2 6\n2 4 4", &["line 1", "promises 3 arcs"]),
        ("0 1 5\n2 0 3\n1 2 0", &["line 1", "matrix or edges"]),
        (",a,b,c\na,0,1,2\nb,1,0,3,4\nc,1,1,0", &["line 3", "each node"]),
        (",a,b,c\na,0,n/a,2\nb,1,0,3\nc,1,1,0", &["line 2", "a weight", "n/a"]),
        (",a,b,c\na,0,1,2\nc,1,0,3\nb,1,1,0", &["line 3", "order of the columns"]),
        ("n/a,3,0,9\n3,0,4,0\n0,4,0,2\n9,0,2,0", &["line 1"]),
        ("%%MatrixMarket matrix coordinate real hermitian\n1 1 0", &["line 1", "symmetric"]),
        ("a,b,-\nb,c,1", &["line 1", "an arc like"]),
        ("a,b,no\nb,c,1", &["line 1", "an arc like"]),
        ("id,von,nach\n1,1,2\n2,2,3", &["line 1", "--columns"]),
        ("1 2 3\n2 3", &["line 2", "other rows"]),
        ("5 2 9\n1 2 2\n2 3 2", &["line 1", "judge or edges"]),
        ("a: b 3\nb: c 4", &["line 1", "B(3)"]),
        ("%%MatrixMarket matrix coordinate real general\n2 3 1\n1 3 1", &["line 2", "square"]),
        ("digraph {\n a -> b\n b -- c\n}", &["line 3", "--"]),
        ("digraph {\n a -> b [weight=far]\n}", &["line 2", "far"]),
        ("<graphml>\n<graph>\n</graphml>", &["line 3", "XML"]),
        ("{'a': {'b': 1},\n 'b': {'c': -2}}", &["line 2", "-2"]),
        ("<NUMBER OF NODES> 2\n~ from to\n1 2 9 3 ;", &["line 1", "TNTP"]),
        ("edges:\n  - from: a\n    to: b", &["line 2", "YAML"]),
        ("graph [\n node [ id 1 ]\n]", &["line 1", "GML"]),
        ("g = {'a': ['b']}\ndef go(node):\n  return g[node]", &["line 2", "whole program"]),
    ];
    assert_all_refused(cases, one_way);
    assert_refused(one_way("Ely,York,1").unwrap().network.node("ely"), &["is it \"Ely\""]);
}

#[test]
fn names_that_look_alike_are_one_node_or_get_a_warning() {
    let same = one_way("a,Le Caf\u{e9},1\nLe\u{a0}Cafe\u{301},b,1").unwrap();
    assert_eq!(same, one_way("a,Le Café,1\nLe Café,b,1").unwrap());
    for twin in ["ELY", "Ely.", "Ｅｌｙ"] {
        let notes = one_way(&format!("a,Ely,1\n{twin},b,1")).unwrap().notes;
        assert!(notes[0].contains("\"Ely\"") && notes[0].contains(twin), "{notes:?}");
    }
}

#[test]
fn a_guessed_weight_is_said() {
    let notes = |text| one_way(text).unwrap().notes.concat();
    assert!(notes("fare,from,to\n7,a,b").contains("\"fare\" is the weight"));
    assert!(notes("id,from,to\n7,a,b").contains("each arc costs 1"));
    assert!(notes("digraph { a -> b [len=2] b -> c }").contains("1 arc with no weight"));
    assert_eq!(notes("from,to,km\na,b,2"), "");
}

/// Each arc that can be reached from the node 1, as `1>2:5`, in order.
pub fn arcs(text: &str, options: &ReadOptions) -> String {
    let journey = match network::read_with(text, options) {
        Ok(reading) => Journey::without_goal(reading.network, "1").unwrap(),
        Err(error) => return error.to_string(),
    };
    let name = |node| journey.network().name(node).unwrap();
    let (mut nodes, mut arcs, mut next) = (vec![journey.start()], Vec::new(), 0);
    while let Some(&from) = nodes.get(next) {
        journey.moves(&from, |_, to, weight| {
            arcs.push(format!("{}>{}:{weight}", name(from), name(to)));
            nodes.extend((!nodes.contains(&to)).then_some(to));
        });
        next += 1;
    }
    arcs.sort();
    arcs.join(" ")
}

#[track_caller]
pub fn assert_all_read(texts: &[&str], expected: &str) {
    let found = texts.iter().map(|text| (text, arcs(text, &doubtful())));
    let wrong = Vec::from_iter(found.filter(|(_, arcs)| arcs != expected));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn one_way_weighted_arcs_in_every_format() {
    let texts = [
        "1 -> 2 5\n1 -> 3 9\n2 -> 3 2.5",
        "1 2 {'weight': 5}\n1 3 {'weight': 9}\n2 3 {'weight': 2.5}",
        ",u,v,length_m\n7,1,2,5\n8,1,3,9\n9,2,3,2.5",
        "from,to,km,note\n1,2,5,\"was\n1,3,4\"\n1,3,9,\n2,3,2.5,x",
        "3 3\n1 2 5\n1 3 9\n2 3 2.5\n1",
        "3 3 1 3\n1 2 5\n1 3 9\n2 3 2.5",
        "4\n3\n1 2 5\n1 3 9\n2 3 2.5",
        "0 0 0 0\n0 0 5 9\n0 0 0 2.5\n0 0 0 0",
        "Costs\n4\n0 inf inf inf\ninf 0 5 9\ninf inf 0 2.5\ninf inf inf 0",
        ";1;2;3\n1;;5;9\n2;;;2,5\n3;;;",
        "3\n1 2 5\n1 3 9\n2 3 2.5",
        "from,to,weight\n,,km\n1,2,5\n1,3,9\n2,3,2.5",
        "trip_id,from,to,fare\n7,1,2,5\n8,1,3,9\n9,2,3,2.5",
        "1 2 3\n1 0 5 9\n2 0 0 2.5\n3 0 0 0",
        "1\t2,5\t3,9\n2\t3,2.5\n3",
        "1: 2(5), 3(9)\n2: 3(2.5)\n3:",
        "start = 1\ngraph = {1: {2: 5, 3: 9}, 2: {3: 2.5}, 3: {}}",
        "roads = {1: [(2, 5), (3, 9)], 2: [(3, 2.5)]}",
        "{\"1\": {\"2\": {\"weight\": 5}, \"3\": {\"weight\": 9}}, \"2\": [{\"to\": 3, \"weight\": 2.5}]}",
        "edges = [(1, 2, 5), (1, 3, 9), (2, 3, 2.5)]",
        "m = [[0, 0, 0, 0], [0, 0, 5, 9], [0, 0, 0, 2.5], [0, 0, 0, 0]]",
        "cfoo\np sp 3 3\nc---\na 1 2 5\na 1 3 9\na 2 3 2.5",
        "a 0 1 1\na 1 2 5\na 1 3 9\na 2 3 2.5",
        "p sp 4 4\na 0 1 1\na 1 2 5\na 1 3 9\na 2 3 2.5",
        "%%MatrixMarket matrix coordinate real general\n% x\n3 3 3\n1 2 5\n1 3 9\n2 3 2.5",
        "%%MatrixMarket matrix array real general\n3 3\n0\n0\n0\n5\n0\n0\n9\n2.5\n0",
        "/* g */ digraph \"G\" { rankdir=LR; 1 -> 2 [cost=5 penwidth=2]; 1:p:ne -> \"3\" [cost=\"9\" label=4]\n# x\n2 -> 3 [label=<<b>go</b>>][cost=2.5] }",
        "strict digraph { edge [weight=9] { edge [weight=2.5] 2 -> 3 } 1 -> {2 3} 1 -> 2 [weight=5] }",
        "<?xml version='1.0'?><graphml xmlns='http://graphml.graphdrawing.org/xmlns'>\
         <key id='d' for='edge' attr.name='weight'><default>9</default></key>\
         <graph edgedefault='directed'><edge source='1' target='2'><data key='d'>5</data></edge>\
         <edge source='1' target='3'/><edge source='2' target='3'><data key='d'>2.5</data></edge>\
         </graph></graphml>",
    ];
    assert_all_read(&texts, "1>2:5 1>3:9 2>3:2.5");
}

#[test]
fn names_in_a_matrix_or_in_lists_are_those_of_the_table() {
    let network = |text| one_way(text).unwrap().network;
    let expected = network("St Ives,Ely,2\nEly,St Ives,2\nEly,York,1\nYork,Ely,1");
    assert_eq!(network("St Ives,Ely,York\n0,2,0\n2,0,1\n0,1,0"), expected);
    assert_eq!(network("  A B C\nA 0 2 0\nB 0 0 3\nC 0 0 0"), network("A,B,2\nB,C,3"));
    assert_eq!(network("no,von,nach\n1,A,B"), network("A,B"));
    assert_eq!(network("St Ives: Ely (2)\nEly: St Ives (2), York (1)\nYork: Ely (1)"), expected);
}

#[test]
fn arcs_without_weights_cost_1() {
    let texts = [
        "# roads\n# from\tto\n1\t2\n2\t3",
        "% sym\n1 2\n2 3",
        "Some roads\nvon,nach\n1,2\n2,3",
        "id,source,target\n8,1,2\n9,2,3",
        "Source,Target,Label\n1,2,near\n2,3,far",
        "1 - 2\n2 - 3",
        "1: 2\n2: 3",
        "{1: [2], 2: {3}}",
        "digraph { 1 -> 2 -> 3 [label=near] }",
    ];
    assert_all_read(&texts, "1>2:1 2>3:1");
    assert_refused(one_way("start,end\n1,start\nend,1"), &["line 1", "a header of from and to"]);
}

#[test]
fn a_file_that_says_undirected_has_each_arc_back_once() {
    let texts = [
        "Source,Target,Type,Weight\n2,1,Undirected,4",
        "2 -- 1 4",
        "p edge 2 1\ne 2 1 4",
        "%%MatrixMarket matrix coordinate integer symmetric\n2 2 1\n2 1 4",
        "{'metadata': {'directed': false}, 'edges': [{'from': 2, 'to': 1, 'km': 4}]}",
        "graph { 2 -- 1 [len=4] }",
        "{\"directed\": false, \"graph\": {}, \"links\": [{\"source\": 2, \"target\": 1, \"weight\": 4}]}",
        "<graphml><key id='weight'/><graph edgedefault='undirected'>\
         <edge source='2' target='1'><data key='weight'>4</data></edge></graph></graphml>",
    ];
    assert_all_read(&texts, "1>2:4 2>1:4");
    let mut options = ReadOptions::default();
    options.is_directed = Some(false);
    assert_eq!(arcs(texts[0], &options), "1>2:4 2>1:4");
}

#[test]
fn options_settle_columns_and_formats() {
    let columns = |from: &str, to: &str, weight: Option<&str>| {
        let mut options = ReadOptions::default();
        (options.ends, options.weight) = (Some([from.into(), to.into()]), weight.map(Into::into));
        options
    };
    let table = "Roads\nsource,target,km,time\n1,2,3,4";
    assert_eq!(arcs(table, &columns("Source", "target", Some("time"))), "1>2:4");
    assert_eq!(arcs(table, &columns("1", "2", Some("3"))), "1>2:3");
    assert_eq!(arcs(table, &columns("1", "2", None)), "1>2:1");
    assert_eq!(arcs("9 2 1 7", &columns("3", "2", Some("4"))), "1>2:7");
    assert_eq!(arcs("digraph { 1 -> 2 [km=3 cost=4] }", &columns("a", "b", Some("km"))), "1>2:3");
    assert_refused(network::read_with(table, &columns("source", "goal", None)), &["\"goal\""]);

    let mut options = doubtful();
    for (format, expected) in
        [(Format::Edges, "1>2:0"), (Format::Matrix, "0>2:5 1>2:3 2>0:1 2>1:2")]
    {
        options.format = Some(format);
        assert_eq!(arcs("0 0 5\n0 0 3\n1 2 0", &options), expected);
    }
}

#[test]
fn whole_weights_add_exactly_or_the_journey_is_refused() {
    let chain = |weight: u64| {
        let text = String::from_iter((0..11).map(|at| format!("n{at},n{},{weight}\n", at + 1)));
        Journey::new(one_way(&text).unwrap().network, "n0", "n9").unwrap()
    };
    let cost =
        |journey: &Journey| fewest::dijkstra(journey).unwrap().cost().unwrap().to_f64() as u64;
    let odd = chain(999_999_999_999_999);
    assert_eq!(cost(&odd), 8_999_999_999_999_991);
    assert_refused(odd.between("n0", "n11"), &["rounded"]);
    assert_eq!(cost(&chain(10_u64.pow(15)).between("n0", "n11").unwrap()), 11 * 10_u64.pow(15));
}

#[test]
fn deep_or_explosive_files_are_refused() {
    let deep = 100_000;
    assert_refused(one_way(&format!("digraph {}", "{".repeat(deep))), &["inside each other"]);
    assert_refused(one_way(&"[".repeat(deep)), &["inside each other"]);
    assert_refused(one_way(&format!("g = {}", "[".repeat(deep))), &["inside each other"]);
    assert_refused(one_way(&format!("<graphml>{}", "<graph>".repeat(deep))), &["XML"]);
    let entities = "<!DOCTYPE g [<!ENTITY a 'aaaa'>]><graphml>&a;</graphml>";
    assert_refused(one_way(entities), &["entities"]);
    assert_refused(one_way(&"a,".repeat(1 << 20)), &["bytes in this row"]);
}
