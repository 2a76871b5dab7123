//! The wire's commands. Each names its arguments and hands over to the sessions.

mod call;
mod candy;
mod mines;
mod records;
mod sharing;

use std::sync::Arc;

use serde::Serialize;
use tauri::ipc::Invoke;
use tauri::{Runtime, State};
use ts_rs::TS;

use self::call::{Arg, Shared, with};
use crate::error::Error;
use crate::history::GameKind;
use crate::log::Log;
use crate::notices::{Notice, Notices};
use crate::session::View;
use crate::session::candy::CandyView;
use crate::session::mines::MinesView;

/// A new command is also listed in `build.rs` and allowed in `tauri.conf.json`.
pub fn handler<R: Runtime>() -> impl Fn(Invoke<R>) -> bool {
    tauri::generate_handler![
        load,
        pause,
        resume,
        undo_new,
        log_failure,
        candy::candy_new,
        candy::candy_play,
        candy::candy_switch,
        candy::candy_map,
        candy::candy_hint,
        candy::candy_review,
        candy::candy_swaps,
        mines::mines_new,
        mines::mines_play,
        mines::mines_tool,
        mines::mines_check,
        mines::mines_hint,
        mines::mines_odds,
        mines::mines_review,
        mines::mines_retry,
        mines::mines_switch,
        records::daily_start,
        records::daily_calendar,
        records::history_shelves,
        records::history_stats,
        records::history_games,
        records::history_replay,
        records::history_view,
        records::history_retry,
        sharing::open_code,
        sharing::mbf_open,
        sharing::mbf_save,
        sharing::backup_export,
        sharing::backup_import,
        sharing::erase,
    ]
}

#[derive(Serialize, TS)]
pub struct Loaded {
    candy: Option<CandyView>,
    mines: Option<MinesView>,
    notices: Vec<Notice>,
}

#[tauri::command]
async fn load(sessions: Shared<'_>, notices: State<'_, Arc<Notices>>) -> Result<Loaded, Error> {
    let notices = notices.list();
    with(sessions, |s| Ok(Loaded { candy: s.candy.view(), mines: s.mines.view(), notices })).await
}

#[tauri::command]
async fn pause(sessions: Shared<'_>, game: Arg<GameKind>) -> Result<View, Error> {
    with(sessions, move |s| s.table(game.0).set_paused(true)).await
}

#[tauri::command]
async fn resume(sessions: Shared<'_>, game: Arg<GameKind>) -> Result<View, Error> {
    with(sessions, move |s| s.table(game.0).set_paused(false)).await
}

#[tauri::command]
async fn undo_new(sessions: Shared<'_>, game: Arg<GameKind>) -> Result<View, Error> {
    with(sessions, move |s| s.table(game.0).undo_new()).await
}

#[tauri::command]
async fn log_failure(log: State<'_, Log>, message: Arg<String>) -> Result<(), Error> {
    log.record("page", message.0);
    Ok(())
}
