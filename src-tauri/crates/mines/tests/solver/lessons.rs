//! Every board of every lesson can be done, and does what its text says.

use std::collections::{HashSet, VecDeque};

use bonbomb_dice::Seed;
use bonbomb_mines::Action::{Chord, Flag, Open};
use bonbomb_mines::{Cell, Event, Exercise, Goal, Lesson, Pattern, Skill, Status, Step, Verdict};
use serde_json::{from_value, json};

fn board(lesson: Lesson, number: usize, seed: u64) -> Exercise {
    Exercise::new(&lesson.board(number, Seed(seed)).unwrap()).unwrap()
}

fn skill_boards(skill: Skill) -> impl Iterator<Item = Exercise> {
    let lesson = Lesson::Skill(skill);
    (0..lesson.boards()).map(move |number| board(lesson, number, 0))
}

/// Does what each hint says until the exercise is won, and gives the hardest pattern on the way.
fn follow_hints(mut exercise: Exercise) -> Pattern {
    let mut hardest = Pattern::AllMines;
    while exercise.status() == Status::Playing {
        let game = exercise.game();
        let proof = game.position().hint(&game.flags(), &[], None).unwrap().proof;
        hardest = hardest.max(proof.pattern.unwrap_or_else(|| panic!("a guess in\n{game}")));
        let cell = proof.cells[0];
        let action = if proof.verdict == Verdict::Mine { Flag { cell } } else { Open { cell } };
        let events = exercise.play(action).unwrap();
        assert!(!matches!(events[0], Event::Unproved { .. }), "{action:?} was refused");
    }
    assert_eq!(exercise.status(), Status::Won);
    hardest
}

#[test]
fn single_numbers_are_enough_for_the_first_course() {
    for lesson in Lesson::all().filter(|lesson| lesson.is_in_first_course()) {
        assert_eq!(follow_hints(board(lesson, 0, 0)).step(), Step::OneNumber, "{lesson:?}");
    }
}

#[test]
fn the_marked_cells_of_a_board_can_be_done_in_any_order_and_finish_it() {
    let marked = Lesson::all().map(|lesson| board(lesson, 0, 0));
    for exercise in marked.filter(|exercise| exercise.goal() == Goal::Targets) {
        let mines: Vec<_> = exercise.game().layout().unwrap().mines().collect();
        for first in 0..exercise.targets().len() {
            let mut cells = exercise.targets().to_vec();
            cells.rotate_left(first);
            let mut played = exercise.clone();
            for cell in cells {
                if played.status() == Status::Playing {
                    played
                        .play(if mines.contains(&cell) { Flag { cell } } else { Open { cell } })
                        .unwrap();
                }
            }
            assert_eq!(played.status(), Status::Won, "\n{}", played.game());
        }
    }
}

#[test]
fn a_pattern_is_shown_then_tried_then_needed_with_nothing_harder() {
    for pattern in Pattern::ALL {
        let lesson = Lesson::Pattern(pattern);
        assert_eq!(board(lesson, 0, 0).proof().unwrap().pattern, Some(pattern));
        assert_eq!(lesson.board(3, Seed(0)), None);
        for seed in 0..20 {
            assert_eq!(board(lesson, 1, seed).proof().unwrap().pattern, Some(pattern));
            let whole = board(lesson, 2, seed);
            assert_eq!(whole.goal(), Goal::Clear);
            assert_eq!(follow_hints(whole).step(), pattern.step(), "{pattern:?}, seed {seed}");
        }
    }
}

#[test]
fn a_lesson_refuses_a_wrong_move_and_proves_the_opposite() {
    let mut exercise = board(Lesson::Skill(Skill::ForcedMine), 0, 0);
    let (before, cell) = (exercise.game().clone(), exercise.targets()[0]);
    let events = exercise.play(Open { cell }).unwrap();
    assert!(matches!(events[..], [Event::Unproved { at, .. }] if at == cell));
    assert_eq!((exercise.status(), exercise.game()), (Status::Playing, &before));
    let refutation = exercise.refutation().unwrap();
    assert_eq!((refutation.verdict, refutation.cells), (Verdict::Mine, vec![cell]));

    exercise.play(Flag { cell }).unwrap();
    assert_eq!((exercise.status(), exercise.refutation()), (Status::Won, None));
}

#[test]
fn one_chord_finishes_the_lesson_on_chords() {
    let mut exercise = board(Lesson::Skill(Skill::Chord), 0, 0);
    let cell = exercise.proof().unwrap().because[0];
    exercise.play(Chord { cell }).unwrap();
    assert_eq!(exercise.status(), Status::Won);
}

#[test]
fn only_a_cell_of_the_lowest_risk_is_taken_as_a_guess_and_it_is_never_a_mine() {
    for exercise in skill_boards(Skill::SafestGuess) {
        let risks = exercise.game().position().odds().odds;
        let lowest = risks.iter().flatten().copied().fold(1.0, f64::min);
        assert!(lowest > 0.0, "nothing may be certain in\n{}", exercise.game());
        for (cell, risk) in risks.iter().enumerate().filter_map(|(at, it)| Some((at, (*it)?))) {
            let mut played = exercise.clone();
            played.play(Open { cell }).unwrap();
            let expected = if risk < lowest + 0.01 { Status::Won } else { Status::Playing };
            assert_eq!(played.status(), expected, "{cell} in\n{}", exercise.game());
        }
    }
}

/// A breadth-first search for the fewest clicks that clear the board.
fn fewest_clicks(start: &Exercise, may_flag: bool) -> Exercise {
    let (mut queue, mut seen) = (VecDeque::from([start.clone()]), HashSet::new());
    loop {
        let exercise = queue.pop_front().expect("the board can be cleared");
        if exercise.status() != Status::Playing {
            return exercise;
        }
        for (cell, &state) in exercise.game().cells().iter().enumerate() {
            let actions = match state {
                Cell::Covered if may_flag => vec![Open { cell }, Flag { cell }],
                Cell::Covered => vec![Open { cell }],
                _ => vec![Chord { cell }],
            };
            for action in actions {
                let mut next = exercise.clone();
                next.play(action).unwrap();
                if next.clicks() > exercise.clicks() && seen.insert(next.game().to_string()) {
                    queue.push_back(next);
                }
            }
        }
    }
}

#[test]
fn clicks_are_saved_only_by_the_best_play_and_never_without_a_flag() {
    for exercise in skill_boards(Skill::SavingClicks) {
        let best = fewest_clicks(&exercise, true);
        assert_eq!((best.status(), Some(best.clicks())), (Status::Won, exercise.most_clicks()));
        assert_eq!(fewest_clicks(&exercise, false).status(), Status::Lost);
    }
}

#[test]
fn a_stored_board_that_is_false_finished_or_too_large_is_refused() {
    let large = ["###########"; 10].join(" ") + " *##########";
    let pictures =
        ["*2... 11... ..... ..... ....#", "*1... 11... ..... ..... .....", "*", "", &large];
    for picture in pictures {
        let setup = from_value(json!({ "picture": picture, "goal": "clear" })).unwrap();
        assert!(Exercise::new(&setup).is_err(), "{picture}");
    }
}
