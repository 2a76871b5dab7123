//! The order in which games were played.

use super::summary::Summary;

/// Two devices' clocks may differ by this much and both be right.
const CLOCK_TOLERANCE_MS: u64 = 5 * 60 * 1000;

/// `games` come in the order in which they were added. One that is dated in the future was played
/// under a wrong clock, so it goes after the games that were added before it.
pub fn by_time_of_play<'a>(games: impl Iterator<Item = &'a Summary>, now: u64) -> Vec<&'a Summary> {
    let mut latest_so_far = 0;
    let mut timed = Vec::new();
    for game in games {
        let played_at = game.time_of_play();
        if played_at <= now + CLOCK_TOLERANCE_MS {
            latest_so_far = latest_so_far.max(played_at);
            timed.push((played_at, game));
        } else {
            timed.push((latest_so_far, game));
        }
    }
    // Ties are settled alike on every device.
    timed.sort_by_key(|&(time, game)| (time, game.time_of_play(), game.dealt_at, game.id.number()));
    timed.into_iter().map(|(_, game)| game).collect()
}
