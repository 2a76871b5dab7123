//! The dailies that have been tried. It is worked out from history each time, and never stored,
//! so a wrong clock can show a wrong streak but cannot lose one.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::summary::{Origin, Outcome, Summary};
use crate::date::Date;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Calendar {
    days: Vec<Day>,
    /// Solved days in a row, up to today or, while today is open, yesterday.
    streak: usize,
    best_streak: usize,
}

#[derive(Serialize, TS)]
#[ts(rename = "CalendarDay", type = "{ date: IsoDate } & Record<GameKind, DailyTry | null>")]
struct Day {
    date: Date,
    /// Each game's first try, by the game's name.
    #[serde(flatten)]
    tries: BTreeMap<&'static str, Option<DailyTry>>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum DailyTry {
    Underway,
    #[serde(untagged)]
    Ended(Summary),
}

impl DailyTry {
    fn is_solved(&self) -> bool {
        matches!(self, Self::Ended(game) if game.is_won() && !game.assisted)
    }

    /// Each device has a first try of its own. The calendar shows the one that ranks highest.
    fn rank(&self) -> u8 {
        match self {
            _ if self.is_solved() => 4,
            Self::Ended(Summary { outcome: Outcome::Won, .. }) => 3,
            Self::Ended(Summary { outcome: Outcome::Lost, .. }) => 2,
            Self::Underway => 1,
            Self::Ended(Summary { outcome: Outcome::Left, .. }) => 0,
        }
    }
}

impl Day {
    fn untried(date: Date, game_names: &[&'static str]) -> Self {
        Self { date, tries: game_names.iter().map(|&name| (name, None)).collect() }
    }

    fn is_solved(&self) -> bool {
        self.tries.values().flatten().any(DailyTry::is_solved)
    }
}

impl Calendar {
    /// `games` are oldest first, so of two first tries that rank alike the earlier one counts.
    pub fn of(
        today: Date,
        game_names: &[&'static str],
        games: &[&Summary],
        underway: &[(&str, Date)],
    ) -> Self {
        let first_tries = games.iter().filter(|game| game.origin == Origin::Daily);
        let ended = first_tries
            .filter_map(|&game| Some((&*game.game, game.daily?, DailyTry::Ended(game.clone()))));
        let underway = underway.iter().map(|&(name, date)| (name, date, DailyTry::Underway));

        let mut days = BTreeMap::new();
        for (name, date, tried) in ended.chain(underway) {
            let day = days.entry(date).or_insert_with(|| Day::untried(date, game_names));
            if let Some(shown) = day.tries.get_mut(name)
                && shown.as_ref().is_none_or(|shown| tried.rank() > shown.rank())
            {
                *shown = Some(tried);
            }
        }
        let days: Vec<_> = days.into_values().collect();

        let solved: Vec<_> =
            days.iter().filter(|day| day.is_solved()).map(|day| day.date.number()).collect();
        let in_a_row = |day: &u32, next: &u32| day + 1 == *next;
        let so_far = &solved[..solved.partition_point(|&day| day <= today.number())];
        let last_run = so_far.chunk_by(in_a_row).next_back();
        let alive = last_run.filter(|run| run.last().is_some_and(|day| day + 1 >= today.number()));
        Self {
            streak: alive.map_or(0, <[_]>::len),
            best_streak: solved.chunk_by(in_a_row).map(<[_]>::len).max().unwrap_or(0),
            days,
        }
    }
}
