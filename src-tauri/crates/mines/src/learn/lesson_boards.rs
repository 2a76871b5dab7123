use crate::Pattern;
pub const NUMBERS: &str = "";pub const FORCED_MINE: &str = "";pub const FLAGGING: &str = "";pub const SAFE_CELL: &str = "";pub const CHORD: &str = "";pub const WHOLE_BOARD: &str = "";
pub const SAFEST_GUESS: [&str;3] = ["";3];pub const SAVING_CLICKS: [(&str,usize);3] = [("",0);3];
pub fn example(_: Pattern) -> &'static str { "" }
