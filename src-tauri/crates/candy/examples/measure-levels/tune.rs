//! Sets a level's move limit and stars from games played once, with moves to spare. How many
//! moves each game needed then tells the win rate at every limit.

use std::fs;

use bonbomb_candy::{Bot, Game, Level, Status};

use crate::{FIRST_TUNING_SEED, Result, file_of, play};

const AMPLE_MOVES: u32 = 99;
/// The casual bot is cheap, so it plays this many games for each of the strong bot's.
const CASUAL_GAMES_FACTOR: u64 = 20;
/// Well above the 70% that is promised, to allow for a small sample.
const STRONG_WIN_PERCENT: usize = 85;

/// The casual bot's intended win rate: a slope, with a rest at each lesson and breather.
fn casual_win_percent(number: usize, level: &Level) -> usize {
    const BREATHERS: [usize; 8] = [11, 21, 26, 31, 36, 41, 46, 54];
    let slope = match number {
        ..=5 => return 97,
        6..=50 => 90 - (number - 6) * 54 / 44,
        _ => 30 - (number - 51) * 3 / 2,
    };
    let is_rest = level.lesson().is_some() || BREATHERS.contains(&number);
    if is_rest { (slope + 22).min(93) } else { slope }
}

pub fn rewrite(number: usize, level: &Level, games: u64) -> Result<()> {
    let ample: Level = with_value(level.text(), "moves", &AMPLE_MOVES.to_string()).parse()?;
    let seeds = |games| FIRST_TUNING_SEED..FIRST_TUNING_SEED + games;
    let casual = play(Bot::Casual, &ample, seeds(games * CASUAL_GAMES_FACTOR));
    let strong = play(Bot::Strong, &ample, seeds(games));
    let needed = |games: &[Game], percent| percentile(games.iter().map(Game::moves_made), percent);
    let for_casual = needed(&casual, casual_win_percent(number, level));
    let for_strong = needed(&strong, STRONG_WIN_PERCENT);
    let moves = for_casual.max(for_strong);

    // Two stars are for a middling casual win, and three for a middling strong one.
    let two = median_winning_score(&casual, moves);
    let three = median_winning_score(&strong, moves).max(two + Game::POINTS_PER_SPARE_MOVE);
    let text = with_value(level.text(), "moves", &moves.to_string());
    fs::write(file_of(number), with_value(&text, "stars", &format!("{two} {three}")))?;
    println!(
        "{number:02}: {moves} moves (casual {for_casual}, strong {for_strong}), stars {two} {three}"
    );
    Ok(())
}

/// What the games won within `moves` would have scored under that limit, to a round number.
fn median_winning_score(games: &[Game], moves: u32) -> u32 {
    let wins =
        games.iter().filter(|game| game.status() == Status::Won && game.moves_made() <= moves);
    let unearned = (AMPLE_MOVES - moves) * Game::POINTS_PER_SPARE_MOVE;
    (percentile(wins.map(|game| game.score() - unearned), 50) / 500).max(1) * 500
}

fn percentile(values: impl Iterator<Item = u32>, percent: usize) -> u32 {
    let mut values: Vec<_> = values.collect();
    values.sort();
    values.get(values.len() * percent / 100).copied().unwrap_or_default()
}

fn with_value(text: &str, key: &str, value: &str) -> String {
    let rewritten = |line: &str| match line.split_once(':') {
        Some((found, _)) if found == key => format!("{key}: {value}\n"),
        _ => format!("{line}\n"),
    };
    text.lines().map(rewritten).collect()
}
