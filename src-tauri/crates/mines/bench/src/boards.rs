//! No-guess boards, beside Simon Tatham's Mines.

use std::process::{Command, Stdio};

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Action, Game, Layout, Level, no_guess_layout};

use crate::clock::{Summary, children_ms, timed};
use crate::{level, name, sample};

pub fn race(percent: u64) {
    println!("No-guess boards, from a random first cell");
    for (level, full) in
        [(level(30, 16, 99), 2000), (level(30, 16, 170), 200), (level(100, 100, 2000), 100)]
    {
        let boards = sample(full, percent);
        let mut starts = Dice::new(Seed(0));
        let (mut times, mut three_bv) = (Vec::new(), 0);
        for seed in 0..boards {
            let start = starts.below(level.grid().cells());
            let (layout, ms) = timed(|| no_guess_layout(level, start, Seed(seed)));
            three_bv += layout.expect("a board").three_bv();
            times.push(ms);
        }
        let ours = Summary::of(times);
        // The difference between two runs leaves the peer's start-up out.
        let peer = (sgt_mines_ms(level, boards + 1) - sgt_mines_ms(level, 1)) / boards as f64;
        let three_bv = three_bv as f64 / boards as f64;
        println!("  {} × {boards}: {ours}; mean 3BV {three_bv:.1}", name(level));
        println!("    sgt-mines: mean {peer:.2} ms; {:.1}× as long", peer / ours.mean);
    }
    compare_with_random(level(9, 18, 72), sample(1000, percent));
}

fn compare_with_random(level: Level, boards: u64) {
    println!("{boards} boards of {}, from a random first cell", name(level));
    let random = |start, seed| {
        let mut game = Game::new(level, seed);
        game.play(Action::Open { cell: start }).expect("a legal move");
        game.layout().expect("laid mines").clone()
    };
    let no_guess = |start, seed| no_guess_layout(level, start, seed).expect("a board");
    println!("  random: {}", describe_clumping(level, boards, random));
    println!("  no-guess: {}", describe_clumping(level, boards, no_guess));
}

fn describe_clumping(level: Level, boards: u64, deal: impl Fn(usize, Seed) -> Layout) -> String {
    let mut starts = Dice::new(Seed(0));
    let (mut walled_in, mut three_bv) = (0, Vec::new());
    for seed in 0..boards {
        let layout = deal(starts.below(level.grid().cells()), Seed(seed));
        let mines: Vec<_> = layout.mines().collect();
        let is_walled_in =
            |&&mine: &&usize| level.grid().neighbours(mine).all(|it| mines.contains(&it));
        walled_in += mines.iter().filter(is_walled_in).count();
        three_bv.push(layout.three_bv());
    }
    three_bv.sort_unstable();
    let percent = 100.0 * walled_in as f64 / (boards as usize * level.mines()) as f64;
    format!("{percent:.1}% of mines walled in, median 3BV {}", three_bv[three_bv.len() / 2])
}

fn sgt_mines_ms(level: Level, boards: u64) -> f64 {
    let setup = format!("{}x{}n{}", level.grid().cols(), level.grid().rows(), level.mines());
    let before = children_ms();
    let status = Command::new("sgt-mines")
        .args(["--generate", &boards.to_string(), &setup])
        .stdout(Stdio::null())
        .status();
    assert!(status.expect("sgt-mines is on the path").success());
    children_ms() - before
}
