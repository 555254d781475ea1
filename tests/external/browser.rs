//! The HTML report in headless Chromium. Screenshots are left in `target/tmp`.

use crate::chromium::{Browser, scratch};
use crate::command::fewest;
use fewest::puzzles::snakes::Board;
use fewest::solver::Event;
use fewest::study::Strategy;
use fewest::{Budget, Progress, Run};
use serde_json::{Value, json};
use std::path::PathBuf;

const LURE: &str = "snakes compare examples/boards/lure.toml --algorithm bfs,dijkstra,astar \
                    --heuristic naive,relaxed";

/// A pond, which the search begins in, and a goal behind a wall.
const POND: &str = "type octile\nheight 3\nwidth 8\nmap\nWWWWW.@.\nWWWWW.@.\nWWWWW.@.\n";

fn write_page(name: &str, compare: &str, input: &str) -> PathBuf {
    let page = scratch(name, "html");
    let run = fewest(&format!("{compare} --html {}", page.display()), input);
    assert_eq!(run.status, 0, "{}", run.err);
    page
}

fn open(name: &str, compare: &str, input: &str) -> Browser {
    let (page, mut browser) = (write_page(name, compare, input), Browser::start(&[]));
    browser.open(&page);
    browser
}

fn go_to(browser: &mut Browser, step: u64) {
    browser.eval("all('#frame')[0].focus()");
    browser.press("Home");
    (0..step).for_each(|_| browser.press("ArrowRight"));
}

fn text(browser: &mut Browser, selector: &str) -> String {
    browser.eval(&format!("texts({selector:?})[0]")).as_str().unwrap().to_owned()
}

#[test]
#[ignore = "needs Chromium"]
fn every_step_shows_what_the_search_did() {
    let (board, names) =
        (Board::classic(), ["bfs", "dijkstra", "bidirectional", "astar", "greedy"]);
    let lineup = board.lineup();
    let mut runs = names.map(|name| {
        Run::new(lineup.solver(&Strategy::named(name), &fewest::Limits::new()).unwrap())
    });
    let mut browser = open(
        "steps",
        &format!("snakes compare classic --heuristic relaxed --algorithm {}", names.join(",")),
        "",
    );
    let totals = browser.eval("texts('.status').map(text => text.split('\\n')[0])");
    go_to(&mut browser, 0);
    for step in 1..=77 {
        browser.press("ArrowRight");
        let shown = browser.eval("texts('.status')");
        for (at, run) in runs.iter_mut().enumerate() {
            let mut latest = String::new();
            let progress = run.advance_traced(&board, Budget::Expansions(1), |event| {
                if let Event::Expanded(visit) = event {
                    let score = visit.score;
                    latest =
                        format!("\n{}: g {}, h {}, f {}", visit.state, score.g, score.h, score.f);
                }
            });
            let expanded = format!("{} expanded", run.stats().expanded);
            let is_over =
                matches!(progress.unwrap(), Progress::Finished(_)) || totals[at] == expanded;
            let waiting = format!(", {} waiting", run.frontier(&board, usize::MAX).len());
            let expected = format!("{expanded}{}{latest}", if is_over { "" } else { &waiting });
            assert_eq!(shown[at], expected, "{} at step {step}", names[at]);
        }
    }
    browser.finish("steps");
}

#[test]
#[ignore = "needs Chromium"]
fn keys_and_buttons_step_both_ways_and_play_runs_to_the_end() {
    let mut browser = open("lure", LURE, "");
    let at_end = browser.eval("snapshots()");
    browser.press("ArrowLeft");
    assert_eq!(text(&mut browser, "#clock"), "step 13 of 14");
    go_to(&mut browser, 2);
    let at_two = browser.eval("snapshots()");
    browser.click("#forward");
    assert!(browser.eval("snapshots()") != at_two);
    browser.eval("scrollTo(0, 0)");
    browser.finish("lure");
    browser.click("#back");
    assert!(browser.eval("snapshots()") == at_two);

    go_to(&mut browser, 12);
    browser.click("#play");
    browser.eval("until(() => texts('#play')[0] === '▶ Replay')");
    assert!(browser.eval("snapshots()") == at_end);
}

