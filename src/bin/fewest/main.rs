//! The `fewest` command: a front end for each built-in puzzle, over the library's public API.

mod choice;
mod grid;
mod landmarks;
mod network;
mod snakes;
mod tiles;

fn main() -> std::process::ExitCode {
    let about = "Solve puzzles by graph search, and compare the algorithms";
    fewest::cli::App::new("fewest", env!("CARGO_PKG_VERSION"), about)
        .puzzle::<snakes::Options>()
        .puzzle::<tiles::Options>()
        .puzzle::<grid::Options>()
        .puzzle::<network::Options>()
        .run()
}
