//! The bits of a Candy Match share code.

use bonbomb_candy::Target;
use bonbomb_dice::Seed;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::date::Date;
use crate::share::code::{self, BitReader, BitWriter, DATE_BITS, KIND_BITS};

// Kind 3 is Minesweeper's.
const CLASSIC: u64 = 0;
const JOURNEY: u64 = 1;
const DAILY: u64 = 2;
const PUZZLE: u64 = 4;
const BLITZ: u64 = 5;
const ZEN: u64 = 6;

const TARGET_BITS: u32 = 14;
const LEVEL_BITS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CandyPuzzleName")]
pub enum PuzzleName {
    Number(usize),
    Date(Date),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CandyCode {
    Classic { seed: Seed, target: Target },
    Journey { seed: Seed, number: usize, fingerprint: u16 },
    Daily(Date),
    Puzzle(PuzzleName),
    Blitz { seed: Seed },
    Zen { seed: Seed },
}

impl CandyCode {
    pub fn write(&self, version: u32) -> String {
        let mut bits = BitWriter::default();
        match *self {
            Self::Classic { seed, target } => {
                bits.put(CLASSIC, KIND_BITS);
                bits.put(seed.0, u64::BITS);
                bits.put(target.points().into(), TARGET_BITS);
            }
            Self::Journey { seed, number, fingerprint } => {
                bits.put(JOURNEY, KIND_BITS);
                bits.put(seed.0, u64::BITS);
                bits.put(number as u64, LEVEL_BITS);
                bits.put(fingerprint.into(), u16::BITS);
            }
            Self::Daily(date) => {
                bits.put(DAILY, KIND_BITS);
                bits.put(date.number().into(), DATE_BITS);
            }
            Self::Puzzle(name) => {
                let (is_daily, number) = match name {
                    PuzzleName::Number(number) => (0, number as u64),
                    PuzzleName::Date(date) => (1, date.number().into()),
                };
                bits.put(PUZZLE, KIND_BITS);
                bits.put(is_daily, 1);
                bits.put(number, DATE_BITS);
            }
            Self::Blitz { seed } => {
                bits.put(BLITZ, KIND_BITS);
                bits.put(seed.0, u64::BITS);
            }
            Self::Zen { seed } => {
                bits.put(ZEN, KIND_BITS);
                bits.put(seed.0, u64::BITS);
            }
        }
        code::write(version, bits)
    }

    /// Reads what follows the bits of `kind`.
    pub fn read(kind: u64, bits: &mut BitReader) -> Option<Self> {
        Some(match kind {
            CLASSIC => Self::Classic {
                seed: Seed(bits.take(u64::BITS)?),
                target: Target::try_from(bits.take(TARGET_BITS)? as i64).ok()?,
            },
            JOURNEY => Self::Journey {
                seed: Seed(bits.take(u64::BITS)?),
                number: bits.take(LEVEL_BITS)? as usize,
                fingerprint: bits.take(u16::BITS)? as u16,
            },
            DAILY => Self::Daily(Date::numbered(bits.take(DATE_BITS)? as u32).ok()?),
            PUZZLE => Self::Puzzle(match (bits.take(1)?, bits.take(DATE_BITS)?) {
                (0, number) => PuzzleName::Number(number as usize),
                (_, day) => PuzzleName::Date(Date::numbered(day as u32).ok()?),
            }),
            BLITZ => Self::Blitz { seed: Seed(bits.take(u64::BITS)?) },
            ZEN => Self::Zen { seed: Seed(bits.take(u64::BITS)?) },
            _ => return None,
        })
    }
}
