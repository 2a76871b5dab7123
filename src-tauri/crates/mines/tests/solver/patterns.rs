//! Each pattern as a picture. `o` is a cell that it proves safe, and `!` one that it proves a mine.

use bonbomb_dice::Seed;
use bonbomb_mines::{Game, Pattern, Reason, Verdict};

use crate::{Habit, follow_hints, game, level};

/// The picture under each rotation and reflection.
fn orientations(picture: &str) -> Vec<String> {
    let mut rows: Vec<Vec<char>> =
        picture.split_whitespace().map(|r| r.chars().collect()).collect();
    let mut all = Vec::new();
    for turn in 0..8 {
        if turn % 2 == 0 {
            rows.reverse();
        } else {
            rows = (0..rows[0].len()).map(|col| rows.iter().map(|r| r[col]).collect()).collect();
        }
        all.push(Vec::from_iter(rows.iter().map(String::from_iter)).join("\n"));
    }
    all
}

/// The hint beside the marked cells is about one of them, and names the pattern.
#[track_caller]
fn assert_named(pattern: Pattern, picture: &str) {
    for picture in orientations(picture) {
        let marks: Vec<_> = picture.split_whitespace().flat_map(str::chars).collect();
        let game = game(&picture.replace('o', "#").replace('!', "*"));
        let near = marks.iter().position(|&mark| "o!".contains(mark));
        let proof = game.position().hint(&game.flags(), &[], near).unwrap().proof;
        let mark = if proof.verdict == Verdict::Mine { '!' } else { 'o' };
        assert_eq!(proof.pattern, Some(pattern), "\n{picture}");
        assert!(proof.cells.iter().any(|&cell| marks[cell] == mark), "{proof:?}\n{picture}");
    }
}

#[test]
fn a_picture_without_symmetry_has_eight_orientations() {
    let mut all = orientations("ab cd");
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 8);
}

#[test]
fn a_number_that_needs_all_its_cells() {
    let picture = "
        #*###
        !!##*
        22111
        .....
        .....";
    assert_named(Pattern::AllMines, picture);
}

#[test]
fn a_number_that_has_all_its_mines() {
    let picture = "
        .1###
        .1Fo#
        .11o*
        ..1o#
        ..1*#";
    assert_named(Pattern::AllSafe, picture);
}

#[test]
fn one_one_from_the_end_of_a_wall() {
    let picture = "
        #####
        ##*##
        *#o*#
        11111
        .....";
    assert_named(Pattern::OneOne, picture);
}

#[test]
fn one_two_along_a_wall() {
    let picture = "
        #####
        #####
        *#!*#
        12221
        .....";
    assert_named(Pattern::OneTwo, picture);
}

#[test]
fn one_one_once_a_mine_is_subtracted() {
    let picture = "
        #####
        *#o#*
        12F21
        .111.
        .....";
    assert_named(Pattern::OneOneReduced, picture);
}

#[test]
fn one_two_once_a_mine_is_subtracted() {
    let picture = "
        #####
        *#!*#
        13F31
        .111.
        .....";
    assert_named(Pattern::OneTwoReduced, picture);
}

#[test]
fn one_two_one() {
    let picture = "
        #####
        !o!o!
        12121
        .....
        .....";
    assert_named(Pattern::OneTwoOne, picture);
}

#[test]
fn one_two_one_once_mines_are_subtracted() {
    let picture = "
        #####
        !o!o!
        13231
        .1F1.
        .111.";
    assert_named(Pattern::OneTwoOne, picture);
}

#[test]
fn one_two_two_one() {
    let picture = "
        ########
        o!!oo!!o
        12211221
        ........
        ........";
    assert_named(Pattern::OneTwoTwoOne, picture);
}

#[test]
fn a_hole_in_a_wall() {
    let picture = "
        #*###
        #ooo*
        *#1*#
        11111
        .....";
    assert_named(Pattern::Hole, picture);
}

#[test]
fn a_wall_that_turns_a_corner() {
    let picture = "
        #####
        *#o#*
        11o##
        .1o##
        .1*##";
    assert_named(Pattern::Corner, picture);
}

#[test]
fn a_triangle() {
    let picture = "
        #*###
        ###*#
        #ooo#
        ##1*#
        *#111";
    assert_named(Pattern::Triangle, picture);
}

#[test]
fn two_numbers_that_are_not_side_by_side() {
    let picture = "
        *211o
        *#1*#
        11111
        .....
        .....";
    assert_named(Pattern::Overlap, picture);
}

#[test]
fn a_chain() {
    let picture = "
        #*##*
        #*###
        ##o#*
        ##*21
        ###1.";
    assert_named(Pattern::Chain, picture);
}

#[test]
fn the_mine_count() {
    let picture = "
        .....
        .111.
        .1F21
        .12!o
        ..1oo";
    assert_named(Pattern::MineCount, picture);
}

#[test]
fn only_a_guess_or_a_first_open_has_no_pattern() {
    for seed in 0..30 {
        let mut game = Game::new(level(30, 16, 99), Seed(seed));
        follow_hints(&mut game, Habit::Flags, |_, hint| {
            let is_bare = matches!(hint.proof.reason, Reason::Guess { .. } | Reason::FirstOpen);
            assert_eq!(hint.proof.pattern.is_none(), is_bare, "{hint:?}");
        });
    }
}
