//! The games being played: their turns, clocks, records and bests, for any [`Rules`].

mod active_game;
mod autosave;
mod clock;
mod kept_games;
mod notation;
mod record;
mod replay;
mod rules;
mod saves;
mod sessions;
mod status;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use self::active_game::ActiveGame;
pub use self::active_game::Snapshot;
pub use self::autosave::autosave;
use self::kept_games::KeptGames;
pub use self::notation::Notation;
use self::record::daily_slot;
pub use self::record::{Advice, Record, seed_of};
pub use self::replay::Replay;
pub use self::rules::{Figures, Rules, Versioned};
pub use self::saves::Saves;
pub use self::sessions::{AnySession, Sessions};
pub use self::status::{AtTurn, GameStatus, Stage, WireEvent};
use crate::date::Date;
use crate::error::Error;
use crate::history::{Entry, GameId, Origin, Summary};
use crate::storage::Section;

/// Where the games of one kind are played.
pub struct Session<G: Rules> {
    kept: Mutex<KeptGames<G>>,
    saves: Arc<Saves>,
    /// Held for a whole action, so that actions are recorded in the order of their times.
    playing: Mutex<()>,
    /// Held from snapshot to store, so that an older snapshot never lands on a newer one.
    storing: Mutex<()>,
}

impl<G: Rules> Session<G> {
    /// This game's section among the kept games.
    pub fn section() -> Section {
        Section::new(G::NAME, |slot, saved| ActiveGame::<G>::restore(slot, saved).is_some())
    }

    pub fn restore(saves: &Arc<Saves>) -> Arc<Self> {
        let saved = saves.games.section(G::NAME);
        let games = saved.iter().filter_map(|(slot, saved)| ActiveGame::restore(slot, saved));
        Arc::new(Self {
            kept: Mutex::new(KeptGames::new(games.collect())),
            saves: Arc::clone(saves),
            playing: Mutex::default(),
            storing: Mutex::default(),
        })
    }

    pub fn view(&self) -> Option<G::View> {
        self.kept.lock().all().last().map(|current| self.view_of(current))
    }

    pub fn snapshot(&self) -> Result<Snapshot<G>, Error> {
        Ok(self.kept.lock().current()?.snapshot())
    }

    pub fn start(&self, record: Record<G>) -> Result<G::View, Error> {
        let game = ActiveGame::new(record)?;
        let mut kept = self.kept.lock();
        let undoable = kept.start(game, &self.saves.history);
        self.saves.changed.notify_one();
        let current = kept.current()?;
        let status = GameStatus { undoable, ..current.status(&self.saves.profile) };
        Ok(current.game().view(status, current.controls))
    }

    /// Brings back a try in progress, or else starts one. Only the first try counts.
    pub fn start_daily(&self, date: Date) -> Result<G::View, Error> {
        let slot = daily_slot(date);
        let is_begun = self.kept.lock().in_slot(&slot).is_some_and(ActiveGame::is_begun);
        if is_begun && let Some(view) = self.switch(&slot) {
            return Ok(view);
        }
        let is_a_try = |game: &&Summary| game.daily == Some(date) && game.game == G::NAME;
        let was_tried = self.saves.history.query(&[], |games| games.iter().any(is_a_try));
        let origin = if was_tried { Origin::Retry } else { Origin::Daily };
        self.start(Record { daily: Some(date), ..Record::new(origin, G::daily(date)?) })
    }

    /// Brings back the game in progress that a new one last replaced.
    pub fn undo_new(&self) -> Result<G::View, Error> {
        self.change(|kept| {
            let mut dropped = kept.take_dropped().ok_or(Error::NothingToUndo)?;
            dropped.set_paused(false);
            kept.make_current(dropped, &self.saves.history);
            Ok(())
        })
    }

    /// Makes a slot's game current. If the slot is empty, nothing changes.
    pub fn switch(&self, slot: &str) -> Option<G::View> {
        let view = self.change(|kept| {
            let mut game = kept.take(slot).ok_or(Error::NoGame)?;
            game.set_paused(game.game().is_timed() && game.is_underway());
            kept.make_current(game, &self.saves.history);
            Ok(())
        });
        view.ok()
    }

    pub fn set_paused(&self, paused: bool) -> Result<G::View, Error> {
        self.change(|kept| {
            kept.current()?.set_paused(paused);
            Ok(())
        })
    }

    pub fn set_controls(&self, controls: G::Controls) -> Result<(), Error> {
        self.kept.lock().current()?.controls = controls;
        self.saves.changed.notify_one();
        Ok(())
    }

    /// Makes the game assisted, and gives the position to advise on.
    pub fn ask_advice(&self, advice: Advice) -> Result<Snapshot<G>, Error> {
        let mut kept = self.kept.lock();
        let current = kept.current()?;
        current.record_advice(advice)?;
        self.saves.changed.notify_one();
        Ok(current.snapshot())
    }

