//! What a player does with the games of one kind.

use std::sync::Arc;

use parking_lot::Mutex;

use super::active_game::{ActiveGame, Snapshot};
use super::game_saver::GameSaver;
use super::kept_games::KeptGames;
use super::opened_games::OpenedGames;
use super::record::{Advice, Record, daily_slot};
use super::replay::{self, Replay};
use super::rules::Rules;
use super::saves::Saves;
use super::status::{GameStatus, Stage};
use crate::date::Date;
use crate::error::Error;
use crate::history::{GameId, Origin, Summary};
use crate::notices::Notice;
use crate::storage::{GameFiles, Section};

/// Where the games of one kind are played.
pub struct Session<G: Rules> {
    pub(super) kept: Mutex<KeptGames<G>>,
    pub(super) saves: Arc<Saves>,
    /// Held for a whole action, so that actions are recorded in the order of their times.
    playing: Mutex<()>,
    /// Held from snapshot to store, so that an older snapshot never lands on a newer one.
    pub(super) saver: Mutex<GameSaver<G>>,
    pub opened: OpenedGames<G>,
}

pub struct InProgress<G: Rules> {
    pub key: String,
    /// Whether the player is less likely to want it than to play on from the current game.
    pub set_aside: bool,
    pub view: G::View,
}

impl<G: Rules> Session<G> {
    /// This game's section in version 1 of the saves.
    pub fn old_section() -> Section {
        Section::new(G::NAME, |slot, saved| ActiveGame::<G>::from_list(slot, saved).is_some())
    }

    pub fn restore(saves: &Arc<Saves>) -> Arc<Self> {
        let files = GameFiles::new(&saves.folder, G::NAME);
        let (saver, mut games) = GameSaver::open(files, &saves.notices);
        for (slot, saved) in saves.old_games.section(G::NAME) {
            let Some(mut old) = ActiveGame::from_list(&slot, &saved) else { continue };
            // With its id as its key, a migration that was cut short can be run again.
            let key = old.record().id.to_string();
            match games.iter().find(|game| game.key == key) {
                Some(migrated) if migrated.record().includes(old.record()) => continue,
                Some(_) => {}
                None => old.key = key,
            }
            games.push(old);
        }
        Arc::new(Self {
            kept: Mutex::new(KeptGames::new(games)),
            saves: Arc::clone(saves),
            playing: Mutex::default(),
            saver: Mutex::new(saver),
            opened: OpenedGames::default(),
        })
    }

    /// The most recently played first. `plain_slot` is that of the game without any mode.
    pub fn in_progress(&self, plain_slot: &str) -> Vec<InProgress<G>> {
        let kept = self.kept.lock();
        let Some(current) = kept.all().last() else { return Vec::new() };
        let has_turned_to_plain =
            current.record().slot() == plain_slot && !current.is_in_progress();
        let games = kept.all().iter().rev().filter(|game| game.is_in_progress());
        let describe = |game: &ActiveGame<G>| {
            let is_earlier_win = game.game().can_play_on() && game.key != current.key;
            let set_aside = has_turned_to_plain || is_earlier_win;
            InProgress { key: game.key.clone(), set_aside, view: self.view_of(game) }
        };
        games.map(describe).collect()
    }

    pub fn view(&self) -> Option<G::View> {
        self.kept.lock().all().last().map(|current| self.view_of(current))
    }

    pub fn snapshot(&self) -> Result<Snapshot<G>, Error> {
        Ok(self.kept.lock().current()?.snapshot())
    }

    pub fn start(&self, record: Record<G>) -> Result<G::View, Error> {
        self.start_game(ActiveGame::new(record, &self.saves.profile)?)
    }

    /// Goes on from a finished game's first `step` actions, as an assisted game of its own. From the
    /// end, it goes on from just before the last one.
    pub fn play_from(&self, id: GameId, step: usize) -> Result<G::View, Error> {
        let Snapshot { game, record, .. } = self.finished(Some(id))?;
        record.check_step(step)?;
        let count = step.min(record.actions.len().saturating_sub(1));
        let record = record.going_on_after(count);
        let (ms, controls) = (record.last_action_ms(), game.first_controls(&self.saves.profile));
        self.start_game(ActiveGame::under_way(record, ms, controls)?)
    }

    fn start_game(&self, game: ActiveGame<G>) -> Result<G::View, Error> {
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
        let is_begun = |game: &ActiveGame<G>| game.record().slot() == slot && game.is_begun();
        if let Some(view) = self.bring_back(is_begun) {
            return Ok(view);
        }
        let is_a_try = |game: &&Summary| game.daily == Some(date) && game.game == G::NAME;
        let was_tried = self.saves.history.query(&[], |games| games.iter().any(is_a_try));
        let origin = if was_tried { Origin::Retry } else { Origin::Daily };
        self.start(Record { daily: Some(date), ..Record::new(origin, G::daily(date)?) })
    }

    /// Brings back the game in progress that a new one last replaced.
    pub fn undo_new(&self) -> Result<G::View, Error> {
        self.change(|kept| kept.undo_start(&self.saves.history))
    }

