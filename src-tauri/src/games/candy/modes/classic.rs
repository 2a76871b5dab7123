//! Reach a target that the player has chosen.

use bonbomb_candy::{Game, Target};
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::error::Error;
use crate::games::candy::code::CandyCode;
use crate::games::candy::mode::{Mode, outcome_of};
use crate::games::candy::records::contest;
use crate::history::Outcome;
use crate::storage::Contest;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Classic {
    pub seed: Seed,
    pub target: Target,
}

impl Mode for Classic {
    fn start(&self, _version: u32) -> Result<Game, Error> {
        Ok(Game::classic(self.seed, self.target))
    }

    fn contest(&self) -> Option<Contest> {
        Some(contest("classic"))
    }

    /// Playing on does not put a win at stake.
    fn outcome(&self, game: &Game) -> Outcome {
        if game.score() >= self.target.points() { Outcome::Won } else { outcome_of(game.status()) }
    }

    fn has_review(&self) -> bool {
        true
    }

    fn code(&self, _daily: Option<Date>) -> Option<CandyCode> {
        Some(CandyCode::Classic { seed: self.seed, target: self.target })
    }
}
