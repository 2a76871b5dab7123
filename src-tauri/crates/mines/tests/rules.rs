//! The rules of Minesweeper, as pictures and as properties.

use std::collections::HashMap;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::Action::{Chord, ChordOrFlag, Flag, Open, Question};
use bonbomb_mines::{Action, Cell, Error, Event, Game, Layout, Level, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const WALL: &str = "
    ...*.
    .....
    ...*.
    .....
    ...*.";

fn played(picture: &str, actions: &[Action]) -> Game {
    let mut game = Game::with_layout(picture.parse().unwrap());
    for &action in actions {
        game.play(action).unwrap();
    }
    game
}

#[track_caller]
fn assert_shows(game: &Game, picture: &str) {
    assert!(game.to_string().split_whitespace().eq(picture.split_whitespace()), "\n{game}");
}

fn laid(level: Level, seed: Seed, cell: usize) -> Vec<usize> {
    let mut game = Game::new(level, seed);
    game.play(Open { cell }).unwrap();
    game.layout().unwrap().mines().collect()
}

#[test]
fn a_flood_stops_at_numbers_and_leaves_flags_for_a_chord_on_a_zero() {
    let mut game = played(WALL, &[Flag { cell: 10 }, Open { cell: 0 }]);
    assert_shows(
        &game,
        "..1##
         ..2##
         F.1##
         ..2##
         ..1##",
    );
    game.play(Flag { cell: 10 }).unwrap();
    game.play(Chord { cell: 5 }).unwrap();
    assert_eq!(game.cells()[10], Cell::Open(0));
}

#[test]
fn a_question_mark_replaces_a_flag_and_stops_neither_a_flood_nor_a_flag() {
    let marks = [Flag { cell: 10 }, Question { cell: 10 }, Question { cell: 3 }];
    let mut game = played(WALL, &marks);
    assert_eq!((game.flags(), game.questions()), (vec![], vec![3, 10]));
    game.play(Open { cell: 0 }).unwrap();
    assert_eq!((game.cells()[10], game.questions()), (Cell::Open(0), vec![3]));
    game.play(Flag { cell: 3 }).unwrap();
    assert_eq!((game.flags(), game.questions()), (vec![3], vec![]));
}

#[test]
fn a_number_flags_only_what_it_forces_and_then_chords() {
    let mut game = played("..... ..... ..... ...*. ....*", &[Open { cell: 0 }]);
    assert_eq!(game.play(ChordOrFlag { cell: 13 }), Ok(vec![]));
    assert!(!game.was_flagged_for_player());
    game.play(ChordOrFlag { cell: 12 }).unwrap();
    assert!(game.was_flagged_for_player());
    game.play(ChordOrFlag { cell: 13 }).unwrap();
    assert_shows(
        &game,
        ".....
         .....
         ..111
         ..1F2
         ..1##",
    );
}

#[test]
fn a_flood_is_breadth_first() {
    let events = played(WALL, &[]).play(Open { cell: 0 }).unwrap();
    let [Event::Reveal { cells }] = &events[..] else { panic!("{events:?}") };
    assert!(cells.is_sorted_by_key(|cell| (cell.at % 5).max(cell.at / 5)));
}

#[test]
fn actions_that_do_not_apply_have_no_events() {
    let mut game = played(WALL, &[Open { cell: 0 }, Flag { cell: 3 }]);
    let before = game.clone();
    for action in
        [Open { cell: 0 }, Open { cell: 3 }, Flag { cell: 0 }, Chord { cell: 7 }, Chord { cell: 4 }]
    {
        assert_eq!(game.play(action), Ok(vec![]), "{action:?}");
    }
    assert_eq!(game, before);
}

#[test]
fn a_chord_over_a_wrong_flag_opens_every_neighbour_then_loses() {
    let mut game =
        played(WALL, &[Open { cell: 0 }, Flag { cell: 3 }, Flag { cell: 8 }, Open { cell: 14 }]);
    let events = game.play(Chord { cell: 12 }).unwrap();
    assert_shows(
        &game,
        "..1F#
         ..2F#
         ..1#1
         ..22#
         ..1##",
    );
    assert!(matches!(&events[1], Event::End { won: false, mines, exploded, .. }
        if *mines == [3, 13, 23] && *exploded == [13]));
    assert_eq!(game.play(Flag { cell: 4 }), Err(Error::GameOver));
}

#[test]
fn a_win_flags_the_remaining_mines() {
    let game = played(WALL, &[0, 4, 8, 9, 14, 18, 19, 24].map(|cell| Open { cell }));
    assert_eq!(game.status(), Status::Won);
    assert_shows(
        &game,
        "..1F1
         ..222
         ..1F1
         ..222
         ..1F1",
    );
}

#[test]
fn there_are_no_mines_until_the_first_open() {
    let mut game = Game::new(Level::new(9, 9, 10).unwrap(), Seed(1));
    for action in [Flag { cell: 0 }, Open { cell: 0 }, Chord { cell: 1 }] {
        game.play(action).unwrap();
    }
    assert_eq!((game.status(), game.layout()), (Status::Ready, None));
}

#[test]
fn impossible_boards_are_refused_with_the_limits() {
    let refusal = |cols, rows, mines| Level::new(cols, rows, mines).unwrap_err().to_string();
    assert_eq!(refusal(4, 9, 1), "a board is from 5×5 to 100×100, not 4×9");
    assert_eq!(refusal(9, 101, 1), "a board is from 5×5 to 100×100, not 9×101");
    assert_eq!(refusal(9, 9, 73), "this board holds from 1 to 72 mines, not 73");
    assert_eq!(refusal(9, 9, 0), "this board holds from 1 to 72 mines, not 0");
    assert_eq!(Layout::new(5, 5, &[3, 3]), Err(Error::RepeatedMine(3)));
    assert_eq!(Layout::new(5, 5, &[25]), Err(Error::OffBoard(25)));
    assert_eq!("*.... ....".parse::<Layout>(), Err(Error::BadPicture));
}

/// Chi-squared over whole layouts, which also catches mines that attract or avoid each other.
#[test]
fn every_layout_is_equally_likely() {
    const LAYOUTS: usize = 16 * 15 * 14 / 6;
    const EACH: usize = 200;
    let level = Level::new(5, 5, 3).unwrap();
    let mut seen = HashMap::<_, f64>::new();
    for seed in 0..(LAYOUTS * EACH) as u64 {
        *seen.entry(laid(level, Seed(seed), 12)).or_default() += 1.0;
    }
    assert_eq!(seen.len(), LAYOUTS);
    let chi_squared: f64 = seen.values().map(|n| (n - EACH as f64).powi(2) / EACH as f64).sum();
    // The 0.1% and 99.9% points for 559 degrees of freedom.
    assert!((461.0..668.0).contains(&chi_squared), "{chi_squared}");
}

/// Seeds are shared between devices and versions, so this may never change.
#[test]
fn a_seeded_layout_is_pinned() {
    let mines = laid(Level::new(9, 9, 10).unwrap(), Seed::from_text("bonbomb"), 40);
    assert_eq!(mines, [12, 23, 25, 51, 65, 69, 71, 75, 79, 80]);
}

fn any_level() -> impl Strategy<Value = Level> {
    (5..=30usize, 5..=30usize)
        .prop_flat_map(|(cols, rows)| {
            (Just(cols), Just(rows), prop_oneof![1..=cols, 1..=cols * rows - 9])
        })
        .prop_map(|(cols, rows, mines)| Level::new(cols, rows, mines).unwrap())
}

fn replay(cells: &mut [Cell], event: Event) {
    match event {
        Event::Reveal { cells: opened } => {
            for cell in opened {
                assert_eq!(cells[cell.at], Cell::Covered);
                cells[cell.at] = Cell::Open(cell.count);
            }
        }
        Event::Flag { at, on } => cells[at] = if on { Cell::Flag } else { Cell::Covered },
        Event::End { won: true, mines, .. } => mines.iter().for_each(|&at| cells[at] = Cell::Flag),
        _ => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_first_open_is_a_zero(level in any_level(), seed: u64, cell: prop::sample::Index) {
        let cell = cell.index(level.grid().cells());
        let mut game = Game::new(level, Seed(seed));
        game.play(Open { cell }).unwrap();
        prop_assert_eq!(game.cells()[cell], Cell::Open(0));
        prop_assert_eq!(game.layout().unwrap().mines().count(), level.mines());
    }

    #[test]
    fn events_rebuild_the_board_and_numbers_count_mines(level in any_level(), seed: u64) {
        let (mut game, mut player) = (Game::new(level, Seed(seed)), Dice::new(Seed(!seed)));
        let mut cells = game.cells().to_vec();
        while game.end().is_none() {
            let cell = player.below(cells.len());
            let action = [Open { cell }, Flag { cell }, Chord { cell }][player.below(3)];
            game.play(action).unwrap().into_iter().for_each(|event| replay(&mut cells, event));
            prop_assert_eq!(&cells, game.cells());
        }
        let cols = level.grid().cols();
        for (at, cell) in cells.iter().enumerate() {
            if let Cell::Open(count) = *cell {
                let touches = |mine: &usize| (mine % cols).abs_diff(at % cols) <= 1 && (mine / cols).abs_diff(at / cols) <= 1;
                prop_assert_eq!(usize::from(count), game.layout().unwrap().mines().filter(touches).count());
            }
        }
    }
}
