//! Candy Match as a session sees it: its set-up, stored deal, view, reply and advice.

use bonbomb_candy::{Action, Cell, Event, Game, Goal, Hint, Level, Review, Status, Stop, Target};
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::View;
use super::journey::{LevelView, fingerprint, stars_contest};
use super::record::{Advice, Record, seed_of};
use super::replay::ReplayStep;
use super::rules::{Figures, Rules, Stage, Standing, Told};
use super::sitting::Snapshot;
use super::table::Table;
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, GameId, GameKind, Outcome};
use crate::share::code::Code;
use crate::storage::Contest;

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum CandyMode {
    Classic,
    Journey,
}

impl CandyMode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Journey => "journey",
        }
    }
}

#[derive(Deserialize, TS)]
#[serde(tag = "mode", rename_all = "camelCase", deny_unknown_fields)]
pub enum CandySetup {
    Classic {
        #[ts(optional)]
        seed: Option<String>,
        #[ts(optional)]
        target: Option<i64>,
    },
    Journey {
        level: usize,
        #[ts(optional)]
        seed: Option<String>,
    },
}

impl CandySetup {
    pub fn into_record(self) -> Result<Record<Candy>, Error> {
        let (Self::Classic { seed, .. } | Self::Journey { seed, .. }) = &self;
        let (origin, seed) = seed_of(seed.as_deref());
        let deal = match self {
            Self::Classic { target, .. } => {
                let target = target.map(Target::try_from).transpose()?.unwrap_or_default();
                Deal::Classic { seed, target }
            }
            Self::Journey { level: number, .. } => {
                let level = Box::new(Stop::numbered(number)?.level.clone());
                Deal::Journey { seed, number, level }
            }
        };
        Ok(Record::new(origin, deal))
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "camelCase")]
pub enum Deal {
    Classic {
        seed: Seed,
        target: Target,
    },
    /// Classic with no early win.
    Daily {
        seed: Seed,
    },
    /// The level is stored as its text, so that retuning the map never changes a stored game.
    Journey {
        seed: Seed,
        number: usize,
        level: Box<Level>,
    },
}

#[derive(Serialize, TS)]
pub struct CandyView {
    #[serde(flatten)]
    progress: Progress,
    cells: Vec<Cell>,
    target: u32,
    /// Only in Journey.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    level: Option<LevelView>,
}

#[derive(Serialize, TS)]
pub struct CandyReply {
    #[serde(flatten)]
    progress: Progress,
    #[ts(as = "Vec<Event>")]
    events: Vec<Told<Event>>,
}

#[derive(Serialize, TS)]
pub struct CandyHint {
    turn: u64,
    #[serde(flatten)]
    hint: Hint,
}

#[derive(Serialize, TS)]
pub struct CandySwaps {
    turn: u64,
    swaps: Vec<CandySwap>,
}

#[derive(Serialize, TS)]
struct CandySwap {
    from: usize,
    to: usize,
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
    /// Only in Journey.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    goals: Option<Vec<Goal>>,
    /// Only in Journey: 0 until the level is won.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    stars: Option<u8>,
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
            goals: game.level().map(|_| game.goals()),
            stars: game.level().map(|_| game.stars()),
        }
    }
}

impl Table<Candy> {
    pub fn hint(&self) -> Result<CandyHint, Error> {
        let Snapshot { turn, game: candy, .. } = self.ask(Advice::Hint)?;
        Ok(CandyHint { turn, hint: candy.game.hint()? })
    }

    /// This is no advice: it tells a listener only what anyone else sees at a glance.
    pub fn swaps(&self) -> Result<CandySwaps, Error> {
        let Snapshot { turn, game: candy, .. } = self.snapshot()?;
        let swaps = candy.game.board().legal_swaps().map(|(from, to)| CandySwap { from, to });
        Ok(CandySwaps { turn, swaps: swaps.collect() })
    }

    /// Only after the end: in mid-game it would be advice that leaves no mark.
    pub fn review(&self, id: Option<GameId>) -> Result<Review, Error> {
        let record = match self.finished(id) {
            Ok(Snapshot { record: Record { deal: Deal::Journey { .. }, .. }, .. })
            | Err(Error::NotOver) => return Err(Error::NoReview),
            finished => finished?.record,
        };
        let start = Candy::from_deal(&record.deal)?.game;
        Ok(Review::of(start, record.actions.iter().map(|timed| timed.action))?)
    }
}

