//! Minesweeper as a session plays it.

use bonbomb_mines::{Action, Cell, Event, Game, Status, no_guess_layout};

use super::code::MinesCode;
use super::deal::{Deal, NEWEST_VERSION};
use super::records::{MinesCategory, level_contest};
use super::view::{MinesReply, MinesTool, MinesView};
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, Outcome};
use crate::session::{Figures, GameStatus, Rules, Stage, Versioned};
use crate::storage::Contest;

/// The slot of every game that is not a daily.
pub const STANDARD_SLOT: &str = "standard";

#[derive(Clone, PartialEq)]
pub struct Mines {
    pub(super) deal: Deal,
    pub game: Game,
}

impl Mines {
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
    const NAME: &'static str = "mines";

    type Deal = Deal;
    type Action = Action;
    type Event = Event;
    type Controls = MinesTool;
    type View = MinesView;
    type Reply = MinesReply;

    fn daily(date: Date) -> Result<Versioned<Deal>, Error> {
        Ok(Versioned { version: 1, deal: Deal::daily(date)? })
    }

    fn start(version: u32, deal: &Deal) -> Result<Self, Error> {
        if !(1..=NEWEST_VERSION).contains(&version) {
            return Err(Error::NewerVersion);
        }
        Ok(Self { deal: deal.clone(), game: deal.game()? })
    }

    fn deal(&self) -> Deal {
        self.deal.clone()
    }

    fn play(&mut self, action: Action, _elapsed_ms: u64) -> Result<Vec<Event>, Error> {
        self.lay_without_guesses(action)?;
        let events = self.game.play(action)?;
        if let (&Deal::Unlaid { no_guess, .. }, Some(layout)) = (&self.deal, self.game.layout()) {
            self.deal = Deal::of(layout, Some(action.cell()), no_guess);
        }
        Ok(events)
    }

    fn slot(_: &Deal) -> &'static str {
        STANDARD_SLOT
    }

    fn stage(&self) -> Stage {
        match self.game.status() {
            Status::Ready => Stage::Fresh,
            Status::Playing => Stage::Underway,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn contest(&self) -> Option<Contest> {
        level_contest(self.game.level(), self.deal.is_no_guess())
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
        let shown = self.game.layout().filter(|_| outcome != Outcome::Left);
        let three_bv = shown.map(|layout| layout.three_bv() as u32);
        let category = Category::new(MinesCategory::Board { cols, rows, mines, no_guess });
        Figures { category, outcome, score: None, stars: None, three_bv }
    }

    fn code(&self, version: u32, daily: Option<Date>) -> Option<String> {
        let Deal::Laid { start, no_guess, .. } = self.deal else { return None };
        let layout = self.game.layout()?.clone();
        Some(MinesCode { layout, start, no_guess, daily }.write(version))
    }

    fn view(&self, status: GameStatus, tool: MinesTool) -> MinesView {
        MinesView::new(&self.deal, &self.game, status, tool)
    }

    fn reply(&self, status: GameStatus, events: Vec<Event>) -> MinesReply {
        MinesReply::new(&self.game, status, events)
    }
}
