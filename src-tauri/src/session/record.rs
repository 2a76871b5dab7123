//! A game is its deal plus its actions. This one record is all that is ever stored of it.

use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use super::notation::{self, Timed};
use super::rules::{Figures, Rules, Versioned};
use super::status::{GameStatus, Stage};
use crate::date::{Date, unix_ms};
use crate::error::Error;
use crate::history::{Category, Entry, GameId, Origin, Summary};
use crate::storage::LARGEST_NUMBER;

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
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Advice {
    Hint,
    Odds,
}

#[derive(Clone, Serialize, Deserialize)]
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
            origin,
            daily: None,
            rules: version,
            deal,
            actions: Vec::new(),
            advice: Vec::new(),
        }
    }

    /// A new game on the same deal, under the same rules.
    pub fn retry(self) -> Self {
        let deal = Versioned { version: self.rules, deal: self.deal };
        Self { daily: self.daily, ..Self::new(Origin::Retry, deal) }
    }

    /// Where the game is kept. Each date's daily has a slot of its own.
    pub fn slot(&self) -> String {
        self.daily.map_or_else(|| G::slot(&self.deal).into(), daily_slot)
    }

    pub fn is_assisted(&self) -> bool {
        self.origin == Origin::Retry || !self.advice.is_empty()
    }

    /// Only a deal that the player cannot have seen before, played unaided, may set a best.
    pub fn may_set_best(&self, game: &G) -> bool {
        self.origin == Origin::Random && (!self.is_assisted() || game.advice_is_free())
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
            && self.dealt_at.max(self.last_action_ms()) <= LARGEST_NUMBER;
        if !times_are_possible {
            return None;
        }
        let mut game = self.start().ok()?;
        for timed in &self.actions {
            game.play(timed.action, timed.ms).ok()?;
        }
        Some(game)
    }

    /// What the record alone says of `game`, a moment of it.
    pub fn status(&self, game: &G, turn: u64, elapsed_ms: u64) -> GameStatus {
        let is_over = game.stage() == Stage::Over;
        GameStatus {
            turn,
            stage: game.stage(),
            paused: false,
            elapsed_ms,
            best: None,
            new_best: false,
            assisted: self.is_assisted(),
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
            origin: self.origin,
            daily: self.daily,
            assisted: self.is_assisted(),
            outcome,
            elapsed_ms: self.last_action_ms(),
            actions: self.actions.len(),
            score,
            stars,
            three_bv,
        }
    }

    pub fn entry(&self, game: &G) -> Entry {
        Entry::new(self.summary(game), self)
    }
}
