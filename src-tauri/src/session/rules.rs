use serde::Serialize;
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::View;
use crate::error::Error;
use crate::storage::Contest;

/// What a session needs from a game: an engine's state together with its deal.
pub trait Rules: Clone + PartialEq + Send + 'static {
    /// The game's section in the store.
    const NAME: &'static str;
    /// Rises when the same deal and actions would play out differently.
    const VERSION: u32;

    /// Everything that decides the game apart from the player's actions, as it is stored.
    type Deal: Clone + Send + Serialize + DeserializeOwned;
    type Action: Copy + Send + Serialize + DeserializeOwned;
    type Event;
    type View: Into<View>;
    type Reply;

    fn from_deal(deal: &Self::Deal) -> Result<Self, Error>;
    /// The deal as it stands: Minesweeper's is fixed only by the first open.
    fn deal(&self) -> Self::Deal;
    fn play(&mut self, action: Self::Action) -> Result<Vec<Self::Event>, Error>;

    /// Each mode keeps a game of its own.
    fn mode(&self) -> &'static str;
    fn stage(&self) -> Stage;
    /// The best that this game competes for, if any.
    fn contest(&self) -> Option<Contest>;
    /// What this game has to show in its contest so far.
    fn result(&self, elapsed_ms: u64) -> Option<u64>;

    fn view(&self, standing: Standing) -> Self::View;
    fn reply(&self, standing: Standing, events: Vec<Self::Event>) -> Self::Reply;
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
}
