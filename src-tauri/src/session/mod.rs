//! The games being played: their turns, clocks, records and bests, written once for both.

mod any_table;
mod autosave;
mod backup;
pub mod candy;
mod clock;
mod daily;
pub mod journey;
pub mod mines;
mod notation;
mod record;
mod replay;
mod rules;
mod seats;
mod sharing;
mod sitting;
mod table;

use std::sync::Arc;

use tauri::{AppHandle, Emitter, Manager, Runtime};
use tokio::sync::Notify;

use self::any_table::AnyTable;
pub use self::any_table::{Opened, View};
pub use self::backup::{Exported, Imported};
use self::candy::Candy;
pub use self::clock::unix_ms;
use self::journey::CandyMap;
use self::mines::{Coach, Mines};
pub use self::record::Advice;
pub use self::replay::Replay;
use self::rules::Rules;
use self::sitting::Sitting;
use self::table::{Saves, Table};
use crate::error::{Error, StartError};
use crate::history::{GameId, GameKind, History, Summary};
use crate::notices::Notices;
use crate::storage::{Folder, Format, Profile, SafeStore, Section};

/// The games last played: a section for each kind, and in it an entry for each mode.
static GAMES: Format = Format {
    name: "games",
    version: 1,
    sections: &[
        Section { name: Candy::NAME, accepts: Sitting::<Candy>::can_restore },
        Section { name: Mines::NAME, accepts: Sitting::<Mines>::can_restore },
    ],
};

pub struct Sessions {
    pub candy: Table<Candy>,
    pub mines: Table<Mines>,
    pub coach: Coach,
    saves: Arc<Saves>,
}

impl Sessions {
    pub fn open<R: Runtime>(
        app: &AppHandle<R>,
        notices: &Arc<Notices>,
    ) -> Result<Arc<Self>, StartError> {
        let folder = Folder::open(app.path().app_data_dir()?)?;
        let saves = Arc::new(Saves {
            profile: Profile::open(app, &folder, notices)?,
            games: SafeStore::open(app, &folder, &GAMES, notices)?,
            history: History::new(&folder, notices),
            changed: Notify::new(),
        });
        let (candy, mines) = (Table::restore(&saves), Table::restore(&saves));
        let sessions = Arc::new(Self { candy, mines, coach: Coach::default(), saves });
        let app = app.clone();
        // A page that misses this learns of the pause when its next action is refused.
        let on_waking = move || drop(app.emit("slept", ()));
        tauri::async_runtime::spawn(autosave::run(Arc::clone(&sessions), on_waking));
        Ok(sessions)
    }

    pub fn table(&self, game: GameKind) -> &dyn AnyTable {
        match game {
            GameKind::Candy => &self.candy,
            GameKind::Mines => &self.mines,
        }
    }

    /// A game of history, and the table that can replay it.
    pub fn find(&self, id: &str) -> Result<(&dyn AnyTable, GameId), Error> {
        let summary = self.saves.history.summary(id.parse()?).ok_or(Error::NoSuchGame)?;
        Ok((self.table(summary.game), summary.id))
    }

    /// Asks about all games of history, oldest first.
    pub fn survey<T>(&self, ask: impl FnOnce(&[&Summary]) -> T) -> T {
        self.saves.history.survey(&self.seated(), ask)
    }

    pub fn journey_map(&self) -> CandyMap {
        CandyMap::of(&self.saves.profile)
    }

    /// Pauses both games and returns once everything is on disk.
    pub fn suspend(&self) {
        // The only refusal is that there is no game to pause.
        let _ = (self.candy.set_paused(true), self.mines.set_paused(true));
        self.flush();
    }

    fn seated(&self) -> Vec<GameId> {
        [self.candy.seated(), self.mines.seated()].concat()
    }

    fn stash(&self) {
        self.candy.stash();
        self.mines.stash();
    }

    fn flush(&self) {
        self.stash();
        self.saves.games.flush();
        self.saves.profile.flush();
    }
}
