use bonbomb_candy::{Game, Status};

use super::code::CandyCode;
use super::map::LevelView;
use crate::date::Date;
use crate::error::Error;
use crate::history::Outcome;
use crate::session::Stage;
use crate::storage::Contest;

/// What is particular to one way of playing. Each mode's deal implements it.
pub trait Mode {
    /// The version of the rules that new games are dealt under.
    fn newest_version(&self) -> u32 {
        1
    }

    /// The game before its first move, under any version from 1 to the newest.
    fn start(&self, version: u32) -> Result<Game, Error>;

    fn contest(&self) -> Option<Contest> {
        None
    }

    /// What the game enters in the contest.
    fn result(&self, game: &Game) -> u64 {
        game.score().into()
    }

    /// How history counts the game if it ends here.
    fn outcome(&self, game: &Game) -> Outcome {
        outcome_of(game.status())
    }

    /// Whether the session takes the game to have begun or ended.
    fn stage(&self, game: &Game) -> Stage {
        stage_of(game)
    }

    /// What earlier parts of an endless game have scored.
    fn earlier_score(&self) -> u32 {
        0
    }

    /// Whether a game with hints may still set a best.
    fn advice_is_free(&self) -> bool {
        false
    }

    /// Whether the review can judge its moves, which takes Classic's board and scoring.
    fn has_review(&self) -> bool {
        false
    }

    fn level(&self) -> Option<LevelView> {
        None
    }

    fn code(&self, _daily: Option<Date>) -> Option<CandyCode> {
        None
    }
}

pub fn outcome_of(status: Status) -> Outcome {
    match status {
        Status::Won => Outcome::Won,
        Status::Lost => Outcome::Lost,
        Status::Playing => Outcome::Left,
    }
}

pub fn stage_of(game: &Game) -> Stage {
    match game.status() {
        Status::Playing if game.moves_made() == 0 => Stage::Fresh,
        Status::Playing => Stage::Underway,
        Status::Won | Status::Lost => Stage::Over,
    }
}
