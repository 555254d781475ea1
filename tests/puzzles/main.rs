//! The built-in puzzles' rules and heuristics.

mod chances;
mod grid;
mod odds;
mod snakes;
mod tiles;

#[path = "../support/boards.rs"]
mod boards;
#[path = "../support/seeded.rs"]
mod seeded;
