//! The boards of the lessons that are always the same. `picture` gives the marks.

use crate::Pattern;

pub const NUMBERS: &str = "
    11211
    1F2F1
    12o21
    .1F1.
    .111.";

pub const FORCED_MINE: &str = "
    .....
    .....
    ..111
    ..1!#
    ..1##";

pub const FLAGGING: &str = "
    !1...
    11...
    ..122
    ..1!!
    ..1##";

pub const SAFE_CELL: &str = "
    .....
    .....
    ..111
    ..1Fo
    ..1##";

pub const CHORD: &str = "
    ..1##
    ..1Fo
    ..11o
    ...1o
    ...1*";

pub const WHOLE_BOARD: &str = "
    ......
    ......
    11.111
    *211*#
    #*####
    ####*#";

/// In each, every cell with the lowest risk is safe.
pub const SAFEST_GUESS: [&str; 3] = [
    "
    #####
    **#*#
    F33FF
    11122
    .....",
    "
    **1..
    *#21.
    #3F1.
    #F31.
    #F2..",
    "
    .....
    ..122
    222FF
    FF44*
    #**##",
];

/// With the fewest clicks that clear each.
pub const SAVING_CLICKS: [(&str, usize); 3] = [
    (
        "
        *##*1.
        #1111.
        #1....
        *1....
        11..11
        ....1*",
        2,
    ),
    (
        "
        ......
        ......
        11111.
        *##*1.
        ####1.",
        4,
    ),
    (
        "
        #*####
        #111*#
        #1.111
        *1....
        11....
        ......",
        5,
    ),
];

pub fn example(pattern: Pattern) -> &'static str {
    match pattern {
        Pattern::AllMines => {
            "
            #*###
            !!##*
            22111
            .....
            ....."
        }
        Pattern::AllSafe => {
            "
            .1###
            .1Fo#
            .11o*
            ..1o#
            ..1*#"
        }
        Pattern::OneOne => {
            "
            #####
            ##*##
            *#o*#
            11111
            ....."
        }
        Pattern::OneTwo => {
            "
            #####
            #####
            *#!*#
            12221
            ....."
        }
        Pattern::OneOneReduced => {
            "
            #####
            *#o#*
            12F21
            .111.
            ....."
        }
        Pattern::OneTwoReduced => {
            "
            #####
            *#!*#
            13F31
            .111.
            ....."
        }
        Pattern::OneTwoOne => {
            "
            ##*##
            #!o!#
            11211
            .....
            ....."
        }
        Pattern::OneTwoTwoOne => {
            "
            ##*###
            o!!o#*
            122111
            ......
            ......"
        }
        Pattern::Hole => {
            "
            #*###
            #ooo*
            *#1*#
            11111
            ....."
        }
        Pattern::Corner => {
            "
            #####
            *#o#*
            11o##
            .1o##
            .1*##"
        }
        Pattern::Triangle => {
            "
            #*###
            ###*#
            #ooo#
            ##1*#
            *#111"
        }
        Pattern::Overlap => {
            "
            *211o
            *#1*#
            11111
            .....
            ....."
        }
        Pattern::Chain => {
            "
            #*##*
            #*###
            ##o#*
            ##*21
            ###1."
        }
        Pattern::MineCount => {
            "
            .....
            .111.
            .1F21
            .12!o
            ..1oo"
        }
    }
}
