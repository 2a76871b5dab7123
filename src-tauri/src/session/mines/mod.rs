//! Minesweeper as a session sees it: its set-up, stored deal, view and reply.

mod coach;
mod review;

use bonbomb_dice::{Dice, Seed};
use bonbomb_mines::{Action, Cell, Event, Game, Layout, Level, Status, no_guess_layout};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::coach::{AtTurn, Coach};
pub use self::review::MinesReview;
use super::View;
use super::record::{Record, seed_of};
use super::replay::ReplayStep;
use super::rules::{Figures, Rules, Stage, Standing, Told};
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, GameKind, Origin, Outcome};
use crate::share::code::Code;
use crate::storage::Contest;

/// The mode of every game that is not a daily.
pub const STANDARD: &str = "standard";

/// Either `mines`, with or without `noGuess` and a `seed`; or a `layout`, and maybe a `start`.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct MinesSetup {
    cols: usize,
    rows: usize,
    mines: Option<usize>,
    no_guess: Option<bool>,
    seed: Option<String>,
    layout: Option<Vec<usize>>,
    start: Option<usize>,
}

impl MinesSetup {
    pub fn into_record(self) -> Result<Record<Mines>, Error> {
        let Self { cols, rows, mines, no_guess, seed, layout, start } = self;
        let no_guess = no_guess.unwrap_or(false);
        match (mines, layout) {
            (Some(mines), None) if start.is_none() => {
                let (origin, seed) = seed_of(seed.as_deref());
                Ok(Record::new(origin, Deal::Unlaid { cols, rows, mines, no_guess, seed }))
            }
            (None, Some(layout)) if seed.is_none() && !no_guess => {
                Ok(Record::new(Origin::Layout, Deal::Laid { cols, rows, layout, start, no_guess }))
            }
            _ => Err(Error::BadArguments(
                "bad `setup`: give `mines` (with `noGuess`, `seed`) or `layout` (with `start`)"
                    .into(),
            )),
        }
    }
}

/// Once laid, the deal holds the mines themselves, so that no generator can change a stored game.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Deal {
    Laid { cols: usize, rows: usize, layout: Vec<usize>, start: Option<usize>, no_guess: bool },
    Unlaid { cols: usize, rows: usize, mines: usize, no_guess: bool, seed: Seed },
}

impl Deal {
    pub fn of(layout: &Layout, start: Option<usize>, no_guess: bool) -> Self {
        let (cols, rows) = (layout.level().grid().cols(), layout.level().grid().rows());
        Self::Laid { cols, rows, layout: layout.mines().collect(), start, no_guess }
    }

    fn is_no_guess(&self) -> bool {
        let (Self::Laid { no_guess, .. } | Self::Unlaid { no_guess, .. }) = *self;
        no_guess
    }
}

/// What a tap on a covered cell does.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum MinesTool {
    #[default]
    Open,
    Flag,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MinesView {
    #[serde(flatten)]
    standing: Standing,
    status: Status,
    cols: usize,
    rows: usize,
    mines: usize,
    no_guess: bool,
    cells: Vec<Cell>,
    /// The cell to open first, on a board that names one, until a cell is open.
    start: Option<usize>,
    /// False while a first open may be a mine.
    safe_start: bool,
    /// The `end` event of a finished game.
    #[ts(as = "Option<Event>")]
    end: Option<Told<Event>>,
    tool: MinesTool,
}

#[derive(Serialize, TS)]
pub struct MinesReply {
    #[serde(flatten)]
    standing: Standing,
    status: Status,
    #[ts(as = "Vec<Event>")]
    events: Vec<Told<Event>>,
}

impl From<MinesView> for View {
    fn from(view: MinesView) -> Self {
        Self::Mines(view)
    }
}

#[derive(Clone, PartialEq)]
pub struct Mines {
    deal: Deal,
    game: Game,
}

impl Mines {
    pub fn layout(&self) -> Option<&Layout> {
        self.game.layout()
    }

    /// The cell to open first, on a board that names one, until a cell is open.
    fn start(&self) -> Option<usize> {
        match self.deal {
            Deal::Laid { start, .. } if self.game.status() == Status::Ready => start,
            _ => None,
        }
    }

    /// Searches for a no-guess layout if `action` is the open that needs one. The record then
    /// holds that layout, so a replay never searches.
    fn lay_without_guesses(&mut self, action: Action) -> Result<(), Error> {
        if let Deal::Unlaid { no_guess: true, seed, .. } = self.deal
            && let Action::Open { cell } = action
            && self.game.cells().get(cell) == Some(&Cell::Covered)
        {
            self.game.lay(no_guess_layout(self.game.level(), cell, seed)?)?;
        }
        Ok(())
    }
}

