//! The figures in `docs/development/solver.md`. Run it with `scripts/bench-solver`.
//!
//! It panics if the solver is wrong, and only reports how fast it is.

mod boards;
mod clock;
mod games;
mod learn;
mod limits;
mod odds;
mod review;

use std::process::ExitCode;

use bonbomb_mines::Level;

/// A part of the benchmark, which is given the percentage of its full sample to run.
type Part = fn(u64);

const PARTS: [(&str, Part); 7] = [
    ("boards", boards::race),
    ("odds", odds::race),
    ("fair", games::win_fair_boards),
    ("wins", games::win_rate),
    ("learn", learn::measure),
    ("review", review::measure),
    ("limits", limits::probe),
];

/// Cell (3, 3) of an Expert board.
const EXPERT_START: usize = 3 * 30 + 3;

fn level(cols: usize, rows: usize, mines: usize) -> Level {
    Level::new(cols, rows, mines).expect("the benchmark's levels are allowed")
}

fn name(level: Level) -> String {
    format!("{}×{}/{}", level.grid().cols(), level.grid().rows(), level.mines())
}

/// `percent` of a full sample, and never nothing.
fn sample(full: u64, percent: u64) -> u64 {
    (full * percent / 100).max(1)
}

fn main() -> ExitCode {
    let Some((percent, parts)) = parse(std::env::args().skip(1)) else {
        eprintln!(
            "usage: bench-solver [--percent N] [boards] [odds] [fair] [wins] [learn] [review] [limits]"
        );
        return ExitCode::FAILURE;
    };
    parts.into_iter().for_each(|part| part(percent));
    ExitCode::SUCCESS
}

fn parse(mut args: impl Iterator<Item = String>) -> Option<(u64, Vec<Part>)> {
    let (mut percent, mut parts) = (100, Vec::new());
    while let Some(arg) = args.next() {
        if arg == "--percent" {
            percent = args.next()?.parse().ok()?;
        } else {
            parts.push(PARTS.iter().find(|(name, _)| *name == arg)?.1);
        }
    }
    Some((percent, if parts.is_empty() { PARTS.map(|(_, part)| part).into() } else { parts }))
}
