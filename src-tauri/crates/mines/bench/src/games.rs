//! Whole games, played by a bot that does what each hint says.

use std::collections::BTreeMap;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Action, Game, Pattern, Status, Verdict, no_guess_layout};

use crate::clock::{Summary, timed};
use crate::{EXPERT_START, level, name, sample};

pub struct Follower {
    near: usize,
    /// The time that each hint took: those that were certain, and the guesses.
    pub certain_ms: Vec<f64>,
    pub guess_ms: Vec<f64>,
    /// That of each certain hint.
    pub patterns: Vec<Pattern>,
}

impl Follower {
    pub fn at(near: usize) -> Self {
        Self { near, certain_ms: Vec::new(), guess_ms: Vec::new(), patterns: Vec::new() }
    }

    pub fn follow_hint(&mut self, game: &mut Game) {
        let (hint, ms) = timed(|| game.position().hint(&game.flags(), &[], Some(self.near)));
        let proof = hint.expect("a game in play has a hint").proof;
        for &cell in &proof.cells {
            if game.status() == Status::Playing {
                let is_mine = proof.verdict == Verdict::Mine;
                let action = if is_mine { Action::Flag { cell } } else { Action::Open { cell } };
                game.play(action).expect("a legal move");
            }
        }
        self.near = proof.cells[0];
        if proof.verdict == Verdict::Guess {
            self.guess_ms.push(ms);
        } else {
            assert_ne!(game.status(), Status::Lost, "{proof:?} was wrong:\n{game}");
            self.certain_ms.push(ms);
            self.patterns.extend(proof.pattern);
        }
    }

    /// Opens `start` and follows hints to the end. Tells whether that was a win.
    pub fn play(&mut self, mut game: Game, start: usize) -> bool {
        game.play(Action::Open { cell: start }).expect("a legal move");
        self.near = start;
        while game.status() == Status::Playing {
            self.follow_hint(&mut game);
        }
        game.status() == Status::Won
    }
}

pub fn win_fair_boards(percent: u64) {
    println!("No-guess boards won by following hints, from a random first cell");
    for (level, full) in [
        (level(9, 9, 10), 10_000),
        (level(16, 16, 40), 10_000),
        (level(30, 16, 99), 10_000),
        (level(30, 16, 170), 200),
        (level(100, 100, 2000), 3),
    ] {
        let boards = sample(full, percent);
        let (mut starts, mut bot) = (Dice::new(Seed(0)), Follower::at(0));
        let mut hardest = BTreeMap::new();
        for seed in 0..boards {
            let start = starts.below(level.grid().cells());
            let layout = no_guess_layout(level, start, Seed(seed)).expect("a board");
            *hardest.entry(layout.hardest_step(start).expect("a cell")).or_insert(0) += 1;
            let won = bot.play(Game::with_layout(layout), start);
            assert!(won && bot.guess_ms.is_empty(), "seed {seed} needed a guess");
        }
        println!("  {}: all {boards}, with no guess; hardest steps {hardest:?}", name(level));
        println!("    a hint: {}", Summary::of(bot.certain_ms));
    }
}

pub fn win_rate(percent: u64) {
    let games = sample(20_000, percent);
    let mut bot = Follower::at(EXPERT_START);
    let expert = |seed| Game::new(level(30, 16, 99), Seed(seed));
    let wins = (0..games).filter(|&seed| bot.play(expert(seed), EXPERT_START)).count();
    let rate = wins as f64 / games as f64;
    let error = (rate * (1.0 - rate) / games as f64).sqrt();
    println!("Random Expert games won by following hints from (3, 3)");
    println!("  {wins} of {games}: {:.2}%, standard error {:.2}", rate * 100.0, error * 100.0);
    println!("    a guess: {}", Summary::of(bot.guess_ms));
}
