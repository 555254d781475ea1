#!/usr/bin/env bash
# The processor time of clean release builds.
#
#   benches/build.sh           a one-line program with no features, beside one with pathfinding
#   benches/build.sh REVISION  the command, the tutorial's knight and an edit of it, beside REVISION's
set -euo pipefail
crate=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"

create() { # NAME DEPENDENCY, with the program on standard input
  cargo new --quiet --vcs none "$1" </dev/null
  echo "$2" >>"$1/Cargo.toml"
  cat >"$1/src/main.rs"
}

seconds() { # CRATE TARGET
  cargo fetch --quiet --manifest-path "$1/Cargo.toml"
  TIMEFORMAT='%U %S'
  { time cargo build --quiet --release --manifest-path "$1/Cargo.toml" --target-dir "$2"; } 2>time
  tail -n 1 time | awk '{ print $1 + $2 }'
}

report() { # WHAT OURS THEIRS
  awk "BEGIN { printf \"$1: %.1f s against %.1f s, %.2fx\n\", $2, $3, $2 / $3 }"
}

one_line() {
  create ours "fewest = { path = '$crate', default-features = false }" <<<'fn main() {
    let puzzle = fewest::from_successors(1_u32, |&n| [n + 1, n * 2], |&n| n == 99);
    println!("{:?}", fewest::bfs(&puzzle).map(|report| report.cost())); }'
  create theirs "pathfinding = '4.17'" <<<'fn main() {
    println!("{:?}", pathfinding::prelude::bfs(&1_u32, |&n| [n + 1, n * 2], |&n| n == 99)); }'
  # These builds are short, so they take turns, and each is given its best time.
  for round in 1 2 3; do
    for side in ours theirs; do seconds "$side" "$side/$round" >>"$side/seconds"; done
  done
  report "one line" "$(sort -n ours/seconds | head -n 1)" "$(sort -n theirs/seconds | head -n 1)"
}

plug_in() { # REVISION
  mkdir old
  git -C "$crate" archive "$1" | tar -x -C old
  ln -s "$crate" new
  for side in new old; do
    awk '/^```/ { inside = /^```rust/; next } inside' "$side/docs/writing-a-puzzle.md" |
      create "$side-knight" "fewest = { path = '$folder/$side' }"
    cp "$side/Cargo.lock" "$side-knight"
  done
  report "the command" "$(seconds new new-target)" "$(seconds old old-target)"
  report "the knight" "$(seconds new-knight new-knight/target)" "$(seconds old-knight old-knight/target)"
  sed -i.bak 's/side > 50/side > 40/' new-knight/src/main.rs old-knight/src/main.rs
  report "an edit" "$(seconds new-knight new-knight/target)" "$(seconds old-knight old-knight/target)"
}

if [ $# = 0 ]; then one_line; else plug_in "$1"; fi
