use std::collections::{BTreeSet, VecDeque};
use std::fmt;

use bonbomb_dice::{Dice, Seed};
use serde::Serialize;
use ts_rs::TS;

use crate::{Action, Cell, Error, Event, Layout, Level, Position, Revealed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MinesStatus")]
pub enum Status {
    /// No cell has been opened yet.
    Ready,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Field {
    Unlaid(Seed),
    Laid(Layout),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    level: Level,
    field: Field,
    cells: Vec<Cell>,
    opened: usize,
    exploded: Vec<usize>,
    questions: BTreeSet<usize>,
    was_flagged_for_player: bool,
}

impl Game {
    /// A game with no mines until the first open, which is always a zero.
    pub fn new(level: Level, seed: Seed) -> Self {
        Self::covered(level, Field::Unlaid(seed))
    }

    /// A game on a given layout, where the first open may be a mine.
    pub fn with_layout(layout: Layout) -> Self {
        Self::covered(layout.level(), Field::Laid(layout))
    }

    /// A game that shows `cells`, which must be true to the layout.
    pub(crate) fn part_opened(layout: Layout, cells: Vec<Cell>) -> Self {
        let opened = cells.iter().filter(|cell| matches!(cell, Cell::Open(_))).count();
        Self { cells, opened, ..Self::with_layout(layout) }
    }

    fn covered(level: Level, field: Field) -> Self {
        let cells = vec![Cell::Covered; level.grid().cells()];
        Self {
            level,
            field,
            cells,
            opened: 0,
            exploded: Vec::new(),
            questions: BTreeSet::new(),
            was_flagged_for_player: false,
        }
    }

    /// Gives a game that has no mines yet its layout, and keeps its flags.
    pub fn lay(&mut self, layout: Layout) -> Result<(), Error> {
        match self.field {
            Field::Laid(_) => Err(Error::AlreadyLaid),
            Field::Unlaid(_) if layout.level() != self.level => Err(Error::WrongLevel),
            Field::Unlaid(_) => {
                self.field = Field::Laid(layout);
                Ok(())
            }
        }
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// What the player sees of the mines, to ask for advice with.
    pub fn position(&self) -> Position {
        Position::new(self.level, &self.cells, self.layout().is_none())
    }

    /// The flagged cells, in order.
    pub fn flags(&self) -> Vec<usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == Cell::Flag).collect()
    }

    /// The cells that have a question mark, in order.
    pub fn questions(&self) -> Vec<usize> {
        self.questions.iter().copied().collect()
    }

    pub fn has_question(&self, cell: usize) -> bool {
        self.questions.contains(&cell)
    }

    /// Whether [`Action::ChordOrFlag`] has set a flag.
    pub fn was_flagged_for_player(&self) -> bool {
        self.was_flagged_for_player
    }

    /// The mines, once they are laid. This is for records, never for advice.
    pub fn layout(&self) -> Option<&Layout> {
        match &self.field {
            Field::Unlaid(_) => None,
            Field::Laid(layout) => Some(layout),
        }
    }

    pub fn status(&self) -> Status {
        if !self.exploded.is_empty() {
            Status::Lost
        } else if self.opened == 0 {
            Status::Ready
        } else if self.opened + self.level.mines() == self.cells.len() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// The `End` event, once the game is over.
    pub fn end(&self) -> Option<Event> {
        self.end_with(self.status())
    }

    pub(crate) fn end_with(&self, status: Status) -> Option<Event> {
        let won = match status {
            Status::Ready | Status::Playing => return None,
            status => status == Status::Won,
        };
        let layout = self.layout()?;
        let (mines, three_bv) = (layout.mines().collect(), layout.three_bv());
        Some(Event::End { won, mines, exploded: self.exploded.clone(), three_bv })
    }

    /// Resolves an action, and tells what happened. One that does not apply has no events.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Error> {
        let cell = self.level.grid().check(action.cell())?;
        if matches!(self.status(), Status::Won | Status::Lost) {
            return Err(Error::GameOver);
        }
        Ok(match (action, self.cells[cell]) {
            (Action::Open { .. }, Cell::Covered) => {
                if let Field::Unlaid(seed) = self.field {
                    let layout = Layout::scatter(self.level, cell, &mut Dice::new(seed));
                    self.field = Field::Laid(layout);
                }
                self.open([cell].into())
            }
            (Action::Flag { .. }, Cell::Covered) => self.set_flag(cell, true),
            (Action::Flag { .. }, Cell::Flag) => self.set_flag(cell, false),
            (Action::Question { .. }, Cell::Covered | Cell::Flag) => self.toggle_question(cell),
            (Action::Chord { .. } | Action::ChordOrFlag { .. }, Cell::Open(count))
                if self.around(cell, Cell::Flag).count() == count.into() =>
            {
                self.open(self.level.grid().neighbours(cell).collect())
            }
            (Action::ChordOrFlag { .. }, Cell::Open(count)) => self.flag_forced(cell, count),
            _ => Vec::new(),
        })
    }

    /// The neighbours of `cell` that are in this state.
    fn around(&self, cell: usize, state: Cell) -> impl Iterator<Item = usize> {
        self.level.grid().neighbours(cell).filter(move |&other| self.cells[other] == state)
    }

    fn set_flag(&mut self, at: usize, on: bool) -> Vec<Event> {
        self.cells[at] = if on { Cell::Flag } else { Cell::Covered };
        let replaced = self.questions.remove(&at).then_some(Event::Question { at, on: false });
        replaced.into_iter().chain([Event::Flag { at, on }]).collect()
    }

    fn toggle_question(&mut self, at: usize) -> Vec<Event> {
        let mut events =
            if self.cells[at] == Cell::Flag { self.set_flag(at, false) } else { Vec::new() };
        let on = self.questions.insert(at);
        if !on {
            self.questions.remove(&at);
        }
        events.push(Event::Question { at, on });
        events
    }

    fn flag_forced(&mut self, cell: usize, count: u8) -> Vec<Event> {
        let covered: Vec<_> = self.around(cell, Cell::Covered).collect();
        if covered.len() + self.around(cell, Cell::Flag).count() != count.into() {
            return Vec::new();
        }
        self.was_flagged_for_player = true;
        covered.into_iter().flat_map(|mine| self.set_flag(mine, true)).collect()
    }

    /// Opens the covered cells in `queue`, and floods breadth first from each zero.
    fn open(&mut self, mut queue: VecDeque<usize>) -> Vec<Event> {
        let Field::Laid(layout) = &self.field else {
            unreachable!("the first open lays the mines");
        };
        let mut cells = Vec::new();
        while let Some(at) = queue.pop_front() {
            if self.cells[at] != Cell::Covered {
                continue;
            }
            if layout.is_mine(at) {
                self.exploded.push(at);
                continue;
            }
            let count = layout.count(at);
            self.cells[at] = Cell::Open(count);
            cells.push(Revealed { at, count });
            if count == 0 {
                queue.extend(self.level.grid().neighbours(at));
            }
        }
        self.opened += cells.len();
        if self.status() == Status::Won {
            for mine in layout.mines() {
                self.cells[mine] = Cell::Flag;
            }
        }
        self.questions.retain(|&cell| self.cells[cell] == Cell::Covered);
        let reveal = (!cells.is_empty()).then_some(Event::Reveal { cells });
        reveal.into_iter().chain(self.end()).collect()
    }
}

/// What the player sees, a row a line: `#` is covered, `F` a flag and `.` a zero.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.cells.chunks(self.level.grid().cols()) {
            for cell in row {
                match cell {
                    Cell::Covered => f.write_str("#"),
                    Cell::Flag => f.write_str("F"),
                    Cell::Open(0) => f.write_str("."),
                    Cell::Open(count) => write!(f, "{count}"),
                }?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
