//! Whether a player is getting better.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::group::Group;
use super::stats::Ranking;
use super::summary::Summary;

const AVERAGES: [usize; 3] = [5, 12, 100];
const LATEST: usize = 100;

/// From `from` up to but not including `to`, in Unix milliseconds. Either end may be open.
#[derive(Clone, Copy, Default, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Period {
    from: Option<u64>,
    to: Option<u64>,
}

impl Period {
    pub fn select<'a>(self, games: &[&'a Summary]) -> Vec<&'a Summary> {
        let times = self.from.unwrap_or(0)..self.to.unwrap_or(u64::MAX);
        games.iter().copied().filter(|game| times.contains(&game.time_of_play())).collect()
    }
}

#[derive(Serialize, TS)]
pub struct Progress {
    averages: Vec<Average>,
    /// The last hundred games.
    latest: Tally,
    /// One for each period that was asked about.
    compared: Vec<Tally>,
}

/// The mean of the last `of` results, and of as many before those. Each needs that many.
#[derive(Serialize, TS)]
struct Average {
    of: usize,
    mean: Option<f64>,
    before: Option<f64>,
}

#[derive(Serialize, TS)]
struct Tally {
    played: usize,
    won: usize,
    /// How many have a result, and the mean of those.
    results: usize,
    mean: Option<f64>,
}

impl Progress {
    /// `games` are in the order of play. `period` does not limit what is `compared`.
    pub fn of(
        group: &Group,
        ranking: &Ranking,
        period: Period,
        compared: &[Period],
        games: &[&Summary],
    ) -> Self {
        let charted: Vec<_> = games.iter().copied().filter(|game| group.charts(game)).collect();
        let games = period.select(&charted);
        let results = results_of(&games, ranking);
        let average = |of| {
            let mut means = results.rchunks_exact(of).map(mean_of);
            Average { of, mean: means.next().flatten(), before: means.next().flatten() }
        };
        Self {
            averages: AVERAGES.map(average).into(),
            latest: Tally::of(&games[games.len().saturating_sub(LATEST)..], ranking),
            compared: compared.iter().map(|it| Tally::of(&it.select(&charted), ranking)).collect(),
        }
    }
}

impl Tally {
    fn of(games: &[&Summary], ranking: &Ranking) -> Self {
        let (results, won) =
            (results_of(games, ranking), games.iter().filter(|game| game.is_won()));
        Self {
            played: games.len(),
            won: won.count(),
            results: results.len(),
            mean: mean_of(&results),
        }
    }
}

fn results_of(games: &[&Summary], ranking: &Ranking) -> Vec<u64> {
    games.iter().filter_map(|game| (ranking.result)(game)).collect()
}

fn mean_of(results: &[u64]) -> Option<f64> {
    (!results.is_empty())
        .then(|| results.iter().map(|&it| it as f64).sum::<f64>() / results.len() as f64)
}
