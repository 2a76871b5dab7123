//! All of a player's data at once: exported, merged in, or erased.

use std::io;

use serde::Serialize;
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::Sessions;
use super::candy::Candy;
use super::mines::Mines;
use super::record::Record;
use super::rules::{Rules, Stage};
use super::seats::Seats;
use super::sitting::Sitting;
use super::table::Table;
use crate::error::Error;
use crate::history::{Entry, GameKind};
use crate::share::ChosenFile;
use crate::share::backup::{self, Head, PastGame};

/// An import holds no more games in memory than this.
const GAMES_A_WRITE: usize = 200;

#[derive(Serialize, TS)]
pub struct Exported {
    games: usize,
}

/// How many of each were new.
#[derive(Default, Serialize, TS)]
pub struct Imported {
    games: usize,
    bests: usize,
    /// Games in progress.
    resumed: usize,
    settings: usize,
    /// Games that do not replay, which were skipped.
    unreadable: usize,
}

impl Sessions {
    pub fn export(&self, file: &ChosenFile) -> Result<Exported, Error> {
        let (settings, bests) = self.saves.profile.export();
        let games = Map::from_iter([self.candy.export(), self.mines.export()]);
        let history = self.saves.history.entries(&self.seated());
        let games =
            file.write(|to| backup::write(to, &Head { settings, bests, games }, history))?;
        Ok(Exported { games })
    }

    pub fn import(&self, file: &ChosenFile) -> Result<Imported, Error> {
        let first_pass = file.read()?;
        if first_pass.metadata().is_ok_and(|it| it.len() > backup::MOST_BYTES) {
            return Err(Error::BackupTooLarge);
        }
        let Head { settings, bests, games } = backup::check(first_pass)?;

        let (history, mut new) = (&self.saves.history, Imported::default());
        let mut has_room = true;
        let read = backup::read_history(file.read()?, |game| {
            let Some(entry) = game.and_then(replayed) else { return new.unreadable += 1 };
            let known = history.summary(entry.summary.id);
            if has_room && known.is_none_or(|known| entry.summary.improves_on(&known)) {
                history.file(entry);
                new.games += 1;
                has_room = !new.games.is_multiple_of(GAMES_A_WRITE) || history.flush();
            }
        });
        if !(history.flush() && has_room) {
            return Err(Error::CannotWrite(io::Error::other("the disk refuses more history")));
        }
        read?;

        self.candy.import(&games, &mut new);
        self.mines.import(&games, &mut new);
        new.settings = self.saves.profile.adopt_settings(settings);
        new.bests = self.saves.profile.adopt_bests(&bests);
        self.flush();
        Ok(new)
    }

    /// Keeps the settings.
    pub fn erase(&self) -> Result<(), Error> {
        self.saves.history.erase().map_err(Error::CannotWrite)?;
        *self.candy.seats.lock() = Seats::new(Vec::new());
        *self.mines.seats.lock() = Seats::new(Vec::new());
        self.saves.profile.erase_bests();
        self.flush();
        Ok(())
    }
}

fn replayed(PastGame { game, record }: PastGame) -> Option<Entry> {
    fn entry<G: Rules>(record: &str) -> Option<Entry> {
        let record: Record<G> = serde_json::from_str(record).ok()?;
        record.replay().filter(|game| game.stage() != Stage::Fresh).map(|game| record.entry(&game))
    }

    match game {
        GameKind::Candy => entry::<Candy>(record.get()),
        GameKind::Mines => entry::<Mines>(record.get()),
    }
}

impl<G: Rules> Table<G> {
    fn export(&self) -> (String, Value) {
        let seats = self.seats.lock();
        let begun = seats.all().iter().filter(|kept| kept.is_begun());
        (G::NAME.into(), begun.map(|kept| (kept.record().mode(), json!(kept.saved()))).collect())
    }

    fn import(&self, games: &Map<String, Value>, new: &mut Imported) {
        let saved = games.get(G::NAME).and_then(Value::as_object).into_iter().flatten();
        for (mode, saved) in saved {
            match Sitting::restore(mode, saved) {
                Some(sitting) => new.resumed += usize::from(self.adopt(sitting)),
                None => new.unreadable += 1,
            }
        }
    }

    /// Seats another device's game in progress, unless that would cost one here, or history
    /// already knows how it went on.
    fn adopt(&self, sitting: Sitting<G>) -> bool {
        let (record, history) = (sitting.record(), &self.saves.history);
        let has_ended =
            history.summary(record.id).is_some_and(|it| it.actions >= record.actions.len());
        let mut seats = self.seats.lock();
        let is_earlier =
            |here: &Record<G>| here.id == record.id && here.actions.len() < record.actions.len();
        let is_taken = seats
            .of_mode(&record.mode())
            .is_some_and(|it| it.is_begun() && !is_earlier(it.record()));
        if has_ended || is_taken || !sitting.is_begun() {
            return false;
        }
        seats.adopt(sitting, history);
        true
    }
}
