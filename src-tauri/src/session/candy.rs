//! Candy Match as a session sees it: its set-up, stored deal, view and reply.

use bonbomb_candy::{Action, Cell, Event, Game, Status, Target};
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::View;
use super::record::{Origin, Record};
use super::rules::{Rules, Stage, Standing};
use crate::error::Error;
use crate::storage::Contest;

#[derive(Deserialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase", deny_unknown_fields)]
pub enum CandySetup {
    Classic {
        #[ts(optional)]
        seed: Option<String>,
        #[ts(optional)]
        target: Option<i64>,
    },
}

impl CandySetup {
    pub fn into_record(self) -> Result<Record<Candy>, Error> {
        let Self::Classic { seed, target } = self;
        let target = target.map(Target::try_from).transpose()?.unwrap_or_default();
        let (origin, seed) = Origin::of_seed(seed.as_deref());
        Ok(Record::new(origin, Deal::Classic { seed, target }))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "camelCase")]
pub enum Deal {
    Classic { seed: Seed, target: Target },
}

#[derive(Serialize, TS)]
pub struct CandyView {
    #[serde(flatten)]
    progress: Progress,
    cells: Vec<Cell>,
    target: u32,
}

#[derive(Serialize, TS)]
pub struct CandyReply {
    #[serde(flatten)]
    progress: Progress,
    events: Vec<Event>,
}

/// What a move can change, apart from the board.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct Progress {
    #[serde(flatten)]
    standing: Standing,
    score: u32,
    moves_left: u32,
    status: Status,
}

impl From<CandyView> for View {
    fn from(view: CandyView) -> Self {
        Self::Candy(view)
    }
}

#[derive(Clone, PartialEq)]
pub struct Candy {
    deal: Deal,
    game: Game,
}

impl Candy {
    fn progress(&self, standing: Standing) -> Progress {
        let game = &self.game;
        Progress {
            standing,
            score: game.score(),
            moves_left: game.moves_left(),
            status: game.status(),
        }
    }
}

impl Rules for Candy {
    const NAME: &'static str = "candy";
    const VERSION: u32 = 1;

    type Deal = Deal;
    type Action = Action;
    type Event = Event;
    type View = CandyView;
    type Reply = CandyReply;

    fn from_deal(deal: &Deal) -> Result<Self, Error> {
        let Deal::Classic { seed, target } = *deal;
        Ok(Self { deal: deal.clone(), game: Game::classic(seed, target) })
    }

    fn deal(&self) -> Deal {
        self.deal.clone()
    }

    fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        Ok(self.game.play(action)?)
    }

    fn mode(&self) -> &'static str {
        "classic"
    }

    fn stage(&self) -> Stage {
        match self.game.status() {
            Status::Playing if self.game.moves_made() == 0 => Stage::Fresh,
            Status::Playing => Stage::Underway,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn contest(&self) -> Option<Contest> {
        Some(Contest::highest("candy.classic"))
    }

    fn result(&self, _elapsed_ms: u64) -> Option<u64> {
        (self.game.score() > 0).then(|| self.game.score().into())
    }

    fn view(&self, standing: Standing) -> CandyView {
        let (cells, target) = (self.game.board().cells(), self.game.target());
        CandyView { progress: self.progress(standing), cells, target }
    }

    fn reply(&self, standing: Standing, events: Vec<Event>) -> CandyReply {
        CandyReply { progress: self.progress(standing), events }
    }
}
