use bonbomb_dice::{Dice, Seed};
use serde::Serialize;
use ts_rs::TS;

use crate::observer::Log;
use crate::{Action, Board, Error, Event, Goal, GoalKind, Hint, Level, Position, Target};

const CLASSIC_MOVES: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyStatus")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

/// What a game is played for.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Objective {
    /// A score, after which the player may play on.
    Target { target: Target, playing_on: bool },
    /// As many points as all the moves can make.
    HighScore,
    /// A level's goals.
    Goals(Box<Level>),
}

/// A game between moves: its board is always settled, free of matches and playable.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    position: Position,
    dice: Dice,
    objective: Objective,
    move_limit: u32,
}

impl Game {
    /// What each move left over from a won Journey level adds to the score.
    pub const POINTS_PER_SPARE_MOVE: u32 = 1_000;

    pub fn classic(seed: Seed, target: Target) -> Self {
        let position = Position::new(Board::classic(), CLASSIC_MOVES, &[]);
        Self::deal(seed, position, Objective::Target { target, playing_on: false })
    }

    /// Classic with no early win: all its moves are played.
    pub fn full_length(seed: Seed) -> Self {
        Self::deal(seed, Position::new(Board::classic(), CLASSIC_MOVES, &[]), Objective::HighScore)
    }

    pub fn journey(seed: Seed, level: &Level) -> Self {
        let position = Position::new(level.layout().clone(), level.moves(), level.goals());
        Self::deal(seed, position, Objective::Goals(Box::new(level.clone())))
    }

    fn deal(seed: Seed, mut position: Position, objective: Objective) -> Self {
        let mut dice = Dice::new(seed);
        position.board.deal(&mut dice);
        Self { move_limit: position.moves_left, position, dice, objective }
    }

    pub fn board(&self) -> &Board {
        &self.position.board
    }

    /// What the player sees, for a [`Bot`](crate::Bot).
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The Journey level, or `None` in Classic.
    pub fn level(&self) -> Option<&Level> {
        match &self.objective {
            Objective::Goals(level) => Some(level),
            Objective::Target { .. } | Objective::HighScore => None,
        }
    }

    /// A Journey level's goals as they stand. Classic has none.
    pub fn goals(&self) -> Vec<Goal> {
        self.position.goals().copied().collect()
    }

    /// The score to reach: 0 in a Journey level that asks for none.
    pub fn target(&self) -> u32 {
        let score_goal = || self.position.goals().find(|goal| goal.kind == GoalKind::Score);
        match self.objective {
            Objective::Target { target, .. } => target.points(),
            Objective::HighScore => Target::default().points(),
            Objective::Goals(_) => score_goal().map_or(0, |goal| goal.total),
        }
    }

    pub fn score(&self) -> u32 {
        self.position.score
    }

    /// After a Journey win, these are the moves that became the bonus.
    pub fn moves_left(&self) -> u32 {
        self.position.moves_left
    }

    /// The moves that the game began with.
    pub fn move_limit(&self) -> u32 {
        self.move_limit
    }

    pub fn moves_made(&self) -> u32 {
        self.move_limit - self.moves_left()
    }

    /// One to three for a won Journey level, and otherwise 0.
    pub fn stars(&self) -> u8 {
        let won = self.level().filter(|_| self.status() == Status::Won);
        won.map_or(0, |level| level.stars_for(self.score()))
    }

    pub fn status(&self) -> Status {
        let (reached, playing_on) = match self.objective {
            Objective::Target { playing_on, .. } => (self.score() >= self.target(), playing_on),
            Objective::HighScore => (self.score() >= self.target(), true),
            Objective::Goals(_) => (self.position.goals_are_met(), false),
        };
        match (reached, self.moves_left()) {
            (true, 0) => Status::Won,
            (false, 0) => Status::Lost,
            (true, _) if !playing_on => Status::Won,
            _ => Status::Playing,
        }
    }

    /// Whether [`Action::PlayOn`] would be accepted.
    pub fn can_play_on(&self) -> bool {
        matches!(self.objective, Objective::Target { .. })
            && self.status() == Status::Won
            && self.moves_left() > 0
    }

    /// The strong bot's move and its reason, worked out from the [`Position`] alone.
    pub fn hint(&self) -> Result<Hint, Error> {
        let playing = Some(&self.position).filter(|_| self.status() == Status::Playing);
        playing.and_then(Hint::for_position).ok_or(Error::GameOver)
    }

    /// Resolves an action to the end, and tells what happened.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let can_play_on = self.can_play_on();
        match (action, self.status(), &mut self.objective) {
            (Action::Swap { from, to }, Status::Playing, _) => self.swap(from, to),
            (Action::Swap { .. }, ..) => Err(Error::GameOver),
            (Action::PlayOn, _, Objective::Target { playing_on, .. }) if can_play_on => {
                *playing_on = true;
                Ok(Vec::new())
            }
            (Action::PlayOn, ..) => Err(Error::CannotPlayOn),
        }
    }

    fn swap(&mut self, from: usize, to: usize) -> Result<Vec<Event>, Error> {
        let swap = self.board().checked_swap(from, to)?;
        let mut log = Log::default();
        log.events.push(Event::Swap { from, to, accepted: swap.is_some() });
        let Some(swap) = swap else {
            return Ok(log.events);
        };
        self.position.play(swap, Some(&mut self.dice), &mut log);
        let mut events = log.events;
        if !self.board().is_playable() {
            self.position.board.reshuffle(&mut self.dice);
            events.push(Event::Shuffle { cells: self.board().cells() });
        }
        if self.position.goals_are_met() {
            events.push(self.pay_bonus());
        }
        if self.status() != Status::Playing {
            events.push(Event::End { won: self.status() == Status::Won });
        }
        Ok(events)
    }

    fn pay_bonus(&mut self) -> Event {
        let moves = self.moves_left();
        let points = moves * Self::POINTS_PER_SPARE_MOVE;
        self.position.score = self.score().saturating_add(points);
        Event::Bonus { moves, points, stars: self.stars() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::JourneyLevel;

    #[test]
    fn a_hint_does_not_depend_on_the_hidden_dice() {
        let level = &JourneyLevel::numbered(30).unwrap().level;
        for game in [Game::classic(Seed(1), Target::default()), Game::journey(Seed(1), level)] {
            let hint = game.hint().unwrap();
            let action = Action::Swap { from: hint.from, to: hint.to };
            for seed in 2..10 {
                let mut twin = Game { dice: Dice::new(Seed(seed)), ..game.clone() };
                assert_eq!(twin.hint().as_ref(), Ok(&hint));
                assert_ne!(twin.play(action), game.clone().play(action), "the refills do differ");
            }
        }
    }
}
