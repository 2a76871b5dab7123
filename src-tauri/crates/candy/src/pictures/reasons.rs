use super::board;
use crate::{Color, Goal, GoalKind, Hint, Position, Power, Reason, Special};

#[test]
fn a_hint_names_the_best_thing_that_its_swap_does() {
    for (picture, (from, to), reason) in [
        ("r r b r", (3, 2), Reason::Clears { count: 3 }),
        ("r~ r~~ b r", (3, 2), Reason::Jelly { count: 2 }),
        ("1 r# r b r", (4, 3), Reason::Breaks { count: 2 }),
        ("r r- b r g", (3, 2), Reason::Fires { power: Power::Row, count: 5 }),
        ("r+ b+ g", (0, 1), Reason::Combines { power: Power::WideBurst }),
        (", , r , \n r r b r", (2, 6), Reason::Makes { special: Special::StripedColumn }),
        ("i , , , \n r r b r", (7, 6), Reason::Lowers),
        (", b b , \n r r b r", (7, 6), Reason::Chains),
    ] {
        let position = Position::new(board(picture), 9, &[]);
        let swap = position.board.checked_swap(from, to).unwrap().expect(picture);
        assert_eq!(Hint::explain(&position, swap).reason, reason, "{picture}");
    }
}

#[test]
fn a_hint_counts_only_the_candies_that_a_goal_still_asks_for() {
    let goal = |color, total| Goal { kind: GoalKind::Collect, color: Some(color), done: 0, total };
    let collects = |count| Reason::Collects { color: Color::Red, count };
    for (goals, reason) in [
        (&[goal(Color::Red, 3)][..], Reason::Wins),
        (&[goal(Color::Red, 4)], collects(3)),
        (&[goal(Color::Blue, 5), goal(Color::Red, 2)], collects(2)),
        (&[goal(Color::Blue, 5)], Reason::Clears { count: 3 }),
    ] {
        let position = Position::new(board("r r b r"), 9, goals);
        let swap = position.board.checked_swap(3, 2).unwrap().unwrap();
        assert_eq!(Hint::explain(&position, swap).reason, reason, "{goals:?}");
    }
}

#[test]
fn a_hint_sets_up_a_better_swap_only_if_a_move_is_left_to_play_it() {
    // The top blue falls into the bottom row, and leaves four in a line one swap away.
    let picture = ". . . b . \n . . . r . \n . . b r . \n b b y g r";
    let reason = |moves| {
        let position = Position::new(board(picture), moves, &[]);
        Hint::explain(&position, position.board.checked_swap(19, 18).unwrap().unwrap()).reason
    };
    assert_eq!(reason(2), Reason::SetsUp { points: 180 });
    assert_eq!(reason(1), Reason::Clears { count: 3 });
}
