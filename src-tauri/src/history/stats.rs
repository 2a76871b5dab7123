//! The figures of a shelf. Each is worked out from all games, oldest first.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::summary::{GameKind, Shelf, Summary};

const TOP: usize = 10;
const MOST_POINTS: usize = 120;
const GAMES_A_PAGE: usize = 30;

#[derive(Serialize, TS)]
pub struct ShelfCount {
    shelf: Shelf,
    played: usize,
}

impl ShelfCount {
    /// The shelves that hold a game, the one last played first.
    pub fn all(games: &[&Summary]) -> Vec<Self> {
        let (mut counts, mut places) = (Vec::new(), HashMap::new());
        for shelf in games.iter().rev().flat_map(|game| game.shelves()) {
            let place = *places.entry(shelf).or_insert_with(|| {
                counts.push(Self { shelf, played: 0 });
                counts.len() - 1
            });
            counts[place].played += 1;
        }
        counts
    }
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    played: usize,
    won: usize,
    /// Wins in a row, up to the last game.
    streak: usize,
    best_streak: usize,
    top: Vec<Summary>,
    trend: Vec<TrendPoint>,
}

impl Stats {
    pub fn of(shelf: Shelf, games: &[&Summary]) -> Self {
        let games: Vec<_> = games.iter().copied().filter(|game| shelf.holds(game)).collect();
        let streaks = || games.split(|game| !game.is_won()).map(<[_]>::len);
        // A lost Candy Match game still has a score, but a lost board has no time worth keeping.
        let has_result = |game: &&Summary| match shelf.game {
            GameKind::Candy => game.is_finished(),
            GameKind::Mines => game.is_won(),
        };
        let mut results: Vec<_> = games.iter().copied().filter(has_result).collect();
        let games_a_point = results.len().div_ceil(MOST_POINTS).max(1);
        let trend = results.rchunks(games_a_point).rev().map(TrendPoint::mean_of).collect();
        match shelf.game {
            GameKind::Candy => results.sort_by_key(|game| Reverse(game.score)),
            GameKind::Mines => results.sort_by_key(|game| game.elapsed_ms),
        }
        Self {
            played: games.len(),
            won: streaks().sum(),
            streak: streaks().next_back().unwrap_or(0),
            best_streak: streaks().max().unwrap_or(0),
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
    /// When the last of them was dealt.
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
            at: games.last().map_or(0, |game| game.dealt_at),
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
    pub fn of(shelf: Shelf, skip: usize, games: &[&Summary]) -> Self {
        let newest_first = games.iter().rev().copied();
        let mut rest =
            newest_first.filter(|game| game.is_finished() && shelf.holds(game)).skip(skip);
        let games = rest.by_ref().take(GAMES_A_PAGE).cloned().collect();
        Self { games, more: rest.next().is_some() }
    }
}
