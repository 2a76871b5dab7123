//! Prints the figures of replay files, to compare with another program's.
//!
//!     cargo run --example figures -- FILE...

use bonbomb_mines::{Action, Review};
use bonbomb_replays::Replay;

fn figures(path: &str) -> Result<String, Box<dyn std::error::Error>> {
    let replay = Replay::read(&std::fs::read(path)?)?;
    let (layout, actions) = (&replay.layout, || replay.moves.iter().map(|it| it.action));
    let left = actions().filter(|it| matches!(it, Action::Open { .. })).count();
    let chords = actions().filter(|it| matches!(it, Action::Chord { .. })).count();
    let review = Review::of(layout, actions())?;
    Ok(format!(
        "{} ms, 3BV {}/{}, {} openings, {} islands, clicks {left}, {}, {chords}, ZiNi {}",
        replay.elapsed_ms(),
        review.moves.last().map_or(0, |last| last.three_bv_solved),
        layout.three_bv(),
        layout.openings(),
        layout.islands(),
        replay.moves.len() - left - chords,
        layout.zini_clicks().len(),
    ))
}

fn main() {
    for path in std::env::args().skip(1) {
        println!("{path}: {}", figures(&path).unwrap_or_else(|error| error.to_string()));
    }
}
