use bonbomb_mines::Action;

use super::call::{Arg, Shared, with};
use crate::error::Error;
use crate::session::mines::{MinesReply, MinesSetup, MinesView};

#[tauri::command]
pub async fn mines_new(sessions: Shared<'_>, setup: Arg<MinesSetup>) -> Result<MinesView, Error> {
    with(sessions, |s| s.mines.start(setup.0.into_record()?)).await
}

#[tauri::command]
pub async fn mines_play(
    sessions: Shared<'_>,
    turn: Arg<u64>,
    action: Arg<Action>,
) -> Result<MinesReply, Error> {
    with(sessions, move |s| s.mines.play(turn.0, action.0)).await
}
