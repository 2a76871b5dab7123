//! The things that act: chocolate, countdowns, belts, dispensers and cakes.

use bonbomb_dice::{Dice, Seed};

use super::{assert_picture, board, drawn, halves, wave};
use crate::piece::Piece;
use crate::{Color, Goal, GoalKind, Obstacle, Position, Supply};

fn position(picture: &str) -> Position {
    let chocolate = Goal { kind: GoalKind::Chocolate, color: None, done: 0, total: 1 };
    Position::new(board(picture), 9, &[chocolate])
}

/// The board's turn after a move that broke nothing, with no refills.
fn take_turn(position: &mut Position) {
    let layers = Obstacle::ALL.map(|kind| position.board.obstacles.total(kind));
    position.take_board_turn(layers, None, &mut ());
}

#[track_caller]
fn assert_shows(position: &Position, picture: &str) {
    let cells = Vec::from_iter(position.board.cells().iter().map(drawn));
    assert_picture(&cells, position.board.cols(), picture);
}

#[track_caller]
fn turn(pictures: &str) -> Position {
    let (before, after) = halves(pictures);
    let mut position = position(&before);
    take_turn(&mut position);
    assert_shows(&position, &after);
    position
}

#[test]
fn chocolate_spreads_to_a_plain_candy_and_raises_its_goal() {
    let position = turn(
        "
        ,  ,  ,  ,  >  ,  ,  ,  ,
        ,  b- ,  ,  >  ,  b- ,  ,
        g# c  r5 ,  >  g# c  r4 ,
        ,  ,~ ,  ,  >  ,  c~ ,  ,",
    );
    assert_eq!(position.goals().next().unwrap().total, 2);
}

#[test]
fn chocolate_rests_after_a_move_that_breaks_some() {
    let mut position = position(", , , , , , ,\nr r , r , , ,\nc , , , , , c");
    let swap = position.board.checked_swap(10, 9).unwrap().unwrap();
    position.play(swap, Some(&mut Dice::new(Seed(1))), &mut ());
    assert_eq!(position.board.obstacles.total(Obstacle::Chocolate), 1);
}

#[test]
fn chocolate_never_takes_the_last_two_candies_that_could_be_swapped() {
    turn(
        "
        , , c  >  , , c
        c c c  >  c c c",
    );
}

#[test]
fn a_countdown_ticks_and_ends_the_game_at_zero() {
    let mut position = turn("r2 , b7  >  r1 , b6");
    assert!(!position.is_out_of_moves());
    take_turn(&mut position);
    assert_shows(&position, "r0 , b5");
    assert!(position.is_out_of_moves());
}

#[test]
fn a_countdown_is_matched_like_any_candy() {
    wave(None, "r r1 r b1  >  _ _ _ b1");
}

#[test]
fn a_belt_carries_its_last_piece_back_to_its_start() {
    turn(
        "
        rR bR g-R , yU  >  g-R rR bR , bU
        ,  ,  ,   , bU  >  ,   ,  ,  , yU",
    );
}

#[test]
fn a_belt_turns_corners_and_what_it_brings_together_matches() {
    turn(
        "
        gR bD r r  >  yR gD r r
        yU rL , ,  >  rU bL , ,",
    );
    turn(
        "
        rR bD r r  >  yR _D _ _
        yU gL , ,  >  gU bL , ,",
    );
}

#[test]
fn a_dispenser_works_every_third_move_on_a_plain_candy() {
    let mut position = turn(
        "
        d .  >  d  .
        r ,  >  r+ ,",
    );
    position.board.replace(10, Piece::plain(Color::Blue));
    for (moves, expected) in [(3, "b"), (2, "b"), (1, "b+"), (3, "b+"), (2, "b+"), (1, "b+")] {
        assert_eq!(position.board.dispense_in(), Some(moves));
        take_turn(&mut position);
        assert_shows(&position, &format!("d .\n{expected} ,"));
    }
}

#[test]
fn a_dispenser_gives_countdowns_and_ingredients_until_it_has_none() {
    for (supply, stock, expected) in
        [(Supply::Countdown, 0, "r9"), (Supply::Ingredient, 1, "i"), (Supply::Ingredient, 0, "r")]
    {
        let mut position = position("d\nr\n,");
        let dispensers = position.board.dispensers.as_mut().unwrap();
        (dispensers.supply, dispensers.stock) = (supply, stock);
        take_turn(&mut position);
        assert_shows(&position, &format!("d\n{expected}\n,"));
        assert_eq!(position.board.dispense_in().is_none(), supply == Supply::Ingredient);
    }
}

#[test]
fn a_cake_loses_one_slice_a_wave_however_it_is_hit() {
    let points = wave(
        None,
        "
        r  r  r  ,  ,  >  _  _  _  ,  ,
        k6 k6 b  k2 k2 >  k5 k5 _  k1 k1
        k6 k6 b  k2 k2 >  k5 k5 _  k1 k1
        ,  ,  b  ,  ,  >  ,  ,  _  ,  ,",
    );
    assert_eq!(points, 6 * 20 + 2 * 40);
}

#[test]
fn the_last_slice_leaves_a_bomb_and_the_jelly_beneath() {
    wave(
        None,
        "
        k1~ k1 , ,  ,  >  *~ _ , , ,
        k1  k1 r r- r  >  _  _ _ _ _",
    );
}
