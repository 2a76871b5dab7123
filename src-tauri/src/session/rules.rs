use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::View;
use super::notation::Notation;
use super::replay::ReplayStep;
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, GameId, GameKind, Outcome};
use crate::share::code::Code;
use crate::storage::Contest;

/// What a session needs from a game: an engine's state together with its deal.
pub trait Rules: Clone + PartialEq + Send + 'static {
    const KIND: GameKind;
    /// The game's section in the store.
    const NAME: &'static str;
    /// Rises when the same deal and actions would play out differently.
    const VERSION: u32;
    /// Whether the clock counts, so that a game which is brought back must wait for the player.
    const IS_TIMED: bool;

    /// Everything that decides the game apart from the player's actions, as it is stored.
    type Deal: Clone + Send + Serialize + DeserializeOwned;
    type Action: Copy + Send + Notation;
    type Event;
    /// How the player has set the game's controls. It is kept with the game, but is no move.
    type Controls: Copy + Default + PartialEq + Send + Serialize + DeserializeOwned;
    type View: Into<View>;
    type Reply;

    /// The same on every device and in every version.
    fn daily(date: Date) -> Result<Self::Deal, Error>;
    fn from_deal(deal: &Self::Deal) -> Result<Self, Error>;
    /// The deal as it stands: Minesweeper's is fixed only by the first open.
    fn deal(&self) -> Self::Deal;
    fn play(&mut self, action: Self::Action) -> Result<Vec<Self::Event>, Error>;

    fn mode(deal: &Self::Deal) -> &'static str;
    fn stage(&self) -> Stage;
    /// The best that this game competes for, if any.
    fn contest(&self) -> Option<Contest>;
    /// What this game has to show in its contest so far.
    fn result(&self, elapsed_ms: u64) -> Option<u64>;
    /// Whether the result counts even if the player has had advice.
    fn advice_is_free(&self) -> bool {
        false
    }

    fn figures(&self) -> Figures;
    /// `None` while the deal is not fixed.
    fn code(&self, daily: Option<Date>) -> Option<Code>;

    fn view(&self, standing: Standing, controls: Self::Controls) -> Self::View;
    fn reply(&self, standing: Standing, events: Vec<Self::Event>) -> Self::Reply;
    fn step(action: Self::Action, reply: Self::Reply) -> ReplayStep;
}

/// What history would say of a game if it ended here.
pub struct Figures {
    pub category: Category,
    pub outcome: Outcome,
    pub score: Option<u32>,
    pub stars: Option<u8>,
    pub three_bv: Option<u32>,
}

/// An engine's event on the wire, where `end` also has the share code.
#[derive(Serialize)]
pub struct Told<E> {
    #[serde(flatten)]
    event: E,
    #[serde(skip_serializing_if = "Option::is_none")]
    code: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    /// No move has been made, so nothing is lost by dropping the game.
    Fresh,
    Underway,
    Over,
}

/// The fields that every view and reply has.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// Changes with every new game and every action that changes something.
    pub turn: u64,
    pub stage: Stage,
    pub paused: bool,
    pub elapsed_ms: u64,
    /// The best score, or the level's best time in milliseconds.
    pub best: Option<u64>,
    /// Whether this game has set a best.
    pub new_best: bool,
    pub assisted: bool,
    /// Whether this game has just dropped one in progress, which `undo_new` brings back.
    pub undoable: bool,
    #[ts(as = "Option<String>")]
    pub daily: Option<Date>,
    /// Its place in history, once it is over.
    #[ts(as = "Option<String>")]
    pub id: Option<GameId>,
    /// Only once it is over, since it gives the deal away.
    pub code: Option<String>,
}

impl Standing {
    /// `events` are those that led here, so if the game is over the last one is `end`.
    pub fn tell<E>(&self, events: impl IntoIterator<Item = E>) -> Vec<Told<E>> {
        let mut told: Vec<_> = events.into_iter().map(|event| Told { event, code: None }).collect();
        if let Some(last) = told.last_mut() {
            last.code.clone_from(&self.code);
        }
        told
    }
}
