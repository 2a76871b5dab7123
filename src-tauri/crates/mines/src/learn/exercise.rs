use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::picture;
use crate::{Action, Cell, Chance, Error, Event, Game, Proof, Status, Verdict};

/// Risks that differ by less than this differ only by rounding.
const SAME_RISK: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesGoal")]
#[non_exhaustive]
pub enum Goal {
    /// Any one proved move.
    OneMove,
    /// Flag or open the cells that the picture names.
    Targets,
    Clear,
    /// Open a cell that has the lowest risk.
    SafestGuess,
    /// Clear the board within a number of clicks.
    FewClicks,
}

/// All that decides an exercise apart from the player's actions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    pub(super) picture: String,
    pub(super) goal: Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) most_clicks: Option<usize>,
    /// Whether a move that cannot be proved loses. Otherwise it is only refused.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_strict: bool,
}

impl Setup {
    pub(super) fn new(picture: &str, goal: Goal) -> Self {
        let picture = Vec::from_iter(picture.split_whitespace()).join(" ");
        Self { picture, goal, most_clicks: None, is_strict: false }
    }
}

/// A part-opened board on which only proved moves are made, so no mine ever explodes.
///
/// ```
/// use bonbomb_dice::Seed;
/// use bonbomb_mines::{Action, Exercise, Pattern, Status, Verdict, drill};
///
/// let mut exercise = Exercise::new(&drill(Pattern::OneTwoOne, Seed(1)))?;
/// let proof = exercise.proof().unwrap();
/// assert_eq!(proof.pattern, Some(Pattern::OneTwoOne));
///
/// let cell = proof.cells[0];
/// let is_mine = proof.verdict == Verdict::Mine;
/// exercise.play(if is_mine { Action::Flag { cell } } else { Action::Open { cell } })?;
/// assert_eq!(exercise.status(), Status::Won);
/// # Ok::<(), bonbomb_mines::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    setup: Setup,
    targets: Vec<usize>,
    start: Game,
    game: Game,
    clicks: usize,
    /// The cell of the latest move, if that was refused.
    refused: Option<usize>,
    status: Status,
}

impl Exercise {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let (game, targets) = picture::read(&setup.picture)?;
        let (setup, start) = (setup.clone(), game.clone());
        Ok(Self { setup, targets, start, game, clicks: 0, refused: None, status: Status::Playing })
    }

    /// The board. Its own status is not that of the exercise.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn goal(&self) -> Goal {
        self.setup.goal
    }

    pub fn targets(&self) -> &[usize] {
        &self.targets
    }

    /// The flags, opens and chords that changed the board.
    pub fn clicks(&self) -> usize {
        self.clicks
    }

    pub fn most_clicks(&self) -> Option<usize> {
        self.setup.most_clicks
    }

    /// The simplest deduction in the starting position: about a target, if there are any.
    pub fn proof(&self) -> Option<Proof> {
        let (position, flags) = (self.start.position(), self.start.flags());
        if !self.targets.is_empty() {
            return position.prove(&self.targets, &flags);
        }
        let hint = position.hint(&flags, &[], None)?;
        (hint.proof.verdict != Verdict::Guess).then_some(hint.proof)
    }

    /// If the latest move was refused, the proof that its cell is the opposite, if there is one.
    pub fn refutation(&self) -> Option<Proof> {
        self.game.position().prove(&[self.refused?], &self.game.flags())
    }

    /// The `End` event, once the exercise is over.
    pub fn end(&self) -> Option<Event> {
        self.game.end_with(self.status)
    }

    /// As [`Game::play`]. Every flag is on a proven mine, so it stays, and every chord is safe.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let cell = self.game.level().grid().check(action.cell())?;
        if self.status != Status::Playing {
            return Err(Error::GameOver);
        }
        let mut events = match (action, self.game.cells()[cell]) {
            (_, Cell::Flag) => Vec::new(),
            (Action::Question { .. }, _) => self.game.play(action)?,
            (Action::Open { .. } | Action::Flag { .. }, Cell::Covered) => self.judge(action)?,
            (Action::Chord { .. } | Action::ChordOrFlag { .. }, _) => {
                self.accept(Action::Chord { cell })?
            }
            _ => Vec::new(),
        };
        events.extend(self.end());
        Ok(events)
    }

    fn judge(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let risks = self.game.position().odds().odds;
        let risk = risks[action.cell()].expect("a covered cell has a risk");
        let is_right = match action {
            Action::Flag { .. } => risk == 1.0,
            _ if self.goal() == Goal::SafestGuess => {
                risks.iter().flatten().all(|&other| risk < other + SAME_RISK)
            }
            _ => risk == 0.0,
        };
        if is_right {
            return self.accept(action);
        }
        self.refused = Some(action.cell());
        if self.setup.is_strict {
            self.status = Status::Lost;
        }
        Ok(vec![Event::Unproved { at: action.cell(), risk: Chance(risk) }])
    }

    fn accept(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let mut events = self.game.play(action)?;
        events.retain(|event| !matches!(event, Event::End { .. }));
        if !events.is_empty() {
            self.clicks += 1;
            self.refused = None;
            self.status = self.status_after(action);
        }
        Ok(events)
    }

    fn status_after(&self, action: Action) -> Status {
        let is_resolved = |&cell: &usize| self.game.cells()[cell] != Cell::Covered;
        let is_too_many = self.most_clicks().is_some_and(|most| self.clicks > most);
        match (self.game.status(), self.goal()) {
            (Status::Won, _) if is_too_many => Status::Lost,
            (Status::Playing, Goal::OneMove) => Status::Won,
            (Status::Playing, Goal::Targets) if self.targets.iter().all(is_resolved) => Status::Won,
            (Status::Playing, Goal::SafestGuess) if matches!(action, Action::Open { .. }) => {
                Status::Won
            }
            (status, _) => status,
        }
    }
}
