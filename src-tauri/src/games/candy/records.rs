//! How Candy Match's results are compared.

use crate::history::Ranking;
use crate::storage::{Contest, Order};

const MOST_STARS: u64 = 3;
const MOST_POINTS: u64 = 10_000_000;

/// A lost game still has a score.
pub const RANKING: Ranking = Ranking {
    result: |game| game.score.filter(|_| game.is_finished()).map(u64::from),
    order: Order::HigherIsBetter,
};

/// The contest whose key is `candy.` and then `name`.
pub fn contest(name: &str) -> Contest {
    let limit = if name.starts_with("stars.") { MOST_STARS } else { MOST_POINTS };
    Contest { key: format!("candy.{name}"), order: Order::HigherIsBetter, limit }
}

/// A level's best is its stars and not its score, so that retuning it takes none away.
pub fn stars_contest(level: usize) -> Contest {
    contest(&format!("stars.{level}"))
}
