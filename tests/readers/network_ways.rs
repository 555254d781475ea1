//! Which ways the arcs of a network go, and where its text leaves that in doubt.

use crate::assert_refused;
use crate::network::{arcs, assert_all_read, doubtful};
use crate::network_rules::answer;
use fewest::puzzles::network::{self, Direction, ReadOptions};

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
