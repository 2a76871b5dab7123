//! Viennasweeper's RMV, versions 1 and 2.

use bonbomb_mines::Grid;

use crate::bytes::Bytes;
use crate::recording::{Input, MouseEvent, Recording, cell_at};
use crate::{Error, Format, timestamp};

/// Version 1 measures from the corner of the window, and has cells of one size.
const FIRST_BOARD_CORNER: (i64, i64) = (12, 56);
const FIRST_CELL_PX: u8 = 16;

pub fn read(file: &[u8]) -> Result<Recording, Error> {
    let bytes = &mut Bytes(file);
    let _signature = bytes.take(4)?;
    let is_first = match bytes.u16()? {
        1 => true,
        2 => false,
        version => return Err(Error::UnknownVersion { format: Format::Rmv, version }),
    };
    let _clone_and_file_size = bytes.take(if is_first { 4 } else { 6 })?;

    let result = if is_first { bytes.u16()? } else { 0 };
    let [program, player, board, flags, properties] =
        [bytes.u16()?, bytes.u16()?, bytes.u16()?, bytes.u16()?, bytes.u16()?];
    let extensions = if is_first { 0 } else { bytes.u16()? };
    let (events, checksum) = (bytes.u32()?, bytes.u16()?);

    let mut section = |size: u16| bytes.take(size.into()).map(Bytes);
    let (_result, _program) = (section(result)?, section(program)?);
    let (mut player, mut board) = (section(player)?, section(board)?);
    let (mut flags, properties) = (section(flags)?, section(properties)?.0);
    let _extensions = section(extensions)?;
    let mut events = Bytes(bytes.take(events as usize)?);
    bytes.take(checksum.into())?;

    let started_at = timestamp::from_number(board.u32()?.into());
    let grid = Grid::new(board.u8()?.into(), board.u8()?.into())?;
    let cell_px = if is_first { None } else { properties.get(6).copied() };
    let mines = read_cells(&mut board, grid)?;
    let mut recording = Recording::new(grid, &mines, cell_px.unwrap_or(FIRST_CELL_PX))?;
    recording.started_at = started_at;
    recording.has_question_marks = properties.first().is_some_and(|&marks| marks != 0);
    if player.u16()? > 0 {
        let length = player.u8()?;
        recording.player = String::from_utf8_lossy(player.take(length.into())?).into();
    }
    if !flags.0.is_empty() {
        let flag = |cell| MouseEvent::at_centre(0, Input::EarlyFlag, grid, cell);
        recording.events.extend(read_cells(&mut flags, grid)?.into_iter().map(flag));
    }
    read_events(&mut events, if is_first { FIRST_BOARD_CORNER } else { (0, 0) }, &mut recording)?;
    Ok(recording)
}

fn read_cells(bytes: &mut Bytes, grid: Grid) -> Result<Vec<usize>, Error> {
    (0..bytes.u16()?).map(|_| cell_at(grid, bytes.u8()?.into(), bytes.u8()?.into())).collect()
}

fn read_events(
    bytes: &mut Bytes,
    corner: (i64, i64),
    recording: &mut Recording,
) -> Result<(), Error> {
    let (mut ms, mut x, mut y) = (0, 0, 0);
    loop {
        match bytes.u8()? {
            0 => _ = bytes.u32()?,
            code @ 1..=7 => {
                ms = bytes.u24()?.into();
                let _buttons = bytes.u8()?;
                (x, y) = (i64::from(bytes.i16()?) - corner.0, i64::from(bytes.i16()?) - corner.1);
                recording.add(ms, Input::NUMBERED[usize::from(code - 1)], (x, y))?;
            }
            // A cell changed its look.
            9..=14 | 18..=27 => _ = bytes.take(2)?,
            // The game was lost, won or left.
            15..=17 => return Ok(()),
            // A short move, with a signed four bits for each axis.
            28 => {
                ms += i64::from(bytes.u8()?);
                let steps = bytes.u8()?.cast_signed();
                (x, y) = (x + i64::from(steps >> 4), y + i64::from(steps << 4 >> 4));
                recording.add(ms, Input::Move, (x, y))?;
            }
            code => return Err(Error::unknown_event(code)),
        }
    }
}
