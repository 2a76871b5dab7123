//! What Records says of Minesweeper alone: more bests, and the time for each pattern.

use std::collections::BTreeMap;

use bonbomb_mines::Pattern;
use serde::Serialize;
use ts_rs::TS;

use super::records::RANKING;
use super::rules::Mines;
use super::studies::Studies;
use crate::history::{Group, Period, Summary};
use crate::session::{Session, Sessions};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const WEEK_MS: u64 = 7 * DAY_MS;
/// Unix time began on a Thursday.
const SINCE_MONDAY_MS: u64 = 3 * DAY_MS;
const MOST_WEEKS: usize = 12;
const GAMES_A_WEEK: usize = 20;
/// No time is given for a pattern that came up less often than this.
const FEWEST_CASES: usize = 5;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MinesProgress {
    /// The wins with the most 3BV a second, with the most 3BV a click, and the fastest without a flag.
    best_pace: Option<Summary>,
    best_efficiency: Option<Summary>,
    best_without_flags: Option<Summary>,
    /// When each of the latest weeks with a game began, on Monday in UTC. The oldest is first.
    weeks: Vec<u64>,
    /// The slowest first.
    patterns: Vec<PatternTimes>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PatternTimes {
    id: Pattern,
    count: usize,
    median_ms: u64,
    /// The median in each of the weeks.
    weekly_ms: Vec<Option<u64>>,
}

impl MinesProgress {
    pub fn of(
        session: &Session<Mines>,
        sessions: &Sessions,
        studies: &Studies,
        group: &Group,
        period: Period,
    ) -> Self {
        let charted = |all: &[&Summary]| {
            Vec::from_iter(period.select(all).into_iter().filter(|it| group.charts(it)).cloned())
        };
        let games = sessions.query_history(charted);

        let is_contender =
            |game: &&Summary| !game.is_imported() && (RANKING.result)(game).is_some();
        let mut wins: Vec<_> = games.iter().filter(is_contender).collect();
        wins.sort_by_key(|game| game.elapsed_ms);
        let most_three_bv_per = |amount: fn(&Summary) -> f64| {
            let rate = |game: &Summary| f64::from(game.three_bv.unwrap_or(0)) / amount(game);
            wins.iter().copied().min_by(|a, b| rate(b).total_cmp(&rate(a))).cloned()
        };
        let without_flags =
            wins.iter().find(|game| !studies.has_flags(&sessions.saves.history, game));

        let mut by_week = BTreeMap::<_, Vec<_>>::new();
        for game in games.iter().filter(|game| Studies::covers(game)) {
            by_week
                .entry((game.time_of_play() + SINCE_MONDAY_MS) / WEEK_MS)
                .or_default()
                .push(game);
        }
        let weeks = Vec::from_iter(by_week.iter().skip(by_week.len().saturating_sub(MOST_WEEKS)));
        let times_in = |games: &[&Summary]| -> Vec<_> {
            let latest = games.iter().rev().take(GAMES_A_WEEK);
            latest
                .filter_map(|game| studies.of(session, game))
                .flat_map(|it| it.times.clone())
                .collect()
        };
        let times: Vec<_> = weeks.iter().map(|(_, games)| times_in(games)).collect();
        let mut patterns: Vec<_> =
            Pattern::ALL.into_iter().filter_map(|it| PatternTimes::of(it, &times)).collect();
        patterns.sort_by_key(|it| std::cmp::Reverse(it.median_ms));

        Self {
            best_pace: most_three_bv_per(|game| game.elapsed_ms as f64),
            best_efficiency: most_three_bv_per(|game| game.actions as f64),
            best_without_flags: without_flags.copied().cloned(),
            weeks: weeks
                .iter()
                .map(|&(week, _)| (week * WEEK_MS).saturating_sub(SINCE_MONDAY_MS))
                .collect(),
            patterns,
        }
    }
}

impl PatternTimes {
    fn of(id: Pattern, weeks: &[Vec<(Pattern, u64)>]) -> Option<Self> {
        let own = |week: &Vec<(Pattern, u64)>| {
            Vec::from_iter(week.iter().filter(|it| it.0 == id).map(|it| it.1))
        };
        let weeks: Vec<_> = weeks.iter().map(own).collect();
        let all = weeks.concat();
        Some(Self {
            id,
            count: all.len(),
            median_ms: median(all)?,
            weekly_ms: weeks.into_iter().map(median).collect(),
        })
    }
}

fn median(mut times: Vec<u64>) -> Option<u64> {
    times.sort_unstable();
    (times.len() >= FEWEST_CASES).then(|| times[times.len() / 2])
}
