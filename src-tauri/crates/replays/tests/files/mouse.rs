//! The classic mouse rules.

use bonbomb_mines::Action::{self, Chord, Flag, Open, Question};
use bonbomb_replays::Replay;

use crate::formats::rawvf_of;

const FIRST: &str = "lc28 lr28";

/// Each event is its name and its cell, where 99 is off the board. A last click on a mine is added.
fn all_actions(header: &str, events: &str) -> Vec<Action> {
    let line = |event: &str| {
        let cell: usize = event[2..].parse().unwrap();
        format!("0 {} ({} {})\n", &event[..2], cell % 8 * 16, cell / 8 * 16)
    };
    let lines: String = events.split(' ').chain(["lc56", "lr56"]).map(line).collect();
    let mut moves = Replay::read(rawvf_of(header, &lines).as_bytes()).unwrap().moves;
    moves.pop();
    moves.into_iter().map(|it| it.action).collect()
}

fn after_first_open(header: &str, events: &str) -> Vec<Action> {
    all_actions(header, &format!("{FIRST} {events}"))[1..].into()
}

#[test]
fn both_buttons_chord_once_in_any_order() {
    for events in ["lc9 rc9 lr9 rr9", "lc9 rc9 rr9 lr9", "rc9 lc9 lr9 rr9", "rc9 lc9 rr9 lr9"] {
        assert_eq!(after_first_open("", events), [Chord { cell: 9 }], "{events}");
    }
}

#[test]
fn a_flag_may_begin_a_chord() {
    let actions = after_first_open("", "rc1 lc1 lr9 lc9 lr10 rr10");
    assert_eq!(actions, [Flag { cell: 1 }, Chord { cell: 9 }, Chord { cell: 10 }]);
}

#[test]
fn clicks_off_the_board_count_but_chords_do_not() {
    let actions = after_first_open("", "lc9 lr99 rc99 rr99 mc9 mr99");
    assert_eq!(actions, [Open { cell: 28 }, Flag { cell: 28 }]);
}

#[test]
fn clicks_before_the_first_open_count_from_when_a_flag_stands() {
    let actions = all_actions("", &format!("rc1 rr1 rc1 rr1 mc9 mr9 rc3 rr3 {FIRST}"));
    assert_eq!(actions, [Flag { cell: 3 }, Open { cell: 28 }]);
}

#[test]
fn the_header_sets_question_marks_and_left_chords() {
    let thrice = "rc1 rr1 rc1 rr1 rc1 rr1";
    let cycle = [Flag { cell: 1 }, Question { cell: 1 }, Question { cell: 1 }];
    assert_eq!(after_first_open("Marks: On\n", thrice), cycle);
    assert_eq!(after_first_open("", &format!("mt0 {thrice}")), cycle);
    assert_eq!(after_first_open("", thrice), [Flag { cell: 1 }; 3]);

    assert_eq!(after_first_open("", "lc9 lr9 sc9 lr9"), [Open { cell: 9 }, Chord { cell: 9 }]);
    assert_eq!(after_first_open("SuperClick: On\n", "lc9 lr9"), [Chord { cell: 9 }]);
}
