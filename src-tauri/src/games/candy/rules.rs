//! Candy Match as a session plays it, whatever the mode.

use bonbomb_candy::{Action, Event, Game, Status};

use super::modes::{Daily, Deal};
use super::view::{CandyReply, CandyView};
use crate::date::Date;
use crate::error::Error;
use crate::session::{Figures, GameStatus, Rules, Stage, Versioned};
use crate::storage::Contest;

#[derive(Clone, PartialEq)]
pub struct Candy {
    pub(super) deal: Deal,
    pub game: Game,
}

impl Rules for Candy {
    const NAME: &'static str = "candy";

    type Deal = Deal;
    type Action = Action;
    type Event = Event;
    type Controls = ();
    type View = CandyView;
    type Reply = CandyReply;

    fn daily(date: Date) -> Result<Versioned<Deal>, Error> {
        Ok(Versioned { version: 1, deal: Deal::Daily(Daily::of(date)) })
    }

    fn start(version: u32, deal: &Deal) -> Result<Self, Error> {
        if !(1..=deal.mode().newest_version()).contains(&version) {
            return Err(Error::NewerVersion);
        }
        Ok(Self { deal: deal.clone(), game: deal.mode().start(version)? })
    }

    fn deal(&self) -> Deal {
        self.deal.clone()
    }

    fn play(&mut self, action: Action, _elapsed_ms: u64) -> Result<Vec<Event>, Error> {
        Ok(self.game.play(action)?)
    }

    fn slot(deal: &Deal) -> &'static str {
        deal.mode_name().slot()
    }

    fn stage(&self) -> Stage {
        match self.game.status() {
            Status::Playing if self.game.moves_made() == 0 => Stage::Fresh,
            Status::Playing => Stage::Underway,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn can_play_on(&self) -> bool {
        self.game.can_play_on()
    }

    fn is_timed(&self) -> bool {
        false
    }

    fn contest(&self) -> Option<Contest> {
        self.deal.mode().contest()
    }

    fn result(&self, _elapsed_ms: u64) -> Option<u64> {
        Some(self.deal.mode().result(&self.game))
    }

    fn advice_is_free(&self) -> bool {
        self.deal.mode().advice_is_free()
    }

    fn figures(&self) -> Figures {
        Figures {
            category: self.deal.category(),
            outcome: self.deal.mode().outcome(&self.game),
            score: Some(self.game.score()),
            stars: self.game.level().map(|_| self.game.stars()),
            three_bv: None,
        }
    }

    fn code(&self, version: u32, daily: Option<Date>) -> Option<String> {
        Some(self.deal.mode().code(daily)?.write(version))
    }

    fn view(&self, status: GameStatus, (): ()) -> CandyView {
        CandyView::new(&self.deal, &self.game, status)
    }

    fn reply(&self, status: GameStatus, events: Vec<Event>) -> CandyReply {
        CandyReply::new(&self.game, status, events)
    }
}
