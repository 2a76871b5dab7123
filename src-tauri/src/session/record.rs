//! A game is its deal plus its actions. This one record is all that is ever stored of it.

use std::collections::BTreeMap;
use std::mem::take;

use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use super::notation::{self, Timed};
use super::rules::{Figures, Rules, Versioned};
use super::status::{GameStatus, Stage};
use crate::date::{Date, unix_ms};
use crate::error::Error;
use crate::history::{Category, Entry, GameId, Origin, Summary};
use crate::storage::{LARGEST_NUMBER, is_default};

/// A game has at most this many actions and requests for advice. The largest board takes a third.
pub const MOST_ACTIONS: usize = 100_000;
/// Later actions are stored without the pointer's path, which keeps a record small.
const MOST_POINTER_PATHS: usize = 5_000;

/// The seed for a set-up's text, or a random one without it.
pub fn seed_of(text: Option<&str>) -> (Origin, Seed) {
    match text {
        Some(text) => (Origin::Seed, Seed::from_text(text)),
        None => (Origin::Random, Seed(rand::random())),
    }
}

pub fn daily_slot(date: Date) -> String {
    format!("daily-{date}")
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct Record<G: Rules> {
    pub id: GameId,
    /// Unix time in milliseconds.
    pub dealt_at: u64,
    /// The same for the last action. A game of the first release has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<u64>,
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<Date>,
    /// The version of the rules that it is played under.
    pub rules: u32,
    pub deal: G::Deal,
    /// Every action, including those that changed nothing.
    #[serde(with = "notation")]
    pub actions: Vec<Timed<G::Action>>,
    /// Every request for advice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<AdviceRequest>,
    /// How often the player has given it up. That is a step in the game like a move, so it reaches
    /// another device's copy.
    #[serde(default, skip_serializing_if = "is_default")]
    pub times_left: u32,
    /// By an action's index, the pointer's path up to it, in the game's own notation.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pointer: BTreeMap<usize, String>,
    /// The name in the file that it came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Advice {
    Hint,
    Odds,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AdviceRequest {
    pub ms: u64,
    /// How many actions came before it.
    pub after: usize,
    #[serde(rename = "type")]
    pub advice: Advice,
}

impl<G: Rules> Record<G> {
    pub fn new(origin: Origin, Versioned { version, deal }: Versioned<G::Deal>) -> Self {
        Self {
            id: GameId::random(),
            dealt_at: unix_ms(),
            played_at: None,
            origin,
            daily: None,
            rules: version,
            deal,
            actions: Vec::new(),
            advice: Vec::new(),
            times_left: 0,
            pointer: BTreeMap::new(),
            player: None,
        }
    }

    /// A new game on the same deal, under the same rules.
    pub fn retry(self) -> Self {
        let deal = Versioned { version: self.rules, deal: self.deal };
        Self { daily: self.daily, ..Self::new(Origin::Retry, deal) }
    }

    /// The game that this one goes straight on as. It has the same id on every device.
    pub fn sequel(&self, deal: Versioned<G::Deal>) -> Self {
        Self { id: self.id.successor(), ..Self::new(self.origin, deal) }
    }

    /// A new game that has gone the same way for so many actions.
    pub fn going_on_after(mut self, count: usize) -> Self {
        self.actions.truncate(count);
        self.advice.retain(|request| request.after <= count);
        self.pointer.retain(|&action, _| action < count);
        let (actions, advice) = (take(&mut self.actions), take(&mut self.advice));
        let pointer = take(&mut self.pointer);
        Self { actions, advice, pointer, played_at: Some(unix_ms()), ..self.retry() }
    }

    pub fn add_action(&mut self, ms: u64, action: G::Action, pointer: Option<String>) {
        if let Some(path) = pointer.filter(|_| self.actions.len() < MOST_POINTER_PATHS) {
            self.pointer.insert(self.actions.len(), path);
        }
        self.actions.push(Timed { ms, action });
    }

    pub fn check_step(&self, step: usize) -> Result<(), Error> {
        match self.actions.len() {
            steps if step > steps => {
                Err(Error::BadArguments(format!("bad `step`: the game has {steps}")))
            }
            _ => Ok(()),
        }
    }

    /// The game after its first `step` actions.
    pub fn game_at(&self, step: usize) -> Result<G, Error> {
        self.check_step(step)?;
        let mut game = self.start()?;
        for timed in &self.actions[..step] {
            game.play(timed.action, timed.ms)?;
        }
        Ok(game)
    }

    /// Where the game is kept. Each date's daily has a slot of its own.
    pub fn slot(&self) -> String {
        self.daily.map_or_else(|| G::slot(&self.deal).into(), daily_slot)
    }

    pub fn is_assisted(&self, game: &G) -> bool {
        self.origin == Origin::Retry || !self.advice.is_empty() || game.was_aided()
    }

    /// Only a deal that the player cannot have seen before, played unaided, may set a best.
    pub fn may_set_best(&self, game: &G) -> bool {
        self.origin == Origin::Random && (!self.is_assisted(game) || game.advice_is_free())
    }

    pub fn time_of_play(&self) -> u64 {
        self.played_at.unwrap_or(self.dealt_at)
    }

    /// Whether this is the same game as `other`, in the same state or a later one.
    pub fn includes(&self, other: &Self) -> bool {
        self.id == other.id
            && self.actions.starts_with(&other.actions)
            && self.advice.starts_with(&other.advice)
            && (self.actions.len(), self.times_left) >= (other.actions.len(), other.times_left)
    }

    pub fn check_room(&self) -> Result<(), Error> {
        if self.actions.len() + self.advice.len() >= MOST_ACTIONS {
            return Err(Error::GameTooLong { most_actions: MOST_ACTIONS });
        }
        Ok(())
    }

    pub fn last_action_ms(&self) -> u64 {
        self.actions.last().map_or(0, |timed| timed.ms)
    }

    /// The game before its first action.
    pub fn start(&self) -> Result<G, Error> {
        G::start(self.rules, &self.deal)
    }

    /// The game after all its actions, or `None` if no game can have gone this way.
    pub fn replay(&self) -> Option<G> {
        let times_are_possible = self.actions.is_sorted_by_key(|timed| timed.ms)
            && self.dealt_at.max(self.time_of_play()).max(self.last_action_ms()) <= LARGEST_NUMBER;
        if !times_are_possible || self.actions.len() + self.advice.len() > MOST_ACTIONS {
            return None;
        }
        self.game_at(self.actions.len()).ok()
    }

    /// What the record alone says of `game`, a moment of it.
    pub fn status(&self, game: &G, turn: u64, elapsed_ms: u64) -> GameStatus {
        let is_over = game.stage() == Stage::Over;
        GameStatus {
            turn,
            stage: game.stage(),
            in_progress: game.is_in_progress(),
            origin: self.origin,
            paused: false,
            elapsed_ms,
            best: None,
            new_best: false,
            assisted: self.is_assisted(game),
            undoable: false,
            daily: self.daily,
            id: is_over.then_some(self.id),
            code: is_over.then(|| self.code(game)).flatten(),
        }
    }

    pub fn code(&self, game: &G) -> Option<String> {
        game.code(self.rules, self.daily)
    }

    /// `game` is the one that the actions lead to.
    pub fn summary(&self, game: &G) -> Summary {
        let Figures { category, outcome, score, stars, three_bv } = game.figures();
        Summary {
            id: self.id,
            game: G::NAME.into(),
            category: if self.daily.is_some() { Category::daily() } else { category },
            dealt_at: self.dealt_at,
            played_at: self.played_at,
            origin: self.origin,
            daily: self.daily,
            assisted: self.is_assisted(game),
            outcome,
            elapsed_ms: self.last_action_ms(),
            actions: self.actions.len(),
            score,
            stars,
            three_bv,
            times_left: self.times_left,
        }
    }

    pub fn entry(&self, game: &G) -> Entry {
        Entry::new(self.summary(game), self)
    }
}
