use crate::Error;

/// A board's shape. A cell's index is `y * cols + x`, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    cols: usize,
    rows: usize,
}

impl Grid {
    pub const MIN_SIDE: usize = 5;
    pub const MAX_SIDE: usize = 100;

    pub fn new(cols: usize, rows: usize) -> Result<Self, Error> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if sides.contains(&cols) && sides.contains(&rows) {
            Ok(Self { cols, rows })
        } else {
            Err(Error::SizeOutOfRange { cols, rows })
        }
    }

    pub fn cols(self) -> usize {
        self.cols
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn cells(self) -> usize {
        self.cols * self.rows
    }

    /// The up to eight cells that touch `cell`, in order.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        let around = |place: usize, side: usize| place.saturating_sub(1)..(place + 2).min(side);
        let xs = around(cell % self.cols, self.cols);
        around(cell / self.cols, self.rows)
            .flat_map(move |y| xs.clone().map(move |x| y * self.cols + x))
            .filter(move |&other| other != cell)
    }

    pub fn check(self, cell: usize) -> Result<usize, Error> {
        if cell < self.cells() { Ok(cell) } else { Err(Error::OffBoard(cell)) }
    }
}
