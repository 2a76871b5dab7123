//! Saves the games after each change, off the input path, and while the clock of a timed game runs.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use super::sessions::Sessions;
use crate::storage::RETRY_PERIOD;

/// A running clock is saved this often, so a kill gives back no more time than this.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A desktop sends no word when it sleeps, but a heartbeat this late means that it did.
const ASLEEP: Duration = Duration::from_secs(5);

pub async fn autosave(sessions: Arc<Sessions>, on_waking: impl Fn()) {
    let changed = &sessions.saves.changed;
    // The first save moves the games of version 1 into their files, and replaces damaged ones.
    let mut is_stored = false;
    loop {
        let clocks = sessions.all.iter().filter_map(|it| Some((it, it.running_clock()?)));
        let clocks: Vec<_> = clocks.collect();
        if !clocks.is_empty() {
            // Only the wall clock counts sleep on every system.
            let beat = SystemTime::now();
            let _ = tokio::time::timeout(HEARTBEAT, changed.notified()).await;
            if beat.elapsed().is_ok_and(|gap| gap > ASLEEP) {
                for (session, elapsed_ms) in clocks {
                    session.pause_as_of(elapsed_ms);
                }
                on_waking();
            }
        } else if is_stored {
            changed.notified().await;
        } else {
            let _ = tokio::time::timeout(RETRY_PERIOD, changed.notified()).await;
        }
        let sessions = Arc::clone(&sessions);
        // A panic is already in the log, and the next change tries again.
        is_stored = tokio::task::spawn_blocking(move || sessions.store()).await.unwrap_or(true);
    }
}
