//! A diagram in each format. Each is written as it goes.

mod board;
mod csv;
mod dot;
mod dot_syntax;
mod dot_table;
mod graphml;

pub use dot::states_dot;
