//! Hands the games to their store after each change, off the input path.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;

use super::Sessions;

/// A running Minesweeper clock is saved this often, so a kill gives back no more time than this.
const CLOCK_SAVE_PERIOD: Duration = Duration::from_secs(1);

pub async fn run(sessions: Arc<Sessions>, changed: Arc<Notify>) {
    loop {
        if sessions.mines.is_ticking() {
            let _ = tokio::time::timeout(CLOCK_SAVE_PERIOD, changed.notified()).await;
        } else {
            changed.notified().await;
        }
        let sessions = Arc::clone(&sessions);
        let stash = move || sessions.tables().iter().for_each(|table| table.stash());
        // A panic is already in the log, and the next change tries again.
        let _ = tokio::task::spawn_blocking(stash).await;
    }
}
