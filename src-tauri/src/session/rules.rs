use serde::Serialize;
use serde::de::DeserializeOwned;

use super::notation::Notation;
use super::status::{GameStatus, Stage};
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, Outcome};
use crate::storage::{Contest, Profile};

/// What a session needs from a game: an engine's state together with its deal.
pub trait Rules: Clone + PartialEq + Send + Sync + 'static {
    /// The game's name in saves, in history and on the wire.
    const NAME: &'static str;

    /// Everything that decides the game apart from the player's actions, as it is stored.
    type Deal: Clone + PartialEq + Send + Serialize + DeserializeOwned;
    type Action: Copy + PartialEq + Send + Notation;
    type Event;
    /// How the player has set the game's controls. It is kept with the game, but is no move.
    type Controls: Copy + Default + PartialEq + Send + Serialize + DeserializeOwned;
    type View;
    type Reply;

    /// A date's deal. It is the same on every device and in every release.
    fn daily(date: Date) -> Result<Versioned<Self::Deal>, Error>;
    /// The game before its first action. Every version that was ever released must stay playable.
    fn start(version: u32, deal: &Self::Deal) -> Result<Self, Error>;
    /// The deal as it is now, since an action may fix what was left open.
    fn deal(&self) -> Self::Deal;
    /// `elapsed_ms` is the game's clock. It is stored with the action, so a rule may depend on it.
    fn play(&mut self, action: Self::Action, elapsed_ms: u64) -> Result<Vec<Self::Event>, Error>;

    /// One game is kept in each slot, and a new game replaces only the one in its own.
    fn slot(deal: &Self::Deal) -> &'static str;
    fn stage(&self) -> Stage;
    /// Whether it is over, but the player may still go on. Until they give that up, it is kept.
    fn can_play_on(&self) -> bool {
        false
    }
    /// Whether a player would want it back, and to drop it counts as a loss.
    fn is_in_progress(&self) -> bool {
        self.stage() == Stage::Underway || self.can_play_on()
    }
    /// Whether the clock counts. Such a game is saved every second, pauses when the device
    /// sleeps, and waits for the player when it is brought back.
    fn is_timed(&self) -> bool;
    /// For how long at most the clock waits while the page shows these events.
    fn showing_ms(&self, _events: &[Self::Event]) -> Option<u64> {
        None
    }
    /// If the game has ended and goes straight on as another: that one's deal. Its `events` are then
    /// changed to lead there. So an endless game is stored as a series of short ones.
    fn sequel(
        &self,
        _events: &mut Vec<Self::Event>,
    ) -> Result<Option<Versioned<Self::Deal>>, Error> {
        Ok(None)
    }
    /// The best that this game competes for, if any.
    fn contest(&self) -> Option<Contest>;
    /// This game's result in its contest so far.
    fn result(&self, elapsed_ms: u64) -> Option<u64>;
    /// Whether the result counts even if the player has had advice.
    fn advice_is_free(&self) -> bool {
        false
    }
    /// Whether an action has done some of the player's thinking, which counts as advice does.
    fn was_aided(&self) -> bool {
        false
    }
    /// The controls of a new game, by the player's settings.
    fn first_controls(&self, _profile: &Profile) -> Self::Controls {
        Self::Controls::default()
    }

    fn figures(&self) -> Figures;
    /// The share code, if the deal is fixed and can be shared.
    fn code(&self, version: u32, daily: Option<Date>) -> Option<String>;

    fn view(&self, status: GameStatus, controls: Self::Controls) -> Self::View;
    fn reply(&self, status: GameStatus, events: Vec<Self::Event>) -> Self::Reply;
}

/// A deal, with the version of the rules that it is played under.
#[derive(Clone, Debug, PartialEq)]
pub struct Versioned<D> {
    /// From 1. It rises when the same deal and actions would play out differently.
    pub version: u32,
    pub deal: D,
}

/// What history would say of a game if it ended here.
pub struct Figures {
    pub category: Category,
    pub outcome: Outcome,
    pub score: Option<u32>,
    pub stars: Option<u8>,
    pub three_bv: Option<u32>,
}
