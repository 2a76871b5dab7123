//! The figures of a group. Each is worked out from all games, oldest first.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::group::Group;
use super::summary::Summary;
use crate::storage::Order;

const TOP: usize = 10;
const MOST_POINTS: usize = 120;
const GAMES_A_PAGE: usize = 30;

/// How the games of a group are compared.
pub struct Ranking {
    /// `None` for a game that has no result worth comparing.
    pub result: fn(&Summary) -> Option<u64>,
    pub order: Order,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    played: usize,
    won: usize,
    /// Wins in a row, up to the last game.
    streak: usize,
    best_streak: usize,
    /// The profile's best, if a game that is not in this group set it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    unlisted_best: Option<u64>,
    pub top: Vec<Summary>,
    trend: Vec<TrendPoint>,
}

impl Stats {
    pub fn of(group: &Group, ranking: &Ranking, best: Option<u64>, games: &[&Summary]) -> Self {
        let is_charted = |game: &&Summary| group.charts(game) && (ranking.result)(game).is_some();
        let mut results: Vec<_> = games.iter().copied().filter(is_charted).collect();
        let games: Vec<_> = games.iter().copied().filter(|game| group.holds(game)).collect();
        let streaks = || games.split(|game| !game.is_won()).map(<[_]>::len);
        let games_a_point = results.len().div_ceil(MOST_POINTS).max(1);
        let trend = results.rchunks(games_a_point).rev().map(TrendPoint::mean_of).collect();
        results.retain(|game| group.holds(game));
        match ranking.order {
            Order::HigherIsBetter => results.sort_by_key(|game| Reverse((ranking.result)(game))),
            Order::LowerIsBetter => results.sort_by_key(|game| (ranking.result)(game)),
        }
        Self {
            played: games.len(),
            won: streaks().sum(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
            unlisted_best: best
                .filter(|&best| results.iter().all(|game| (ranking.result)(game) != Some(best))),
            top: results.into_iter().take(TOP).cloned().collect(),
            trend,
        }
    }
}

/// The mean of some neighbouring games.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
struct TrendPoint {
    /// When the last of them was played.
    at: u64,
    games: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    three_bv_per_second: Option<f64>,
}

impl TrendPoint {
    fn mean_of(games: &[&Summary]) -> Self {
        let mean = |figure: fn(&Summary) -> Option<f64>| {
            let figures: Vec<_> = games.iter().filter_map(|game| figure(game)).collect();
            (!figures.is_empty()).then(|| figures.iter().sum::<f64>() / figures.len() as f64)
        };
        Self {
            at: games.last().map_or(0, |game| game.time_of_play()),
            games: games.len(),
            score: mean(|game| game.score.map(f64::from)),
            elapsed_ms: mean(|game| game.three_bv.map(|_| game.elapsed_ms as f64)),
            three_bv_per_second: mean(|game| {
                let seconds = (game.elapsed_ms > 0).then_some(game.elapsed_ms as f64 / 1000.0)?;
                Some(f64::from(game.three_bv?) / seconds)
            }),
        }
    }
}

#[derive(Serialize, TS)]
pub struct GamePage {
    games: Vec<Summary>,
    more: bool,
}

impl GamePage {
    /// Finished games, newest first.
    pub fn of(group: &Group, skip: usize, games: &[&Summary]) -> Self {
        let newest_first = games.iter().rev().copied();
        let mut rest =
            newest_first.filter(|game| game.is_finished() && group.holds(game)).skip(skip);
        let games = rest.by_ref().take(GAMES_A_PAGE).cloned().collect();
        Self { games, more: rest.next().is_some() }
    }
}