    /// Goes on with the game just lost, as an assisted game of its own. The loss stays in history.
    pub fn take_back(&self) -> Result<G::View, Error> {
        self.change(|kept| {
            let game = kept.current()?.taken_back()?;
            kept.start(game, &self.saves.history);
            Ok(())
        })
    }

    /// Makes the latest game that matches current, if there is one.
    pub fn switch_to(&self, matches: impl Fn(&G) -> bool) -> Option<G::View> {
        self.bring_back(|active| matches(active.game()))
    }

    /// A slot's latest game, which stays where it is.
    pub fn view_in(&self, slot: &str) -> Option<G::View> {
        let kept = self.kept.lock();
        kept.all().iter().rfind(|game| game.record().slot() == slot).map(|game| self.view_of(game))
    }

    /// Makes a slot's latest game current. If the slot is empty, nothing changes.
    pub fn switch(&self, slot: &str) -> Option<G::View> {
        self.bring_back(|game| game.record().slot() == slot)
    }

    /// Makes one of the games [in progress](Self::in_progress) current.
    pub fn continue_game(&self, key: &str) -> Result<G::View, Error> {
        self.bring_back(|game| game.key == key && game.is_in_progress()).ok_or(Error::NoGame)
    }

    fn bring_back(&self, matches: impl Fn(&ActiveGame<G>) -> bool) -> Option<G::View> {
        let view = self.change(|kept| {
            let mut game = kept.take(matches).ok_or(Error::NoGame)?;
            game.set_paused(game.game().is_timed() && game.is_underway());
            kept.make_current(game);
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
        current.record_advice(advice, &self.saves.history)?;
        self.saves.changed.notify_one();
        Ok(current.snapshot())
    }

    pub fn play(&self, turn: u64, action: G::Action) -> Result<G::Reply, Error> {
        self.play_by_pointer(turn, action, None)
    }

    /// The engine works on a copy, outside the lock of the kept games: a search holds up no
    /// save or pause, and a panic leaves the game as it was.
    pub fn play_by_pointer(
        &self,
        turn: u64,
        action: G::Action,
        pointer: Option<String>,
    ) -> Result<G::Reply, Error> {
        let Saves { profile, history, changed, .. } = &*self.saves;
        let _playing = self.playing.lock();
        let (mut game, ms) = {
            let mut kept = self.kept.lock();
            let current = kept.current()?;
            current.check_turn(turn)?;
            current.record().check_room()?;
            (current.game().clone(), current.elapsed_ms())
        };
        let mut events = game.play(action, ms)?;
        let (showing_ms, sequel) = (game.showing_ms(&events), game.sequel(&mut events)?);

        let mut kept = self.kept.lock();
        let current = kept.current()?;
        current.check_turn(turn)?;
        let sequel = sequel
            .map(|deal| ActiveGame::new(current.record().sequel(deal), profile))
            .transpose()?;
        current.advance(action, ms, pointer, game);
        if let Some(ms) = showing_ms {
            current.let_clock_wait(ms);
        }
        let new_best = current.offer_result(profile);
        let is_over = current.game().stage() == Stage::Over;
        if is_over {
            let (ended, key) = (current.entry(), current.key.clone());
            // Another device's copy of this game could be finished with its end in mind.
            kept.close(|other| other.key != key && other.is_superseded_by(&ended.summary));
            history.add(ended);
        }
        if let Some(sequel) = sequel {
            kept.start(sequel, history);
        }
        let current = kept.current()?;
        let reply = current.game().reply(current.status(profile), events);
        drop(kept);

        // A best and an ending are on disk before they are announced.
        if new_best {
            profile.store().flush();
        }
        if is_over {
            self.save();
        }
        changed.notify_one();
        Ok(reply)
    }

    /// The page has shown the move that led to `turn`, so the clock waits no longer. Gives its time.
    pub fn shown(&self, turn: u64) -> Result<u64, Error> {
        let mut kept = self.kept.lock();
        let current = kept.current()?;
        if current.turn == turn {
            current.let_clock_wait(0);
        }
        Ok(current.elapsed_ms())
    }

    /// The finished game of that id, or with no id the current game if it is over.
    pub fn finished(&self, id: Option<GameId>) -> Result<Snapshot<G>, Error> {
        if let Some(id) = id {
            let in_history = || replay::read_finished(&self.saves.history, id);
            return self.opened.get(id).map_or_else(in_history, Ok);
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

    /// Tells whether the disk took the games and history.
    pub(super) fn save(&self) -> bool {
        let mut saver = self.saver.lock();
        let games: Vec<_> = self.kept.lock().all().iter().map(ActiveGame::to_save).collect();
        let keys: Vec<_> = games.iter().map(|game| game.key.clone()).collect();
        // In this order a kill can neither undo an ending, nor find a game gone and not in history.
        let mut result = saver.save(games);
        let is_in_history = self.saves.history.flush();
        if is_in_history {
            result = result.and_then(|()| saver.remove_others(&keys));
        }
        match &result {
            Ok(()) => self.saves.notices.withdraw(Notice::Failing, G::NAME),
            Err(cause) => self.saves.notices.raise(Notice::Failing, G::NAME, cause),
        }
        result.is_ok() && is_in_history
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
