//! No-guess boards, and what is measured on a layout.

use std::collections::HashMap;

use bonbomb_dice::Seed;
use bonbomb_mines::Action::{Flag, Open};
use bonbomb_mines::{
    Error, Event, Game, Grade, Layout, Level, Status, Step, graded_layout, no_guess_layout,
};

use crate::{Habit, follow_hints, level, oracle};

#[track_caller]
fn assert_hints_win(level: Level, seed: u64) {
    let start = seed as usize * 37 % level.grid().cells();
    let layout = no_guess_layout(level, start, Seed(seed)).unwrap();
    assert_eq!(layout.mines().count(), level.mines());
    let mut game = Game::with_layout(layout);
    game.play(Open { cell: start }).unwrap();
    assert_eq!(game.position().numbers()[start], Some(0));
    let habit = [Habit::Flags, Habit::NeverFlags][seed as usize % 2];
    let guesses = follow_hints(&mut game, habit, |_, _| {});
    assert_eq!((guesses, game.status()), (0, Status::Won), "seed {seed} of {level:?}");
}

#[test]
fn hints_win_no_guess_boards_of_each_level() {
    for (level, boards) in
        [(level(9, 9, 10), 1000), (level(16, 16, 40), 300), (level(30, 16, 99), 100)]
    {
        (0..boards).for_each(|seed| assert_hints_win(level, seed));
    }
}

#[test]
fn hints_win_repaired_boards() {
    for level in [level(5, 5, 12), level(9, 9, 35), level(30, 16, 170), level(5, 100, 150)] {
        (0..20).for_each(|seed| assert_hints_win(level, seed));
    }
    for level in [level(100, 100, 2000), level(30, 16, 400), level(5, 96, 99)] {
        assert_hints_win(level, 0);
    }
}

#[test]
fn a_graded_board_needs_a_step_of_its_grade_and_no_guess() {
    for level in [level(9, 9, 10), level(16, 16, 40), level(30, 16, 99), level(9, 18, 50)] {
        for (seed, grade) in (0..30).zip(Grade::ALL.into_iter().cycle()) {
            let start = seed as usize * 37 % level.grid().cells();
            let layout = graded_layout(level, start, Seed(seed), grade).unwrap();
            let steps: &[Step] = match grade {
                Grade::Easy => &[Step::OneNumber],
                Grade::Tricky => &[Step::TwoNumbers],
                _ => &[Step::Chain, Step::MineCount],
            };
            assert_eq!(layout.level(), level);
            assert!(steps.contains(&layout.hardest_step(start).unwrap()), "{level:?} {seed}");
        }
    }
}

#[test]
fn a_board_too_empty_for_its_grade_is_easier() {
    let layout = graded_layout(level(9, 9, 1), 40, Seed(0), Grade::Fiendish).unwrap();
    assert!(layout.hardest_step(40).unwrap() < Step::Chain);
}

/// On random boards of this level, 1% of the mines are walled in and the median 3BV is 74.
#[test]
fn a_dense_no_guess_board_is_not_much_more_clumped_than_a_random_one() {
    let (level, boards) = (level(9, 18, 72), 100);
    let (mut walled_in, mut three_bv) = (0, Vec::new());
    for seed in 0..boards {
        let layout = no_guess_layout(level, seed * 37 % 162, Seed(seed as u64)).unwrap();
        let mines: Vec<_> = layout.mines().collect();
        let is_walled_in =
            |&&mine: &&usize| level.grid().neighbours(mine).all(|it| mines.contains(&it));
        walled_in += mines.iter().filter(is_walled_in).count();
        three_bv.push(layout.three_bv());
    }
    three_bv.sort_unstable();
    assert!(walled_in * 100 <= 8 * 72 * boards, "{walled_in} mines are walled in");
    assert!(three_bv[boards / 2] >= 66, "the median 3BV is {}", three_bv[boards / 2]);
}

/// Plays by brute force: opens whatever is safe in every layout that fits.
fn is_solvable(layout: &Layout, start: usize) -> bool {
    let mut game = Game::with_layout(layout.clone());
    let mut safe: oracle::Cells = 1 << start;
    while safe != 0 {
        game.play(Open { cell: safe.trailing_zeros() as usize }).unwrap();
        let position = game.position();
        safe = oracle::always_safe(&position, &oracle::layouts(&position));
    }
    game.status() == Status::Won
}

