//! Spread a long search over a game's frames, spending a millisecond on it in each.
//!
//! `cargo run --release --example game_loop`

use fewest::puzzles::grid::{Map, Square, Trip};
use fewest::{Budget, Progress, Run, solver};
use std::time::{Duration, Instant};

const SIDE: u16 = 600;

/// The puzzle and its search live side by side.
struct Courier {
    trip: Trip,
    run: Run<Trip>,
}

/// A map of walls with a gap at alternate ends, which a route must wind through.
fn switchbacks() -> Vec<String> {
    let gap = |y| if y % 100 == 0 { 0 } else { SIDE - 1 };
    let square = |x, y| if y > 0 && y % 50 == 0 && x != gap(y) { '@' } else { '.' };
    (0..SIDE).map(|y| (0..SIDE).map(|x| square(x, y)).collect()).collect()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (from, to) = (Square { x: 0, y: 0 }, Square { x: 0, y: SIDE - 1 });
    let trip = Trip::new(Map::new(&switchbacks())?, from, to);
    let octile = trip.octile();
    let run: Run<Trip> = Run::new(Box::new(solver::astar(move |_, square| octile(square))));
    let mut courier = Courier { trip, run };
    // Enlarging the table could otherwise take several frames at once.
    courier.run.reserve(&courier.trip, usize::from(SIDE).pow(2));

    let mut longest = Duration::ZERO;
    for frame in 1.. {
        let began = Instant::now();
        let progress =
            courier.run.advance(&courier.trip, Budget::Time(Duration::from_millis(1)))?;
        longest = longest.max(began.elapsed());
        match progress {
            Progress::Paused if frame % 10 == 0 => {
                let steps = courier.run.closest(&courier.trip)?.moves.len();
                println!("frame {frame}: the most promising route so far has {steps} steps");
            }
            Progress::Paused => {}
            Progress::Finished(report) => {
                let route = report.into_solution().ok_or("there is no route")?;
                println!("frame {frame}: found a route of {} steps", route.moves.len());
                break;
            }
        }
    }
    println!("The search took at most {longest:.1?} of any frame.");
    Ok(())
}
