//! The time and the peak memory that large files take, under a cap of 4 GiB on address space. It
//! needs Linux. If `FEWEST_OTHER` names another build of the command, that is run beside this one.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const FEWEST: &str = env!("CARGO_BIN_EXE_fewest");
const NETWORK: &str = "network solve --from 0 --to 1";

/// A name, a command, and what makes the file.
type Case = (&'static str, &'static str, fn() -> String);

const CASES: [Case; 15] = [
    ("100,000 small boards as JSON Lines", "snakes solve --jobs 1", || generated("--count 100000")),
    ("A board file of 10^7 cells", "snakes solve", || generated("--cells 10000000")),
    ("7 million ladders as TOML", "snakes solve", || {
        let ladders = repeated(7_000_000, |at| format!("[{},{}],", 2 * at + 2, 2 * at + 3));
        format!("cells = 20000000\nladders = [{ladders}]")
    }),
    ("3 million ladders as TOML tables", "snakes solve", || {
        let table = |at| format!("[[ladders]]\nfrom={}\nto={}\n", 2 * at + 2, 2 * at + 3);
        format!("cells = 20000000\n{}", repeated(3_000_000, table))
    }),
    ("10 million tiny JSON Lines", "snakes solve", || "{\"cells\":1}\n".repeat(10_000_000)),
    ("130 MB of `a,a,a`", "network solve --from a --to a", || "a,a,a\n".repeat(21_000_000)),
    ("The same on one line", "snakes solve", || "a,".repeat(65_000_000)),
    ("39 million statements", NETWORK, || format!("x = [1]\n{}", "1;".repeat(39_000_000))),
    ("8 million nested lists", NETWORK, || "[[1],[2]]\n".repeat(7_990_000)),
    ("6 million arcs as CSV", NETWORK, || {
        "from,to,km\n".to_owned()
            + &repeated(6_000_000, |at| format!("{},{},2.5\n", at / 4, at / 3))
    }),
    ("11 million two-way arcs", NETWORK, || {
        "from,to,oneway\n".to_owned() + &"0,1,n\n".repeat(11_000_000)
    }),
    ("65 million values in JSON", NETWORK, || format!("[{}0]", "0,".repeat(65_000_000))),
    ("12 million arcs as DOT", NETWORK, || {
        format!(
            "digraph {{\n{}}}",
            repeated(12_000_000, |at| format!("{}->{}\n", at % 997, at % 991))
        )
    }),
    ("1.5 million arcs as GraphML", NETWORK, || {
        let edge = |at| {
            format!("<edge source='{}' target='{}'><data key='w'>2</data></edge>\n", at / 4, at / 3)
        };
        format!(
            "<graphml><graph edgedefault='directed'>{}</graph></graphml>",
            repeated(1_500_000, edge)
        )
    }),
    ("A 6,000 x 6,000 JSON matrix", NETWORK, || {
        let list = |item: &dyn Fn(u32) -> String| {
            format!("[{}]\n", Vec::from_iter((0..6000).map(item)).join(","))
        };
        let rows = list(&|at| list(&|to| u8::from(to != at && to % 9 <= 1).to_string()));
        format!("{{\"matrix\": {rows}}}")
    }),
];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (file, other) = (folder.path().join("input"), std::env::var("FEWEST_OTHER").ok());
    for (name, command, make) in CASES {
        std::fs::write(&file, make()).unwrap();
        let size = file.metadata().unwrap().len() as f64;
        println!("{name} ({:.0} MB)", size / 1e6);
        for program in [Some(FEWEST), other.as_deref()].into_iter().flatten() {
            let (time, peak, ending) = (0..3).map(|_| run(program, command, &file)).min().unwrap();
            println!("  {time:.2?}, {:.1} times its size, {ending}", peak as f64 / size);
            assert!(program != FEWEST || ending != "aborted");
        }
    }
}

fn repeated(count: u32, piece: impl Fn(u32) -> String) -> String {
    (0..count).map(piece).collect()
}

fn generated(options: &str) -> String {
    let output =
        Command::new(FEWEST).args(["snakes", "generate"]).args(options.split(' ')).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

/// The time, the most bytes that were resident, and how it ended.
fn run(program: &str, command: &str, file: &Path) -> (Duration, u64, &'static str) {
    let script = format!("ulimit -v 4194304; exec \"$0\" {command} --brief \"$1\"");
    let (mut shell, began, mut peak) = (Command::new("sh"), Instant::now(), 0);
    shell.args(["-c", &script, program]).arg(file).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = shell.spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let kib =
            status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next()?.parse().ok());
        peak = peak.max(1024 * kib.unwrap_or(0));
        std::thread::sleep(Duration::from_millis(2));
    }
    let ending = match child.wait().unwrap().code() {
        Some(0 | 1) => "read",
        Some(2) => "refused",
        _ => "aborted",
    };
    (began.elapsed(), peak, ending)
}
