//! Odds, hints and losses against brute force, and their bounds on huge boards.

use std::collections::{BTreeMap, HashMap};

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::Action::{Flag, Open};
use bonbomb_mines::{Game, Grid, Loss, Position, Proof, Reason, Status, Verdict};

use crate::oracle::{self, Cells, always_mines, always_safe, chance, set};
use crate::{Habit, follow_hints, level, open_at_random, safe_cells, started};

/// Small games in play, with few enough covered cells for brute force.
fn small_games(count: usize) -> impl Iterator<Item = Game> {
    let games = (0..).map(|seed| {
        let dice = &mut Dice::new(Seed(!seed));
        let level = level(5 + dice.below(3), 5 + dice.below(2), 4 + dice.below(8));
        let mut game = started(level, seed, dice.below(level.grid().cells()));
        open_at_random(&mut game, dice.below(8), dice);
        game
    });
    let is_small = |game: &Game| oracle::covered(&game.position()).count_ones() <= 21;
    games.filter(move |game| game.status() == Status::Playing && is_small(game)).take(count)
}

/// Checks a certain verdict, and gives the name of its step.
fn check_proof(position: &Position, layouts: &[Cells], proof: &Proof) -> &'static str {
    let context = || format!("{proof:?} in {position:?}");
    assert!(!proof.cells.is_empty(), "{}", context());
    assert_eq!(set(proof.known.clone()) & !always_mines(layouts), 0, "{}", context());
    assert!(oracle::follows(position, proof, &proof.because), "{}", context());
    for spare in 0..proof.because.len() {
        let fewer = [&proof.because[..spare], &proof.because[spare + 1..]].concat();
        assert!(!oracle::follows(position, proof, &fewer), "not minimal: {}", context());
    }
    match (&proof.reason, proof.because.len()) {
        (Reason::OneNumber { .. }, 1) => "one",
        (Reason::TwoNumbers { .. }, 2) => "two",
        (Reason::Chain, 3..) => "chain",
        (Reason::MineCount { .. }, _) => "count",
        _ => panic!("the wrong step: {}", context()),
    }
}

#[test]
fn odds_equal_brute_force() {
    for game in small_games(5000) {
        let position = game.position();
        let (odds, layouts) = (position.odds(), oracle::layouts(&position));
        assert!(odds.exact);
        for (cell, odds) in odds.odds.into_iter().enumerate() {
            assert_eq!(odds.is_none(), position.numbers()[cell].is_some());
            let (ours, truth) = (odds.unwrap_or(0.0), chance(&layouts, cell));
            let allowed = if truth == 0.0 || truth == 1.0 { 0.0 } else { 1e-12 };
            assert!((ours - truth).abs() <= allowed, "{ours} for {truth} at {cell} in\n{game}");
        }
    }
}

#[test]
fn every_hint_follows_from_what_it_cites_whatever_the_flags() {
    let mut steps = BTreeMap::new();
    let dice = &mut Dice::new(Seed(1));
    for mut game in small_games(2500) {
        let habit = [Habit::Flags, Habit::NeverFlags][dice.below(2)];
        for _ in 0..dice.below(2) * 5 {
            game.play(Flag { cell: dice.below(game.cells().len()) }).unwrap();
        }
        follow_hints(&mut game, habit, |game, hint| {
            let position = game.position();
            let layouts = oracle::layouts(&position);
            let safe = always_safe(&position, &layouts);
            let step = if let Reason::Guess { risk, exact, .. } = hint.proof.reason {
                assert_eq!(safe, 0, "a needless guess in\n{game}");
                assert!(exact && (risk - chance(&layouts, hint.proof.cells[0])).abs() < 1e-12);
                "guess"
            } else {
                assert_eq!(hint.unflag, safe & set(game.flags()) != 0, "{hint:?} in\n{game}");
                check_proof(&position, &layouts, &hint.proof)
            };
            *steps.entry(step).or_insert(0) += 1;
        });
    }
    assert!(steps.len() == 5 && steps.values().all(|&hints| hints > 100), "{steps:?}");
}

