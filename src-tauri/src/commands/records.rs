//! Dailies, history and replays.

use super::call::{Arg, Shared, with};
use crate::date::Date;
use crate::error::Error;
use crate::history::{Calendar, GameKind, GamePage, Shelf, ShelfCount, Stats};
use crate::session::{Opened, Replay, View};

#[tauri::command]
pub async fn daily_start(
    sessions: Shared<'_>,
    game: Arg<GameKind>,
    date: Arg<Date>,
) -> Result<View, Error> {
    with(sessions, move |s| s.table(game.0).start_daily(date.0)).await
}

#[tauri::command]
pub async fn daily_calendar(sessions: Shared<'_>, today: Arg<Date>) -> Result<Calendar, Error> {
    with(sessions, move |s| Ok(s.calendar(today.0))).await
}

#[tauri::command]
pub async fn history_shelves(sessions: Shared<'_>) -> Result<Vec<ShelfCount>, Error> {
    with(sessions, |s| Ok(s.survey(ShelfCount::all))).await
}

#[tauri::command]
pub async fn history_stats(sessions: Shared<'_>, shelf: Arg<Shelf>) -> Result<Stats, Error> {
    with(sessions, move |s| Ok(s.survey(|games| Stats::of(shelf.0, games)))).await
}

#[tauri::command]
pub async fn history_games(
    sessions: Shared<'_>,
    shelf: Arg<Shelf>,
    skip: Arg<usize>,
) -> Result<GamePage, Error> {
    with(sessions, move |s| Ok(s.survey(|games| GamePage::of(shelf.0, skip.0, games)))).await
}

#[tauri::command]
pub async fn history_replay(sessions: Shared<'_>, id: Arg<String>) -> Result<Replay, Error> {
    with(sessions, move |s| s.find(&id.0).and_then(|(table, id)| table.replay(id))).await
}

#[tauri::command]
pub async fn history_view(
    sessions: Shared<'_>,
    id: Arg<String>,
    step: Arg<usize>,
) -> Result<View, Error> {
    with(sessions, move |s| s.find(&id.0).and_then(|(table, id)| table.view_at(id, step.0))).await
}

#[tauri::command]
pub async fn history_retry(sessions: Shared<'_>, id: Arg<String>) -> Result<Opened, Error> {
    with(sessions, move |s| s.find(&id.0).and_then(|(table, id)| Ok(table.retry(id)?.into()))).await
}
