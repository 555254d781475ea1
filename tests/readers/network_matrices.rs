//! Adjacency matrices, and the entries that stand for no arc.

use crate::network::{arcs, assert_all_read, doubtful, one_way};
use crate::network_rules::answer;
use crate::{assert_all_refused, assert_refused};
use fewest::puzzles::network::{self, ReadOptions};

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
        (",a,b,c\nä,0,1,9\nb,1,0,1\nc,9,1,0", &["line 2", "order of the columns"]),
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
