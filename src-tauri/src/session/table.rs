//! Where the games of one kind are played: one for each mode, of which one is current.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::View;
use super::record::{Advice, Record};
use super::rules::{Rules, Stage};
use super::sitting::{Sitting, Snapshot};
use crate::error::Error;
use crate::storage::{Profile, SafeStore};

pub struct Table<G: Rules> {
    seats: Mutex<Seats<G>>,
    /// Held from snapshot to store, so that an older snapshot never lands on a newer one.
    store: Mutex<Arc<SafeStore>>,
    profile: Arc<Profile>,
    changed: Arc<Notify>,
}

struct Seats<G: Rules> {
    /// In order of turn, so the last is the current one.
    sittings: Vec<Sitting<G>>,
    /// The game in progress that a new one last replaced.
    dropped: Option<Sitting<G>>,
}

impl<G: Rules> Seats<G> {
    fn current(&mut self) -> Result<&mut Sitting<G>, Error> {
        self.sittings.last_mut().ok_or(Error::NoGame)
    }

    /// Makes `sitting` current, and returns the game of the same mode that it replaces.
    fn seat(&mut self, mut sitting: Sitting<G>) -> Option<Sitting<G>> {
        sitting.turn = self.sittings.last().map_or(0, |last| last.turn) + 1;
        self.sittings.iter_mut().for_each(|other| other.set_paused(true));
        let mode = sitting.game().mode();
        let replaced = self.sittings.extract_if(.., |other| other.game().mode() == mode).next();
        self.sittings.push(sitting);
        replaced
    }
}

impl<G: Rules> Table<G> {
    pub fn restore(store: &Arc<SafeStore>, profile: &Arc<Profile>, changed: &Arc<Notify>) -> Self {
        let saved = store.section(G::NAME);
        let mut sittings: Vec<_> =
            saved.iter().filter_map(|(mode, saved)| Sitting::restore(mode, saved)).collect();
        sittings.sort_by_key(|sitting| sitting.turn);
        Self {
            seats: Mutex::new(Seats { sittings, dropped: None }),
            store: Mutex::new(Arc::clone(store)),
            profile: Arc::clone(profile),
            changed: Arc::clone(changed),
        }
    }

    pub fn view(&self) -> Option<G::View> {
        self.seats.lock().sittings.last().map(|sitting| self.view_of(sitting))
    }

    /// The current game's time, if its clock is running.
    pub fn running_clock(&self) -> Option<u64> {
        self.seats.lock().sittings.last()?.running_clock()
    }

    pub fn pause_as_of(&self, elapsed_ms: u64) {
        if let Ok(sitting) = self.seats.lock().current() {
            sitting.pause_as_of(elapsed_ms);
        }
    }

    pub fn start(&self, record: Record<G>) -> Result<G::View, Error> {
        let sitting = Sitting::new(record)?;
        self.change(|seats| {
            let replaced = seats.seat(sitting);
            if let Some(dropped) = replaced.filter(|old| old.game().stage() == Stage::Underway) {
                seats.dropped = Some(dropped);
            }
            Ok(())
        })
    }

    pub fn snapshot(&self) -> Result<Snapshot<G>, Error> {
        Ok(self.seats.lock().current()?.snapshot())
    }

    /// Makes the game assisted, and gives the position to advise on.
    pub fn ask(&self, advice: Advice) -> Result<Snapshot<G>, Error> {
        let mut seats = self.seats.lock();
        let sitting = seats.current()?;
        sitting.ask(advice)?;
        self.changed.notify_one();
        Ok(sitting.snapshot())
    }

    /// The engine works on a copy, outside the lock: a search blocks nothing, and a panic
    /// leaves the game as it was.
    pub fn play(&self, turn: u64, action: G::Action) -> Result<G::Reply, Error> {
        let mut game = {
            let mut seats = self.seats.lock();
            let sitting = seats.current()?;
            sitting.admit(turn)?;
            sitting.game().clone()
        };
        let events = game.play(action)?;

        let mut seats = self.seats.lock();
        let sitting = seats.current()?;
        sitting.admit(turn)?;
        sitting.advance(action, game);
        let new_best = sitting.compete(&self.profile);
        let reply = sitting.game().reply(sitting.standing(&self.profile), events);
        drop(seats);

        if new_best {
            // A best is on disk before it is announced.
            self.profile.flush();
        }
        self.changed.notify_one();
        Ok(reply)
    }

    fn change(
        &self,
        change: impl FnOnce(&mut Seats<G>) -> Result<(), Error>,
    ) -> Result<G::View, Error> {
        let mut seats = self.seats.lock();
        change(&mut seats)?;
        self.changed.notify_one();
        Ok(self.view_of(seats.current()?))
    }

    fn view_of(&self, sitting: &Sitting<G>) -> G::View {
        sitting.game().view(sitting.standing(&self.profile))
    }
}

/// What can be asked of a table without knowing its game.
pub trait AnyTable {
    fn set_paused(&self, paused: bool) -> Result<View, Error>;
    /// Brings back the game in progress that a new one last replaced.
    fn undo_new(&self) -> Result<View, Error>;
    /// Hands the games to the store, whose saver writes them.
    fn stash(&self);
}

impl<G: Rules> AnyTable for Table<G> {
    fn set_paused(&self, paused: bool) -> Result<View, Error> {
        self.change(|seats| seats.current().map(|sitting| sitting.set_paused(paused)))
            .map(Into::into)
    }

    fn undo_new(&self) -> Result<View, Error> {
        let view = self.change(|seats| {
            let mut dropped = seats.dropped.take().ok_or(Error::NothingToUndo)?;
            dropped.set_paused(false);
            seats.seat(dropped);
            Ok(())
        });
        view.map(Into::into)
    }

    fn stash(&self) {
        let store = self.store.lock();
        let saved: Vec<_> = (self.seats.lock().sittings.iter())
            .map(|sitting| (sitting.game().mode(), sitting.saved()))
            .collect();
        store.set_section(G::NAME, saved);
    }
}