#[test]
#[ignore = "needs Chromium"]
fn a_cell_has_one_colour_for_a_moment_and_tells_its_figures() {
    let mut browser = open("cells", LURE, "");
    // The bottom right corners of cells 1, 3 and 4, on a board of 6 by 5.
    let [first, third, fourth] = ["0.15, 0.98", "0.48, 0.98", "0.65, 0.98"];
    let colours = |browser: &mut Browser, at| {
        browser.eval(&format!("[1, 3].map(panel => colourAt(panel, {at}))"))
    };
    go_to(&mut browser, 0);
    let (waiting, unreached) = (colours(&mut browser, first), colours(&mut browser, fourth));
    assert!(waiting[0][2].as_u64() > waiting[0][1].as_u64(), "the start is violet: {waiting}");
    go_to(&mut browser, 1);
    assert!(colours(&mut browser, fourth) != unreached);

    browser.point(&format!("pointIn(all('canvas')[3], {third})"));
    assert_eq!(text(&mut browser, "#tip"), "3: in the frontier\ng 1, h 1, f 2\nparent 1");
    browser.press("ArrowRight");
    assert_eq!(text(&mut browser, "#tip"), "3: expanded at step 2\ng 1, h 1, f 2\nparent 1");
    browser.press("Home");
    assert_eq!(text(&mut browser, "#tip"), "3: not reached");
    // Dijkstra goes on for 14 steps and the misled A* for 3, and both expand cell 20 second.
    browser.press("End");
    let second = browser.eval("[1, 2].map(panel => colourAt(panel, 0.79, 0.22))");
    assert_eq!(second[0], second[1]);
    browser.finish("cells");
}

#[test]
#[ignore = "needs Chromium"]
fn a_wrong_answer_is_in_view_on_a_phone_in_the_dark() {
    let mut browser = open("phone", LURE, "");
    browser.resize(360, 640);
    let dark = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
    browser.call("Emulation.setEmulatedMedia", dark);
    let wrong = "['p', 'figure', 'tr', '.bars '].map(part => texts(`${part}.wrong`).join())";
    let places = browser.eval(wrong);
    assert!(
        places
            .as_array()
            .unwrap()
            .iter()
            .all(|text| text.as_str().unwrap().contains("3 throws; the best is 2"))
    );
    let fits = "[document.documentElement.scrollWidth <= innerWidth, boxOf('p.wrong').bottom < innerHeight, \
                boxOf('tr.wrong td:nth-child(4)').right <= document.documentElement.clientWidth]";
    assert_eq!(browser.eval(fits), json!([true, true, true]));
    assert_eq!(browser.eval("getComputedStyle(document.body).backgroundColor"), "rgb(21, 24, 29)");
    browser.finish("phone");
}

