//! The engine, through its public API and against other implementations.

mod algorithms;
mod closures;
mod costs;
mod graph;
mod in_place;
mod landmarks;
mod limits;
mod memory;
mod numberings;
mod own_solver;
mod patterns;
mod promises;
mod random;
mod random_graphs;
mod runs;
mod scale;
mod solutions;
mod stores;
mod symmetry;
mod threads;
mod walks;
mod words;

#[allow(dead_code, reason = "it has its own `main`")]
#[path = "../../examples/hanoi.rs"]
mod hanoi;
#[allow(dead_code, reason = "it has its own `main`")]
#[path = "../../examples/pancakes.rs"]
mod pancakes;
#[path = "../support/seeded.rs"]
mod seeded;
