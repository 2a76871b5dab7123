use std::fmt;

use bonbomb_mines::Layout;

use crate::{Error, rawvf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Minesweeper Arbiter's.
    Avf,
    /// Viennasweeper's.
    Rmv,
    /// Metasweeper's.
    Evf,
    /// The text that converters write.
    Rawvf,
}

impl Format {
    /// Tells a file's format by its first bytes.
    pub fn of(file: &[u8]) -> Result<Self, Error> {
        match file {
            [] => Err(Error::Empty),
            [b'*', b'r', b'm', b'v', ..] => Ok(Self::Rmv),
            _ if rawvf::has_signature(file) => Ok(Self::Rawvf),
            // A board file starts with its width and height, as an early MVF does.
            _ if Layout::from_mbf(file).is_ok() => Err(Error::NotReplay),
            [0x11, 0x4d, ..] | [8, 8, ..] | [16 | 30, 16, ..] => Err(Error::Mvf),
            // A version, flags whose low bits are unused, settings, and the board's size.
            [0..=9, flags, _, 1..=255, 1..=255, ..] if flags & 0b111 == 0 => Ok(Self::Evf),
            // Arbiter's version, four bytes of no meaning, and the level.
            [30..=60, _, _, _, _, 3..=6, ..] => Ok(Self::Avf),
            _ => Err(Error::NotReplay),
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_uppercase())
    }
}
