//! One game with its turn, clock and record.

use serde::Deserialize;
use serde_json::Value;

use super::clock::Clock;
use super::game_file::{Saved, ToSave};
use super::record::{Advice, AdviceRequest, Record};
use super::rules::Rules;
use super::status::{GameStatus, Stage};
use crate::date::unix_ms;
use crate::error::Error;
use crate::history::{Entry, GameId, History, Origin, Outcome, Summary};
use crate::storage::{LARGEST_NUMBER, Profile};

pub struct ActiveGame<G: Rules> {
    /// Names the game on this device. Two copies of one game share an id, but not a key.
    pub key: String,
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

impl<G: Rules> ActiveGame<G> {
    pub fn new(record: Record<G>, profile: &Profile) -> Result<Self, Error> {
        let game = record.start()?;
        let mut new = Self {
            key: Self::new_key(),
            turn: 0,
            controls: game.first_controls(profile),
            game,
            record,
            clock: Clock::stopped_at(0),
            paused: false,
            new_best: false,
        };
        new.sync_clock();
        Ok(new)
    }

    /// If this game is lost, a new one that goes on from just before the losing action.
    pub fn taken_back(&self) -> Result<Self, Error> {
        if self.game.figures().outcome != Outcome::Lost {
            return Err(Error::NothingToUndo);
        }
        let before_last = self.record.actions.len().saturating_sub(1);
        let record = self.record.clone().going_on_after(before_last);
        Self::under_way(record, self.clock.elapsed_ms(), self.controls)
    }

    /// A game that begins after the actions that its record has.
    pub fn under_way(
        record: Record<G>,
        elapsed_ms: u64,
        controls: G::Controls,
    ) -> Result<Self, Error> {
        let saved = Saved { turn: 0, elapsed_ms, new_best: false, controls, record };
        let mut game = Self::restore(Self::new_key(), saved).ok_or(Error::GameDamaged)?;
        game.set_paused(false);
        Ok(game)
    }

    fn new_key() -> String {
        GameId::random().to_string()
    }

    /// The stored game, paused; or `None` if it is not one that play can have led to.
    pub fn restore(key: String, saved: Saved<G>) -> Option<Self> {
        let Saved { turn, elapsed_ms, new_best, controls, record } = saved;
        let game = record.replay()?;
        let possible = turn <= LARGEST_NUMBER
            && (record.last_action_ms()..=LARGEST_NUMBER).contains(&elapsed_ms);
        let (clock, paused) = (Clock::stopped_at(elapsed_ms), game.stage() != Stage::Over);
        possible.then_some(Self { key, turn, controls, game, record, clock, paused, new_best })
    }

    /// A game from a backup or from version 1 of the saves, where it is listed under its slot. A
    /// second game of one slot has `/` and a number after that.
    pub fn from_list(name: &str, saved: &Value) -> Option<Self> {
        let game = Self::restore(Self::new_key(), Saved::deserialize(saved).ok()?)?;
        let slot = name.split('/').next()?;
        (game.record.slot() == slot).then_some(game)
    }

    pub fn to_save(&self) -> ToSave<G> {
        let is_clock_running = self.clock.is_running();
        ToSave { key: self.key.clone(), saved: self.saved(), is_clock_running }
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
        let is_done = self.game.stage() == Stage::Over && !self.game.can_play_on();
        !is_done && (actions.len() + advice.len() > 0 || self.is_in_progress())
    }

    pub fn is_in_progress(&self) -> bool {
        self.game.is_in_progress()
    }

    /// A daily is kept from its first hint, or coming back would make it unassisted again.
    pub fn is_worth_keeping(&self) -> bool {
        self.is_in_progress() || (self.is_daily() && self.is_begun())
    }

    /// A new game replaces one in its slot, but a second try at a daily never replaces a first.
    pub fn replaces(&self, other: &Self) -> bool {
        let spares = other.record.origin == Origin::Daily && other.is_begun();
        self.record.slot() == other.record.slot() && !spares
    }

    /// Whether `result` is a later one of this game.
    pub fn is_superseded_by(&self, result: &Summary) -> bool {
        result.id == self.record.id && result.improves_on(&self.record.summary(&self.game))
    }

    /// Gives the game up here, and makes the entry for that.
    pub fn leave(&mut self) -> Entry {
        self.record.times_left = self.record.times_left.saturating_add(1);
        self.entry()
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

    pub fn let_clock_wait(&mut self, ms: u64) {
        self.clock.wait(ms);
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
    pub fn advance(&mut self, action: G::Action, ms: u64, pointer: Option<String>, game: G) {
        self.record.add_action(ms, action, pointer);
        self.record.played_at = Some(unix_ms());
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
    pub fn record_advice(&mut self, advice: Advice, history: &History) -> Result<(), Error> {
        self.check_turn(self.turn)?;
        if self.game.stage() == Stage::Over {
            return Err(Error::GameOver);
        }
        self.record.check_room()?;
        let so_far = self.record.summary(&self.game);
        if so_far.is_won() && !so_far.assisted {
            // The win was unaided, and stays so in history. What follows is a game of its own.
            history.add(self.leave());
            self.record.id = self.record.id.successor();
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
