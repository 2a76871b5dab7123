//! The figures by which players compare boards.

use crate::{Cell, Game, Grid, Layout};

/// The part that a cell plays in clearing its board.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Mine,
    Zero,
    /// A number that touches a zero, so an opening shows it.
    Border,
    /// A number that touches no zero.
    Isolated,
}

impl Layout {
    /// The fewest clicks that clear the board without chords: one for each opening, and one for
    /// each number that touches no opening.
    pub fn three_bv(&self) -> usize {
        SolvedThreeBv::new(self).cells_left.len()
    }

    /// How many connected areas of zeros there are.
    pub fn openings(&self) -> usize {
        areas(self.level().grid(), &self.roles(), Role::Zero).len()
    }

    /// How many connected areas there are of numbers that touch no opening.
    pub fn islands(&self) -> usize {
        areas(self.level().grid(), &self.roles(), Role::Isolated).len()
    }

    pub(crate) fn roles(&self) -> Vec<Role> {
        let grid = self.level().grid();
        let is_zero = |cell| !self.is_mine(cell) && self.count(cell) == 0;
        let zeros: Vec<_> = (0..grid.cells()).map(is_zero).collect();
        let role = |cell| match cell {
            _ if self.is_mine(cell) => Role::Mine,
            _ if zeros[cell] => Role::Zero,
            _ if grid.neighbours(cell).any(|other| zeros[other]) => Role::Border,
            _ => Role::Isolated,
        };
        (0..grid.cells()).map(role).collect()
    }
}

impl Game {
    /// How much of the board's 3BV has been cleared.
    pub fn three_bv_solved(&self) -> usize {
        let Some(mut solved) = self.layout().map(SolvedThreeBv::new) else { return 0 };
        for cell in (0..self.cells().len()).filter(|&it| matches!(self.cells()[it], Cell::Open(_)))
        {
            solved.open(cell);
        }
        solved.count
    }
}

/// Counts the 3BV that a game has solved, as its cells are opened. An opening counts once all its
/// zeros are open, which a flag may prevent.
pub(crate) struct SolvedThreeBv {
    /// For each zero and isolated number, which of the board's 3BV it solves.
    unit_of: Vec<Option<usize>>,
    cells_left: Vec<usize>,
    pub count: usize,
}

impl SolvedThreeBv {
    pub fn new(layout: &Layout) -> Self {
        let roles = layout.roles();
        let mut units = areas(layout.level().grid(), &roles, Role::Zero);
        let isolated = (0..roles.len()).filter(|&cell| roles[cell] == Role::Isolated);
        units.extend(isolated.map(|cell| vec![cell]));
        let mut unit_of = vec![None; roles.len()];
        for (unit, cells) in units.iter().enumerate() {
            for &cell in cells {
                unit_of[cell] = Some(unit);
            }
        }
        Self { unit_of, cells_left: units.iter().map(Vec::len).collect(), count: 0 }
    }

    pub fn open(&mut self, cell: usize) {
        if let Some(unit) = self.unit_of[cell] {
            self.cells_left[unit] -= 1;
            self.count += usize::from(self.cells_left[unit] == 0);
        }
    }
}

/// The connected areas of the cells that have this role.
pub(crate) fn areas(grid: Grid, roles: &[Role], role: Role) -> Vec<Vec<usize>> {
    let mut is_left: Vec<_> = roles.iter().map(|&it| it == role).collect();
    let mut areas = Vec::new();
    for first in 0..roles.len() {
        let (mut area, mut flood) = (Vec::new(), vec![first]);
        while let Some(cell) = flood.pop() {
            if std::mem::take(&mut is_left[cell]) {
                area.push(cell);
                flood.extend(grid.neighbours(cell));
            }
        }
        if !area.is_empty() {
            areas.push(area);
        }
    }
    areas
}
