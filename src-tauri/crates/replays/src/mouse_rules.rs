//! The classic mouse rules, which turn presses and releases into actions, and count them as players do.
//!
//! The right button acts when it is pressed, and the left one when it is released. To release either
//! while both are down is a chord, and so is to release the middle one.

use std::mem::take;

use bonbomb_mines::{Action, Cell, Event, Game, Status};

use crate::recording::{Input, MouseEvent, Recording};
use crate::{Error, Move, Replay, Sample, Track};

const LEFT: u8 = 1;
const RIGHT: u8 = 2;
const MIDDLE: u8 = 4;

pub fn play(recording: Recording) -> Result<Replay, Error> {
    let Recording { layout, player, started_at, has_question_marks, left_chords, events, .. } =
        recording;
    let mut mouse = Mouse {
        game: Game::with_layout(layout.clone()),
        has_question_marks,
        left_chords,
        buttons: 0,
        on_left_up: OnLeftUp::Open,
        was_right_down_idle: false,
        marks: 0,
        clicks: Vec::new(),
        first_open: None,
    };
    let mut buttons = Vec::new();
    for (index, &event) in events.iter().enumerate() {
        mouse.handle(index, event);
        buttons.push(mouse.buttons);
        if mouse.clicks.len() > Replay::MOST_CLICKS {
            return Err(Error::TooManyEvents);
        }
        if let (Status::Won | Status::Lost, Some(first)) = (mouse.game.status(), mouse.first_open) {
            let moves = moves_of(&mouse.clicks, &events[..=index], &buttons, first.event);
            let name = player.trim().chars().filter(|it| !it.is_control());
            let player = Some(String::from_iter(name.take(Replay::LONGEST_NAME)))
                .filter(|it| !it.is_empty());
            return Ok(Replay { layout, player, started_at, moves });
        }
    }
    Err(Error::Unfinished)
}

/// `buttons` are those that were down after each event, and `first` is the event of the first open.
fn moves_of(clicks: &[Click], events: &[MouseEvent], buttons: &[u8], first: usize) -> Vec<Move> {
    let mut latest = 0;
    let since_first = |(index, event): (usize, &MouseEvent)| {
        if index > first {
            latest = (event.ms - events[first].ms).clamp(latest, u32::MAX.into());
        }
        latest as u32
    };
    let times: Vec<_> = events.iter().enumerate().map(since_first).collect();
    let has_pointer = events.iter().any(|event| event.input == Input::Move);
    let mut from = first;
    let mut moves = Vec::new();
    for &Click { event: to, action } in clicks {
        let sample = |index: usize| {
            let MouseEvent { input, x, y, .. } = events[index];
            let sample = Sample { ago_ms: times[to] - times[index], x, y, buttons: buttons[index] };
            (input != Input::ToggleQuestionMarks).then_some(sample)
        };
        let samples: Vec<_> = (from..=to).filter_map(sample).collect();
        let track = if has_pointer { Track::of(&samples) } else { None };
        moves.push(Move { ms: times[to], action, track });
        from = from.max(to + 1);
    }
    moves
}

#[derive(Clone, Copy)]
struct Click {
    /// The index of the event that made it.
    event: usize,
    action: Action,
}

#[derive(PartialEq)]
enum OnLeftUp {
    Open,
    Chord,
    /// The button has served in a chord.
    Nothing,
}

struct Mouse {
    game: Game,
    has_question_marks: bool,
    left_chords: bool,
    buttons: u8,
    on_left_up: OnLeftUp,
    /// Whether the last click is a right press that changed nothing. If a chord follows, it was part
    /// of that.
    was_right_down_idle: bool,
    /// Flags and question marks on the board.
    marks: usize,
    clicks: Vec<Click>,
    first_open: Option<Click>,
}

impl Mouse {
    fn handle(&mut self, index: usize, event: MouseEvent) {
        let cell = event.cell(self.game.level().grid());
        let was_down = self.buttons;
        match event.input {
            Input::Move => {}
            Input::ToggleQuestionMarks => self.has_question_marks ^= true,
            Input::EarlyFlag => _ = self.click(index, cell, |cell| Action::Flag { cell }),
            Input::LeftDown | Input::ShiftLeftDown => {
                self.buttons |= LEFT;
                let is_plain = event.input == Input::LeftDown;
                self.on_left_up = if is_plain { OnLeftUp::Open } else { OnLeftUp::Chord };
            }
            Input::LeftUp => {
                self.buttons &= !LEFT;
                let is_number =
                    cell.is_some_and(|it| matches!(self.game.cells()[it], Cell::Open(1..)));
                match std::mem::replace(&mut self.on_left_up, OnLeftUp::Nothing) {
                    _ if was_down == LEFT | RIGHT => self.chord(index, cell),
                    OnLeftUp::Chord => self.chord(index, cell),
                    OnLeftUp::Open if self.left_chords && is_number => self.chord(index, cell),
                    OnLeftUp::Open => _ = self.click(index, cell, |cell| Action::Open { cell }),
                    OnLeftUp::Nothing => {}
                }
            }
            Input::RightDown => {
                self.buttons |= RIGHT;
                if was_down & LEFT == 0 {
                    self.mark(index, cell);
                }
            }
            Input::RightUp => {
                self.buttons &= !RIGHT;
                if was_down == LEFT | RIGHT {
                    self.chord(index, cell);
                    self.on_left_up = OnLeftUp::Nothing;
                }
                self.was_right_down_idle = false;
            }
            Input::MiddleDown => self.buttons |= MIDDLE,
            Input::MiddleUp => {
                self.buttons &= !MIDDLE;
                self.chord(index, cell);
            }
        }
    }

    /// With question marks on, a flag gives way to one, and that to nothing.
    fn mark(&mut self, index: usize, cell: Option<usize>) {
        let is_question = cell.is_some_and(|cell| {
            self.game.has_question(cell)
                || self.has_question_marks && self.game.cells()[cell] == Cell::Flag
        });
        let action =
            |cell| if is_question { Action::Question { cell } } else { Action::Flag { cell } };
        self.was_right_down_idle = self.click(index, cell, action) == Some(false);
    }

    /// One that is off the board is not counted.
    fn chord(&mut self, index: usize, cell: Option<usize>) {
        if take(&mut self.was_right_down_idle) {
            self.clicks.pop();
        }
        if cell.is_some() {
            self.click(index, cell, |cell| Action::Chord { cell });
        }
    }

    /// Tells whether it changed anything, if it was counted.
    fn click(
        &mut self,
        event: usize,
        cell: Option<usize>,
        action: impl Fn(usize) -> Action,
    ) -> Option<bool> {
        self.was_right_down_idle = false;
        // Off the board it counts and does nothing, just as on a cell that is open.
        let cell = cell.or(self.first_open.map(|first| first.action.cell()))?;
        let click = Click { event, action: action(cell) };
        let events = self.game.play(click.action).expect("the cell is on a board in play");
        self.clicks.push(click);
        for event in &events {
            match event {
                Event::Flag { on: true, .. } | Event::Question { on: true, .. } => self.marks += 1,
                Event::Flag { .. } | Event::Question { .. } => self.marks -= 1,
                _ => _ = self.first_open.get_or_insert(click),
            }
        }
        // Before the first open, clicks count only from when a mark has stood.
        if self.first_open.is_none() && self.marks == 0 {
            self.clicks.clear();
            return None;
        }
        Some(!events.is_empty())
    }
}
