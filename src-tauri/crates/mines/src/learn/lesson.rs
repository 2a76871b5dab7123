use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::exercise::{Goal, Setup};
use super::lesson_boards as boards;
use super::search::{board_needing, position_needing};
use crate::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(rename = "MinesLesson")]
#[non_exhaustive]
pub enum Lesson {
    /// See it proved, try it, and clear a board that needs it.
    Pattern(Pattern),
    Skill(Skill),
}

/// What is taught apart from the patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesSkill")]
#[non_exhaustive]
pub enum Skill {
    Numbers,
    ForcedMine,
    Flagging,
    SafeCell,
    Chord,
    WholeBoard,
    SafestGuess,
    SavingClicks,
}

const FIRST_COURSE: [Skill; 6] = [
    Skill::Numbers,
    Skill::ForcedMine,
    Skill::Flagging,
    Skill::SafeCell,
    Skill::Chord,
    Skill::WholeBoard,
];

impl Lesson {
    /// In the order of teaching.
    pub fn all() -> impl Iterator<Item = Self> {
        let last = [Skill::SafestGuess, Skill::SavingClicks].map(Self::Skill);
        FIRST_COURSE.map(Self::Skill).into_iter().chain(Pattern::ALL.map(Self::Pattern)).chain(last)
    }

    pub fn is_in_first_course(self) -> bool {
        matches!(self, Self::Skill(skill) if FIRST_COURSE.contains(&skill))
    }

    pub fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Pattern(pattern) => Some(pattern),
            Self::Skill(_) => None,
        }
    }

    pub fn boards(self) -> usize {
        if self.is_in_first_course() { 1 } else { 3 }
    }

    /// One of the lesson's boards, counted from 0. A pattern's last two are found from the seed.
    pub fn board(self, number: usize, seed: Seed) -> Option<Setup> {
        match self {
            _ if number >= self.boards() => None,
            Self::Pattern(pattern) => Some(match number {
                0 => Setup::new(boards::example(pattern), Goal::Targets),
                1 => position_needing(pattern, seed),
                _ => board_needing(pattern, seed),
            }),
            Self::Skill(skill) => Some(match skill {
                Skill::Numbers => Setup::new(boards::NUMBERS, Goal::Targets),
                Skill::ForcedMine => Setup::new(boards::FORCED_MINE, Goal::Targets),
                Skill::Flagging => Setup::new(boards::FLAGGING, Goal::Targets),
                Skill::SafeCell => Setup::new(boards::SAFE_CELL, Goal::Targets),
                Skill::Chord => Setup::new(boards::CHORD, Goal::Targets),
                Skill::WholeBoard => Setup::new(boards::WHOLE_BOARD, Goal::Clear),
                Skill::SafestGuess => Setup::new(boards::SAFEST_GUESS[number], Goal::SafestGuess),
                Skill::SavingClicks => {
                    let (picture, clicks) = boards::SAVING_CLICKS[number];
                    Setup { most_clicks: Some(clicks), ..Setup::new(picture, Goal::FewClicks) }
                }
            }),
        }
    }
}
