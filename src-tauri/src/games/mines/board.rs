use bonbomb_mines::{Action, Error, Event, Exercise, Game, Status};

use super::exercise_deal::Topic;

/// What is being played: a plain game, or an exercise of Learn.
#[derive(Clone, PartialEq)]
pub enum Board {
    Game(Game),
    Exercise(Topic, Box<Exercise>),
}

impl Board {
    pub fn game(&self) -> &Game {
        match self {
            Self::Game(game) => game,
            Self::Exercise(_, exercise) => exercise.game(),
        }
    }

    pub fn topic(&self) -> Option<Topic> {
        match *self {
            Self::Game(_) => None,
            Self::Exercise(topic, _) => Some(topic),
        }
    }

    pub fn status(&self) -> Status {
        match self {
            Self::Game(game) => game.status(),
            Self::Exercise(_, exercise) => exercise.status(),
        }
    }

    pub fn end(&self) -> Option<Event> {
        match self {
            Self::Game(game) => game.end(),
            Self::Exercise(_, exercise) => exercise.end(),
        }
    }

    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        match self {
            Self::Game(game) => game.play(action),
            Self::Exercise(_, exercise) => exercise.play(action),
        }
    }
}
