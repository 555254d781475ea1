//! The `fewest` command.

fn main() -> std::process::ExitCode {
    fewest::puzzles::app().run()
}
