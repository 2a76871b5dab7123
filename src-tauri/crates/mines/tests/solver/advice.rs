//! Each kind of hint and loss, as a picture. Cells are counted in reading order from 0.

use bonbomb_dice::Seed;
use bonbomb_mines::Action::{Chord, Flag, Open};
use bonbomb_mines::{Event, Game, Hint, Loss, Reason, Verdict};
use serde_json::{json, to_value};

use crate::{game, level};

fn hint(game: &Game, near: usize) -> Hint {
    game.position().hint(&game.flags(), &[], Some(near)).unwrap()
}

const TWO_CORNERS: &str = "
    #*1..
    111..
    .....
    ..111
    ..1*#";

const ONE_TWO_ONE: &str = "
    #*#*#
    11211
    .....
    .....
    .....";

const COIN_FLIP: &str = "
    *#F2.
    13F2.
    .111.
    .....
    .....";

#[test]
fn one_number_shows_the_nearest_mine_and_then_the_cell_that_it_frees() {
    let mut game = game(TWO_CORNERS);
    assert_eq!(hint(&game, 19).proof.cells, [23]);
    let mine = hint(&game, 5).proof;
    assert_eq!((mine.verdict, mine.cells), (Verdict::Mine, vec![1]));

    let told = game.position().hint(&[], &[1], Some(5)).unwrap();
    game.play(Flag { cell: 1 }).unwrap();
    assert_eq!(hint(&game, 5), told);
    assert_eq!(
        to_value(told).unwrap(),
        json!({
            "verdict": "safe", "cells": [0], "because": [5], "known": [1], "unflag": false,
            "reason": { "type": "oneNumber", "number": 1, "needs": 0 }, "pattern": "allSafe",
        })
    );
}

#[test]
fn two_numbers_say_which_is_which() {
    assert_eq!(
        to_value(hint(&game(ONE_TWO_ONE), 2)).unwrap(),
        json!({
            "verdict": "safe", "cells": [2], "because": [5, 6], "known": [], "unflag": false,
            "pattern": "oneOne",
            "reason": {
                "type": "twoNumbers", "shared": [0, 1],
                "more": 5, "moreNumber": 1, "moreNeeds": 1, "moreAlone": 0,
                "fewer": 6, "fewerNumber": 1, "fewerNeeds": 1,
            },
        })
    );
}

#[test]
fn the_count_clears_a_corner_that_no_number_sees() {
    let game = game(
        "#F2..
         FF2..
         221..
         .....
         .....",
    );
    let proof = hint(&game, 0).proof;
    assert_eq!((proof.verdict, proof.cells), (Verdict::Safe, vec![0]));
    assert_eq!((proof.because, proof.known), (vec![], vec![1, 5, 6]));
    assert!(matches!(proof.reason, Reason::MineCount { mines_left: 0, elsewhere: 1, .. }));
}

#[test]
fn a_flag_that_is_provably_wrong_comes_before_anything_nearer() {
    let hint = hint(&game(&TWO_CORNERS.replace("1*#", "1*X")), 0);
    assert_eq!(
        (hint.proof.verdict, hint.proof.cells, hint.unflag),
        (Verdict::Safe, vec![24], true)
    );
}

#[test]
fn a_flag_that_is_right_by_luck_is_not_trusted() {
    let hint = hint(&game(&COIN_FLIP.replace('*', "F")), 0);
    assert!(matches!(hint.proof.reason, Reason::Guess { risk: 0.5, .. }), "{hint:?}");
}

#[test]
fn any_first_open_is_safe_unless_the_layout_was_given() {
    let mut game = Game::new(level(9, 9, 10), Seed(0));
    game.play(Flag { cell: 40 }).unwrap();
    let proof = hint(&game, 40).proof;
    assert_eq!((proof.verdict, proof.cells), (Verdict::Safe, vec![41]));
    assert_eq!(game.position().odds().odds, [Some(0.0); 81]);

    let given = Game::with_layout("*.... ..... ..... ..... .....".parse().unwrap());
    assert!(matches!(hint(&given, 0).proof.reason, Reason::Guess { risk: 0.04, .. }));
}

#[test]
fn nonsense_is_ignored_and_a_won_game_has_no_hint() {
    let mut game = game(TWO_CORNERS);
    let position = game.position();
    assert_eq!(position.hint(&[], &[2, 999], Some(999)), position.hint(&[], &[], None));
    assert_eq!(position.explain_loss(&[2, 999]), None);
    game.play(Open { cell: 0 }).unwrap();
    game.play(Open { cell: 24 }).unwrap();
    assert_eq!(game.position().hint(&[], &[], None), None);
}

#[test]
fn a_chord_over_a_wrong_flag_loses_to_a_provable_mine() {
    let mut game = game(&ONE_TWO_ONE.replacen('#', "X", 1));
    let before = game.position();
    let events = game.play(Chord { cell: 6 }).unwrap();
    let Some(Event::End { exploded, .. }) = events.last() else { panic!("{events:?}") };
    let Some(Loss::ProvenMine { cell: 1, proof, .. }) = before.explain_loss(exploded) else {
        panic!()
    };
    assert_eq!(proof.because, [7, 8]);
}

#[test]
fn a_guess_is_forced_only_if_no_cell_was_safe() {
    let forced = game(COIN_FLIP).position().explain_loss(&[0]);
    assert!(matches!(forced, Some(Loss::ForcedGuess { cell: 0, risk: 0.5, exact: true, .. })));

    let position = game(&COIN_FLIP.replace("*#F2.", "*#F2#")).position();
    let Some(Loss::MissedSafe { proof, .. }) = position.explain_loss(&[0]) else { panic!() };
    assert_eq!(proof.cells, [4]);
}