impl Rules for Candy {
    const KIND: GameKind = GameKind::Candy;
    const NAME: &'static str = "candy";
    const VERSION: u32 = 1;
    const IS_TIMED: bool = false;

    type Deal = Deal;
    type Action = Action;
    type Event = Event;
    type Controls = ();
    type View = CandyView;
    type Reply = CandyReply;

    fn daily(date: Date) -> Result<Deal, Error> {
        Ok(Deal::Daily { seed: Seed::from_text(&format!("daily candy {date}")) })
    }

    fn from_deal(deal: &Deal) -> Result<Self, Error> {
        let game = match deal {
            Deal::Classic { seed, target } => Game::classic(*seed, *target),
            Deal::Daily { seed } => Game::full_length(*seed),
            Deal::Journey { seed, number, level } => {
                // A stored number must be one that the map has a place for.
                Stop::numbered(*number)?;
                Game::journey(*seed, level)
            }
        };
        Ok(Self { deal: deal.clone(), game })
    }

    fn deal(&self) -> Deal {
        self.deal.clone()
    }

    fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        Ok(self.game.play(action)?)
    }

    fn mode(deal: &Deal) -> &'static str {
        match deal {
            Deal::Classic { .. } | Deal::Daily { .. } => CandyMode::Classic.name(),
            Deal::Journey { .. } => CandyMode::Journey.name(),
        }
    }

    fn stage(&self) -> Stage {
        match self.game.status() {
            Status::Playing if self.game.moves_made() == 0 => Stage::Fresh,
            Status::Playing => Stage::Underway,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn contest(&self) -> Option<Contest> {
        match self.deal {
            Deal::Classic { .. } => Some(Contest::new("candy.classic")),
            Deal::Daily { .. } => None,
            Deal::Journey { number, .. } => Some(stars_contest(number)),
        }
    }

    fn result(&self, _elapsed_ms: u64) -> Option<u64> {
        let result = match self.deal {
            Deal::Classic { .. } | Deal::Daily { .. } => self.game.score().into(),
            Deal::Journey { .. } => self.game.stars().into(),
        };
        (result > 0).then_some(result)
    }

    fn advice_is_free(&self) -> bool {
        matches!(self.deal, Deal::Journey { .. })
    }

    fn figures(&self) -> Figures {
        let score = self.game.score();
        let outcome = match (self.game.status(), &self.deal) {
            (Status::Won, _) => Outcome::Won,
            (Status::Lost, _) => Outcome::Lost,
            // Playing on does not put a win at stake.
            (_, Deal::Classic { target, .. }) if score >= target.points() => Outcome::Won,
            _ => Outcome::Left,
        };
        let (category, stars) = match self.deal {
            Deal::Classic { .. } | Deal::Daily { .. } => (Category::Classic, None),
            Deal::Journey { number, .. } => {
                (Category::Journey(Some(number)), Some(self.game.stars()))
            }
        };
        Figures { category, outcome, score: Some(score), stars, three_bv: None }
    }

    fn code(&self, daily: Option<Date>) -> Option<Code> {
        match self.deal {
            Deal::Classic { seed, target } => Some(Code::Classic { seed, target }),
            Deal::Daily { .. } => daily.map(Code::CandyDaily),
            Deal::Journey { seed, number, ref level } => {
                Some(Code::Journey { seed, number, fingerprint: fingerprint(level) })
            }
        }
    }

    fn view(&self, standing: Standing, (): ()) -> CandyView {
        let (cells, target) = (self.game.board().cells(), self.game.target());
        let level = match &self.deal {
            Deal::Classic { .. } | Deal::Daily { .. } => None,
            Deal::Journey { number, level, .. } => Some(LevelView::new(*number, level)),
        };
        CandyView { progress: self.progress(standing), cells, target, level }
    }

    fn reply(&self, standing: Standing, events: Vec<Event>) -> CandyReply {
        CandyReply { events: standing.tell(events), progress: self.progress(standing) }
    }

    fn step(action: Action, reply: CandyReply) -> ReplayStep {
        ReplayStep::Candy { action, reply }
    }
}
