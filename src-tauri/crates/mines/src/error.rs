use crate::Grid;

/// Why a set-up or an action was refused. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error(
        "a board is from {min}×{min} to {max}×{max}, not {cols}×{rows}",
        min = Grid::MIN_SIDE,
        max = Grid::MAX_SIDE
    )]
    SizeOutOfRange { cols: usize, rows: usize },
    #[error("this board holds from 1 to {most} mines, not {mines}")]
    MinesOutOfRange { mines: usize, most: usize },
    #[error("cell {0} is in the layout twice")]
    RepeatedMine(usize),
    #[error("a layout is written as rows of equal length, made of `*` and `.`")]
    BadPicture,
    #[error("cell {0} is off the board")]
    OffBoard(usize),
    #[error("the game is over")]
    GameOver,
    #[error("no board with {mines} mines was found that needs no guess; try {suggested}")]
    NoFairBoard { mines: usize, suggested: usize },
    #[error("the mines are already laid")]
    AlreadyLaid,
    #[error("the layout is for another level")]
    WrongLevel,
    #[error("the file is not an MBF board")]
    NotMbf,
    #[error("the picture is not that of an exercise")]
    BadExercise,
}
