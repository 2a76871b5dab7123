//! ZiNi beside `ms_toollib`, and the time that a review takes.

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Action, Cell, Game, Layout, Level, Review, Status, Verdict};

use crate::clock::{Summary, timed};
use crate::{EXPERT_START, level, name, sample};

pub fn measure(percent: u64) {
    race_zini(sample(1000, percent));
    for (level, games) in [(level(30, 16, 99), 1000), (level(100, 100, 2000), 5)] {
        time_reviews(level, sample(games, percent), "by logic", by_logic);
        time_reviews(level, sample(games, percent), "at random", at_random);
    }
}

fn layout(level: Level, seed: u64) -> Layout {
    let mut game = Game::new(level, Seed(seed));
    game.play(Action::Open { cell: EXPERT_START }).expect("a cell");
    game.layout().expect("the first open lays the mines").clone()
}

/// As the peer takes it: -1 for a mine, and otherwise the number.
fn numbers(layout: &Layout) -> Vec<Vec<i32>> {
    let grid = layout.level().grid();
    let mut cells = vec![0; grid.cells()];
    layout.mines().flat_map(|mine| grid.neighbours(mine)).for_each(|cell| cells[cell] += 1);
    layout.mines().for_each(|mine| cells[mine] = -1);
    cells.chunks(grid.cols()).map(<[_]>::to_vec).collect()
}

fn race_zini(boards: u64) {
    let (mut ours, mut theirs, mut longer, mut times) = (0, 0, 0, Vec::new());
    for seed in 0..boards {
        let layout = layout(level(30, 16, 99), seed);
        let (clicks, ms) = timed(|| layout.zini_clicks());
        let mut game = Game::with_layout(layout.clone());
        clicks.iter().for_each(|&click| drop(game.play(click).expect("the game goes on")));
        assert_eq!(game.status(), Status::Won);
        let peer = ms_toollib::cal_zini(&numbers(&layout));
        (ours, theirs) = (ours + clicks.len(), theirs + peer);
        longer += usize::from(clicks.len() > peer);
        times.push(ms);
    }
    let shorter = 100.0 - 100.0 * ours as f64 / theirs as f64;
    println!("ZiNi of {boards} Expert boards: {}", Summary::of(times));
    println!("  {shorter:.2}% shorter than `cal_zini` in the mean, and longer on {longer}");
}

/// A whole game that follows the hints, and is always lucky in its guesses.
fn by_logic(layout: &Layout) -> Vec<Action> {
    let mines: Vec<_> = layout.mines().collect();
    let mut game = Game::with_layout(layout.clone());
    let mut actions = vec![Action::Open { cell: EXPERT_START }];
    game.play(actions[0]).expect("a cell");
    let mut told = Vec::new();
    while game.status() == Status::Playing {
        let near = actions.last().map(|action| action.cell());
        let proof = game.position().hint(&[], &told, near).expect("a hint").proof;
        let is_safe = |cell: &usize| !mines.contains(cell) && game.cells()[*cell] == Cell::Covered;
        let after = |cell: usize| (cell..game.cells().len()).chain(0..cell).find(is_safe);
        if proof.verdict == Verdict::Mine {
            told.extend(proof.cells);
            continue;
        }
        let action = Action::Open { cell: after(proof.cells[0]).expect("a safe cell") };
        game.play(action).expect("the game goes on");
        actions.push(action);
    }
    actions
}

/// The worst case: someone who knows the board opens its safe cells in any order.
fn at_random(layout: &Layout) -> Vec<Action> {
    let mines: Vec<_> = layout.mines().collect();
    let mut game = Game::with_layout(layout.clone());
    let mut safe: Vec<_> = (0..game.cells().len()).filter(|cell| !mines.contains(cell)).collect();
    Dice::new(Seed(0)).shuffle(&mut safe);
    let opens = safe.into_iter().map(|cell| Action::Open { cell });
    opens.filter(|&open| game.play(open).is_ok_and(|events| !events.is_empty())).collect()
}

fn time_reviews(level: Level, games: u64, how: &str, play: fn(&Layout) -> Vec<Action>) {
    let (mut times, mut inexact) = (Vec::new(), 0);
    for seed in 0..games {
        let layout = layout(level, seed);
        let actions = play(&layout);
        let ((review, _), ms) = timed(|| (Review::of(&layout, actions), layout.zini_clicks()));
        inexact += usize::from(!review.expect("a game").exact);
        times.push(ms);
    }
    println!("Review with ZiNi, {games} wins of {} played {how}", name(level));
    println!("  {}; {inexact} had estimates", Summary::of(times));
}
