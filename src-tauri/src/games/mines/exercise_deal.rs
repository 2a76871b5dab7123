use bonbomb_mines::{Exercise, Lesson, Pattern, Setup};
use serde::{Deserialize, Serialize};

use crate::error::Error;

/// It holds the board itself, so that neither a generator nor a lesson's text can change it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct ExerciseDeal {
    #[serde(flatten)]
    pub topic: Topic,
    #[serde(flatten)]
    pub setup: Setup,
}

impl ExerciseDeal {
    pub fn exercise(&self) -> Result<Exercise, Error> {
        match self.topic {
            Topic::Lesson { lesson, board } if board >= lesson.boards() => Err(no_board(lesson)),
            _ => Ok(Exercise::new(&self.setup)?),
        }
    }
}

pub fn no_board(lesson: Lesson) -> Error {
    Error::BadArguments(format!("bad `board`: the lesson has {}, counted from 0", lesson.boards()))
}

/// What an exercise is part of.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Topic {
    Lesson {
        lesson: Lesson,
        board: usize,
    },
    /// In a `mixed` drill the player is not told the pattern.
    Drill {
        drill: Pattern,
        mixed: bool,
    },
}

impl Topic {
    pub fn slot(self) -> &'static str {
        match self {
            Self::Lesson { .. } => "lesson",
            Self::Drill { .. } => "drill",
        }
    }
}
