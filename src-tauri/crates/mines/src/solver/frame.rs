//! The board inside a margin, so that looking around a cell needs no test for the edge.

use crate::Grid;

/// A cell's index in a [`Frame`].
pub(crate) type Spot = usize;

/// Two spots of margin lie on every side. Each row's right margin is the next row's left one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    grid: Grid,
    stride: usize,
    steps: [isize; 8],
}

/// The directions as `(dx, dy)`, in reading order. The opposite of direction `d` is `7 - d`.
const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

impl Frame {
    const MARGIN: usize = 2;

    pub fn new(grid: Grid) -> Self {
        let stride = grid.cols() + Self::MARGIN;
        Self { grid, stride, steps: DIRECTIONS.map(|(dx, dy)| dy * stride as isize + dx) }
    }

    pub fn len(&self) -> usize {
        (self.grid.rows() + 2 * Self::MARGIN) * self.stride + Self::MARGIN
    }

    pub fn spot(&self, cell: usize) -> Spot {
        (cell / self.grid.cols() + Self::MARGIN) * self.stride
            + cell % self.grid.cols()
            + Self::MARGIN
    }

    pub fn cell(&self, spot: Spot) -> usize {
        (spot / self.stride - Self::MARGIN) * self.grid.cols() + spot % self.stride - Self::MARGIN
    }

    /// The cells at `spots`, in order and each once.
    pub fn cells(&self, spots: impl IntoIterator<Item = Spot>) -> Vec<usize> {
        let mut cells: Vec<_> = spots.into_iter().map(|spot| self.cell(spot)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// Lays a value for each cell out in the frame, with `margin` around them.
    pub fn lay_out<T, U: Clone>(&self, cells: &[T], margin: U, value: impl Fn(&T) -> U) -> Vec<U> {
        let mut spots = vec![margin; self.len()];
        let rows = spots[self.spot(0)..].chunks_mut(self.stride);
        for (row, cells) in rows.zip(cells.chunks(self.grid.cols())) {
            for (spot, cell) in row.iter_mut().zip(cells) {
                *spot = value(cell);
            }
        }
        spots
    }

    pub fn shifted(&self, spot: Spot, dx: isize, dy: isize) -> Spot {
        spot.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    /// The eight spots that touch `spot`, by direction.
    pub fn around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.wrapping_add_signed(step))
    }

    /// Those neighbours of `centre` that pass `test`.
    pub fn patch(&self, centre: Spot, test: impl Fn(Spot) -> bool) -> Patch {
        let around = self.around(centre);
        Patch { centre, mask: (0..8).fold(0, |mask, d| mask | u8::from(test(around[d])) << d) }
    }

    pub fn spots(&self, patch: Patch) -> impl Iterator<Item = Spot> + use<> {
        let steps = self.steps;
        patch.directions().map(move |d| patch.centre.wrapping_add_signed(steps[d]))
    }

    /// The square of the distance between two spots.
    pub fn distance(&self, a: Spot, b: Spot) -> usize {
        (a % self.stride).abs_diff(b % self.stride).pow(2)
            + (a / self.stride).abs_diff(b / self.stride).pow(2)
    }
}

/// Some of the neighbours of one spot: a bit for each direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub centre: Spot,
    pub mask: u8,
}

impl Patch {
    pub fn len(self) -> usize {
        self.mask.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.mask == 0
    }

    pub fn directions(self) -> impl Iterator<Item = usize> {
        let mut mask = self.mask;
        std::iter::from_fn(move || {
            let direction = (mask != 0).then(|| mask.trailing_zeros() as usize);
            mask &= mask.wrapping_sub(1);
            direction
        })
    }

    /// The patch on an 8×8 bitboard, as seen from a spot that has its centre at `(dx, dy)`.
    /// Patches up to two steps away fit, so they can be compared with one another.
    pub fn bitboard(self, dx: isize, dy: isize) -> u64 {
        let mask = u64::from(self.mask);
        let rows = mask & 0b111 | (mask & 0b1000) << 5 | (mask & 0b1_0000) << 6 | mask >> 5 << 16;
        rows << ((dy + 2) * 8 + dx + 2)
    }

    /// The same, for a centre that lies one step in `direction`.
    pub fn bitboard_toward(self, direction: usize) -> u64 {
        let (dx, dy) = DIRECTIONS[direction];
        self.bitboard(dx, dy)
    }

    /// The part of this patch that is not on a bitboard, placed as for [`Self::bitboard`].
    pub fn without(self, bitboard: u64, dx: isize, dy: isize) -> Self {
        let rows = bitboard >> ((dy + 2) * 8 + dx + 2);
        let mask = rows & 0b111 | rows >> 5 & 0b1000 | rows >> 6 & 0b1_0000 | rows >> 11 & 0xe0;
        Self { mask: self.mask & !(mask as u8), ..self }
    }
}
