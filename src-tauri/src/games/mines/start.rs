//! The ways to put a game on the board.

use bonbomb_mines::{Grade, Level, Step};
use serde::Deserialize;
use ts_rs::TS;

use super::code::MinesCode;
use super::deal::Deal;
use super::rules::Mines;
use super::view::MinesView;
use crate::error::Error;
use crate::history::Origin;
use crate::session::{Record, Rules, Session, Versioned, seed_of};

/// Either `mines`, with or without `noGuess`, its `grade` and a `seed`; or a `layout`, and maybe a `start`.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MinesSetup {
    cols: usize,
    rows: usize,
    mines: Option<usize>,
    no_guess: Option<bool>,
    grade: Option<Grade>,
    seed: Option<String>,
    layout: Option<Vec<usize>>,
    start: Option<usize>,
}

pub fn start(session: &Session<Mines>, setup: MinesSetup) -> Result<MinesView, Error> {
    let MinesSetup { cols, rows, mines, no_guess, grade, seed, layout, start } = setup;
    let no_guess = no_guess.unwrap_or(false);
    if grade.is_some() && !no_guess {
        return Err(Error::BadArguments("bad `setup`: a `grade` needs `noGuess`".into()));
    }
    let (origin, deal) = match (mines, layout) {
        (Some(mines), None) if start.is_none() => {
            let (origin, seed) = seed_of(seed.as_deref());
            (origin, Deal::Unlaid { cols, rows, mines, no_guess, grade, seed })
        }
        (None, Some(layout)) if seed.is_none() && !no_guess => {
            (Origin::Layout, Deal::Laid { cols, rows, layout, start, no_guess, grade })
        }
        _ => {
            let advice = "give `mines` (with `noGuess`, `seed`) or `layout` (with `start`)";
            return Err(Error::BadArguments(format!("bad `setup`: {advice}")));
        }
    };
    session.start(Record::new(origin, deal.under_newest_rules()))
}

/// Refuses a board as [`start`] would, but starts no game.
pub fn check(cols: usize, rows: usize, mines: usize) -> Result<(), Error> {
    Level::new(cols, rows, mines)?;
    Ok(())
}

pub fn open_code(
    session: &Session<Mines>,
    version: u32,
    MinesCode { layout, start, no_guess, daily }: MinesCode,
) -> Result<MinesView, Error> {
    // Anyone can write a code, so its claims to need no guess and to be a daily are checked.
    let is_fair = |start| layout.hardest_step(start).is_ok_and(|step| step < Step::Guess);
    let no_guess = no_guess && start.is_some_and(is_fair);
    let deal = Versioned { version, deal: Deal::of(&layout, start, no_guess, None) };
    match daily {
        Some(date) if Mines::daily(date)? == deal => session.start_daily(date),
        _ => session.start(Record::new(Origin::Code, deal)),
    }
}
