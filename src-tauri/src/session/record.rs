//! A game is its deal plus its actions. This one record is all that is ever stored of it.

use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};

use super::clock::unix_ms;
use super::rules::Rules;

/// Where a deal came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Random,
    Seed,
    Layout,
    /// The board of a finished game, played again.
    Retry,
}

impl Origin {
    /// The seed for a set-up's text, or a random one without it.
    pub fn of_seed(text: Option<&str>) -> (Self, Seed) {
        match text {
            Some(text) => (Self::Seed, Seed::from_text(text)),
            None => (Self::Random, Seed(rand::random())),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", bound = "")]
pub struct Record<G: Rules> {
    pub id: String,
    /// Unix time in milliseconds.
    pub dealt_at: u64,
    pub origin: Origin,
    pub rules: u32,
    pub deal: G::Deal,
    /// Every action, including those that changed nothing.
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

#[derive(Clone, Serialize, Deserialize)]
pub struct Timed<A> {
    /// The game's clock when the action arrived.
    pub ms: u64,
    #[serde(flatten)]
    pub action: A,
}

impl<G: Rules> Record<G> {
    pub fn new(origin: Origin, deal: G::Deal) -> Self {
        Self {
            id: format!("{:016x}", rand::random::<u64>()),
            dealt_at: unix_ms(),
            origin,
            rules: G::VERSION,
            deal,
            actions: Vec::new(),
            advice: Vec::new(),
        }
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
        if self.rules != G::VERSION || !self.actions.is_sorted_by_key(|timed| timed.ms) {
            return None;
        }
        let mut game = G::from_deal(&self.deal).ok()?;
        for timed in &self.actions {
            game.play(timed.action).ok()?;
        }
        Some(game)
    }
}