#[test]
#[ignore = "needs Chromium"]
fn a_panel_is_enlarged_and_saved_and_names_stay_text() {
    let name = "</script><img src=x onerror=\"throw 1\"> & co";
    let roads =
        format!("from,to,km\na,\"{0}\",0.03125\n\"{0}\",b,1.5\na,b,9", name.replace('"', "\"\""));
    let mut browser = open(
        "saved",
        "network compare - --from a --to b --directed --algorithm dijkstra,bfs",
        &roads,
    );
    let width = |browser: &mut Browser| browser.eval("all('canvas')[0].width").as_u64().unwrap();
    let small = width(&mut browser);
    browser.click(".enlarge");
    assert!(width(&mut browser) > small);
    go_to(&mut browser, 1);
    browser.finish("saved");
    browser.press("Escape");
    assert_eq!(width(&mut browser), small);

    let svg = browser.download(".save");
    std::fs::write(scratch("saved", "svg"), &svg).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = Vec::from_iter(document.descendants().filter_map(|node| Some(node.text()?.trim())));
    for text in
        ["dijkstra: cost 1.5312", "1 expanded, 2 waiting; a: g 0, h 0, f 0", "frontier", "goal"]
    {
        assert!(texts.contains(&text), "{text:?} in {texts:?}");
    }
    assert!(texts.iter().any(|text| text.starts_with("</script><img")));
    // The script rounds as the table does, a tie included.
    let rounded = browser.eval("[1.53125, 0.00123456, 2 / 3, 1e15, 2e19].map(rounded)");
    assert_eq!(rounded, json!(["1.5312", "0.001235", "0.6667", "1000000000000000", "2.0000e19"]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_failed_search_has_its_ends_and_colours_the_water() {
    let mut browser = open("pond", "grid compare - --from 0,0 --to 7,2 --algorithm dijkstra", POND);
    let explored = browser.eval("colourAt(0, 0.3, 0.5)");
    browser.finish("pond");
    go_to(&mut browser, 0);
    let water = browser.eval("colourAt(0, 0.3, 0.5)");
    let is_blue = |colour: &Value| colour[2].as_u64() > colour[0].as_u64();
    assert!(is_blue(&water) && !is_blue(&explored), "{water} and {explored}");
    assert_eq!(browser.eval("texts('#marks text').map(text => text.trim())"), json!(["S", "G"]));
}

#[test]
#[ignore = "needs Chromium"]
fn a_tall_map_fits_the_window() {
    let map = format!("S.......\n{}.......G", "........\n".repeat(300));
    let mut browser = open("tall", "grid compare -", &map);
    browser.click(".enlarge");
    assert_eq!(
        browser.eval("boxOf('canvas').top >= 0 && boxOf('canvas').bottom <= innerHeight"),
        true
    );
    browser.finish("tall");
}

#[test]
#[ignore = "needs Chromium"]
fn going_back_leaves_the_slider_and_the_boards_in_step() {
    let pages = ["left", "other"].map(|name| write_page(name, LURE, ""));
    for flags in [&[][..], &["--disable-features=BackForwardCache"]] {
        let mut browser = Browser::start(flags);
        browser.open(&pages[0]);
        go_to(&mut browser, 5);
        browser.open(&pages[1]);
        browser.go_back();
        let step = browser.eval("all('#frame')[0].valueAsNumber");
        assert_eq!(text(&mut browser, "#clock"), format!("step {step} of 14"));
        assert!(
            text(&mut browser, "figure:nth-child(2) .status")
                .starts_with(&format!("{step} expanded"))
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn tiles_move_a_step_at_a_time() {
    let mut browser = open("tiles", "tiles compare -", "4 1 3\n0 2 5");
    let tiles = "texts('.frames .board:not([hidden]) text').map(text => text.trim()).join('')";
    assert_eq!(browser.eval(tiles), "41325");
    browser.press("ArrowRight");
    assert_eq!(
        (browser.eval(tiles), text(&mut browser, "#clock")),
        (json!("13425"), "1: blank up".into())
    );
    browser.click("summary");
    assert!(browser.download(".save").contains("4: blank right"));
    browser.finish("tiles");
}

#[test]
#[ignore = "needs Chromium and ../shared/data"]
fn a_large_maze_stays_light_keeps_every_wall_and_steps_by_one() {
    let map = "../shared/data/grid/maze512-32-0.map";
    let options = format!("--scen {map}.scen --instance 3000 --algorithm bfs,dijkstra,astar");
    let mut browser = open("maze", &format!("grid compare {map} {options}"), "");
    assert!(scratch("maze", "html").metadata().unwrap().len() < 1_000_000);
    browser.press("ArrowLeft");
    assert!(text(&mut browser, "figure:nth-child(2) .status").starts_with("141,281 expanded"));
    browser.finish("maze");

    go_to(&mut browser, 0);
    let text = std::fs::read_to_string(map).unwrap();
    for (row, squares) in text.lines().skip(4).enumerate().skip(16).step_by(33) {
        let dark = format!("coloursAcross(0, {row} / 512).filter(([red]) => red < 170).length");
        assert_eq!(browser.eval(&dark), squares.matches('@').count(), "row {row}");
    }
}

#[test]
#[ignore = "needs Chromium and ../shared/data"]
fn a_citys_roads_are_laid_out_and_replayed() {
    let mut browser =
        open("rome", "network compare ../shared/data/graphs/rome99.gr --from 1 --to 3000", "");
    let at_end = browser.eval("snapshots()");
    browser.finish("rome");
    go_to(&mut browser, 1);
    assert!(text(&mut browser, ".status").ends_with("\n1: g 0, h 0, f 0"));
    assert!(browser.eval("snapshots()") != at_end);
}

#[test]
#[ignore = "needs Chromium"]
fn a_bidirectional_panel_keeps_what_either_side_expanded() {
    let mut browser = open("both", "grid compare - --algorithm bidirectional", "S....E");
    let violet = "coloursAcross(0, 0.08).filter(([red, green, blue]) => blue > red + 30 && red > green).length";
    let square = browser.eval("all('canvas')[0].width").as_u64().unwrap() / 6;
    assert!(browser.eval(violet).as_u64().unwrap() <= square, "only one square was never expanded");
    browser.point("pointIn(all('canvas')[0], 0.42, 0.5)");
    assert!(text(&mut browser, "#tip").contains("2,0: expanded at step"));
    browser.finish("both");
}

#[test]
#[ignore = "needs Chromium"]
fn a_hopeless_search_is_replayed_only_as_long_as_the_others() {
    let mut browser =
        open("hopeless", "grid compare - --from 0,0 --to 7,2 --algorithm dijkstra,ida", POND);
    assert_eq!(text(&mut browser, "#clock"), "step 15 of 15");
    assert!(text(&mut browser, "figure.stopped .aside").starts_with("The replay ends at 15"));
    browser.finish("hopeless");
}

#[test]
#[ignore = "needs Chromium"]
fn on_a_phone_a_large_board_is_enlarged_until_it_can_be_read_and_tips_stay_in_view() {
    let board = fewest("snakes generate --cells 1000", "").out;
    let mut browser = open("thousand", "snakes compare - --algorithm bfs", &board);
    browser.click(".enlarge");
    browser.finish("thousand");
    browser.press("Escape");
    browser.resize(390, 700);
    for corner in ["0.01, 0.01", "0.99, 0.99"] {
        browser.point(&format!("pointIn(all('canvas')[0], {corner})"));
        let fits = "(({ left, right, top, bottom }) => left >= 0 && top >= 0 && left < right && right <= 390 && bottom <= 700)";
        assert_eq!(browser.eval(&format!("{fits}(boxOf('#tip'))")), true);
    }
    browser.click(".enlarge");
    let sizes =
        "[boxOf('canvas').width / 40 > 45, document.documentElement.scrollWidth <= innerWidth]";
    assert_eq!(browser.eval(sizes), json!([true, true]));
    browser.finish("thousand-phone");
}

#[test]
#[ignore = "needs Chromium and ../shared/data"]
fn a_sparse_search_can_be_seen_on_a_large_map() {
    let map = "../shared/data/grid/maze512-32-0.map";
    let options =
        format!("--scen {map}.scen --instance 3000 --algorithm jps,astar --heuristic octile");
    let mut browser = open("sparse", &format!("grid compare {map} {options}"), "");
    go_to(&mut browser, 50);
    let coloured = "Array.from({ length: 400 }, (_, y) => coloursAcross(0, y / 400)).flat()\
                    .filter(([red, , blue]) => Math.abs(red - blue) > 50).length";
    assert!(browser.eval(coloured).as_u64().unwrap() > 500);
    browser.press("End");
    browser.finish("sparse");
}

#[test]
#[ignore = "needs Chromium"]
fn work_against_size_has_its_axes_labelled_at_both_ends() {
    let boards = [30, 100, 3000]
        .map(|cells| fewest(&format!("snakes generate --cells {cells} --count 4"), "").out);
    let mut browser = open("growth", "snakes compare -", &boards.concat());
    let labels = browser.eval("texts('.growth > svg text')");
    assert!(
        ["30", "3,000", "3", "333"]
            .iter()
            .all(|end| labels.as_array().unwrap().contains(&json!(end))),
        "{labels}"
    );
    browser.eval("all('.growth')[0].scrollIntoView()");
    browser.finish("growth");
}
