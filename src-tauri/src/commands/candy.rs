use bonbomb_candy::Action;

use super::call::{Arg, Shared, with};
use crate::error::Error;
use crate::session::candy::{CandyReply, CandySetup, CandyView};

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
