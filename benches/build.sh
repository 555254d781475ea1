#!/usr/bin/env bash
# The processor time of a clean release build of a one-line program: with fewest and no features,
# and with pathfinding. They take turns, and each is given its best time.
set -euo pipefail
crate=$(cd "$(dirname "$0")/.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

create() { # NAME, DEPENDENCY, EXPRESSION
  cargo new --quiet --vcs none "$1"
  echo "$2" >>"$1/Cargo.toml"
  echo "fn main() { println!(\"{:?}\", $3); }" >"$1/src/main.rs"
  cargo fetch --quiet --manifest-path "$1/Cargo.toml"
}

cd "$folder"
create ours "fewest = { path = '$crate', default-features = false }" \
  'fewest::bfs(&fewest::from_successors(1_u32, |&n| [n + 1, n * 2], |&n| n == 99)).map(|r| r.cost())'
create theirs "pathfinding = '4.17'" \
  'pathfinding::prelude::bfs(&1_u32, |&n| [n + 1, n * 2], |&n| n == 99)'

TIMEFORMAT='%U %S'
for round in 1 2 3; do
  for side in ours theirs; do
    { time cargo build --quiet --release --manifest-path "$side/Cargo.toml" --target-dir "$side/$round"; } 2>time
    tail -n 1 time | awk '{ print $1 + $2 }' >>"$side/seconds"
  done
done
ours=$(sort -n ours/seconds | head -n 1)
theirs=$(sort -n theirs/seconds | head -n 1)
awk "BEGIN { printf \"fewest %.1f s, pathfinding %.1f s: %.2fx\n\", $ours, $theirs, $ours / $theirs }"
