use bonbomb_mines::{Action, Hint, Level, Odds};

use super::call::{Arg, Shared, with};
use crate::error::Error;
use crate::session::Advice;
use crate::session::mines::{
    AtTurn, MinesReply, MinesReview, MinesSetup, MinesTool, MinesView, STANDARD,
};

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

#[tauri::command]
pub async fn mines_tool(sessions: Shared<'_>, tool: Arg<MinesTool>) -> Result<(), Error> {
    with(sessions, move |s| s.mines.set_controls(tool.0)).await
}

/// Refuses a board as `mines_new` would, but starts no game.
#[tauri::command]
pub async fn mines_check(
    cols: Arg<usize>,
    rows: Arg<usize>,
    mines: Arg<usize>,
) -> Result<(), Error> {
    Level::new(cols.0, rows.0, mines.0)?;
    Ok(())
}

#[tauri::command]
pub async fn mines_hint(sessions: Shared<'_>) -> Result<AtTurn<Hint>, Error> {
    with(sessions, |s| s.coach.hint(s.mines.ask(Advice::Hint)?)).await
}

#[tauri::command]
pub async fn mines_odds(sessions: Shared<'_>) -> Result<AtTurn<Odds>, Error> {
    with(sessions, |s| Ok(s.mines.ask(Advice::Odds)?.odds())).await
}

#[tauri::command]
pub async fn mines_review(
    sessions: Shared<'_>,
    id: Arg<Option<String>>,
) -> Result<MinesReview, Error> {
    with(sessions, |s| s.mines.finished(id.0.map(|id| id.parse()).transpose()?)?.review()).await
}

#[tauri::command]
pub async fn mines_retry(sessions: Shared<'_>) -> Result<MinesView, Error> {
    with(sessions, |s| s.mines.retry(None)).await
}

#[tauri::command]
pub async fn mines_switch(sessions: Shared<'_>) -> Result<Option<MinesView>, Error> {
    with(sessions, |s| Ok(s.mines.switch(STANDARD))).await
}
