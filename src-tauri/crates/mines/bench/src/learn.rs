//! Patterns, drills and graded boards.

use std::collections::BTreeMap;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Game, Grade, Lesson, Pattern, Step, drill, graded_layout};

use crate::clock::{Summary, timed};
use crate::games::Follower;
use crate::{EXPERT_START, level, name, sample};

pub fn measure(percent: u64) {
    count_patterns(sample(1000, percent));
    deal_exercises(sample(1000, percent));
    deal_graded_boards(sample(1000, percent));
}

fn count_patterns(games: u64) {
    let mut bot = Follower::at(EXPERT_START);
    for seed in 0..games {
        bot.play(Game::new(level(30, 16, 99), Seed(seed)), EXPERT_START);
    }
    let mut counts = BTreeMap::new();
    for &pattern in &bot.patterns {
        *counts.entry(pattern).or_insert(0) += 1;
    }
    let all = bot.patterns.len();
    let harder = bot.patterns.iter().filter(|it| it.step() > Step::OneNumber).count();
    println!("The {all} deductions of {games} Expert games, {harder} of them beyond one number");
    for (pattern, count) in counts {
        let share = |of: usize| 100.0 * f64::from(count) / of as f64;
        print!("  {pattern:?}: {count}, {:.2}% of all", share(all));
        if pattern.step() > Step::OneNumber {
            print!(", {:.1}% of those beyond one number", share(harder));
        }
        println!();
    }
}

fn deal_exercises(count: u64) {
    println!("Exercises, {count} of each pattern");
    for pattern in Pattern::ALL {
        let drills = (0..count).map(|seed| timed(|| drill(pattern, Seed(seed))).1);
        println!("  {pattern:?}, a drill: {}", Summary::of(drills.collect()));
        let lesson = Lesson::Pattern(pattern);
        let boards = (0..count).map(|seed| timed(|| lesson.board(2, Seed(seed))).1);
        println!("    a board to clear: {}", Summary::of(boards.collect()));
    }
}

fn deal_graded_boards(boards: u64) {
    let level = level(30, 16, 99);
    println!("Graded boards, {boards} of {} from a random first cell", name(level));
    for grade in Grade::ALL {
        let mut starts = Dice::new(Seed(0));
        let (mut times, mut hardest) = (Vec::new(), BTreeMap::new());
        for seed in 0..boards {
            let start = starts.below(level.grid().cells());
            let (layout, ms) = timed(|| graded_layout(level, start, Seed(seed), grade));
            let step = layout.expect("a board").hardest_step(start).expect("a cell");
            *hardest.entry(step).or_insert(0) += 1;
            times.push(ms);
        }
        println!("  {grade:?}: {}; hardest steps {hardest:?}", Summary::of(times));
    }
}
