//! Where the games of one kind are played.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::record::{Advice, Record};
use super::rules::{Rules, Stage, Standing};
use super::seats::Seats;
use super::sitting::{Sitting, Snapshot};
use crate::error::Error;
use crate::history::{GameId, History};
use crate::storage::{Profile, SafeStore};

/// What the tables share.
pub struct Saves {
    pub profile: Profile,
    pub games: Arc<SafeStore>,
    pub history: History,
    /// Wakes the autosave.
    pub changed: Notify,
}

pub struct Table<G: Rules> {
    pub(super) seats: Mutex<Seats<G>>,
    pub(super) saves: Arc<Saves>,
    /// Held from snapshot to store, so that an older snapshot never lands on a newer one.
    stashing: Mutex<()>,
}

impl<G: Rules> Table<G> {
    pub fn restore(saves: &Arc<Saves>) -> Self {
        let saved = saves.games.section(G::NAME);
        let sittings = saved.iter().filter_map(|(mode, saved)| Sitting::restore(mode, saved));
        let seats = Mutex::new(Seats::new(sittings.collect()));
        Self { seats, saves: Arc::clone(saves), stashing: Mutex::default() }
    }

    pub fn view(&self) -> Option<G::View> {
        self.seats.lock().all().last().map(|sitting| self.view_of(sitting))
    }

    pub fn seated(&self) -> Vec<GameId> {
        self.seats.lock().all().iter().map(|sitting| sitting.record().id).collect()
    }

    /// The current game's time, if its clock is running.
    pub fn running_clock(&self) -> Option<u64> {
        self.seats.lock().all().last()?.running_clock()
    }

    pub fn pause_as_of(&self, elapsed_ms: u64) {
        if let Ok(sitting) = self.seats.lock().current() {
            sitting.pause_as_of(elapsed_ms);
        }
    }

    pub fn set_paused(&self, paused: bool) -> Result<G::View, Error> {
        self.change(|seats| seats.current().map(|sitting| sitting.set_paused(paused)))
    }

    pub fn set_controls(&self, controls: G::Controls) -> Result<(), Error> {
        self.seats.lock().current()?.controls = controls;
        self.saves.changed.notify_one();
        Ok(())
    }

    pub fn start(&self, record: Record<G>) -> Result<G::View, Error> {
        let sitting = Sitting::new(record)?;
        let mut seats = self.seats.lock();
        let undoable = seats.start(sitting, &self.saves.history);
        self.saves.changed.notify_one();
        let sitting = seats.current()?;
        let standing = Standing { undoable, ..sitting.standing(&self.saves.profile) };
        Ok(sitting.game().view(standing, sitting.controls))
    }

    /// Brings back the game in progress that a new one last replaced.
    pub fn undo_new(&self) -> Result<G::View, Error> {
        self.change(|seats| {
            let mut dropped = seats.take_dropped().ok_or(Error::NothingToUndo)?;
            dropped.set_paused(false);
            seats.seat(dropped, &self.saves.history);
            Ok(())
        })
    }

    /// Makes a mode's kept game current. If the mode has none, nothing changes.
    pub fn switch(&self, mode: &str) -> Option<G::View> {
        let view = self.change(|seats| {
            let mut kept = seats.take(mode).ok_or(Error::NoGame)?;
            kept.set_paused(G::IS_TIMED && kept.game().stage() == Stage::Underway);
            seats.seat(kept, &self.saves.history);
            Ok(())
        });
        view.ok()
    }

    pub fn snapshot(&self) -> Result<Snapshot<G>, Error> {
        Ok(self.seats.lock().current()?.snapshot())
    }

    /// Makes the game assisted, and gives the position to advise on.
    pub fn ask(&self, advice: Advice) -> Result<Snapshot<G>, Error> {
        let mut seats = self.seats.lock();
        let sitting = seats.current()?;
        sitting.ask(advice)?;
        self.saves.changed.notify_one();
        Ok(sitting.snapshot())
    }

    /// The engine works on a copy, outside the lock: a search blocks nothing, and a panic
    /// leaves the game as it was.
    pub fn play(&self, turn: u64, action: G::Action) -> Result<G::Reply, Error> {
        let Saves { profile, history, changed, .. } = &*self.saves;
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
        if sitting.game().stage() == Stage::Over {
            history.file(sitting.entry());
        }
        let new_best = sitting.compete(profile);
        let reply = sitting.game().reply(sitting.standing(profile), events);
        drop(seats);

        if new_best {
            // A best is on disk before it is announced, and so is the game that it ends.
            history.flush();
            profile.flush();
        }
        changed.notify_one();
        Ok(reply)
    }

    /// Hands the games to the store, whose saver writes them.
    pub fn stash(&self) {
        let _stashing = self.stashing.lock();
        let saved: Vec<_> = (self.seats.lock().all().iter())
            .map(|sitting| (sitting.record().mode(), sitting.saved()))
            .collect();
        // In this order a kill cannot find a game gone from its seat and not yet in history.
        self.saves.history.flush();
        self.saves.games.set_section(G::NAME, saved);
    }

    fn change(
        &self,
        change: impl FnOnce(&mut Seats<G>) -> Result<(), Error>,
    ) -> Result<G::View, Error> {
        let mut seats = self.seats.lock();
        change(&mut seats)?;
        self.saves.changed.notify_one();
        Ok(self.view_of(seats.current()?))
    }

    fn view_of(&self, sitting: &Sitting<G>) -> G::View {
        sitting.game().view(sitting.standing(&self.saves.profile), sitting.controls)
    }
}