impl Rules for Mines {
    const KIND: GameKind = GameKind::Mines;
    const NAME: &'static str = "mines";
    const VERSION: u32 = 1;
    const IS_TIMED: bool = true;

    type Deal = Deal;
    type Action = Action;
    type Event = Event;
    type Controls = MinesTool;
    type View = MinesView;
    type Reply = MinesReply;

    fn daily(date: Date) -> Result<Deal, Error> {
        const SIDE: usize = 16;
        let mut dice = Dice::new(Seed::from_text(&format!("daily start {date}")));
        let mut off_the_edge = || 2 + dice.below(SIDE - 4);
        let start = off_the_edge() * SIDE + off_the_edge();
        let seed = Seed::from_text(&format!("daily mines {date}"));
        let layout = no_guess_layout(Level::new(SIDE, SIDE, 40)?, start, seed)?;
        Ok(Deal::of(&layout, Some(start), true))
    }

    fn from_deal(deal: &Deal) -> Result<Self, Error> {
        let game = match *deal {
            Deal::Unlaid { cols, rows, mines, seed, .. } => {
                Game::new(Level::new(cols, rows, mines)?, seed)
            }
            Deal::Laid { cols, rows, ref layout, start, .. } => {
                let game = Game::with_layout(Layout::new(cols, rows, layout)?);
                if let Some(start) = start
                    && layout.contains(&game.level().grid().check(start)?)
                {
                    return Err(Error::BadArguments(format!("the start, cell {start}, is a mine")));
                }
                game
            }
        };
        Ok(Self { deal: deal.clone(), game })
    }

    fn deal(&self) -> Deal {
        self.deal.clone()
    }

    fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        self.lay_without_guesses(action)?;
        let events = self.game.play(action)?;
        if let (&Deal::Unlaid { no_guess, .. }, Some(layout)) = (&self.deal, self.layout()) {
            self.deal = Deal::of(layout, Some(action.cell()), no_guess);
        }
        Ok(events)
    }

    fn mode(_: &Deal) -> &'static str {
        STANDARD
    }

    fn stage(&self) -> Stage {
        match self.game.status() {
            Status::Ready => Stage::Fresh,
            Status::Playing => Stage::Underway,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn contest(&self) -> Option<Contest> {
        let level = self.game.level();
        let name = match (level.grid().cols(), level.grid().rows(), level.mines()) {
            (9, 9, 10) => "beginner",
            (16, 16, 40) => "intermediate",
            (30, 16, 99) => "expert",
            _ => return None,
        };
        let kind = if self.deal.is_no_guess() { ".noGuess" } else { "" };
        Some(Contest::new(format!("mines.{name}{kind}")))
    }

    fn result(&self, elapsed_ms: u64) -> Option<u64> {
        (self.game.status() == Status::Won).then_some(elapsed_ms)
    }

    fn figures(&self) -> Figures {
        let (level, no_guess) = (self.game.level(), self.deal.is_no_guess());
        let (cols, rows, mines) = (level.grid().cols(), level.grid().rows(), level.mines());
        let outcome = match self.game.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Ready | Status::Playing => Outcome::Left,
        };
        let shown = self.layout().filter(|_| outcome != Outcome::Left);
        let three_bv = shown.map(|layout| layout.three_bv() as u32);
        let category = Category::Board { cols, rows, mines, no_guess };
        Figures { category, outcome, score: None, stars: None, three_bv }
    }

    fn code(&self, daily: Option<Date>) -> Option<Code> {
        let Deal::Laid { start, no_guess, .. } = self.deal else { return None };
        Some(Code::Mines { layout: self.layout()?.clone(), start, no_guess, daily })
    }

    fn view(&self, standing: Standing, tool: MinesTool) -> MinesView {
        let (level, status) = (self.game.level(), self.game.status());
        MinesView {
            end: standing.tell(self.game.end()).pop(),
            standing,
            status,
            cols: level.grid().cols(),
            rows: level.grid().rows(),
            mines: level.mines(),
            no_guess: self.deal.is_no_guess(),
            cells: self.game.cells().to_vec(),
            start: self.start(),
            safe_start: status != Status::Ready || self.layout().is_none(),
            tool,
        }
    }

    fn reply(&self, standing: Standing, events: Vec<Event>) -> MinesReply {
        MinesReply { events: standing.tell(events), standing, status: self.game.status() }
    }

    fn step(action: Action, reply: MinesReply) -> ReplayStep {
        ReplayStep::Mines { action, reply }
    }
}
