//! Exact odds, beside `ms_toollib`.

use bonbomb_dice::Seed;
use bonbomb_mines::{Action, Game, Position, Status};
use ms_toollib::{cal_probability_onboard, mark_board};

use crate::clock::{Summary, timed};
use crate::{EXPERT_START, level, sample};

/// How the peer writes a covered cell.
const COVERED: i32 = 10;

pub fn race(percent: u64) {
    let games = sample(200, percent);
    let positions: Vec<_> = (0..games).flat_map(positions_of_game).collect();
    let (mut ours, mut plain, mut marked) = (Vec::new(), Vec::new(), Vec::new());
    let mut largest_gap = 0.0_f64;
    for position in &positions {
        let (odds, ms) = timed(|| position.odds());
        assert!(odds.exact);
        ours.push(ms);

        let number = |number: &Option<u8>| number.map_or(COVERED, i32::from);
        let mut board: Vec<Vec<_>> =
            position.numbers().chunks(30).map(|row| row.iter().map(number).collect()).collect();
        plain.push(timed(|| cal_probability_onboard(&board, 99.0)).1);
        let (theirs, ms) = timed(|| {
            mark_board(&mut board, true).and_then(|_| cal_probability_onboard(&board, 99.0))
        });
        marked.push(ms);

        let theirs = theirs.expect("the peer solves it").0.concat();
        let gaps = odds.odds.iter().zip(theirs).filter_map(|(&ours, p)| Some((ours? - p).abs()));
        largest_gap = gaps.fold(largest_gap, f64::max);
    }
    assert!(largest_gap < 1e-9, "the odds differ from the peer's by {largest_gap}");

    let ours = Summary::of(ours);
    println!("Exact odds, over the {} positions of {games} Expert games", positions.len());
    println!("  {ours}; largest difference from the peer {largest_gap:.0e}");
    for (peer, times) in [("cal_probability_onboard", plain), ("after mark_board", marked)] {
        let theirs = Summary::of(times);
        let (mean, p99) = (theirs.mean / ours.mean, theirs.p99 / ours.p99);
        println!("    {peer}: {theirs}; {mean:.1}× and {p99:.1}× as long");
    }
}

/// The position before each move of a bot that follows hints.
fn positions_of_game(seed: u64) -> Vec<Position> {
    let mut game = Game::new(level(30, 16, 99), Seed(seed));
    game.play(Action::Open { cell: EXPERT_START }).expect("a legal move");
    let mut positions = Vec::new();
    let mut bot = crate::games::Follower::at(EXPERT_START);
    while game.status() == Status::Playing {
        let position = game.position();
        if positions.last() != Some(&position) {
            positions.push(position);
        }
        bot.follow_hint(&mut game);
    }
    positions
}
