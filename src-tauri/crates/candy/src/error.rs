use crate::Target;

/// Why a set-up or an action was refused. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("cell {0} is off the board")]
    OffBoard(usize),
    #[error("cells {0} and {1} do not share an edge")]
    NotAdjacent(usize, usize),
    #[error("the target must be from {min} to {max}, not {0}", min = Target::MIN, max = Target::MAX)]
    TargetOutOfRange(i64),
    #[error("the game is over")]
    GameOver,
    #[error("only a won Classic game with moves left can be played on")]
    CannotPlayOn,
    #[error("there is no move to take back")]
    NothingToUndo,
    #[error("only Blitz has a clock")]
    NotTimed,
    #[error("there is no puzzle {0}")]
    NoSuchPuzzle(usize),
    #[error("the text is not a puzzle")]
    BadPuzzle,
    #[error("Journey has no level {0}")]
    NoSuchLevel(usize),
}