#[test]
fn the_generator_is_uniform_over_all_solvable_layouts() {
    const DRAWS_EACH: usize = 40;
    let (level, start) = (level(5, 5, 4), 6);
    let clear = oracle::around(level.grid(), start) | 1 << start;
    let mut drawn = HashMap::new();
    let mut unsolvable = 0;
    for mines in (0..1 << 25).filter(|&mines: &u64| mines & clear == 0 && mines.count_ones() == 4) {
        let cells: Vec<_> = (0..25).filter(|cell| mines >> cell & 1 == 1).collect();
        let layout = Layout::new(5, 5, &cells).unwrap();
        let is_solvable = is_solvable(&layout, start);
        assert_eq!(layout.hardest_step(start) != Ok(Step::Guess), is_solvable, "{cells:?}");
        if is_solvable {
            drawn.insert(mines, 0);
        } else {
            unsolvable += 1;
        }
    }
    assert!(drawn.len() > 500 && unsolvable > 100);

    for seed in 0..DRAWS_EACH * drawn.len() {
        let layout = no_guess_layout(level, start, Seed(seed as u64)).unwrap();
        *drawn.get_mut(&oracle::set(layout.mines())).expect("a solvable layout") += 1;
    }
    assert!(drawn.values().all(|&draws| draws > 0));
    let squares: usize = drawn.values().map(|&draws| DRAWS_EACH.abs_diff(draws).pow(2)).sum();
    let (chi_squared, freedom) = (squares as f64 / DRAWS_EACH as f64, drawn.len() as f64 - 1.0);
    assert!((chi_squared - freedom).abs() < 4.0 * (2.0 * freedom).sqrt(), "{chi_squared}");
}

/// A seed must give everyone the same puzzle in every version, so these may never be updated.
#[test]
fn the_first_solvable_intermediate_board_of_a_seed_never_changes() {
    let board = |seed| no_guess_layout(level(16, 16, 40), 136, seed).unwrap();
    let mines: Vec<_> = board(Seed::from_text("bonbomb")).mines().collect();
    assert_eq!(
        mines,
        [
            6, 12, 18, 33, 37, 38, 40, 45, 59, 60, 65, 68, 71, 73, 84, 106, 112, 115, 125, 140,
            142, 155, 160, 161, 168, 176, 190, 198, 202, 203, 205, 206, 212, 215, 221, 236, 237,
            246, 248, 252
        ]
    );

    let boards: Vec<_> = (0..2000).map(|seed| board(Seed(seed))).collect();
    let all: Vec<_> = boards.iter().flat_map(Layout::mines).map(|cell| cell.to_string()).collect();
    assert_eq!(Seed::from_text(&all.join(" ")), Seed(0x6de5_44b6_3397_7bea));
    let needs = |step| boards.iter().any(|board| board.hardest_step(136) == Ok(step));
    assert!(needs(Step::Chain) && needs(Step::MineCount));
}

#[test]
fn a_first_cell_off_the_board_is_refused() {
    assert_eq!(no_guess_layout(level(9, 9, 10), 81, Seed(0)), Err(Error::OffBoard(81)));
}

#[test]
fn a_ready_game_takes_a_layout_of_its_level_once_and_keeps_its_flags() {
    let layout: Layout = "*.... ..... ..... ..... .....".parse().unwrap();
    assert_eq!(Game::new(level(5, 5, 2), Seed(0)).lay(layout.clone()), Err(Error::WrongLevel));
    let mut game = Game::new(level(5, 5, 1), Seed(0));
    game.play(Flag { cell: 7 }).unwrap();
    game.lay(layout.clone()).unwrap();
    assert_eq!((game.layout(), game.flags()), (Some(&layout), vec![7]));
    assert_eq!(game.lay(layout), Err(Error::AlreadyLaid));
}

#[test]
fn three_bv_counts_openings_and_the_numbers_that_touch_none() {
    let three_bv = |picture: &str| picture.parse::<Layout>().unwrap().three_bv();
    assert_eq!(three_bv("*.... ..... ..... ..... ....."), 1);
    assert_eq!(three_bv("..*.. ..... ..*.. ..... ..*.."), 2 + 2);
    assert_eq!(three_bv("..... .*.*. ..... .*.*. ....."), 21);

    let mut game = Game::with_layout("..*.. ..... ..*.. ..... ..*..".parse().unwrap());
    let events = game.play(Open { cell: 2 }).unwrap();
    assert!(matches!(events[..], [Event::End { three_bv: 4, .. }]));
}

#[test]
fn the_hardest_step_is_the_one_that_the_board_cannot_do_without() {
    let hardest = |picture: &str| picture.parse::<Layout>().unwrap().hardest_step(24).unwrap();
    assert_eq!(hardest(".*... ..... ..... ..... ....."), Step::OneNumber);
    assert_eq!(hardest(".*.*. ..... ..... ..... ....."), Step::TwoNumbers);
    assert_eq!(hardest(".*... **... ..... ..... ....."), Step::MineCount);
    assert_eq!(hardest("*.*.. ..*.. ***.. ..... ....."), Step::Guess);
    assert_eq!(hardest("..... ..... ..... ..... ....*"), Step::Guess);
}
