//! Candy Match as a session plays it, whatever the mode.

use bonbomb_candy::{Action, Event, Game, Status};

use super::modes::{Blitz, Daily, Deal};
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

    fn play(&mut self, action: Action, elapsed_ms: u64) -> Result<Vec<Event>, Error> {
        Ok(self.game.play_at(action, elapsed_ms)?)
    }

    fn slot(deal: &Deal) -> &'static str {
        deal.mode_name().slot()
    }

    fn stage(&self) -> Stage {
        self.deal.mode().stage(&self.game)
    }

    fn can_play_on(&self) -> bool {
        self.game.can_play_on()
    }

    fn is_timed(&self) -> bool {
        self.game.blitz_state().is_some()
    }

    fn showing_ms(&self, events: &[Event]) -> Option<u64> {
        self.game.blitz_state().and_then(|_| Blitz::showing_ms(events))
    }

    fn sequel(&self, events: &mut Vec<Event>) -> Result<Option<Versioned<Deal>>, Error> {
        let (Deal::Zen(zen), Status::Won) = (&self.deal, self.game.status()) else {
            return Ok(None);
        };
        let zen = zen.next(&self.game);
        let stage = zen.stage;
        let next = Deal::Zen(zen).under_newest_rules();
        let cells = next.deal.mode().start(next.version)?.board().cells();
        events.retain(|event| !matches!(event, Event::End { .. }));
        events.extend([Event::Stage { stage }, Event::Shuffle { cells }]);
        Ok(Some(next))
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
        CandyReply::new(&self.deal, &self.game, status, events)
    }
}
