//! How well hints play Classic, and how long hints and reviews take.
//! Run it through `scripts/bench-candy`.

use std::error::Error;
use std::time::{Duration, Instant};

use bonbomb_candy::{Action, Bot, Game, JourneyLevel, Review, Status, Target};
use bonbomb_dice::Seed;

const GAMES: u64 = 500;
const REVIEWS: u64 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    let games = match std::env::args().nth(1) {
        Some(arg) => arg.parse().ok().filter(|&n| n > 0).ok_or("usage: bench-candy [GAMES]")?,
        None => GAMES,
    };
    let (mut scores, mut hints, mut reviews) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..games {
        let mut game = Game::classic(Seed(seed), Target::default());
        let actions = follow_hints(&mut game, &mut hints)?;
        scores.push(game.score());
        if seed < REVIEWS {
            timed(&mut reviews, || {
                Review::of(Game::classic(Seed(seed), Target::default()), actions)
            })?;
        }
    }
    scores.sort();
    let [low, median, high] = [1, 2, 3].map(|quarter| scores[scores.len() * quarter / 4]);
    println!("Classic by hints, {games} games: median {median}, quartiles {low} and {high}");
    report("Classic hint", hints);
    report("Review", reviews);

    let mut hints = Vec::new();
    for stop in JourneyLevel::all() {
        follow_hints(&mut Game::journey(Seed(0), &stop.level), &mut hints)?;
    }
    report("Journey hint", hints);

    let mut reviews = Vec::new();
    for stop in JourneyLevel::all() {
        let mut game = Game::journey(Seed(0), &stop.level);
        timed(&mut reviews, || -> Result<(), Box<dyn Error>> {
            while let Some((from, to)) =
                Bot::Casual.choose(game.position()).filter(|_| game.status() == Status::Playing)
            {
                game.chances(from, to)?;
                game.play(Action::Swap { from, to })?;
            }
            Ok(())
        })?;
    }
    report("Journey review", reviews);
    Ok(())
}

/// Plays a game to its end, in Classic on past the win.
fn follow_hints(game: &mut Game, times: &mut Vec<Duration>) -> Result<Vec<Action>, Box<dyn Error>> {
    let mut actions = Vec::new();
    loop {
        let action = match game.status() {
            Status::Playing => {
                let hint = timed(times, || game.hint())?;
                Action::Swap { from: hint.from, to: hint.to }
            }
            Status::Won if game.level().is_none() && game.moves_left() > 0 => Action::PlayOn,
            _ => return Ok(actions),
        };
        game.play(action)?;
        actions.push(action);
    }
}

fn timed<T>(times: &mut Vec<Duration>, work: impl FnOnce() -> T) -> T {
    let start = now();
    let result = work();
    times.push(now() - start);
    result
}

/// This thread's CPU time where Linux tells it, so that a busy machine does not skew the figures.
/// Elsewhere, the wall clock.
fn now() -> Duration {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    // The kernel brings its count up to date when a thread yields.
    std::thread::yield_now();
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").ok();
    let nanos = stats.and_then(|stats| stats.split(' ').next()?.parse().ok());
    nanos.map_or_else(|| START.elapsed(), Duration::from_nanos)
}

fn report(name: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slow, slowest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    let count = times.len();
    println!("{name}, {count} times: median {median:.1?}, 99% {slow:.1?}, slowest {slowest:.1?}");
}
