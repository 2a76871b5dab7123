//! No limit and no loss. Each stage is stored as a game of its own, so a long game costs no more to save
//! or to resume than a short one.

use bonbomb_candy::{Game, Status};
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::error::Error;
use crate::games::candy::code::CandyCode;
use crate::games::candy::mode::{Mode, stage_of};
use crate::games::candy::records::contest;
use crate::session::Stage;
use crate::storage::Contest;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Zen {
    /// This stage's.
    seed: Seed,
    /// From 1.
    pub stage: u32,
    earlier_score: u32,
}

impl Zen {
    pub fn new(seed: Seed) -> Self {
        Self { seed, stage: 1, earlier_score: 0 }
    }

    /// The stage after this one, which `game` has finished.
    pub fn next(&self, game: &Game) -> Self {
        Self {
            seed: Seed::from_text(&format!("after {}", String::from(self.seed))),
            stage: self.stage.saturating_add(1),
            earlier_score: self.earlier_score.saturating_add(game.score()),
        }
    }
}

impl Mode for Zen {
    fn start(&self, _version: u32) -> Result<Game, Error> {
        Ok(Game::zen(self.seed))
    }

    fn stage(&self, game: &Game) -> Stage {
        match stage_of(game) {
            Stage::Fresh if self.stage > 1 => Stage::Underway,
            stage => stage,
        }
    }

    fn earlier_score(&self) -> u32 {
        self.earlier_score
    }

    fn contest(&self) -> Option<Contest> {
        Some(contest("zenStages"))
    }

    /// The stages that have been finished.
    fn result(&self, game: &Game) -> u64 {
        u64::from(self.stage).saturating_sub(u64::from(game.status() != Status::Won))
    }

    fn advice_is_free(&self) -> bool {
        true
    }

    fn code(&self, _daily: Option<Date>) -> Option<CandyCode> {
        Some(CandyCode::Zen { seed: self.seed })
    }
}
