//! The engine, through its public API and against other implementations.

mod costs;
mod graph;
mod limits;
mod random_graphs;
mod scale;

#[path = "../support/seeded.rs"]
mod seeded;
