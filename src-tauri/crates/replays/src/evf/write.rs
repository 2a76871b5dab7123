use bonbomb_mines::Action;

use super::{END, NO_FLAGS, PAUSE, WON};
use crate::recording::Input;
use crate::{Replay, Sample};

const NO_QUESTION_MARKS: u8 = 0x80;
const STANDARD_MODE: u16 = 0;
const NO_COUNTRY: &[u8; 2] = b"XX";

impl Replay {
    /// An EVF file of version 4. It is marked as neither official nor fair, and has no checksum.
    pub fn to_evf(&self) -> Vec<u8> {
        let (level, (events, is_won)) = (self.layout.level(), self.mouse_events());
        let grid = level.grid();
        let has_flags = self.moves.iter().any(|it| matches!(it.action, Action::Flag { .. }));
        let summary = if is_won { WON } else { 0 } | if has_flags { 0 } else { NO_FLAGS };

        let mut file = vec![4, summary, NO_QUESTION_MARKS, grid.rows() as u8, grid.cols() as u8];
        file.extend((level.mines() as u16).to_be_bytes());
        file.push(Sample::CELL as u8);
        file.extend(STANDARD_MODE.to_be_bytes());
        file.extend((self.layout.three_bv() as u16).to_be_bytes());
        file.extend(self.elapsed_ms().to_be_bytes());
        file.extend(NO_COUNTRY);
        let start = self.started_at.unwrap_or(0);
        for unix_ms in [start, start.saturating_add(self.elapsed_ms().into())] {
            file.extend(unix_ms.saturating_mul(1000).to_be_bytes());
        }
        let (no_race, no_unique_name) = ("", "");
        for text in [&self.program(), &self.player_on_one_line(), no_race, no_unique_name] {
            file.extend(text.bytes().chain([0]));
        }
        let none_of_them = [0, 0];
        let (device, metrics, checksum) = (none_of_them, none_of_them, none_of_them);
        file.extend(device);
        let mut bitmap = vec![0; grid.cells().div_ceil(8)];
        for mine in self.layout.mines() {
            bitmap[mine / 8] |= 0x80 >> (mine % 8);
        }
        file.extend(bitmap);
        file.extend(metrics);

        let (mut ms, mut x, mut y) = (0, 0, 0);
        for event in events {
            while event.ms - ms > u8::MAX.into() {
                let pause = u16::try_from(event.ms - ms).unwrap_or(u16::MAX);
                file.push(PAUSE);
                file.extend(pause.to_be_bytes());
                ms += i64::from(pause);
            }
            let index = Input::NUMBERED.iter().position(|&input| input == event.input);
            file.push(index.expect("only the plain inputs are written") as u8 + 1);
            file.push((event.ms - ms) as u8);
            file.extend((event.x - x).to_be_bytes());
            file.extend((event.y - y).to_be_bytes());
            (ms, x, y) = (event.ms, event.x, event.y);
        }
        file.push(END);
        file.extend(checksum);
        file
    }
}
