use super::wave;

#[test]
fn four_across_make_a_column_stripe_where_the_player_moved() {
    let points = wave(
        Some((2, 6)),
        "
        ,  ,  r  ,   >  ,  ,  b  ,
        r  r  b  r   >  _  _  r| _",
    );
    assert_eq!(points, 4 * 20 + 100);
}

#[test]
fn four_down_in_a_chain_make_a_row_stripe_in_the_middle() {
    wave(
        None,
        "
        r  ,   >  _  ,
        r  ,   >  r- ,
        r  ,   >  _  ,
        r  ,   >  _  ,",
    );
}

#[test]
fn an_l_makes_a_wrapped_candy_and_beats_four() {
    let points = wave(
        None,
        "
        r  ,  ,  ,   >  _  ,  ,  ,
        r  ,  ,  ,   >  _  ,  ,  ,
        r  r  r  r   >  r+ _  _  _",
    );
    assert_eq!(points, 6 * 20 + 200);
}

#[test]
fn five_make_a_bomb_and_beat_a_t() {
    let points = wave(
        None,
        "
        r r r r r  >  _ _ * _ _
        , r , , ,  >  , _ , , ,
        , r , , ,  >  , _ , , ,",
    );
    assert_eq!(points, 7 * 20 + 300);
}

#[test]
fn runs_that_only_lie_side_by_side_make_nothing() {
    wave(
        None,
        "
        r r r  >  _ _ _
        r r r  >  _ _ _",
    );
}

#[test]
fn a_row_stripe_clears_its_row_across_a_hole() {
    wave(
        None,
        "
        ,  r  ,  ,  ,   >  ,  _  ,  ,  ,
        ,  r- ,  .  ,   >  _  _  _  .  _
        ,  r  ,  ,  ,   >  ,  _  ,  ,  ,",
    );
}

#[test]
fn a_column_stripe_clears_its_column() {
    wave(
        None,
        "
        ,  ,  ,   >  ,  _  ,
        r  r| r   >  _  _  _
        ,  ,  ,   >  ,  _  ,",
    );
}

#[test]
fn a_wrapped_candy_bursts_three_by_three() {
    wave(
        None,
        "
        ,  ,  ,  ,   >  ,  _  _  _
        r  r  r+ ,   >  _  _  _  _
        ,  ,  ,  ,   >  ,  _  _  _
        ,  ,  ,  ,   >  ,  ,  ,  ,",
    );
}

#[test]
fn a_bomb_clears_the_colour_it_is_swapped_with() {
    wave(
        Some((0, 1)),
        "
        * r , r  >  _ _ , _
        b , r ,  >  b , _ ,",
    );
}

#[test]
fn specials_set_each_other_off() {
    wave(
        None,
        "
        r  r  r- b| ,  ,   >  _  _  _  _  _  _
        ,  ,  ,  ,  ,  ,   >  ,  ,  _  _  _  ,
        ,  ,  ,  g+ ,  ,   >  ,  ,  _  _  _  ,",
    );
}

#[test]
fn blasted_bombs_take_the_commonest_colours_still_standing() {
    wave(
        None,
        "
        r  r  r- *  *   >  _  _  _  _  _
        b  g  b  g  b   >  _  _  _  _  _
        g  b  y  y  r   >  _  _  y  y  r",
    );
}

#[test]
fn two_stripes_make_a_cross() {
    wave(
        Some((4, 5)),
        "
        ,  ,  ,  ,   >  ,  _  ,  ,
        r- b- ,  ,   >  _  _  _  _
        ,  ,  ,  ,   >  ,  _  ,  ,",
    );
}

#[test]
fn striped_and_wrapped_clear_three_rows_and_three_columns() {
    wave(
        Some((11, 12)),
        "
        ,  ,  ,  ,  ,   >  ,  _  _  _  ,
        ,  ,  ,  ,  ,   >  _  _  _  _  _
        ,  r- b+ ,  ,   >  _  _  _  _  _
        ,  ,  ,  ,  ,   >  _  _  _  _  _
        ,  ,  ,  ,  ,   >  ,  _  _  _  ,",
    );
}

#[test]
fn two_wrapped_burst_five_by_five() {
    wave(
        Some((16, 17)),
        "
        ,  ,  ,  ,  ,  ,  ,   >  ,  _  _  _  _  _  ,
        ,  ,  ,  ,  ,  ,  ,   >  ,  _  _  _  _  _  ,
        ,  ,  r+ b+ ,  ,  ,   >  ,  _  _  _  _  _  ,
        ,  ,  ,  ,  ,  ,  ,   >  ,  _  _  _  _  _  ,
        ,  ,  ,  ,  ,  ,  ,   >  ,  _  _  _  _  _  ,
        ,  ,  ,  ,  ,  ,  ,   >  ,  ,  ,  ,  ,  ,  ,",
    );
}

#[test]
fn a_bomb_and_a_stripe_turn_that_colour_striped() {
    wave(
        Some((0, 1)),
        "
        *  r- ,  ,  ,   >  _  _  _  _  _
        ,  ,  ,  ,  r   >  ,  ,  ,  ,  _
        r  ,  ,  ,  ,   >  _  _  _  _  _
        ,  ,  ,  ,  ,   >  ,  ,  ,  ,  _",
    );
}

#[test]
fn a_bomb_and_a_wrapped_turn_that_colour_wrapped() {
    wave(
        Some((0, 1)),
        "
        *  r+ ,  ,  ,   >  _  _  ,  ,  ,
        ,  ,  ,  ,  ,   >  _  _  ,  _  _
        ,  ,  ,  ,  r   >  ,  ,  ,  _  _",
    );
}

#[test]
fn two_bombs_clear_the_board_and_one_layer_of_everything() {
    wave(
        Some((0, 1)),
        "
        *   *   r   i    >  _   _   _   i
        b#  2   g~~ ,    >  _   1   _~  _",
    );
}

#[test]
fn making_a_special_clears_the_jelly_under_it() {
    wave(
        None,
        "
        r~ r~ r~ r~  >  _  r| _  _",
    );
}
