//! Metasweeper's EVF. Versions 3 and 4 are read, and 4 is written.

mod read;
mod write;

pub use self::read::read;

/// Bits of the summary.
const WON: u8 = 0x80;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;

/// Event types beyond the mouse's first seven.
const END: u8 = 0;
const PAUSE: u8 = 255;
