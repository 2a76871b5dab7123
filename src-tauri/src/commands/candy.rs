use bonbomb_candy::{Action, Review};

use super::call::{Arg, Shared, with};
use crate::error::Error;
use crate::session::candy::{CandyHint, CandyMode, CandyReply, CandySetup, CandySwaps, CandyView};
use crate::session::journey::CandyMap;

#[tauri::command]
pub async fn candy_new(sessions: Shared<'_>, setup: Arg<CandySetup>) -> Result<CandyView, Error> {
    with(sessions, |s| s.candy.start(setup.0.into_record()?)).await
}

#[tauri::command]
pub async fn candy_play(
    sessions: Shared<'_>,
    turn: Arg<u64>,
    action: Arg<Action>,
) -> Result<CandyReply, Error> {
    with(sessions, move |s| s.candy.play(turn.0, action.0)).await
}

#[tauri::command]
pub async fn candy_switch(
    sessions: Shared<'_>,
    mode: Arg<CandyMode>,
) -> Result<Option<CandyView>, Error> {
    with(sessions, move |s| Ok(s.candy.switch(mode.0.name()))).await
}

#[tauri::command]
pub async fn candy_map(sessions: Shared<'_>) -> Result<CandyMap, Error> {
    with(sessions, |s| Ok(s.journey_map())).await
}

#[tauri::command]
pub async fn candy_hint(sessions: Shared<'_>) -> Result<CandyHint, Error> {
    with(sessions, |s| s.candy.hint()).await
}

#[tauri::command]
pub async fn candy_swaps(sessions: Shared<'_>) -> Result<CandySwaps, Error> {
    with(sessions, |s| s.candy.swaps()).await
}

#[tauri::command]
pub async fn candy_review(sessions: Shared<'_>, id: Arg<Option<String>>) -> Result<Review, Error> {
    with(sessions, |s| s.candy.review(id.0.map(|id| id.parse()).transpose()?)).await
}