#[test]
fn every_loss_is_explained_truly() {
    let mut kinds = [0; 3];
    for game in small_games(1000) {
        let position = game.position();
        let layouts = oracle::layouts(&position);
        for mine in game.layout().unwrap().mines() {
            let truth = chance(&layouts, mine);
            match position.explain_loss(&[mine]).unwrap() {
                Loss::ProvenMine { proof, .. } => {
                    assert!(proof.verdict == Verdict::Mine && proof.cells.contains(&mine));
                    check_proof(&position, &layouts, &proof);
                    kinds[0] += 1;
                }
                Loss::MissedSafe { proof, risk, .. } => {
                    assert!(truth < 1.0 && (risk - truth).abs() < 1e-12);
                    assert_eq!(proof.verdict, Verdict::Safe);
                    check_proof(&position, &layouts, &proof);
                    kinds[1] += 1;
                }
                Loss::ForcedGuess { risk, .. } => {
                    assert!(truth < 1.0 && (risk - truth).abs() < 1e-12);
                    assert_eq!(always_safe(&position, &layouts), 0);
                    kinds[2] += 1;
                }
                other => panic!("{other:?}"),
            }
        }
    }
    assert!(kinds.iter().all(|&losses| losses > 100), "{kinds:?}");
}

/// In how many of `layouts` the best play wins after opening `cell`, by trying every move.
fn wins_after(grid: Grid, layouts: &[Cells], cell: usize) -> usize {
    let mut by_number = HashMap::<_, Vec<_>>::new();
    let around = oracle::around(grid, cell);
    for &layout in layouts.iter().filter(|&layout| layout >> cell & 1 == 0) {
        by_number.entry((layout & around).count_ones()).or_default().push(layout);
    }
    let wins = |part: Vec<Cells>| match part.len() {
        1 => 1,
        all if all == layouts.len() => 0,
        _ => (0..grid.cells()).map(|next| wins_after(grid, &part, next)).max().unwrap(),
    };
    by_number.into_values().map(wins).sum()
}

#[test]
fn a_guess_in_an_endgame_is_perfect_and_not_always_the_safest() {
    let mut bolder = 0;
    for mut game in small_games(3000) {
        follow_hints(&mut game, Habit::Flags, |game, hint| {
            let Reason::Guess { risk, lowest_risk, .. } = hint.proof.reason else { return };
            let (grid, layouts) = (game.level().grid(), oracle::layouts(&game.position()));
            if layouts.len() <= 9 {
                let covered = oracle::covered(&game.position());
                let cells = (0..grid.cells()).filter(|cell| covered >> cell & 1 == 1);
                let best = cells.map(|cell| wins_after(grid, &layouts, cell)).max().unwrap();
                assert_eq!(wins_after(grid, &layouts, hint.proof.cells[0]), best, "\n{game}");
                bolder += usize::from(risk > lowest_risk + 1e-9);
            }
        });
    }
    assert!(bolder > 0);
}

#[test]
fn no_verdict_is_wrong_in_expert_games() {
    let mut wins = 0;
    for seed in 0..100 {
        let mut game = started(level(30, 16, 99), seed, 93);
        let mines: Vec<_> = game.layout().unwrap().mines().collect();
        follow_hints(&mut game, Habit::Flags, |_, hint| {
            let Proof { verdict, cells, known, .. } = &hint.proof;
            let is_right = |cell| mines.contains(cell) == (*verdict == Verdict::Mine);
            assert!(*verdict == Verdict::Guess || cells.iter().all(is_right));
            assert!(known.iter().all(|cell| mines.contains(cell)));
        });
        wins += usize::from(game.status() == Status::Won);
    }
    assert!(wins >= 40, "{wins}");
}

#[test]
fn huge_boards_get_sound_advice_at_any_density() {
    let mut exactness = Vec::new();
    for mines in [300, 2000, 3500, 5000, 9000, 9990] {
        for opens in [0, 300, 2000] {
            let mut game = started(level(100, 100, mines), 5, 0);
            let safe = safe_cells(game.layout().unwrap());
            open_at_random(&mut game, opens.min(safe.len() / 3), &mut Dice::new(Seed(6)));
            let position = game.position();
            let odds = position.odds();
            for (cell, chance) in odds.odds.iter().enumerate() {
                let impossible = if safe.binary_search(&cell).is_ok() { 1.0 } else { 0.0 };
                assert!(chance.is_none_or(|p| (0.0..=1.0).contains(&p) && p != impossible));
            }
            let expected: f64 = odds.odds.iter().flatten().sum();
            let allowed = if odds.exact { 1e-9 } else { 0.05 };
            assert!((expected / mines as f64 - 1.0).abs() < allowed, "{expected} of {mines}");
            exactness.push(odds.exact);

            let proof = position.hint(&[], &[], None).unwrap().proof;
            game.play(Open { cell: proof.cells[0] }).unwrap();
            let is_lost = game.status() == Status::Lost;
            assert!(proof.verdict == Verdict::Guess || is_lost == (proof.verdict == Verdict::Mine));
        }
    }
    assert!(exactness.contains(&true) && exactness.contains(&false));
}
