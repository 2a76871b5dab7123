//! The scores that earn a medal in a daily, from what the two bots score on that very deal.

use std::collections::BTreeMap;

use bonbomb_candy::{Action, Bot, Game};
use parking_lot::Mutex;

use super::mode::Mode;
use super::modes::Daily;
use crate::date::Date;
use crate::error::Error;

/// A month's calendar asks for all its days at once.
const MOST_DATES: usize = 31;
const ROUNDED_TO: u32 = 100;
/// The medals lie at least this far apart, even on a deal where the casual bot is lucky.
const LEAST_STEP: u32 = 500;

/// Bronze, silver and gold.
pub type MedalScores = [u32; 3];

/// Each date's scores are kept until the app closes.
#[derive(Default)]
pub struct Medals(Mutex<BTreeMap<Date, MedalScores>>);

impl Medals {
    pub fn of(&self, dates: &[Date]) -> Result<Vec<MedalScores>, Error> {
        if dates.len() > MOST_DATES {
            return Err(Error::BadArguments(format!("bad `dates`: at most {MOST_DATES}")));
        }
        let scores = |&date: &Date| {
            let game = Daily::of(date).start(1)?;
            Ok(*self.0.lock().entry(date).or_insert_with(|| scores_on(&game)))
        };
        dates.iter().map(scores).collect()
    }
}

/// Bronze is the casual bot's score, and silver and gold lie a third and two thirds of the way from there
/// to the strong bot's.
fn scores_on(game: &Game) -> MedalScores {
    let [casual, strong] = [Bot::Casual, Bot::Strong].map(|bot| {
        let mut game = game.clone();
        while let Some((from, to)) = bot.choose(game.position()) {
            game.play(Action::Swap { from, to }).expect("a bot's swap is legal");
        }
        game.score()
    });
    let step = (strong.saturating_sub(casual) / 3).max(LEAST_STEP);
    [0, 1, 2].map(|steps| (casual + steps * step) / ROUNDED_TO * ROUNDED_TO)
}
