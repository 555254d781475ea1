//! What pictures show, read from their SVG.

use fewest::picture::{Drawn, Mark, Scene};
use fewest::puzzles::network::{Journey, read};
use fewest::puzzles::snakes::Board;
use fewest::study::compare;
use fewest::{Cancel, Limits, Moves, report};

/// Each piece of text, with its x and y.
fn texts(svg: &str) -> Vec<(String, f64, f64)> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let text = |node: roxmltree::Node<'_, '_>| {
        let [x, y] = ["x", "y"].map(|axis| node.attribute(axis).unwrap().parse().unwrap());
        (node.text().unwrap_or_default().trim().to_owned(), x, y)
    };
    document.descendants().filter(|node| node.has_tag_name("text")).map(text).collect()
}

fn count(svg: &str, wanted: &str) -> usize {
    texts(svg).iter().filter(|(text, ..)| text == wanted).count()
}

fn point(svg: &str, wanted: &str) -> (f64, f64) {
    texts(svg).iter().find(|(text, ..)| text == wanted).map(|&(_, x, y)| (x, y)).unwrap()
}

/// A crate that is pushed along a corridor to its last square.
struct Corridor(u32);

impl Moves for Corridor {
    type State = u32;
    type Move = &'static str;
    type Cost = u32;

    fn start(&self) -> u32 {
        0
    }

    fn is_goal(&self, at: &u32) -> bool {
        *at == self.0
    }

    fn moves(&self, at: &u32, mut emit: impl FnMut(&'static str, u32, u32)) {
        emit("push", at + 1, 1);
    }
}

impl Drawn for Corridor {
    fn scene(&self) -> Option<Scene> {
        self.scene_at(&0)
    }

    fn scene_at(&self, &at: &u32) -> Option<Scene> {
        let mut scene = Scene::new(self.0 + 1, 1);
        scene.piece((at, 0), (1, 1), "C", false);
        scene.mark((self.0, 0), Mark::Target);
        Some(scene)
    }
}

fn strip(moves: u32) -> String {
    let report = fewest::bfs(&Corridor(moves)).unwrap();
    fewest::study::Lineup::with_names(&Corridor(moves), u32::to_string, ToString::to_string)
        .drawn()
        .figure("", report.solution())
        .unwrap()
        .to_svg()
}

#[test]
fn a_solution_of_arrangements_is_a_strip_with_a_frame_for_each_move() {
    let svg = strip(3);
    assert_eq!(["C", "start", "3: push", "target"].map(|text| count(&svg, text)), [4, 1, 1, 1]);
}

#[test]
fn a_long_strip_ends_at_the_goal_and_says_what_it_leaves_out() {
    let svg = strip(130);
    let texts = ["119: push", "120: push", "130: push", "Moves 120 to 129 are not shown."];
    assert_eq!(texts.map(|text| count(&svg, text)), [1, 0, 1, 1]);
}

#[test]
fn a_board_without_a_solution_has_its_ends_and_jumps_and_no_route() {
    let svg = Board::classic().lineup().figure("", None).unwrap().to_svg();
    // The legend has a start and a goal too.
    assert_eq!(["S", "G", "→84", "→24", "move"].map(|text| count(&svg, text)), [2, 2, 1, 1, 0]);
}

fn journey(arcs: &str, from: &str, to: &str) -> Journey {
    Journey::new(read(arcs).unwrap().network, from, to).unwrap()
}

#[test]
fn a_network_is_laid_out_by_its_distances_unless_it_has_positions() {
    let chain = journey("from,to,km\na,b,10\nb,c,30\nc,d,20", "a", "d");
    let svg = chain.lineup().figure("", None).unwrap().to_svg();
    let [a, b, c, d] = ["a", "b", "c", "d"].map(|name| point(&svg, name));
    let far = |one: (f64, f64), other: (f64, f64)| (one.0 - other.0).hypot(one.1 - other.1);
    assert!(far(a, b) < far(c, d) && far(c, d) < far(b, c) && far(b, c) < far(a, d) * 0.6);

    let placed = chain.with_positions(|name| {
        if name == "a" { (9.0, 9.0) } else { (0.0, name.as_bytes()[0].into()) }
    });
    let svg = placed.lineup().figure("", None).unwrap().to_svg();
    assert!(point(&svg, "a").1 > point(&svg, "d").1 + 100.0, "y grows upwards");
}

#[test]
fn a_long_arc_is_not_drawn_through_the_way_round() {
    let detour = journey("from,to,km\na,b,1\nb,c,1\na,c,5", "a", "c");
    let svg = detour.lineup().figure("", None).unwrap().to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let discs = document.descendants().filter(|node| node.has_tag_name("circle"));
    let heights =
        Vec::from_iter(discs.map(|disc| disc.attribute("cy").unwrap().parse::<f64>().unwrap()));
    assert!((heights[0] - heights[2]).abs() < 10.0 && (heights[0] - heights[1]).abs() > 50.0);
}

#[test]
fn a_cancelled_page_has_its_table_and_says_what_it_lacks() {
    let (board, cancel) = (Board::classic(), Cancel::new());
    let (lineup, limits) = (board.lineup(), Limits::new().cancelled_by(&cancel));
    let table = compare(&lineup, "", &lineup.strategies(), &limits).unwrap();
    cancel.cancel();
    let page = report::html(&table, &lineup, "", &limits).unwrap();
    assert!(page.contains(">65 expanded<") && page.contains("recording it was stopped by Ctrl-C"));
}
