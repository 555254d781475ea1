//! The engine, through its public API and against other implementations.

mod algorithms;
mod closures;
mod costs;
mod graph;
mod landmarks;
mod limits;
mod memory;
mod own_solver;
mod promises;
mod random;
mod random_graphs;
mod runs;
mod scale;
mod solutions;
mod stores;
mod threads;
mod walks;
mod words;

#[path = "../support/seeded.rs"]
mod seeded;
