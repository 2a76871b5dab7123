//! Deals that come from a share code or a board file, and boards that go to one.

use std::io::Read;

use bonbomb_candy::Stop;
use bonbomb_mines::{Layout, Step};

use super::mines::{Mines, MinesView};
use super::record::Record;
use super::rules::Rules;
use super::{Sessions, View, candy, journey, mines};
use crate::error::Error;
use crate::history::{GameId, Origin};
use crate::share::ChosenFile;
use crate::share::code::Code;

impl Sessions {
    pub fn open_code(&self, text: &str) -> Result<View, Error> {
        let start_candy = |deal| self.candy.start(Record::new(Origin::Code, deal)).map(Into::into);
        match Code::find(text)? {
            Code::Classic { seed, target } => start_candy(candy::Deal::Classic { seed, target }),
            Code::Journey { seed, number, fingerprint } => {
                let stop = Stop::numbered(number).ok();
                let same = stop.filter(|stop| journey::fingerprint(&stop.level) == fingerprint);
                let level = Box::new(same.ok_or(Error::NewerVersion)?.level.clone());
                start_candy(candy::Deal::Journey { seed, number, level })
            }
            Code::CandyDaily(date) => self.candy.start_daily(date).map(Into::into),
            Code::Mines { layout, start, no_guess, daily } => {
                // Anyone can write a code, and "no guess" is a promise.
                let is_fair = |start| layout.hardest_step(start).is_ok_and(|it| it < Step::Guess);
                let deal = mines::Deal::of(&layout, start, no_guess && start.is_some_and(is_fair));
                let view = match daily {
                    Some(date) if Mines::daily(date)? == deal => self.mines.start_daily(date),
                    _ => self.mines.start(Record::new(Origin::Code, deal)),
                };
                view.map(Into::into)
            }
        }
    }

    pub fn open_mbf(&self, file: &ChosenFile) -> Result<MinesView, Error> {
        let mut bytes = Vec::new();
        let mut start_of_file = file.read()?.take(Layout::MOST_MBF_BYTES as u64 + 1);
        start_of_file.read_to_end(&mut bytes).map_err(Error::CannotRead)?;
        let deal = mines::Deal::of(&Layout::from_mbf(&bytes)?, None, false);
        self.mines.start(Record::new(Origin::File, deal))
    }

    pub fn save_mbf(&self, file: &ChosenFile, id: GameId) -> Result<(), Error> {
        let bytes = self.mines.recall(id)?.game.layout().ok_or(Error::GameDamaged)?.to_mbf();
        file.write(|to| to.write_all(&bytes).map_err(Error::CannotWrite))
    }
}
