//! Which numbers are the weights, and how exactly they add.

use crate::assert_all_refused;
use crate::network::{arcs, assert_all_read, doubtful, one_way};
use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use fewest::Search;
use fewest::puzzles::network::Journey;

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
