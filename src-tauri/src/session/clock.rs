use std::time::{Duration, Instant};

/// The time that a game has been playable.
#[derive(Clone, Copy)]
pub struct Clock {
    banked_ms: u64,
    /// It lies ahead while the clock waits.
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(banked_ms: u64) -> Self {
        Self { banked_ms, running_since: None }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.banked_ms + self.running_since.map_or(0, |since| since.elapsed().as_millis() as u64)
    }

    /// A running clock stands still for so long, in place of any earlier wait.
    pub fn wait(&mut self, ms: u64) {
        if self.is_running() {
            let running_since = Some(Instant::now() + Duration::from_millis(ms));
            *self = Self { banked_ms: self.elapsed_ms(), running_since };
        }
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool) {
        if running != self.is_running() {
            *self =
                Self { banked_ms: self.elapsed_ms(), running_since: running.then(Instant::now) };
        }
    }
}
