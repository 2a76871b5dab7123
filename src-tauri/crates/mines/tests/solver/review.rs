//! Verdicts on moves, ZiNi, and drills from a player's own games.

use std::collections::HashMap;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::Action::{Chord, Flag, Open};
use bonbomb_mines::MoveKind::{First, ForcedGuess, NeedlessGuess, Proved, ProvenMine, Wasted};
use bonbomb_mines::{
    Action, Cell, Exercise, Game, Layout, MoveKind, Pattern, Review, Status, Step, own_drill,
};

use crate::oracle::{self, Cells};
use crate::{level, safe_cells, started};

/// A careless player, who mostly happens to be right.
fn any_action(game: &Game, dice: &mut Dice) -> Action {
    let layout = game.layout().unwrap();
    let (safe, mines) = (safe_cells(layout), Vec::from_iter(layout.mines()));
    let cell = dice.below(game.cells().len());
    match dice.below(20) {
        0 => Open { cell },
        1 => Flag { cell },
        2..7 => Flag { cell: mines[dice.below(mines.len())] },
        7..14 => Chord { cell },
        _ => Open { cell: safe[dice.below(safe.len())] },
    }
}

fn by_brute_force(before: &Game, action: Action, after: &Game) -> (MoveKind, f64) {
    if before == after {
        return (Wasted, 0.0);
    }
    let is_covered = |&cell: &usize| before.cells()[cell] == Cell::Covered;
    let aimed_at: Cells = match action {
        Open { cell } => oracle::set([cell]),
        Chord { cell } => oracle::set(before.level().grid().neighbours(cell).filter(is_covered)),
        _ => return (MoveKind::Flag, 0.0),
    };
    let position = before.position();
    let layouts = oracle::layouts(&position);
    let fatal = layouts.iter().filter(|&layout| layout & aimed_at != 0).count();
    let kind = match fatal {
        0 => Proved,
        _ if fatal == layouts.len() => ProvenMine,
        _ if oracle::always_safe(&position, &layouts) == 0 => ForcedGuess,
        _ => NeedlessGuess,
    };
    (kind, fatal as f64 / layouts.len() as f64)
}

#[test]
fn verdicts_and_risks_agree_with_brute_force() {
    let mut seen = HashMap::new();
    for seed in 0..3000 {
        let dice = &mut Dice::new(Seed(seed));
        let start = dice.below(25);
        let mut game = started(level(5 + dice.below(2), 5, 4 + dice.below(4)), seed, start);
        let (mut actions, mut expected) = (vec![Open { cell: start }], vec![(First, 0.0)]);
        while game.status() == Status::Playing {
            let (before, action) = (game.clone(), any_action(&game, dice));
            game.play(action).unwrap();
            actions.push(action);
            expected.push(by_brute_force(&before, action, &game));
        }
        let review = Review::of(game.layout().unwrap(), actions.clone()).unwrap();
        assert!(review.exact);
        let mut luck = 1.0;
        for ((judged, (kind, risk)), action) in review.moves.iter().zip(expected).zip(actions) {
            assert_eq!(judged.kind, kind, "seed {seed}, {action:?}");
            assert!((judged.risk - risk).abs() < 1e-9, "seed {seed}, {judged:?} is not {risk}");
            assert!(kind != Proved || judged.pattern.is_some());
            luck *= if kind == ProvenMine { 1.0 } else { 1.0 - risk };
            *seen.entry(format!("{kind:?} {}", matches!(action, Chord { .. }))).or_insert(0) += 1;
        }
        assert!((review.luck() - luck).abs() < 1e-9);
        let solved = review.moves.last().unwrap().three_bv_solved;
        assert!(game.status() == Status::Lost || solved == game.layout().unwrap().three_bv());
    }
    for kind in [Proved, ForcedGuess, NeedlessGuess, ProvenMine, Wasted] {
        for is_chord in [false, true] {
            assert!(seen[&format!("{kind:?} {is_chord}")] >= 10, "{seen:?}");
        }
    }
}

fn patterns_of(layout: &str, actions: &[Action]) -> Vec<Option<Pattern>> {
    let review = Review::of(&layout.parse().unwrap(), actions.iter().copied()).unwrap();
    review.moves.iter().map(|judged| judged.pattern).collect()
}

const ONE_TWO_ONE: &str = "
    ..*.*..
    .......
    .......
    .......
    .......";

