//! The daily puzzles. Each game's rules give the deal of a date.

use super::Sessions;
use super::record::{Record, daily_mode};
use super::rules::Rules;
use super::sitting::Sitting;
use super::table::Table;
use crate::date::Date;
use crate::error::Error;
use crate::history::{Calendar, GameKind, Origin, Summary};

impl<G: Rules> Table<G> {
    /// Brings back a try in progress, or else starts one. Only the first try counts.
    pub fn start_daily(&self, date: Date) -> Result<G::View, Error> {
        let mode = daily_mode(date);
        let is_begun = self.seats.lock().of_mode(&mode).is_some_and(Sitting::is_begun);
        if is_begun && let Some(view) = self.switch(&mode) {
            return Ok(view);
        }
        let is_a_try = |game: &&Summary| game.game == G::KIND && game.daily == Some(date);
        let tried = self.saves.history.survey(&[], |games| games.iter().any(is_a_try));
        let origin = if tried { Origin::Retry } else { Origin::Daily };
        self.start(Record { daily: Some(date), ..Record::new(origin, G::daily(date)?) })
    }

    fn first_tries_underway(&self) -> Vec<(GameKind, Date)> {
        let seats = self.seats.lock();
        let underway = seats.all().iter().filter(|kept| kept.is_begun());
        let first_tries =
            underway.map(|kept| kept.record()).filter(|it| it.origin == Origin::Daily);
        first_tries.filter_map(|record| Some((G::KIND, record.daily?))).collect()
    }
}

impl Sessions {
    pub fn calendar(&self, today: Date) -> Calendar {
        let underway = [self.candy.first_tries_underway(), self.mines.first_tries_underway()];
        self.survey(|games| Calendar::of(today, games, &underway.concat()))
    }
}
