//! The games being played: their turns, clocks, records and bests, written once for both.

mod autosave;
pub mod candy;
mod clock;
pub mod journey;
pub mod mines;
mod record;
mod rules;
mod sitting;
mod table;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Emitter, Manager, Runtime};
use tokio::sync::Notify;
use ts_rs::TS;

use self::candy::{Candy, CandyView};
pub use self::clock::unix_ms;
use self::journey::CandyMap;
use self::mines::{Coach, Mines, MinesView};
pub use self::record::Advice;
use self::rules::Rules;
use self::sitting::Sitting;
use self::table::{AnyTable, Table};
use crate::error::StartError;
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

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum GameKind {
    Candy,
    Mines,
}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub enum View {
    Candy(CandyView),
    Mines(MinesView),
}

pub struct Sessions {
    pub candy: Table<Candy>,
    pub mines: Table<Mines>,
    pub coach: Coach,
    profile: Arc<Profile>,
    games: Arc<SafeStore>,
}

impl Sessions {
    pub fn open<R: Runtime>(
        app: &AppHandle<R>,
        notices: &Arc<Notices>,
    ) -> Result<Arc<Self>, StartError> {
        let folder = Folder::open(app.path().app_data_dir()?)?;
        let profile = Arc::new(Profile::open(app, &folder, notices)?);
        let games = SafeStore::open(app, &folder, &GAMES, notices)?;
        let changed = Arc::new(Notify::new());
        let sessions = Arc::new(Self {
            candy: Table::restore(&games, &profile, &changed),
            mines: Table::restore(&games, &profile, &changed),
            coach: Coach::default(),
            profile,
            games,
        });
        let app = app.clone();
        // A page that misses this learns of the pause when its next action is refused.
        let on_waking = move || drop(app.emit("slept", ()));
        tauri::async_runtime::spawn(autosave::run(Arc::clone(&sessions), changed, on_waking));
        Ok(sessions)
    }

    pub fn table(&self, game: GameKind) -> &dyn AnyTable {
        match game {
            GameKind::Candy => &self.candy,
            GameKind::Mines => &self.mines,
        }
    }

    pub fn journey_map(&self) -> CandyMap {
        CandyMap::of(&self.profile)
    }

    /// Pauses both games and returns once everything is on disk.
    pub fn suspend(&self) {
        for table in self.tables() {
            // The only refusal is that there is no game to pause.
            let _ = table.set_paused(true);
            table.stash();
        }
        self.games.flush();
        self.profile.flush();
    }

    fn tables(&self) -> [&dyn AnyTable; 2] {
        [&self.candy, &self.mines]
    }
}
