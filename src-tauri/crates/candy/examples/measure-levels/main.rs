//! Plays Journey's levels with both bots. Run it through `scripts/measure-levels`.

mod tune;

use std::error::Error;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Instant;

use bonbomb_candy::{Action, Bot, Game, Level, Status};
use bonbomb_dice::Seed;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const USAGE: &str = "usage: measure-levels [--tune] [--games N] [LEVEL...]";
const LEVELS: usize = 60;
/// The sample that `levels/measured.tsv` stands on.
const GAMES: u64 = 200;
const TUNING_GAMES: u64 = 40;
/// Measuring counts its seeds from 0, so it never meets one that a level was tuned on.
const FIRST_TUNING_SEED: u64 = 1 << 32;

fn main() {
    if let Err(error) = run() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

fn run() -> Result<()> {
    let (mut tuning, mut games, mut numbers) = (false, None, Vec::new());
    let mut args = std::env::args().skip(1);
    while let Some(arg) = args.next() {
        match arg.as_str() {
            "--tune" => tuning = true,
            "--games" => games = Some(count(&args.next().ok_or(USAGE)?, 1_000_000)? as u64),
            _ => numbers.push(count(&arg, LEVELS)?),
        }
    }
    if numbers.is_empty() {
        numbers.extend(1..=LEVELS);
    }
    let levels = read_levels(&numbers)?;
    if tuning {
        let games = games.unwrap_or(TUNING_GAMES);
        levels.iter().try_for_each(|(number, level)| tune::rewrite(*number, level, games))
    } else {
        measure(&levels, games.unwrap_or(GAMES))
    }
}

fn count(arg: &str, max: usize) -> Result<usize> {
    Ok(arg.parse().ok().filter(|count| (1..=max).contains(count)).ok_or(USAGE)?)
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("levels")
}

fn file_of(number: usize) -> PathBuf {
    folder().join(format!("{number:02}.txt"))
}

/// Reads the files, not the copies built into the crate, and reports every broken one.
fn read_levels(numbers: &[usize]) -> Result<Vec<(usize, Level)>> {
    let (mut levels, mut faults) = (Vec::new(), Vec::new());
    for &number in numbers {
        match fs::read_to_string(file_of(number))?.parse() {
            Ok(level) => levels.push((number, level)),
            Err(error) => faults.push(format!("levels/{number:02}.txt, {error}")),
        }
    }
    if faults.is_empty() { Ok(levels) } else { Err(faults.join("\n").into()) }
}

fn play(bot: Bot, level: &Level, seeds: Range<u64>) -> Vec<Game> {
    let finished = |seed| {
        let mut game = Game::journey(Seed(seed), level);
        while game.status() == Status::Playing {
            let (from, to) = bot.choose(game.position()).expect("a settled board has a swap");
            game.play(Action::Swap { from, to }).expect("a bot's swap is legal");
        }
        game
    };
    seeds.map(finished).collect()
}

fn percent_with(stars: u8, games: &[Game]) -> usize {
    games.iter().filter(|game| game.stars() >= stars).count() * 100 / games.len()
}

fn measure(levels: &[(usize, Level)], games: u64) -> Result<()> {
    let table = folder().join("measured.tsv");
    let mut rows: Vec<_> = fs::read_to_string(&table)?.lines().map(String::from).collect();
    let (start, mut strong_moves) = (Instant::now(), 0);
    println!("| Level | Name | Moves | Casual wins | Strong wins | Casual ★★★ | Strong ★★★ |");
    println!("|--:|---|--:|--:|--:|--:|--:|");
    for (number, level) in levels {
        let played = [Bot::Casual, Bot::Strong].map(|bot| play(bot, level, 0..games));
        strong_moves += played[1].iter().map(Game::moves_made).sum::<u32>();
        let [casual, strong] = played.each_ref().map(|games| percent_with(1, games));
        let [casual_top, strong_top] = played.each_ref().map(|games| percent_with(3, games));
        let (name, moves) = (&level.name().en, level.moves());
        println!(
            "| {number} | {name} | {moves} | {casual}% | {strong}% | {casual_top}% | {strong_top}% |"
        );
        rows[*number] = format!("{number}\t{casual}\t{strong}");
    }
    println!("\nThe strong bot made {strong_moves} moves; the pass took {:.0?}.", start.elapsed());
    if games == GAMES {
        fs::write(table, rows.join("\n") + "\n")?;
    }
    Ok(())
}
