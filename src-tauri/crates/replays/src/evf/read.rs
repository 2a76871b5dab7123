use bonbomb_mines::Grid;

use super::{END, PAUSE, TRANSCODED};
use crate::bytes::Bytes;
use crate::recording::{Input, Recording};
use crate::{Error, Format, timestamp};

const CHECKSUM_BYTES: usize = 32;

pub fn read(file: &[u8]) -> Result<Recording, Error> {
    let bytes = &mut Bytes(file);
    let [version, summary, _settings, rows, cols] = bytes.array()?;
    if !matches!(version, 3 | 4) {
        return Err(Error::UnknownVersion { format: Format::Evf, version: version.into() });
    }
    let (mine_count, cell_px) = (bytes.u16()?, bytes.u8()?);
    let _mode_and_three_bv = bytes.take(4)?;
    let (player, started_at) =
        if version == 3 { read_third_header(bytes)? } else { read_fourth_header(bytes, summary)? };

    let grid = Grid::new(cols.into(), rows.into())?;
    let bitmap = bytes.take(grid.cells().div_ceil(8))?;
    let is_mine = |&cell: &usize| bitmap[cell / 8] << (cell % 8) & 0x80 != 0;
    let mines: Vec<_> = (0..grid.cells()).filter(is_mine).collect();
    if mines.len() != mine_count.into() {
        return Err(Error::damaged("its board has another number of mines than it says"));
    }
    let mut recording = Recording::new(grid, &mines, cell_px)?;
    recording.player = String::from_utf8_lossy(player).into();
    recording.started_at = started_at;

    let outside = (i64::from(cols) * i64::from(cell_px), i64::from(rows) * i64::from(cell_px));
    let mut mouse = Mouse { recording, outside, is_down: [false; 3] };
    if version == 3 {
        read_third_events(bytes, &mut mouse)
    } else {
        read_fourth_events(bytes, &mut mouse)
    }?;
    Ok(mouse.recording)
}

fn text<'a>(bytes: &mut Bytes<'a>) -> Result<&'a [u8], Error> {
    bytes.until(&[0])
}

fn skip_texts(bytes: &mut Bytes, count: usize) -> Result<(), Error> {
    (0..count).try_for_each(|_| text(bytes).map(drop))
}

/// The player, and when the game began.
fn read_third_header<'a>(bytes: &mut Bytes<'a>) -> Result<(&'a [u8], Option<u64>), Error> {
    let (_ms, _program, player) = (bytes.u24()?, text(bytes)?, text(bytes)?);
    skip_texts(bytes, 2)?;
    let started_at = timestamp::from_text(&String::from_utf8_lossy(text(bytes)?));
    skip_texts(bytes, 3)?;
    Ok((player, started_at))
}

fn read_fourth_header<'a>(
    bytes: &mut Bytes<'a>,
    summary: u8,
) -> Result<(&'a [u8], Option<u64>), Error> {
    let (_ms, _country, start, _end) = (bytes.u32()?, bytes.u16()?, bytes.u64()?, bytes.u64()?);
    skip_texts(bytes, if summary & TRANSCODED == 0 { 1 } else { 3 })?;
    let player = text(bytes)?;
    skip_texts(bytes, 2)?;
    let _device = bytes.sized()?;
    Ok((player, timestamp::from_number(start)))
}

fn read_third_events(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<(), Error> {
    loop {
        match bytes.u8()? {
            END => return bytes.take(CHECKSUM_BYTES).map(drop),
            // The end of a file without a checksum.
            255 => return Ok(()),
            code => {
                mouse.add(code, bytes.u24()?.into(), (bytes.u16()?.into(), bytes.u16()?.into()))?
            }
        }
    }
}

/// Each time and place is a step from the last one.
fn read_fourth_events(bytes: &mut Bytes, mouse: &mut Mouse) -> Result<(), Error> {
    let metrics = bytes.u16()?;
    skip_texts(bytes, metrics.into())?;
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        let code = bytes.u8()?;
        if code == END {
            return bytes.sized().map(drop);
        }
        ms += if code == PAUSE { i64::from(bytes.u16()?) } else { i64::from(bytes.u8()?) };
        match code {
            // The game changed its state.
            PAUSE | 80..=99 => {}
            // A cell changed its look.
            100..=199 => (x, y) = (x + i64::from(bytes.i16()?), y + i64::from(bytes.i16()?)),
            // A metric's index, with a number or a text.
            200 => _ = bytes.take(10)?,
            201 => _ = (bytes.u16()?, text(bytes)?),
            _ => {
                (x, y) = (x + i64::from(bytes.i16()?), y + i64::from(bytes.i16()?));
                mouse.add(code, ms, (x, y))?;
            }
        }
    }
}

struct Mouse {
    recording: Recording,
    /// The place that stands for anywhere off the board.
    outside: (i64, i64),
    /// Left, right and middle.
    is_down: [bool; 3],
}

impl Mouse {
    fn add(&mut self, code: u8, ms: i64, place: (i64, i64)) -> Result<(), Error> {
        let code = match code {
            1 if place == self.outside => return Ok(()),
            1..=7 => usize::from(code),
            8 => return self.recording.add(ms, Input::EarlyFlag, place),
            // The press that brings both buttons down.
            9 => {
                if self.is_down[0] {
                    4
                } else {
                    2
                }
            }
            // A press or a release of one button, whichever is due.
            10..=12 => {
                let button = usize::from(code - 10);
                2 + 2 * button + usize::from(self.is_down[button])
            }
            _ => return Err(Error::unknown_event(code)),
        };
        if code > 1 {
            self.is_down[code / 2 - 1] = code % 2 == 0;
        }
        self.recording.add(ms, Input::NUMBERED[code - 1], place)
    }
}
