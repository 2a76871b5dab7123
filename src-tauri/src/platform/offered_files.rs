//! Files that reach the app without its asking: on the command line, or dropped on the window.

use std::path::PathBuf;
use std::sync::Arc;

use parking_lot::Mutex;
use tauri::{AppHandle, Manager, Runtime};

use super::events::PageEvent;

/// They wait here, since the page may not be up yet.
#[derive(Default)]
pub struct OfferedFiles(Mutex<Vec<PathBuf>>);

impl OfferedFiles {
    pub fn offer<R: Runtime>(app: &AppHandle<R>, paths: impl IntoIterator<Item = PathBuf>) {
        // A second start may be handed over before this one has opened its saves.
        if let Some(offered) = app.try_state::<Arc<Self>>() {
            offered.0.lock().extend(paths);
            PageEvent::FilesOffered(()).send(app);
        }
    }

    pub fn take(&self) -> Vec<String> {
        self.0.lock().drain(..).map(|path| path.to_string_lossy().into()).collect()
    }
}