    /// The engine works on a copy, outside the lock of the kept games: a search holds up no
    /// save or pause, and a panic leaves the game as it was.
    pub fn play(&self, turn: u64, action: G::Action) -> Result<G::Reply, Error> {
        let Saves { profile, history, changed, .. } = &*self.saves;
        let _playing = self.playing.lock();
        let (mut game, ms) = {
            let mut kept = self.kept.lock();
            let current = kept.current()?;
            current.check_turn(turn)?;
            (current.game().clone(), current.elapsed_ms())
        };
        let events = game.play(action, ms)?;

        let mut kept = self.kept.lock();
        let current = kept.current()?;
        current.check_turn(turn)?;
        current.advance(action, ms, game);
        if current.game().stage() == Stage::Over {
            history.add(current.entry());
        }
        let new_best = current.offer_result(profile);
        let reply = current.game().reply(current.status(profile), events);
        drop(kept);

        if new_best {
            // A best is on disk before it is announced, and so is the game that it ends.
            history.flush();
            profile.store().flush();
        }
        changed.notify_one();
        Ok(reply)
    }

    /// The finished game of that id, or with no id the current game if it is over.
    pub fn finished(&self, id: Option<GameId>) -> Result<Snapshot<G>, Error> {
        if let Some(id) = id {
            return replay::read_finished(&self.saves.history, id);
        }
        let current = self.snapshot()?;
        if current.game.stage() == Stage::Over { Ok(current) } else { Err(Error::NotOver) }
    }

    pub fn retry(&self, id: Option<GameId>) -> Result<G::View, Error> {
        self.start(self.finished(id)?.record.retry())
    }

    pub fn replay(&self, id: GameId) -> Result<Replay<G::Action, G::Reply>, Error> {
        replay::replay(&self.finished(Some(id))?.record)
    }

    pub fn view_at(&self, id: GameId, step: usize) -> Result<G::View, Error> {
        replay::view_at(self.finished(Some(id))?.record, step)
    }

    fn change(
        &self,
        change: impl FnOnce(&mut KeptGames<G>) -> Result<(), Error>,
    ) -> Result<G::View, Error> {
        let mut kept = self.kept.lock();
        change(&mut kept)?;
        self.saves.changed.notify_one();
        Ok(self.view_of(kept.current()?))
    }

    fn view_of(&self, game: &ActiveGame<G>) -> G::View {
        game.game().view(game.status(&self.saves.profile), game.controls)
    }
}

impl<G: Rules> AnySession for Session<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn kept_ids(&self) -> Vec<GameId> {
        self.kept.lock().all().iter().map(|game| game.record().id).collect()
    }

    fn dailies_underway(&self) -> Vec<Date> {
        let kept = self.kept.lock();
        let begun = kept.all().iter().filter(|game| game.is_begun()).map(ActiveGame::record);
        begun.filter(|record| record.origin == Origin::Daily).filter_map(|it| it.daily).collect()
    }

    fn running_clock(&self) -> Option<u64> {
        self.kept.lock().all().last()?.running_clock()
    }

    fn pause_as_of(&self, elapsed_ms: u64) {
        if let Ok(current) = self.kept.lock().current() {
            current.pause_as_of(elapsed_ms);
        }
    }

    fn pause(&self) {
        // The only refusal is that there is no game to pause.
        let _ = self.set_paused(true);
    }

    fn store(&self) {
        let _storing = self.storing.lock();
        let kept = self.kept.lock();
        let saved: Vec<_> = kept.all().iter().map(|it| (it.record().slot(), it.saved())).collect();
        drop(kept);
        // In this order a kill cannot find a game gone from its slot and not yet in history.
        self.saves.history.flush();
        self.saves.games.set_section(G::NAME, saved);
    }

    fn export(&self) -> Value {
        let kept = self.kept.lock();
        let begun = kept.all().iter().filter(|game| game.is_begun());
        begun.map(|game| (game.record().slot(), json!(game.saved()))).collect()
    }

    fn import(&self, slot: &str, saved: &Value) -> Result<bool, Error> {
        let game = ActiveGame::<G>::restore(slot, saved).ok_or(Error::GameDamaged)?;
        let (record, history) = (game.record(), &self.saves.history);
        let has_ended =
            history.summary(record.id).is_some_and(|it| it.actions >= record.actions.len());
        let is_earlier =
            |here: &Record<G>| here.id == record.id && here.actions.len() < record.actions.len();
        let mut kept = self.kept.lock();
        let is_taken =
            kept.in_slot(slot).is_some_and(|here| here.is_begun() && !is_earlier(here.record()));
        if has_ended || is_taken || !game.is_begun() {
            return Ok(false);
        }
        kept.adopt(game, history);
        Ok(true)
    }

    fn entry_for(&self, record: &str) -> Option<Entry> {
        let record: Record<G> = serde_json::from_str(record).ok()?;
        let game = record.replay().filter(|game| game.stage() != Stage::Fresh)?;
        Some(record.entry(&game))
    }

    fn erase(&self) {
        *self.kept.lock() = KeptGames::new(Vec::new());
    }
}
