//! The two games, and what is asked of whichever one a command names.

pub mod candy;
#[cfg(test)]
mod code_tests;
mod either;
pub mod history_csv;
#[cfg(test)]
mod merge_tests;
pub mod mines;
mod profile;

use std::fs::File;
use std::sync::Arc;

use parking_lot::Mutex;

use self::candy::medals::Medals;
use self::candy::{Candy, CandyMode};
use self::either::{Code, HISTORY_RULES};
pub use self::either::{GameInProgress, GameKind, Opened, RecordGroup, Replay, View};
use self::mines::Mines;
use self::mines::advice::HintedMines;
use self::mines::progress::MinesProgress;
use self::mines::records::MinesCategory;
use self::mines::studies::Studies;
use self::profile::PROFILE_RULES;
use crate::date::Date;
use crate::error::{Error, Imported, StartError};
use crate::history::{GameId, GamePage, GroupCount, Period, Progress, Stats};
use crate::session::{AnySession, InProgress, Rules, Saves, Session, Sessions};
use crate::share::backup;
use crate::storage::Storage;

pub struct Games {
    pub candy: Arc<Session<Candy>>,
    pub mines: Arc<Session<Mines>>,
    pub hinted_mines: Mutex<HintedMines>,
    pub studies: Studies,
    pub medals: Medals,
    /// The same two sessions, for what is done to both.
    pub sessions: Arc<Sessions>,
}

impl Games {
    pub fn open(storage: &Storage) -> Result<Self, StartError> {
        let sections = vec![Session::<Candy>::old_section(), Session::<Mines>::old_section()];
        let saves = Saves::open(storage, PROFILE_RULES, sections, HISTORY_RULES)?;
        let (candy, mines) = (Session::restore(&saves), Session::restore(&saves));
        let all: Vec<Arc<dyn AnySession>> = vec![candy.clone(), mines.clone()];
        let sessions = Arc::new(Sessions::new(all, saves));
        let games = Self {
            candy,
            mines,
            hinted_mines: Mutex::default(),
            studies: Studies::default(),
            medals: Medals::default(),
            sessions,
        };
        games.replace_zero_times();
        Ok(games)
    }

    pub fn import(&self, open: impl Fn() -> Result<File, Error>) -> Result<Imported, Error> {
        let imported = backup::import(&self.sessions, open);
        self.replace_zero_times();
        imported
    }

    /// The first release stored 0.00 for a board that one click cleared, over the real best time.
    fn replace_zero_times(&self) {
        let profile = &self.sessions.saves.profile;
        for group in RecordGroup::of_mines_levels() {
            if let Some(contest) = group.contest()
                && profile.stored_best(&contest) == Some(0)
                && let Some(quickest) = self.stats(&group, None).top.first()
            {
                profile.offer(&contest, quickest.elapsed_ms);
            }
        }
    }

    /// Each game's in turn, the most recently played first.
    pub fn in_progress(&self) -> Vec<GameInProgress> {
        let mut games = in_progress_of(&self.candy, CandyMode::Classic.slot(), Opened::Candy);
        games.extend(in_progress_of(&self.mines, mines::STANDARD_SLOT, Opened::Mines));
        games
    }

    pub fn continue_game(&self, game: GameKind, key: &str) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.continue_game(key).map(View::Candy),
            GameKind::Mines => self.mines.continue_game(key).map(View::Mines),
        }
    }

    pub fn set_paused(&self, game: GameKind, paused: bool) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.set_paused(paused).map(View::Candy),
            GameKind::Mines => self.mines.set_paused(paused).map(View::Mines),
        }
    }

    pub fn undo_new(&self, game: GameKind) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.undo_new().map(View::Candy),
            GameKind::Mines => self.mines.undo_new().map(View::Mines),
        }
    }

    pub fn start_daily(&self, game: GameKind, date: Date) -> Result<View, Error> {
        match game {
            GameKind::Candy => self.candy.start_daily(date).map(View::Candy),
            GameKind::Mines => self.mines.start_daily(date).map(View::Mines),
        }
    }

    pub fn open_code(&self, text: &str) -> Result<Opened, Error> {
        let (version, code) = Code::find(text)?;
        match code {
            Code::Candy(code) => candy::open_code(&self.candy, version, code).map(Opened::Candy),
            Code::Mines(code) => mines::open_code(&self.mines, version, code).map(Opened::Mines),
        }
    }

    /// The groups that hold a game. Lessons and drills are not among a player's records.
    pub fn groups(&self) -> Vec<GroupCount> {
        let mut groups = self.sessions.query_history(GroupCount::all);
        groups.retain(|it| !it.category().parse().is_some_and(MinesCategory::is_exercise));
        groups
    }

    pub fn stats(&self, group: &RecordGroup, period: Option<Period>) -> Stats {
        // The profile does not know when its best was set.
        let contest = group.contest().filter(|_| period.is_none());
        let best = contest.and_then(|it| self.sessions.saves.profile.best(&it));
        let (period, ranking) = (period.unwrap_or_default(), group.ranking());
        self.sessions.query_history(|all| {
            Stats::of(&group.in_history(), &ranking, best, &period.select(all))
        })
    }

    pub fn finished_games(
        &self,
        group: &RecordGroup,
        period: Option<Period>,
        skip: usize,
    ) -> GamePage {
        let period = period.unwrap_or_default();
        self.sessions
            .query_history(|all| GamePage::of(&group.in_history(), skip, &period.select(all)))
    }

    pub fn progress(
        &self,
        group: &RecordGroup,
        period: Option<Period>,
        compared: &[Period],
    ) -> Progress {
        let (period, ranking) = (period.unwrap_or_default(), group.ranking());
        self.sessions
            .query_history(|all| Progress::of(&group.in_history(), &ranking, period, compared, all))
    }

    pub fn mines_progress(&self, group: &RecordGroup, period: Option<Period>) -> MinesProgress {
        let Self { mines, sessions, studies, .. } = self;
        MinesProgress::of(mines, sessions, studies, &group.in_history(), period.unwrap_or_default())
    }

    pub fn replay(&self, id: GameId) -> Result<Replay, Error> {
        match self.kind_of(id)? {
            GameKind::Candy => self.candy.replay(id).map(Replay::Candy),
            GameKind::Mines => self.mines.replay(id).map(Replay::Mines),
        }
    }

    pub fn view_at(&self, id: GameId, step: usize) -> Result<View, Error> {
        match self.kind_of(id)? {
            GameKind::Candy => self.candy.view_at(id, step).map(View::Candy),
            GameKind::Mines => self.mines.view_at(id, step).map(View::Mines),
        }
    }

    pub fn retry(&self, id: GameId) -> Result<Opened, Error> {
        match self.kind_of(id)? {
            GameKind::Candy => self.candy.retry(Some(id)).map(Opened::Candy),
            GameKind::Mines => self.mines.retry(Some(id)).map(Opened::Mines),
        }
    }

    fn kind_of(&self, id: GameId) -> Result<GameKind, Error> {
        if self.mines.opened.has(id) {
            return Ok(GameKind::Mines);
        }
        let entry = self.sessions.saves.history.finished(id)?;
        GameKind::named(&entry.summary.game).ok_or(Error::NoSuchGame)
    }
}

fn in_progress_of<G: Rules>(
    session: &Session<G>,
    plain_slot: &str,
    open: fn(G::View) -> Opened,
) -> Vec<GameInProgress> {
    let wrap = |InProgress { key, set_aside, view }: InProgress<G>| GameInProgress {
        key,
        set_aside,
        opened: open(view),
    };
    session.in_progress(plain_slot).into_iter().map(wrap).collect()
}
