//! The pointer's path up to one move, short enough to be stored with it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The pointer at one moment. `x` and `y` are in sixteenths of a cell, from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PointerSample")]
pub struct Sample {
    /// How long before the move.
    pub ago_ms: u32,
    pub x: i16,
    pub y: i16,
    /// The sum of those that are down: 1 for the left, 2 for the right and 4 for the middle.
    pub buttons: u8,
}

impl Sample {
    pub const CELL: i16 = 16;
}

/// As text, each sample is three numbers: the change in its time (times eight, plus its buttons), in
/// `x` and in `y`. A number has its sign in the lowest bit, and takes a character for each five bits,
/// from the lowest. The sixth bit of a character says that another follows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track(String);

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MORE: u64 = 32;
const BUTTON_STATES: i64 = 8;

impl Track {
    const MOST_SAMPLES: usize = 32;
    /// A sample is left out if the path without it is off by no more than this at its time.
    const TOLERANCE: f64 = Sample::CELL as f64 / 6.0;

    /// Keeps every press and release, and the turns of the path that matter most. `samples` are in the
    /// order of time.
    pub fn of(samples: &[Sample]) -> Option<Self> {
        let mut kept = vec![0, samples.len().checked_sub(1)?];
        kept.dedup();
        while kept.len() < Self::MOST_SAMPLES {
            let gaps = kept.windows(2).enumerate();
            let left_out = gaps.flat_map(|(gap, ends)| {
                (ends[0] + 1..ends[1])
                    .map(move |at| (error(samples, ends[0], at, ends[1]), gap, at))
            });
            match left_out.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((error, gap, at)) if error > Self::TOLERANCE => kept.insert(gap + 1, at),
                _ => break,
            }
        }

        let (mut text, mut last) = (String::new(), [0_i64; 3]);
        for Sample { ago_ms, x, y, buttons } in kept.into_iter().map(|at| samples[at]) {
            let new = [i64::from(ago_ms), x.into(), y.into()];
            let [time, x, y] = std::array::from_fn(|it| new[it] - last[it]);
            for number in [time * BUTTON_STATES + i64::from(buttons) % BUTTON_STATES, x, y] {
                write_number(number, &mut text);
            }
            last = new;
        }
        Some(Self(text))
    }

    /// As far as the text can be read.
    pub fn samples(&self) -> Vec<Sample> {
        let mut digits =
            self.0.bytes().map_while(|it| DIGITS.iter().position(|&digit| digit == it));
        let mut last = Sample { ago_ms: 0, x: 0, y: 0, buttons: 0 };
        let next = || {
            let time = read_number(&mut digits)?;
            last = Sample {
                ago_ms: (i64::from(last.ago_ms) + time.div_euclid(BUTTON_STATES))
                    .try_into()
                    .ok()?,
                x: (i64::from(last.x) + read_number(&mut digits)?).try_into().ok()?,
                y: (i64::from(last.y) + read_number(&mut digits)?).try_into().ok()?,
                buttons: time.rem_euclid(BUTTON_STATES) as u8,
            };
            Some(last)
        };
        std::iter::from_fn(next).take(Self::MOST_SAMPLES).collect()
    }
}

impl From<String> for Track {
    fn from(text: String) -> Self {
        Self(text)
    }
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        track.0
    }
}

/// How far the sample `at` is from a steady move between two others.
fn error(samples: &[Sample], from: usize, at: usize, to: usize) -> f64 {
    let (from, before, sample, to) = (samples[from], samples[at - 1], samples[at], samples[to]);
    if sample.buttons != before.buttons {
        return f64::INFINITY;
    }
    let since_start = |it: Sample| f64::from(from.ago_ms.saturating_sub(it.ago_ms));
    let share = since_start(sample) / since_start(to).max(1.0);
    let off =
        |place: fn(Sample) -> f64| place(from) + (place(to) - place(from)) * share - place(sample);
    let (dx, dy) = (off(|it| it.x.into()), off(|it| it.y.into()));
    (dx * dx + dy * dy).sqrt()
}

fn write_number(number: i64, text: &mut String) {
    let mut rest = number.unsigned_abs() << 1 | u64::from(number < 0);
    while rest >= MORE {
        text.push(DIGITS[(MORE + rest % MORE) as usize].into());
        rest /= MORE;
    }
    text.push(DIGITS[rest as usize].into());
}

fn read_number(digits: &mut impl Iterator<Item = usize>) -> Option<i64> {
    let mut number = 0;
    for (place, digit) in (0..10).zip(digits) {
        number += digit as u64 % MORE * MORE.pow(place);
        if (digit as u64) < MORE {
            let size = (number >> 1) as i64;
            return Some(if number & 1 == 1 { -size } else { size });
        }
    }
    None
}
