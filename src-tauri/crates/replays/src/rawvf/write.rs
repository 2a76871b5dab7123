use super::INPUTS;
use crate::{Replay, Sample};

impl Replay {
    /// A RAWVF file, with Windows's line ends as the converters write them.
    pub fn to_rawvf(&self) -> String {
        let (level, (events, is_won)) = (self.layout.level(), self.mouse_events());
        let (cols, rows, mines) = (level.grid().cols(), level.grid().rows(), level.mines());
        let level_name = match (cols, rows, mines) {
            (8, 8, 10) => "Beginner",
            (16, 16, 40) => "Intermediate",
            (30, 16, 99) => "Expert",
            _ => "Custom",
        };
        let mut lines = vec![
            "RawVF_Version: Rev6.1".into(),
            format!("Program: {}", self.program()),
            format!("Player: {}", self.player_on_one_line()),
        ];
        lines.extend(self.started_at.map(|unix_ms| format!("Timestamp: {}", unix_ms / 1000)));
        lines.extend([
            format!("Level: {level_name}"),
            format!("Width: {cols}"),
            format!("Height: {rows}"),
            format!("Mines: {mines}"),
            "Marks: Off".into(),
            format!("SquareSize: {}", Sample::CELL),
            format!("Time: {}", seconds(self.elapsed_ms().into())),
            format!("BBBV: {}", self.layout.three_bv()),
            format!("Status: {}", if is_won { "won" } else { "lost" }),
            "Mode: Classic".into(),
            "Board:".into(),
        ]);
        let mut marks = vec!['0'; cols * rows];
        for mine in self.layout.mines() {
            marks[mine] = '*';
        }
        lines.extend(marks.chunks(cols).map(String::from_iter));
        lines.push("Events:".into());
        for event in events {
            let (name, _) =
                INPUTS.iter().find(|(_, it)| *it == event.input).expect("each has a name");
            let (x, y) = (event.x, event.y);
            let (col, row) = (x / Sample::CELL + 1, y / Sample::CELL + 1);
            lines.push(format!("{} {name} {col} {row} ({x} {y})", seconds(event.ms)));
        }
        lines.join("\r\n") + "\r\n"
    }
}

fn seconds(ms: i64) -> String {
    format!("{}.{:03}", ms / 1000, ms % 1000)
}
