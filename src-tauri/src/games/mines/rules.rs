//! Minesweeper as a session plays it.

use bonbomb_mines::{Action, Cell, Event, Game, Status, graded_layout, no_guess_layout};

use super::board::Board;
use super::code::MinesCode;
use super::deal::{Deal, NEWEST_VERSION};
use super::exercise_deal::Topic;
use super::records::{MinesCategory, lesson_contest};
use super::view::{MinesReply, MinesTool, MinesView};
use crate::date::Date;
use crate::error::Error;
use crate::history::{Category, Outcome};
use crate::session::{Figures, GameStatus, Rules, Stage, Versioned};
use crate::storage::{Contest, Profile};

/// The slot of every game that is neither a daily nor an exercise.
pub const STANDARD_SLOT: &str = "standard";

#[derive(Clone, PartialEq)]
pub struct Mines {
    pub(super) deal: Deal,
    pub(super) board: Board,
}

impl Mines {
    pub fn game(&self) -> &Game {
        self.board.game()
    }

    fn category(&self) -> MinesCategory {
        match self.board.topic() {
            Some(Topic::Lesson { lesson, .. }) => MinesCategory::Lesson(lesson),
            Some(Topic::Drill { drill, .. }) => MinesCategory::Drill(drill),
            None => {
                let level = self.game().level();
                let (cols, rows, mines) = (level.grid().cols(), level.grid().rows(), level.mines());
                let (no_guess, grade) = (self.deal.is_no_guess(), self.deal.grade());
                MinesCategory::Board { cols, rows, mines, no_guess, grade }
            }
        }
    }

    /// Searches for a no-guess layout if `action` is the open that needs one. The record then
    /// holds that layout, so a replay never searches.
    fn lay_without_guesses(&mut self, action: Action) -> Result<(), Error> {
        if let Deal::Unlaid { no_guess: true, grade, seed, .. } = self.deal
            && let Board::Game(game) = &mut self.board
            && let Action::Open { cell } = action
            && game.cells().get(cell) == Some(&Cell::Covered)
        {
            let layout = match grade {
                Some(grade) => graded_layout(game.level(), cell, seed, grade)?,
                None => no_guess_layout(game.level(), cell, seed)?,
            };
            game.lay(layout)?;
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
        Ok(Self { deal: deal.clone(), board: deal.board()? })
    }

    fn deal(&self) -> Deal {
        self.deal.clone()
    }

    fn play(&mut self, action: Action, _elapsed_ms: u64) -> Result<Vec<Event>, Error> {
        self.lay_without_guesses(action)?;
        let events = self.board.play(action)?;
        if let Deal::Unlaid { no_guess, grade, .. } = self.deal
            && let Some(layout) = self.game().layout()
        {
            self.deal = Deal::of(layout, Some(action.cell()), no_guess, grade);
        }
        Ok(events)
    }

    fn slot(deal: &Deal) -> &'static str {
        match deal {
            Deal::Exercise(exercise) => exercise.topic.slot(),
            _ => STANDARD_SLOT,
        }
    }

    fn stage(&self) -> Stage {
        match self.board.status() {
            Status::Ready => Stage::Fresh,
            Status::Playing => Stage::Underway,
            Status::Won | Status::Lost => Stage::Over,
        }
    }

    fn is_in_progress(&self) -> bool {
        self.stage() == Stage::Underway && self.board.topic().is_none()
    }

    fn is_timed(&self) -> bool {
        !matches!(self.board.topic(), Some(Topic::Lesson { .. }))
    }

    fn contest(&self) -> Option<Contest> {
        match self.board.topic() {
            Some(Topic::Lesson { lesson, .. }) => Some(lesson_contest(lesson)),
            _ => self.category().contest(),
        }
    }

    fn result(&self, elapsed_ms: u64) -> Option<u64> {
        let result = match self.board.topic() {
            Some(Topic::Lesson { board, .. }) => board as u64 + 1,
            _ => elapsed_ms,
        };
        (self.board.status() == Status::Won).then_some(result)
    }

    fn advice_is_free(&self) -> bool {
        self.board.topic().is_some()
    }

    fn was_aided(&self) -> bool {
        self.game().was_flagged_for_player()
    }

    fn first_controls(&self, profile: &Profile) -> MinesTool {
        let is_plain = self.board.topic().is_none();
        if is_plain && profile.is_on("startInFlagMode") { MinesTool::Flag } else { MinesTool::Open }
    }

    fn figures(&self) -> Figures {
        let outcome = match self.board.status() {
            Status::Won => Outcome::Won,
            Status::Lost => Outcome::Lost,
            Status::Ready | Status::Playing => Outcome::Left,
        };
        let shown = self.game().layout().filter(|_| outcome != Outcome::Left);
        let three_bv = shown.map(|layout| layout.three_bv() as u32);
        let category = Category::new(self.category());
        Figures { category, outcome, score: None, stars: None, three_bv }
    }

    fn code(&self, version: u32, daily: Option<Date>) -> Option<String> {
        let Deal::Laid { start, no_guess, .. } = self.deal else { return None };
        let layout = self.game().layout()?.clone();
        Some(MinesCode { layout, start, no_guess, daily }.write(version))
    }

    fn view(&self, status: GameStatus, tool: MinesTool) -> MinesView {
        MinesView::new(&self.deal, &self.board, status, tool)
    }

    fn reply(&self, status: GameStatus, events: Vec<Event>) -> MinesReply {
        MinesReply::new(&self.board, status, events)
    }
}
