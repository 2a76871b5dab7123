//! One game with its turn, clock and record.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::clock::Clock;
use super::notation::Timed;
use super::record::{Advice, AdviceRequest, Record};
use super::rules::Rules;
use super::status::{GameStatus, Stage};
use crate::error::Error;
use crate::history::Entry;
use crate::storage::{LARGEST_NUMBER, Profile};

pub struct ActiveGame<G: Rules> {
    pub turn: u64,
    pub controls: G::Controls,
    game: G,
    record: Record<G>,
    clock: Clock,
    paused: bool,
    new_best: bool,
}

/// A copy to search on, outside the lock.
pub struct Snapshot<G: Rules> {
    pub turn: u64,
    pub game: G,
    pub record: Record<G>,
}

/// An active game as it is stored. The board is not: it is replayed, so it is always a true one.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct Saved<G: Rules> {
    turn: u64,
    elapsed_ms: u64,
    new_best: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    controls: G::Controls,
    record: Record<G>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl<G: Rules> ActiveGame<G> {
    pub fn new(record: Record<G>) -> Result<Self, Error> {
        let game = record.start()?;
        Ok(Self {
            turn: 0,
            controls: G::Controls::default(),
            game,
            record,
            clock: Clock::stopped_at(0),
            paused: false,
            new_best: false,
        })
    }

    /// The stored game, paused; or `None` if it is not one that play can have led to.
    pub fn restore(slot: &str, saved: &Value) -> Option<Self> {
        let Saved { turn, elapsed_ms, new_best, controls, record } =
            Saved::<G>::deserialize(saved).ok()?;
        let game = record.replay()?;
        let possible = record.slot() == slot
            && turn <= LARGEST_NUMBER
            && (record.last_action_ms()..=LARGEST_NUMBER).contains(&elapsed_ms);
        let (clock, paused) = (Clock::stopped_at(elapsed_ms), game.stage() != Stage::Over);
        possible.then_some(Self { turn, controls, game, record, clock, paused, new_best })
    }

    pub fn saved(&self) -> Saved<G> {
        let Self { turn, new_best, controls, .. } = *self;
        let elapsed_ms = self.clock.elapsed_ms();
        Saved { turn, elapsed_ms, new_best, controls, record: self.record.clone() }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Whether the player has done something, even if only asked for a hint, and is not done.
    pub fn is_begun(&self) -> bool {
        let Record { actions, advice, .. } = &self.record;
        self.game.stage() != Stage::Over && actions.len() + advice.len() > 0
    }

    pub fn is_underway(&self) -> bool {
        self.game.stage() == Stage::Underway
    }

    pub fn is_daily(&self) -> bool {
        self.record.daily.is_some()
    }

    pub fn entry(&self) -> Entry {
        self.record.entry(&self.game)
    }

    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot { turn: self.turn, game: self.game.clone(), record: self.record.clone() }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.clock.elapsed_ms()
    }

    /// The time so far, if the game is timed and its clock is running.
    pub fn running_clock(&self) -> Option<u64> {
        (self.game.is_timed() && self.clock.is_running()).then(|| self.clock.elapsed_ms())
    }

    /// Pauses a running game, and takes back the time since its clock read `elapsed_ms`.
    pub fn pause_as_of(&mut self, elapsed_ms: u64) {
        if self.clock.is_running() {
            self.clock = Clock::stopped_at(elapsed_ms.max(self.record.last_action_ms()));
            self.paused = true;
        }
    }

    pub fn status(&self, profile: &Profile) -> GameStatus {
        GameStatus {
            paused: self.paused,
            best: self.game.contest().and_then(|contest| profile.best(&contest)),
            new_best: self.new_best,
            ..self.record.status(&self.game, self.turn, self.clock.elapsed_ms())
        }
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused && self.game.stage() != Stage::Over;
        self.sync_clock();
    }

    /// Refuses an action that was meant for another moment of the game.
    pub fn check_turn(&self, turn: u64) -> Result<(), Error> {
        if turn != self.turn {
            Err(Error::StaleTurn { sent: turn, current: self.turn })
        } else if self.paused {
            Err(Error::Paused)
        } else {
            Ok(())
        }
    }

    /// Takes `game`, the outcome of `action` at the time `ms`, as the new state.
    pub fn advance(&mut self, action: G::Action, ms: u64, game: G) {
        self.record.actions.push(Timed { ms, action });
        if game != self.game {
            self.turn += 1;
            self.record.deal = game.deal();
            self.game = game;
        }
        if self.game.stage() == Stage::Over {
            // The result must be the very time that is recorded for the last action.
            self.clock = Clock::stopped_at(ms);
        }
        self.sync_clock();
    }

    /// Records a request for advice, which makes the game assisted.
    pub fn record_advice(&mut self, advice: Advice) -> Result<(), Error> {
        self.check_turn(self.turn)?;
        if self.game.stage() == Stage::Over {
            return Err(Error::GameOver);
        }
        let (ms, after) = (self.clock.elapsed_ms(), self.record.actions.len());
        self.record.advice.push(AdviceRequest { ms, after, advice });
        Ok(())
    }

    /// Enters the game's result in its contest, and tells whether it is a new best.
    pub fn offer_result(&mut self, profile: &Profile) -> bool {
        let result = self.game.result(self.clock.elapsed_ms());
        let (Some(contest), Some(result)) = (self.game.contest(), result) else { return false };
        if !self.record.may_set_best(&self.game) {
            return false;
        }
        let is_best = profile.offer(&contest, result);
        self.new_best |= is_best;
        is_best
    }

    fn sync_clock(&mut self) {
        self.clock.set_running(!self.paused && self.is_underway());
    }
}
