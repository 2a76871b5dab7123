//! The bits of a Minesweeper share code.

use bonbomb_mines::{Layout, Level};

use crate::date::Date;
use crate::share::code::{self, BitReader, BitWriter, DATE_BITS, KIND_BITS};

const SIDE_BITS: u32 = 7;
const CELL_BITS: u32 = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct MinesCode {
    pub layout: Layout,
    pub start: Option<usize>,
    pub no_guess: bool,
    pub daily: Option<Date>,
}

impl MinesCode {
    pub const KIND: u64 = 3;

    pub fn write(&self, version: u32) -> String {
        let mut bits = BitWriter::default();
        bits.put(Self::KIND, KIND_BITS);
        write_layout(&self.layout, &mut bits);
        bits.put_option(self.start.map(|cell| cell as u64), CELL_BITS);
        bits.put(self.no_guess.into(), 1);
        bits.put_option(self.daily.map(|date| date.number().into()), DATE_BITS);
        code::write(version, bits)
    }

    /// Reads what follows the bits of the kind.
    pub fn read(bits: &mut BitReader) -> Option<Self> {
        let date = |number| Date::numbered(number as u32);
        Some(Self {
            layout: read_layout(bits)?,
            start: bits.take_option(CELL_BITS)?.map(|cell| cell as usize),
            no_guess: bits.take(1)? == 1,
            daily: bits.take_option(DATE_BITS)?.map(date).transpose().ok()?,
        })
    }
}

/// Each mine is written as the number of safe cells before it.
fn write_layout(layout: &Layout, bits: &mut BitWriter) {
    let level = layout.level();
    bits.put(level.grid().cols() as u64, SIDE_BITS);
    bits.put(level.grid().rows() as u64, SIDE_BITS);
    bits.put(level.mines() as u64, CELL_BITS);
    let mut next = 0;
    for mine in layout.mines() {
        bits.put_small((mine - next) as u64, gap_bits(level));
        next = mine + 1;
    }
}

fn read_layout(bits: &mut BitReader) -> Option<Layout> {
    let (cols, rows) = (bits.take(SIDE_BITS)? as usize, bits.take(SIDE_BITS)? as usize);
    let level = Level::new(cols, rows, bits.take(CELL_BITS)? as usize).ok()?;
    let (mut mines, mut next) = (Vec::new(), 0usize);
    for _ in 0..level.mines() {
        let gap = usize::try_from(bits.take_small(gap_bits(level))?).ok()?;
        let mine = level.grid().check(next.checked_add(gap)?).ok()?;
        mines.push(mine);
        next = mine + 1;
    }
    Layout::new(cols, rows, &mines).ok()
}

/// The width that suits the mean gap.
fn gap_bits(level: Level) -> u32 {
    ((level.grid().cells() - level.mines()) / level.mines()).max(1).ilog2()
}
