//! Share codes: a deal as a short text. This is the envelope, and each game writes the bits inside
//! it. `docs/development/formats.md` gives the layout.

mod bits;
mod text;

pub use self::bits::{BitReader, BitWriter};
use crate::error::Error;

/// A code's first bits say which kind of deal follows.
pub const KIND_BITS: u32 = 3;
pub const DATE_BITS: u32 = 19;

const PREFIX: &str = "BNBM";
const MOST_TEXT_BYTES: usize = 100_000;

/// `version` is that of the deal's rules, from 1 to 9.
pub fn write(version: u32, bits: BitWriter) -> String {
    let mut symbols = bits.into_symbols();
    symbols.extend(checksum(version, &symbols));
    format!("{PREFIX}{version}-{}", text::spell(&symbols))
}

/// The first good code in `text`, with its version. Versions above `newest` are not read.
pub fn find<T>(
    text: &str,
    newest: u32,
    read: impl Fn(&mut BitReader) -> Option<T>,
) -> Result<(u32, T), Error> {
    if text.len() > MOST_TEXT_BYTES {
        return Err(Error::TextTooLong { most_bytes: MOST_TEXT_BYTES });
    }
    let (symbols, prefix) = (text::symbols_in(text), text::symbols_in(PREFIX));
    let mut refusal = None;
    for from_here in (0..symbols.len()).map(|at| &symbols[at..]) {
        let Some([digit @ 1..=9, body @ ..]) = from_here.strip_prefix(&prefix[..]) else {
            continue;
        };
        let version = u32::from(*digit);
        if version > newest {
            refusal.get_or_insert(Error::NewerVersion);
        } else if let Some(code) = read_checked(version, body, &read) {
            return Ok((version, code));
        } else {
            refusal.get_or_insert(Error::CodeMistyped);
        }
    }
    Err(refusal.unwrap_or(Error::NoCode))
}

/// A code tells its own length, so whatever follows it in `symbols` does no harm.
fn read_checked<T>(
    version: u32,
    symbols: &[u8],
    read: impl Fn(&mut BitReader) -> Option<T>,
) -> Option<T> {
    let mut bits = BitReader::new(symbols);
    let code = read(&mut bits)?;
    let (body, rest) = symbols.split_at(bits.symbols_read());
    rest.starts_with(&checksum(version, body)).then_some(code)
}

/// It starts from the version, so that a mistyped digit cannot give the deal under other rules.
fn checksum(version: u32, symbols: &[u8]) -> Vec<u8> {
    let mut crc = crc32fast::Hasher::new_with_initial(version - 1);
    crc.update(symbols);
    let mut bits = BitWriter::default();
    bits.put(crc.finalize().into(), u32::BITS);
    bits.into_symbols()
}
