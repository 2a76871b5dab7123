//! The best score on a date's board, with every move played.

use bonbomb_candy::Game;
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::error::Error;
use crate::games::candy::code::CandyCode;
use crate::games::candy::mode::Mode;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Daily {
    seed: Seed,
}

impl Daily {
    pub fn of(date: Date) -> Self {
        Self { seed: Seed::from_text(&format!("daily candy {date}")) }
    }
}

impl Mode for Daily {
    fn start(&self, _version: u32) -> Result<Game, Error> {
        Ok(Game::full_length(self.seed))
    }

    fn has_review(&self) -> bool {
        true
    }

    fn code(&self, daily: Option<Date>) -> Option<CandyCode> {
        daily.map(CandyCode::Daily)
    }
}
