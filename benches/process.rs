//! The command as a whole process: beside a program that uses `pathfinding`, on one core and two,
//! reading and generating large files, the odds of long boards, and counting the 3 x 4 tiles.

#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "support/inputs.rs"]
mod inputs;
#[allow(dead_code, reason = "the other benchmarks use the rest")]
#[path = "support/rival.rs"]
mod rival;

use fewest::puzzles::snakes::{ReadOptions, read};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");

fn main() {
    // This program is also the rival: the same reader and rules, and `pathfinding` for the search.
    if let [_, mode, file] = &Vec::from_iter(std::env::args())[..]
        && mode == "rival"
    {
        let reading = read(&std::fs::read_to_string(file).unwrap(), &ReadOptions::default());
        return println!("{}", rival::bfs::<_, 6>(&reading.unwrap().boards[0]).unwrap());
    }

    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join("input");
    let fewest = |arguments: &str| median(3, FEWEST, arguments, &input);

    std::fs::write(&input, inputs::short_jumps(10_000_000).to_toml()).unwrap();
    let ours = fewest("snakes solve --brief");
    let theirs = median(3, std::env::current_exe().unwrap(), "rival", &input);
    assert_eq!(ours.1, theirs.1);
    println!("10^7 cells, short jumps, whole process: {:.1}x pathfinding", theirs.0 / ours.0);

    std::fs::write(
        &input,
        fewest_output("snakes generate --cells 100000 --ladders 20 --snakes 20 --count 2000"),
    )
    .unwrap();
    let [one, two] = [1, 2].map(|jobs| fewest(&format!("snakes solve --brief --jobs {jobs}")));
    assert_eq!(one.1, two.1);
    println!("2,000 boards of 100,000 cells: {:.2}x on two cores", one.0 / two.0);

    let row = format!("[{}],\n", "-1,".repeat(1000));
    let pairs =
        String::from_iter((1..=1_000_000).map(|cell| format!("{},{}\n", 2 * cell, 2 * cell + 1)));
    for (name, text) in
        [("1,000 x 1,000 matrix", format!("[{}]", row.repeat(1000))), ("million pairs", pairs)]
    {
        std::fs::write(&input, text).unwrap();
        let seconds = fewest("snakes solve --brief --cells 3000000 --max-expanded 0").0;
        println!("Loading a {name}: {:.0} ms", 1000.0 * seconds);
    }

    let [small, large] = [1_000_000, 10_000_000].map(|cells| {
        let time = |_| {
            let started = Instant::now();
            assert!(fewest_output(&format!("snakes generate --cells {cells}")).len() > cells);
            started.elapsed()
        };
        (0..5).map(time).min().unwrap()
    });
    println!("Generating 10^7 cells: {large:.1?}, {:.0} times 10^6", large.div_duration_f64(small));

    let [small, large] = [5_000, 50_000].map(|cells| {
        std::fs::write(&input, inputs::short_jumps(cells).to_toml()).unwrap();
        fewest("snakes odds").0
    });
    println!("Odds of 50,000 cells, short jumps: {large:.2} s, {:.0} times 5,000", large / small);

    std::fs::write(&input, "0 1 2 3 4 5 6 7 8 9 10 11").unwrap();
    let [one, two] = [1, 2].map(|threads| {
        let arguments = format!("tiles census --size 3x4 --blank first --json --threads {threads}");
        let (seconds, output) = median(1, FEWEST, &arguments, &input);
        let census: serde_json::Value = serde_json::from_slice(&output).unwrap();
        // OEIS A090166.
        assert!(census["states"] == 239_500_800 && census["depths"][53] == 18);
        (seconds, census["bytes"].as_f64().unwrap() / 1e6)
    });
    println!(
        "Census of the 3 x 4 tiles: {:.0} s in {:.0} MB, and {:.2}x on two threads",
        one.0,
        one.1,
        one.0 / two.0
    );
}

fn fewest_output(arguments: &str) -> Vec<u8> {
    Command::new(FEWEST).args(arguments.split(' ')).output().unwrap().stdout
}

/// The median seconds that a program takes, and what it prints.
fn median(runs: usize, program: impl AsRef<Path>, arguments: &str, input: &Path) -> (f64, Vec<u8>) {
    let once = |_| {
        let started = Instant::now();
        let output =
            Command::new(program.as_ref()).args(arguments.split(' ')).arg(input).output().unwrap();
        assert!(!output.stdout.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
        (started.elapsed().as_secs_f64(), output.stdout)
    };
    let mut results = Vec::from_iter((0..runs).map(once));
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    results.swap_remove(runs / 2)
}
