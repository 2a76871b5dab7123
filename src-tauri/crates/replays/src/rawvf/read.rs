use std::collections::HashMap;

use bonbomb_mines::Grid;
use encoding_rs::UTF_8;

use super::INPUTS;
use crate::recording::{Input, Recording};
use crate::{Error, timestamp};

const USUAL_CELL_PX: u8 = 16;
/// The signature is looked for in this many bytes.
const START: usize = 512;

pub fn has_signature(file: &[u8]) -> bool {
    let (start, ..) = UTF_8.decode(&file[..file.len().min(START)]);
    start.trim_start().to_lowercase().starts_with("rawvf_version")
}

pub fn read(file: &[u8]) -> Result<Recording, Error> {
    let (text, ..) = UTF_8.decode(file);
    let mut lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
    let header = Header::read(&mut lines)?;
    let grid = Grid::new(header.number("width")?, header.number("height")?)?;
    let mines = read_mines(&mut lines, grid)?;
    if mines.len() != header.number("mines")? {
        return Err(Error::damaged("its board has another number of mines than it says"));
    }
    let cell_px =
        header.text("squaresize").map_or(Ok(USUAL_CELL_PX), |_| header.number("squaresize"))?;
    let mut recording = Recording::new(grid, &mines, cell_px)?;
    recording.player = header.text("player").unwrap_or_default().into();
    recording.started_at = header.text("timestamp").and_then(timestamp::from_text);
    recording.has_question_marks = header.is_on("marks");
    recording.left_chords = header.is_on("superclick");

    let mut lines = lines.peekable();
    while let Some(line) = lines.next() {
        let mut words = line.split(|it: char| it.is_whitespace() || it == '(');
        let (time, name) = (words.next().unwrap_or_default(), words.find(|word| !word.is_empty()));
        // The other lines tell what the board did, which follows from the mouse.
        let is_named =
            |(known, _): &&(&str, _)| name.is_some_and(|it| it.eq_ignore_ascii_case(known));
        let Some(&(_, input)) = INPUTS.iter().find(is_named) else { continue };
        let place = if input == Input::ToggleQuestionMarks { Some((0, 0)) } else { place_in(line) };
        match (milliseconds(time), place) {
            (Some(ms), Some(place)) => recording.add(ms, input, place)?,
            _ if lines.peek().is_none() => return Err(Error::CutShort),
            _ => return Err(Error::damaged(format!("this event cannot be read: {line:.40}"))),
        }
    }
    Ok(recording)
}

/// Each value by its key in lower case.
struct Header<'a>(HashMap<String, &'a str>);

impl<'a> Header<'a> {
    fn read(lines: &mut impl Iterator<Item = &'a str>) -> Result<Self, Error> {
        let mut values = HashMap::new();
        for (key, value) in lines.filter_map(|line| line.split_once(':')) {
            match key.trim().to_lowercase() {
                key if key == "board" => return Ok(Self(values)),
                key => values.insert(key, value.trim()),
            };
        }
        Err(Error::CutShort)
    }

    fn text(&self, key: &str) -> Option<&'a str> {
        self.0.get(key).copied()
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<T, Error> {
        let number = self.text(key).and_then(|text| text.parse().ok());
        number.ok_or_else(|| Error::damaged(format!("its header has no number for \"{key}\"")))
    }

    fn is_on(&self, key: &str) -> bool {
        self.text(key).is_some_and(|value| value.eq_ignore_ascii_case("on"))
    }
}

fn read_mines<'a>(
    lines: &mut impl Iterator<Item = &'a str>,
    grid: Grid,
) -> Result<Vec<usize>, Error> {
    let mut marks = String::new();
    for row in 1..=grid.rows() {
        marks.extend(lines.next().ok_or(Error::CutShort)?.split_whitespace());
        if marks.len() != row * grid.cols() {
            let damage = Error::damaged(format!("row {row} of its board has the wrong length"));
            return Err(if lines.next().is_some() { damage } else { Error::CutShort });
        }
    }
    Ok(marks.match_indices('*').map(|(cell, _)| cell).collect())
}

fn milliseconds(seconds: &str) -> Option<i64> {
    let ms = (seconds.parse::<f64>().ok()? * 1000.0).round();
    (ms.abs() <= u32::MAX.into()).then_some(ms as i64)
}

/// The pixel that is given as `(x y)`.
fn place_in(line: &str) -> Option<(i64, i64)> {
    let (inside, _) = line.split_once('(')?.1.split_once(')')?;
    let mut numbers = inside.split_whitespace().map(|number| number.parse::<i32>().ok());
    Some((numbers.next()??.into(), numbers.next()??.into()))
}
