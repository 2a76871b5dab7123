use std::time::Instant;

/// The time that a game has been playable.
#[derive(Clone, Copy)]
pub struct Clock {
    banked_ms: u64,
    running_since: Option<Instant>,
}

impl Clock {
    pub fn stopped_at(banked_ms: u64) -> Self {
        Self { banked_ms, running_since: None }
    }

    pub fn elapsed_ms(&self) -> u64 {
        self.banked_ms + self.running_since.map_or(0, |since| since.elapsed().as_millis() as u64)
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
