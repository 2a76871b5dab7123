use bonbomb_dice::{Dice, Seed};

use super::{board, settles, wave};
use crate::{Board, Event, Fall};

#[test]
fn a_match_takes_one_layer_of_jelly_from_under_itself() {
    let points = wave(
        None,
        "
        r~  r~~ r   ,~   >  _   _~  _   ,~",
    );
    assert_eq!(points, 3 * 20 + 2 * 100);
}

#[test]
fn frosting_loses_one_layer_beside_a_match_and_guards_its_jelly() {
    let points = wave(
        None,
        "
        r  r  r  1~  >  _  _  _  _~
        3  2  ,  1   >  2  1  ,  1",
    );
    assert_eq!(points, 3 * 20 + 3 * 40);
}

#[test]
fn a_blast_breaks_the_frosting_it_covers_but_not_that_beside_it() {
    wave(
        None,
        "
        r  r  r- ,  2  ,   >  _  _  _  _  1  _
        ,  ,  ,  1  ,  1   >  ,  ,  ,  1  ,  1",
    );
}

#[test]
fn a_caged_candy_matches_and_goes_with_its_cage() {
    let points = wave(
        None,
        "
        r  r# r  b#  >  _  _  _  b#",
    );
    assert_eq!(points, 3 * 20 + 40);
}

#[test]
fn an_ingredient_is_collected_at_the_bottom_of_its_column() {
    let points = wave(
        None,
        "
        i , i  >  i , _
        , i .  >  , _ .",
    );
    assert_eq!(points, 2 * 1_000);
}

#[test]
fn candies_fall_through_holes() {
    settles(
        "
        r .  >  ? .
        . b  >  . ?
        _ _  >  r b",
    );
}

#[test]
fn a_candy_slides_under_a_cage_from_the_right_if_not_from_the_left() {
    settles(
        "
        g# b   >  g# ?
        _  y   >  b  y",
    );
}

#[test]
fn a_cell_that_nothing_can_reach_stays_empty() {
    settles(
        "
        1 1 1  >  1 1 1
        _ r _  >  _ _ _
        b _ g  >  b r g",
    );
}

#[test]
fn a_slide_under_frosting_tells_its_path() {
    let events = settles(
        "
        r 1 b  >  ? 1 b
        . _ .  >  . ? .
        , _ ,  >  , r ,",
    );
    assert_eq!(events[0], Event::Fall { moves: vec![Fall { from: 0, to: 7, via: vec![4] }] });
}

#[test]
fn cages_stop_a_swap_and_a_bomb_cannot_take_an_ingredient() {
    assert_eq!(board("r r b r").legal_swaps().collect::<Vec<_>>(), [(2, 3)]);
    assert!(!board("r r b r#").is_playable());
    assert!(!board("i * r#").is_playable());
}

fn reshuffled(picture: &str) -> Board {
    let mut board = board(picture);
    board.reshuffle(&mut Dice::new(Seed(1)));
    assert!(board.is_playable() && !board.matched().any());
    board
}

#[test]
fn a_dead_board_is_reshuffled_with_the_same_candies() {
    let dead = "r b g y r b g y\n g y r b g y r b\n".repeat(4);
    assert!(!board(&dead).is_playable());
    let candies = reshuffled(&dead).to_string();
    assert_eq!(['r', 'b', 'g', 'y'].map(|color| candies.matches(color).count()), [16; 4]);
}

#[test]
fn candies_that_cannot_be_reshuffled_are_dealt_afresh() {
    assert!(!reshuffled(&"r r r r\n".repeat(4)).bombs().any());
}

#[test]
fn a_board_too_cramped_for_any_match_is_given_a_bomb() {
    assert_eq!(reshuffled("r b 1").bombs().len(), 1);
}
