use bonbomb_dice::{Dice, Seed};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Board, Error, Event, Target};

const MOVES: u32 = 30;
const POINTS_PER_CELL: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyStatus")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// A game between moves: its board is always full, free of matches and playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    board: Board,
    dice: Dice,
    target: Target,
    score: u32,
    moves_left: u32,
    playing_on: bool,
}

impl Game {
    pub fn classic(seed: Seed, target: Target) -> Self {
        let mut dice = Dice::new(seed);
        Self {
            board: Board::deal(&mut dice),
            dice,
            target,
            score: 0,
            moves_left: MOVES,
            playing_on: false,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn target(&self) -> u32 {
        self.target.points()
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn moves_left(&self) -> u32 {
        self.moves_left
    }

    pub fn moves_made(&self) -> u32 {
        MOVES - self.moves_left
    }

    pub fn status(&self) -> Status {
        match (self.score >= self.target(), self.moves_left) {
            (true, 0) => Status::Won,
            (false, 0) => Status::Lost,
            (true, _) if !self.playing_on => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Resolves an action to the end, and tells what happened.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        match (action, self.status()) {
            (Action::Swap { from, to }, Status::Playing) => self.swap(from, to),
            (Action::Swap { .. }, _) => Err(Error::GameOver),
            (Action::PlayOn, Status::Won) if self.moves_left > 0 => {
                self.playing_on = true;
                Ok(Vec::new())
            }
            (Action::PlayOn, _) => Err(Error::CannotPlayOn),
        }
    }

    fn swap(&mut self, from: usize, to: usize) -> Result<Vec<Event>, Error> {
        let swapped = self.board.swapped(from, to)?;
        let accepted = swapped.is_some();
        let mut events = vec![Event::Swap { from, to, accepted }];
        let Some(board) = swapped else {
            return Ok(events);
        };
        self.board = board;
        self.moves_left -= 1;
        self.cascade(&mut events);
        if !self.board.is_playable() {
            self.board.reshuffle(&mut self.dice);
            events.push(Event::Shuffle { cells: self.board.cells() });
        }
        if self.status() != Status::Playing {
            events.push(Event::End { won: self.status() == Status::Won });
        }
        Ok(events)
    }

    fn cascade(&mut self, events: &mut Vec<Event>) {
        for depth in 1.. {
            let cells = self.board.matches();
            if cells.is_empty() {
                return;
            }
            if depth > 1 {
                events.push(Event::Chain { depth });
            }
            let points = cells.len() as u32 * POINTS_PER_CELL * depth;
            self.score += points;
            let (moves, refills) = self.board.collapse(&cells, &mut self.dice);
            events.extend([
                Event::Mark { cells: cells.clone() },
                Event::Clear { cells, points },
                Event::Fall { moves },
                Event::Refill { cells: refills },
            ]);
        }
    }
}
