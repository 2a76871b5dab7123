//! The kept games of one kind: one for each mode, of which one is current.

use super::rules::{Rules, Stage};
use super::sitting::Sitting;
use crate::error::Error;
use crate::history::History;

/// Every kept game is written with every move, so their number has a bound.
const MOST_DAILIES: usize = 31;

pub struct Seats<G: Rules> {
    /// In order of turn, so the last is the current one.
    sittings: Vec<Sitting<G>>,
    /// The game in progress that a new one last replaced.
    dropped: Option<Sitting<G>>,
}

impl<G: Rules> Seats<G> {
    pub fn new(mut sittings: Vec<Sitting<G>>) -> Self {
        sittings.sort_by_key(|sitting| sitting.turn);
        Self { sittings, dropped: None }
    }

    pub fn all(&self) -> &[Sitting<G>] {
        &self.sittings
    }

    pub fn current(&mut self) -> Result<&mut Sitting<G>, Error> {
        self.sittings.last_mut().ok_or(Error::NoGame)
    }

    pub fn of_mode(&self, mode: &str) -> Option<&Sitting<G>> {
        self.sittings.iter().find(|sitting| sitting.record().mode() == mode)
    }

    pub fn take(&mut self, mode: &str) -> Option<Sitting<G>> {
        self.sittings.extract_if(.., |sitting| sitting.record().mode() == mode).next()
    }

    pub fn take_dropped(&mut self) -> Option<Sitting<G>> {
        self.dropped.take()
    }

    /// Makes `sitting` current. A game in progress that has to make way goes into history, and
    /// is returned if it was of the same mode.
    pub fn seat(&mut self, mut sitting: Sitting<G>, history: &History) -> Option<Sitting<G>> {
        sitting.turn = self.sittings.last().map_or(0, |last| last.turn).max(sitting.turn) + 1;
        self.sittings.iter_mut().for_each(|other| other.set_paused(true));
        let is_underway = |sitting: &Sitting<G>| sitting.game().stage() == Stage::Underway;
        let is_daily = |sitting: &Sitting<G>| sitting.record().daily.is_some();

        let replaced = self.take(&sitting.record().mode()).filter(is_underway);
        self.sittings.retain(|other| !is_daily(other) || other.is_begun());
        self.sittings.push(sitting);
        let dailies = self.sittings.iter().filter(|other| is_daily(other)).count();
        let excess = dailies.saturating_sub(MOST_DAILIES);
        let oldest: Vec<_> =
            self.sittings.extract_if(.., |other| is_daily(other)).take(excess).collect();
        let left = replaced.iter().chain(oldest.iter().filter(|old| is_underway(old)));
        left.for_each(|left| history.file(left.entry()));
        replaced
    }

    /// Seats `sitting` in place of its mode's game, but behind any other that is being played.
    pub fn adopt(&mut self, mut sitting: Sitting<G>, history: &History) {
        let mode = sitting.record().mode();
        sitting.turn = self.sittings.last().map_or(0, |last| last.turn);
        let playing = self.sittings.pop_if(|last| last.is_begun() && last.record().mode() != mode);
        self.take(&mode);
        for sitting in [Some(sitting), playing].into_iter().flatten() {
            self.seat(sitting, history);
        }
    }

    /// Seats a new game, and keeps the one that it drops for an undo. Tells whether there was one.
    pub fn start(&mut self, sitting: Sitting<G>, history: &History) -> bool {
        self.seat(sitting, history).map(|dropped| self.dropped = Some(dropped)).is_some()
    }
}
