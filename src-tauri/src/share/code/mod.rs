//! Share codes: a deal as a short text. `docs/formats.md` gives the layout.

mod bits;
#[cfg(test)]
mod tests;
mod text;

use std::fmt;

use bonbomb_candy::Target;
use bonbomb_dice::Seed;
use bonbomb_mines::{Layout, Level};

use self::bits::{BitReader, BitWriter};
use crate::date::Date;
use crate::error::Error;

pub const MOST_TEXT_BYTES: usize = 100_000;

const PREFIX: &str = "BNBM";
const VERSION: u8 = 1;

const KIND_BITS: u32 = 3;
const TARGET_BITS: u32 = 14;
const LEVEL_BITS: u32 = 10;
const DATE_BITS: u32 = 19;
const SIDE_BITS: u32 = 7;
const CELL_BITS: u32 = 14;

#[derive(Clone, Debug, PartialEq)]
pub enum Code {
    Classic { seed: Seed, target: Target },
    Journey { seed: Seed, number: usize, fingerprint: u16 },
    CandyDaily(Date),
    Mines { layout: Layout, start: Option<usize>, no_guess: bool, daily: Option<Date> },
}

impl Code {
    /// The first good code in `text`.
    pub fn find(text: &str) -> Result<Self, Error> {
        if text.len() > MOST_TEXT_BYTES {
            return Err(Error::TextTooLong);
        }
        let (symbols, prefix) = (text::symbols_in(text), text::symbols_in(PREFIX));
        let mut refusal = None;
        for from_here in (0..symbols.len()).map(|at| &symbols[at..]) {
            let cause = match from_here.strip_prefix(&prefix[..]) {
                Some([VERSION, body @ ..]) => match Self::checked(body) {
                    Some(code) => return Ok(code),
                    None => Error::CodeMistyped,
                },
                Some([2..=9, ..]) => Error::NewerVersion,
                _ => continue,
            };
            refusal.get_or_insert(cause);
        }
        Err(refusal.unwrap_or(Error::NoCode))
    }

    /// A code tells its own length, so whatever follows it in `symbols` does no harm.
    fn checked(symbols: &[u8]) -> Option<Self> {
        let mut bits = BitReader::new(symbols);
        let code = Self::read(&mut bits)?;
        let (body, rest) = symbols.split_at(bits.symbols_read());
        rest.starts_with(&checksum(body)).then_some(code)
    }

    fn write(&self, bits: &mut BitWriter) {
        match self {
            Self::Classic { seed, target } => {
                bits.put(0, KIND_BITS);
                bits.put(seed.0, u64::BITS);
                bits.put(target.points().into(), TARGET_BITS);
            }
            Self::Journey { seed, number, fingerprint } => {
                bits.put(1, KIND_BITS);
                bits.put(seed.0, u64::BITS);
                bits.put(*number as u64, LEVEL_BITS);
                bits.put((*fingerprint).into(), u16::BITS);
            }
            Self::CandyDaily(date) => {
                bits.put(2, KIND_BITS);
                bits.put(date.number().into(), DATE_BITS);
            }
            Self::Mines { layout, start, no_guess, daily } => {
                bits.put(3, KIND_BITS);
                write_layout(layout, bits);
                bits.put_option(start.map(|cell| cell as u64), CELL_BITS);
                bits.put((*no_guess).into(), 1);
                bits.put_option(daily.map(|date| date.number().into()), DATE_BITS);
            }
        }
    }

    fn read(bits: &mut BitReader) -> Option<Self> {
        let date = |number| Date::numbered(number as u32);
        Some(match bits.take(KIND_BITS)? {
            0 => Self::Classic {
                seed: Seed(bits.take(u64::BITS)?),
                target: Target::try_from(bits.take(TARGET_BITS)? as i64).ok()?,
            },
            1 => Self::Journey {
                seed: Seed(bits.take(u64::BITS)?),
                number: bits.take(LEVEL_BITS)? as usize,
                fingerprint: bits.take(u16::BITS)? as u16,
            },
            2 => Self::CandyDaily(date(bits.take(DATE_BITS)?).ok()?),
            3 => Self::Mines {
                layout: read_layout(bits)?,
                start: bits.take_option(CELL_BITS)?.map(|cell| cell as usize),
                no_guess: bits.take(1)? == 1,
                daily: bits.take_option(DATE_BITS)?.map(date).transpose().ok()?,
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut bits = BitWriter::default();
        self.write(&mut bits);
        let mut symbols = bits.into_symbols();
        symbols.extend(checksum(&symbols));
        write!(f, "{PREFIX}{VERSION}-{}", text::spell(&symbols))
    }
}

fn checksum(symbols: &[u8]) -> Vec<u8> {
    let mut bits = BitWriter::default();
    bits.put(crc32fast::hash(symbols).into(), u32::BITS);
    bits.into_symbols()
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
