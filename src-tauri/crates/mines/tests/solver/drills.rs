//! Drills against brute force.

use std::collections::HashSet;

use bonbomb_dice::Seed;
use bonbomb_mines::Action::{Flag, Open};
use bonbomb_mines::{Cell, Event, Exercise, Pattern, Status, Step, Verdict, drill};

use crate::oracle;

const STEPS: [Step; 4] = [Step::OneNumber, Step::TwoNumbers, Step::Chain, Step::MineCount];

fn check_drills(count: u64) {
    for pattern in Pattern::ALL {
        let mut boards = HashSet::new();
        for seed in 0..count {
            let exercise = Exercise::new(&drill(pattern, Seed(seed))).unwrap();
            assert_needs_exactly(pattern, &exercise);
            assert_takes_only_proved_moves(&exercise);
            boards.insert(exercise.game().to_string());
        }
        assert!(boards.len() as u64 > count * 9 / 10, "{pattern:?} repeats itself");
    }
}

fn assert_needs_exactly(pattern: Pattern, exercise: &Exercise) {
    let game = exercise.game();
    let (position, flags) = (game.position(), oracle::set(game.flags()));
    let (_, certain_mines) = oracle::proved_by(Step::MineCount, &position, 0);
    assert_eq!(flags & !certain_mines, 0, "a flag is not proved in\n{game}");

    for simpler in STEPS.into_iter().filter(|&step| step < pattern.step()) {
        assert_eq!(oracle::proved_by(simpler, &position, flags), (0, 0), "{simpler:?}\n{game}");
    }
    let proof = exercise.proof().unwrap();
    let (safe, mines) = oracle::proved_by(pattern.step(), &position, flags);
    let proved = if proof.verdict == Verdict::Mine { mines } else { safe };
    assert_eq!(proof.pattern, Some(pattern), "\n{game}");
    assert_eq!(oracle::set(proof.cells.clone()) & !proved, 0, "{proof:?}\n{game}");
    assert!(oracle::follows(&position, &proof, &proof.because), "{proof:?}\n{game}");
}

/// Tries each move. A lucky one loses, and no mine explodes.
fn assert_takes_only_proved_moves(exercise: &Exercise) {
    let game = exercise.game();
    let (safe, mines) = oracle::proved_by(Step::MineCount, &game.position(), 0);
    assert_ne!(safe, 0, "nothing can be opened in\n{game}");
    for cell in (0..game.cells().len()).filter(|&cell| game.cells()[cell] == Cell::Covered) {
        for (action, proved) in [(Open { cell }, safe), (Flag { cell }, mines)] {
            let mut played = exercise.clone();
            let events = played.play(action).unwrap();
            if proved >> cell & 1 == 1 {
                assert_eq!(played.status(), Status::Won, "{action:?} in\n{game}");
            } else {
                assert_eq!(played.status(), Status::Lost, "{action:?} in\n{game}");
                assert!(matches!(events[0], Event::Unproved { at, .. } if at == cell));
                assert_eq!(played.game(), game);
            }
        }
    }
}

#[test]
fn a_drill_needs_its_pattern_and_takes_only_proved_moves() {
    check_drills(1000);
}