#[test]
fn a_pattern_is_credited_once_to_the_move_that_needed_it() {
    let layout = ".*.*. ..... ..... ..... .....";
    let with_flags = [Open { cell: 24 }, Flag { cell: 1 }, Chord { cell: 5 }];
    assert_eq!(
        patterns_of(layout, &with_flags),
        [None, Some(Pattern::OneTwoOne), Some(Pattern::AllSafe)]
    );
    let plain = patterns_of(ONE_TWO_ONE, &[Open { cell: 34 }, Flag { cell: 2 }, Open { cell: 3 }]);
    assert_eq!(plain, [None, Some(Pattern::AllMines), Some(Pattern::AllSafe)]);
}

#[test]
fn a_board_has_its_openings_and_islands() {
    let layout: Layout = "
        .*.....
        **.....
        .......
        ....***
        ....*.."
        .parse()
        .unwrap();
    assert_eq!((layout.openings(), layout.islands(), layout.three_bv()), (2, 2, 5));
}

fn zini_wins(layout: &Layout) -> usize {
    let (mut game, clicks) = (Game::with_layout(layout.clone()), layout.zini_clicks());
    for &click in &clicks {
        assert!(!game.play(click).unwrap().is_empty());
    }
    assert_eq!(game.status(), Status::Won);
    clicks.len()
}

#[test]
fn zini_wins_in_fewer_clicks_than_the_three_bv() {
    let (mut zini, mut three_bv) = (0, 0);
    for seed in 0..10 {
        let game = started(level(30, 16, 99), seed, 0);
        zini += zini_wins(game.layout().unwrap());
        three_bv += game.layout().unwrap().three_bv();
    }
    assert!(zini * 100 < three_bv * 67, "{zini} for a 3BV of {three_bv}");
}

/// Tries every set of chords.
fn fewest_clicks(layout: &Layout) -> usize {
    let grid = layout.level().grid();
    let mines = oracle::set(layout.mines());
    let (zeros, numbers): (Vec<_>, Vec<_>) =
        safe_cells(layout).into_iter().partition(|&it| oracle::around(grid, it) & mines == 0);
    let around: Vec<_> = (0..grid.cells()).map(|cell| oracle::around(grid, cell)).collect();
    let clicks_with = |choice: u32| {
        let chosen = numbers.iter().enumerate().filter(|(bit, _)| choice >> bit & 1 == 1);
        let chords: Vec<_> = chosen.map(|(_, &cell)| cell).collect();
        let flags = chords.iter().fold(0, |flags, &cell| flags | around[cell] & mines);
        let spreads = oracle::set(chords.iter().chain(&zeros).copied());
        let (mut open, mut clicks) = (mines, chords.len() + flags.count_ones() as usize);
        for &entry in zeros.iter().chain(&chords).chain(&numbers) {
            let mut new: Cells = 1 << entry & !open;
            clicks += usize::from(new != 0);
            while new != 0 {
                let cell = new.trailing_zeros() as usize;
                open |= 1 << cell;
                new = (new | if spreads >> cell & 1 == 1 { around[cell] } else { 0 }) & !open;
            }
        }
        clicks
    };
    (0..1 << numbers.len()).map(clicks_with).min().unwrap()
}

#[test]
fn zini_is_the_shortest_way_on_small_boards() {
    for seed in 0..25 {
        let game = started(level(5, 5, 3 + seed as usize % 6), seed, 0);
        let layout = game.layout().unwrap();
        assert_eq!(zini_wins(layout), fewest_clicks(layout), "seed {seed}");
    }
}

#[test]
fn a_drill_from_a_game_is_won_by_its_proof() {
    let (mut asked, mut drills) = (0, 0);
    for seed in 0..20 {
        let mut game = started(level(30, 16, 99), seed, 93);
        crate::follow_hints(&mut game, crate::Habit::Flags, |game, hint| {
            if hint.proof.pattern.is_none_or(|it| it.step() != Step::TwoNumbers) {
                return;
            }
            asked += 1;
            let Some((pattern, setup)) = own_drill(game, hint.proof.cells[0]) else { return };
            drills += 1;
            let mut exercise = Exercise::new(&setup).unwrap();
            assert_eq!(exercise.proof().unwrap().pattern, Some(pattern));
            let mines = Vec::from_iter(exercise.game().layout().unwrap().mines());
            for cell in exercise.targets().to_vec() {
                let action = if mines.contains(&cell) { Flag { cell } } else { Open { cell } };
                if exercise.status() == Status::Playing {
                    exercise.play(action).unwrap();
                }
            }
            assert_eq!(exercise.status(), Status::Won);
        });
    }
    assert!(drills * 2 > asked, "{drills} of {asked}");
}
