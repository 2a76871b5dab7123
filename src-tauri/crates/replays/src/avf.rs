//! Minesweeper Arbiter's AVF. It has no specification, and parts of it are filler.

use bonbomb_mines::Grid;

use crate::bytes::Bytes;
use crate::recording::{Input, Recording, cell_at};
use crate::{Error, timestamp};

const CELL_PX: u8 = 16;
const QUESTION_MARKS_ON: u8 = 17;

pub fn read(file: &[u8]) -> Result<Recording, Error> {
    let bytes = &mut Bytes(file);
    let [_version, .., level] = bytes.array::<6>()?;
    let (cols, rows, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        _ => (usize::from(bytes.u8()?) + 1, usize::from(bytes.u8()?) + 1, bytes.u16()?),
    };
    let grid = Grid::new(cols, rows)?;
    let mine = |_| {
        let [row, col] = bytes.array()?.map(|from_one| from_one.wrapping_sub(1).into());
        cell_at(grid, col, row)
    };
    let mut recording =
        Recording::new(grid, &(0..mines).map(mine).collect::<Result<Vec<_>, _>>()?, CELL_PX)?;

    skip_to(bytes, |it| matches!(it, [_, _, b'[', b'0'..=b'3', b'|', ..]))?;
    recording.has_question_marks = bytes.u8()? == QUESTION_MARKS_ON;
    bytes.until(b"|")?;
    let header = String::from_utf8_lossy(bytes.until(b"]")?);
    recording.started_at = header.split('|').find_map(timestamp::from_text);

    // The first event is in second 1, within 512 pixels of the left edge.
    skip_to(bytes, |it| matches!(it, [_, 0 | 1, 1, ..]))?;
    read_events(bytes, &mut recording)?;

    bytes.until(b"cs=")?;
    let trailer = bytes.until(b"\rMinesweeper Arbiter").unwrap_or_default();
    let name = trailer.rsplit(|&byte| byte == b'\r').next().unwrap_or_default();
    recording.player = String::from_utf8_lossy(name).into();
    Ok(recording)
}

fn skip_to(bytes: &mut Bytes, is_start: impl Fn(&[u8]) -> bool) -> Result<(), Error> {
    while !is_start(bytes.0) {
        bytes.u8()?;
    }
    Ok(())
}

fn read_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), Error> {
    loop {
        let [code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low] =
            bytes.array()?;
        let number = |high, low| i64::from(u16::from_be_bytes([high, low]));
        // Seconds count from 1, and 0 ends the list.
        let second = number(second_high, second_low) - 1;
        if second < 0 {
            return Ok(());
        }
        let input = match code {
            1 => Input::Move,
            3 => Input::LeftDown,
            5 | 21 => Input::LeftUp,
            9 => Input::RightDown,
            11 => Input::ShiftLeftDown,
            17 | 145 => Input::RightUp,
            33 => Input::MiddleDown,
            65 | 193 => Input::MiddleUp,
            _ => return Err(Error::unknown_event(code)),
        };
        let ms = second * 1000 + i64::from(hundredths) * 10;
        recording.add(ms, input, (number(x_high, x_low), number(y_high, y_low)))?;
    }
}
