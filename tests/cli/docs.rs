//! The commands in the README and the docs run, and print what is shown.

use crate::command::fewest;
use crate::{ROMANIA, STRAIGHT_LINES};
use std::path::Path;
use std::process::Command;

/// Times differ from run to run, and bytes with the platform.
fn steady(text: &str) -> Vec<String> {
    let is_time = |word: &str| {
        ["ns", "µs", "ms", "s"]
            .iter()
            .any(|unit| word.strip_suffix(unit).is_some_and(|n| n.parse::<f64>().is_ok()))
    };
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(|word| word.trim_end_matches(',')) {
        if ["B", "KiB", "MiB"].contains(&word) {
            words.pop();
        } else if !is_time(word) && !word.starts_with("----") {
            words.push(word.to_owned());
        }
    }
    words
}

/// Each `$ command` of the `console` blocks, with the output under it.
fn transcripts(page: &str) -> Vec<(&str, &str)> {
    let blocks = page.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    blocks
        .flat_map(|block| block.split("\n$ ").skip(1))
        .map(|entry| entry.split_once('\n').unwrap_or((entry, "")))
        .collect()
}

#[test]
fn every_transcript_is_true() {
    let folder = tempfile::tempdir().unwrap();
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    std::os::unix::fs::symlink(package.join("examples"), folder.path().join("examples")).unwrap();
    let binaries = Path::new(env!("CARGO_BIN_EXE_fewest")).parent().unwrap();
    let search_path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());

    let docs = package.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in docs
        .chain([package.join("README.md")])
        .filter(|path| path.extension() == Some("md".as_ref()))
    {
        for (command, shown) in transcripts(&std::fs::read_to_string(&page).unwrap()) {
            let script =
                format!("exec 2>&1; {}", command.replace("cargo run --release --", "fewest"));
            let mut shell = Command::new("sh");
            let output = shell
                .args(["-c", &script])
                .env("PATH", &search_path)
                .current_dir(&folder)
                .output()
                .unwrap();
            let printed = String::from_utf8_lossy(&output.stdout);
            match shown.trim() {
                "" => assert!(output.status.success(), "{command}: {printed}"),
                _ => assert_eq!(
                    steady(&printed),
                    steady(shown),
                    "{}: {command}\n{printed}",
                    page.display()
                ),
            }
            count += 1;
        }
    }
    assert!(count >= 10, "only {count} commands were found");
}

#[test]
fn the_pictures_in_the_manual_are_what_is_drawn() {
    let tree = format!("network export {ROMANIA} {STRAIGHT_LINES} --view tree -o");
    let pictures = [
        ("snakes odds classic --heat", "docs/heat.svg"),
        ("snakes export classic -o", "docs/classic.svg"),
        ("snakes export classic --view solutions -o", "docs/solutions.svg"),
        (&tree, "docs/tree.svg"),
    ];
    let drawn = tempfile::Builder::new().suffix(".svg").tempfile().unwrap();
    for (command, file) in pictures {
        fewest(&format!("{command} {}", drawn.path().display()), "");
        let is_same = std::fs::read(drawn.path()).unwrap() == std::fs::read(file).unwrap();
        assert!(is_same, "run: fewest {command} {file}");
    }
}
