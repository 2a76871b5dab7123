//! Presses and releases that give a game's actions under the classic mouse rules, since the game may
//! have been played by touch, by keyboard or under other rules.

use bonbomb_mines::{Action, Event, Game, Grid, Status};

use crate::recording::{Input, MouseEvent};
use crate::{Move, Replay, Sample, Track};

impl Replay {
    /// The events in order, and whether they win.
    pub(crate) fn mouse_events(&self) -> (Vec<MouseEvent>, bool) {
        let mut game = Game::with_layout(self.layout.clone());
        let mut events = Events { grid: self.layout.level().grid(), all: Vec::new() };
        for Move { ms, action, track } in &self.moves {
            let samples = track.as_ref().map(Track::samples).unwrap_or_default();
            let (ms, cell) = (i64::from(*ms), action.cell());
            let outcome = game.play(*action).unwrap_or_default();
            let flag_of =
                |event: &Event| if let Event::Flag { at, .. } = *event { Some(at) } else { None };
            let flags: Vec<_> = outcome.iter().filter_map(flag_of).collect();
            match action {
                Action::Open { .. } => {
                    events.click(ms, cell, &samples, [Input::LeftDown, Input::LeftUp])
                }
                Action::Flag { .. } => events.right_click(ms, Some(cell), &samples),
                // The file has no question marks. One that took no flag's place is a click on nothing.
                Action::Question { .. } => events.right_click(ms, flags.first().copied(), &samples),
                _ if flags.is_empty() => {
                    events.click(ms, cell, &samples, [Input::MiddleDown, Input::MiddleUp])
                }
                _ => flags.into_iter().for_each(|flag| events.right_click(ms, Some(flag), &[])),
            }
        }
        (events.all, game.status() == Status::Won)
    }
}

struct Events {
    grid: Grid,
    all: Vec<MouseEvent>,
}

impl Events {
    /// The button goes down when it did in the recording, or else at the last moment.
    fn click(&mut self, ms: i64, cell: usize, samples: &[Sample], [down, up]: [Input; 2]) {
        let release = self.aim(ms, up, Some(cell), samples);
        let path = samples.split_last().map_or(&[][..], |(_, path)| path);
        let held = path.iter().rev().take_while(|sample| sample.buttons != 0).count();
        let (free, held) = path.split_at(path.len() - held);
        self.follow(ms, free);
        let press = held.first().map(|&sample| event_at(ms, down, sample));
        self.push(
            press
                .filter(|it| it.cell(self.grid).is_some())
                .unwrap_or(MouseEvent { input: down, ..release }),
        );
        self.follow(ms, held.get(1..).unwrap_or_default());
        self.push(release);
    }

    fn right_click(&mut self, ms: i64, cell: Option<usize>, samples: &[Sample]) {
        let press = self.aim(ms, Input::RightDown, cell, samples);
        self.follow(ms, samples.split_last().map_or(&[], |(_, path)| path));
        self.push(press);
        self.push(MouseEvent { input: Input::RightUp, ..press });
    }

    /// Where the pointer was, if that is on the cell, or else at its centre.
    fn aim(&self, ms: i64, input: Input, cell: Option<usize>, samples: &[Sample]) -> MouseEvent {
        let Some(cell) = cell else {
            let beyond = |side: usize| side as i16 * Sample::CELL;
            return MouseEvent {
                ms,
                input,
                x: beyond(self.grid.cols()),
                y: beyond(self.grid.rows()),
            };
        };
        let recorded = samples.last().map(|&Sample { x, y, .. }| MouseEvent { ms, input, x, y });
        let on_cell = recorded.filter(|event| event.cell(self.grid) == Some(cell));
        on_cell.unwrap_or(MouseEvent::at_centre(ms, input, self.grid, cell))
    }

    /// The formats have no places off the board, and the first event must be a click.
    fn follow(&mut self, ms: i64, path: &[Sample]) {
        for event in path.iter().map(|&sample| event_at(ms, Input::Move, sample)) {
            if event.cell(self.grid).is_some() && !self.all.is_empty() {
                self.push(event);
            }
        }
    }

    fn push(&mut self, event: MouseEvent) {
        let ms = event.ms.max(self.all.last().map_or(0, |last| last.ms));
        self.all.push(MouseEvent { ms, ..event });
    }
}

fn event_at(move_ms: i64, input: Input, Sample { ago_ms, x, y, .. }: Sample) -> MouseEvent {
    MouseEvent { ms: move_ms - i64::from(ago_ms), input, x, y }
}
