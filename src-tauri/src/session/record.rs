//! A game is its deal plus its actions. This one record is all that is ever stored of it.

use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use super::clock::unix_ms;
use super::notation;
use super::rules::{Figures, Rules, Stage, Standing};
use crate::date::Date;
use crate::history::{Category, Entry, GameId, Origin, Summary};
use crate::storage::LARGEST_NUMBER;

/// The seed for a set-up's text, or a random one without it.
pub fn seed_of(text: Option<&str>) -> (Origin, Seed) {
    match text {
        Some(text) => (Origin::Seed, Seed::from_text(text)),
        None => (Origin::Random, Seed(rand::random())),
    }
}

pub fn daily_mode(date: Date) -> String {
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
    pub rules: u32,
    pub deal: G::Deal,
    /// Every action, including those that changed nothing.
    #[serde(with = "notation")]
    pub actions: Vec<Timed<G::Action>>,
    /// Every request for advice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<Asked>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Advice {
    Hint,
    Odds,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Asked {
    pub ms: u64,
    /// How many actions came before it.
    pub after: usize,
    #[serde(rename = "type")]
    pub advice: Advice,
}

#[derive(Clone)]
pub struct Timed<A> {
    /// The game's clock when the action arrived.
    pub ms: u64,
    pub action: A,
}

impl<G: Rules> Record<G> {
    pub fn new(origin: Origin, deal: G::Deal) -> Self {
        Self {
            id: GameId::random(),
            dealt_at: unix_ms(),
            origin,
            daily: None,
            rules: G::VERSION,
            deal,
            actions: Vec::new(),
            advice: Vec::new(),
        }
    }

    /// A new game on the same deal.
    pub fn again(self) -> Self {
        Self { daily: self.daily, ..Self::new(Origin::Retry, self.deal) }
    }

    /// Each mode keeps a game of its own, and each daily is a mode.
    pub fn mode(&self) -> String {
        self.daily.map_or_else(|| G::mode(&self.deal).into(), daily_mode)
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

    /// The game after all its actions, or `None` if no game can have gone this way.
    pub fn replay(&self) -> Option<G> {
        let possible = self.rules == G::VERSION
            && self.actions.is_sorted_by_key(|timed| timed.ms)
            && self.dealt_at.max(self.last_action_ms()) <= LARGEST_NUMBER;
        let mut game = G::from_deal(&self.deal).ok().filter(|_| possible)?;
        for timed in &self.actions {
            game.play(timed.action).ok()?;
        }
        Some(game)
    }

    /// What the record alone says of `game`, a moment of it.
    pub fn standing(&self, game: &G, turn: u64, elapsed_ms: u64) -> Standing {
        let is_over = game.stage() == Stage::Over;
        Standing {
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
        game.code(self.daily).map(|code| code.to_string())
    }

    /// `game` is the one that the actions lead to.
    pub fn summary(&self, game: &G) -> Summary {
        let Figures { category, outcome, score, stars, three_bv } = game.figures();
        Summary {
            id: self.id,
            game: G::KIND,
            category: if self.daily.is_some() { Category::Daily } else { category },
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
