//! Clear the whole board in a few moves.

use bonbomb_candy::{Game, Status};
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use crate::date::Date;
use crate::error::Error;
use crate::games::candy::code::{CandyCode, PuzzleName};
use crate::games::candy::mode::{Mode, stage_of};
use crate::games::candy::records::contest;
use crate::history::Outcome;
use crate::session::Stage;
use crate::storage::Contest;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub name: PuzzleName,
    /// It is stored, so that no change to the search can change a stored game.
    board: Box<bonbomb_candy::Puzzle>,
}

impl Puzzle {
    pub fn named(name: PuzzleName) -> Result<Self, Error> {
        let board = match name {
            PuzzleName::Number(number) => bonbomb_candy::Puzzle::numbered(number)?.clone(),
            PuzzleName::Date(date) => {
                bonbomb_candy::Puzzle::daily(Seed::from_text(&format!("daily puzzle {date}")))
            }
        };
        Ok(Self { name, board: Box::new(board) })
    }
}

impl Mode for Puzzle {
    fn start(&self, _version: u32) -> Result<Game, Error> {
        Ok(Game::puzzle(&self.board))
    }

    /// A dead end is no ending, since any move can be taken back.
    fn stage(&self, game: &Game) -> Stage {
        if game.status() == Status::Lost { Stage::Underway } else { stage_of(game) }
    }

    fn outcome(&self, game: &Game) -> Outcome {
        if game.status() == Status::Won { Outcome::Won } else { Outcome::Left }
    }

    fn contest(&self) -> Option<Contest> {
        Some(match self.name {
            PuzzleName::Number(number) => contest(&format!("puzzle.{number}")),
            PuzzleName::Date(_) => contest("puzzleDay"),
        })
    }

    /// 1 for a solved puzzle. The dailies share one best: the last day that was solved, from 2000-01-01.
    fn result(&self, game: &Game) -> u64 {
        match self.name {
            _ if game.status() != Status::Won => 0,
            PuzzleName::Number(_) => 1,
            PuzzleName::Date(date) => date.number().into(),
        }
    }

    fn advice_is_free(&self) -> bool {
        true
    }

    fn code(&self, _daily: Option<Date>) -> Option<CandyCode> {
        Some(CandyCode::Puzzle(self.name))
    }
}
