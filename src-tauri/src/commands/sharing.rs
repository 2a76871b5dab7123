//! Share codes, board files and backups.

use tauri::{AppHandle, Runtime};
use tauri_plugin_fs::FilePath;

use super::call::{Arg, Shared, with};
use crate::error::Error;
use crate::session::mines::MinesView;
use crate::session::{Exported, Imported, Opened};
use crate::share::ChosenFile;

#[tauri::command]
pub async fn open_code(sessions: Shared<'_>, text: Arg<String>) -> Result<Opened, Error> {
    with(sessions, move |s| s.open_code(&text.0).map(Into::into)).await
}

#[tauri::command]
pub async fn mbf_open<R: Runtime>(
    app: AppHandle<R>,
    sessions: Shared<'_>,
    path: Arg<FilePath>,
) -> Result<MinesView, Error> {
    with(sessions, |s| s.open_mbf(&ChosenFile::new(app, path.0))).await
}

#[tauri::command]
pub async fn mbf_save<R: Runtime>(
    app: AppHandle<R>,
    sessions: Shared<'_>,
    path: Arg<FilePath>,
    id: Arg<String>,
) -> Result<(), Error> {
    with(sessions, move |s| s.save_mbf(&ChosenFile::new(app, path.0), id.0.parse()?)).await
}

#[tauri::command]
pub async fn backup_export<R: Runtime>(
    app: AppHandle<R>,
    sessions: Shared<'_>,
    path: Arg<FilePath>,
) -> Result<Exported, Error> {
    with(sessions, |s| s.export(&ChosenFile::new(app, path.0))).await
}

#[tauri::command]
pub async fn backup_import<R: Runtime>(
    app: AppHandle<R>,
    sessions: Shared<'_>,
    path: Arg<FilePath>,
) -> Result<Imported, Error> {
    with(sessions, |s| s.import(&ChosenFile::new(app, path.0))).await
}

#[tauri::command]
pub async fn erase(sessions: Shared<'_>) -> Result<(), Error> {
    with(sessions, |s| s.erase()).await
}
