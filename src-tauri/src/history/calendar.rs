//! The dailies that have been tried. It is worked out from history each time, and never stored,
//! so a wrong clock can show a wrong streak but cannot lose one.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::summary::{GameKind, Origin, Summary};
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
#[ts(rename = "CalendarDay")]
struct Day {
    #[ts(type = "string")]
    date: Date,
    candy: Option<Try>,
    mines: Option<Try>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "DailyTry")]
enum Try {
    Underway,
    #[serde(untagged)]
    Ended(Summary),
}

impl Day {
    fn is_solved(&self) -> bool {
        let solved = |tried: &Try| matches!(tried, Try::Ended(it) if it.is_won() && !it.assisted);
        self.candy.iter().chain(&self.mines).any(solved)
    }
}

impl Calendar {
    /// `games` are oldest first, so of two devices' first tries the earlier one counts.
    pub fn of(today: Date, games: &[&Summary], underway: &[(GameKind, Date)]) -> Self {
        let first_tries = games.iter().filter(|game| game.origin == Origin::Daily);
        let ended = first_tries
            .filter_map(|&game| Some((game.game, game.daily?, Try::Ended(game.clone()))));
        let underway = underway.iter().map(|&(game, date)| (game, date, Try::Underway));

        let mut days = BTreeMap::new();
        for (game, date, tried) in ended.chain(underway) {
            let day = days.entry(date).or_insert(Day { date, candy: None, mines: None });
            match game {
                GameKind::Candy => day.candy.get_or_insert(tried),
                GameKind::Mines => day.mines.get_or_insert(tried),
            };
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
