//! The bounds on work, at the largest and densest levels.

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Action, Game, Level, no_guess_layout};

use crate::clock::{Summary, timed};
use crate::{level, name, sample};

pub fn probe(percent: u64) {
    advise_on_tangles(sample(3, percent));
    generate_dense_boards(sample(10, percent));
}

/// Safe cells opened at random make far more tangled positions than play does.
fn advise_on_tangles(repeats: u64) {
    let (mut odds_ms, mut hint_ms, mut loss_ms) = (Vec::new(), Vec::new(), Vec::new());
    let mut exact = 0;
    for mines in [500, 2000, 3500, 5000, 8000] {
        for opens in [10, 100, 400, 1000, 2000, 4000] {
            for seed in 0..repeats {
                let (game, mine) = opened_at_random(level(100, 100, mines), opens, Seed(seed));
                let position = game.position();
                let (odds, ms) = timed(|| position.odds());
                exact += usize::from(odds.exact);
                odds_ms.push(ms);
                // With every provable mine hinted, the hint has to reach further.
                let hinted: Vec<_> = (0..10_000).filter(|&c| odds.odds[c] == Some(1.0)).collect();
                hint_ms.push(timed(|| position.hint(&[], &hinted, None)).1);
                loss_ms.push(timed(|| position.explain_loss(&[mine])).1);
            }
        }
    }
    println!("100×100 boards opened at random: {exact} of {} have exact odds", odds_ms.len());
    for (work, times) in [("odds", odds_ms), ("a hint", hint_ms), ("a loss", loss_ms)] {
        println!("  {work}: {}", Summary::of(times));
    }
}

/// The game, and one of its mines.
fn opened_at_random(level: Level, opens: usize, seed: Seed) -> (Game, usize) {
    let mut game = Game::new(level, seed);
    game.play(Action::Open { cell: 0 }).expect("a legal move");
    let mines: Vec<_> = game.layout().expect("laid mines").mines().collect();
    let mut safe: Vec<_> = (0..level.grid().cells()).collect();
    safe.retain(|cell| mines.binary_search(cell).is_err());
    let opens = opens.min(safe.len() / 2);
    for &mut cell in Dice::new(seed).choose(&mut safe, opens) {
        game.play(Action::Open { cell }).expect("a legal move");
    }
    (game, mines[mines.len() / 2])
}

fn generate_dense_boards(tries: u64) {
    println!("No-guess boards found in {tries} tries");
    for (cols, rows) in [(5, 5), (9, 9), (30, 16), (5, 96), (50, 50), (100, 100)] {
        let (mut row, mut worst) = (String::new(), 0.0_f64);
        for share in [20, 35, 50, 65, 80, 95] {
            let level = level(cols, rows, (cols * rows * share / 100).min(cols * rows - 9));
            let mut starts = Dice::new(Seed(0));
            let found = (0..tries).filter(|&seed| {
                let start = starts.below(cols * rows);
                let (layout, ms) = timed(|| no_guess_layout(level, start, Seed(seed)));
                worst = worst.max(ms);
                layout.is_ok()
            });
            row += &format!("{}: {}, ", name(level), found.count());
        }
        println!("  {row}worst {worst:.0} ms");
    }
}
