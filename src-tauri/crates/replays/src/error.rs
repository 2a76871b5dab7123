use crate::{Format, Replay};

/// Why a file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the file is empty")]
    Empty,
    #[error("the file is not an AVF, RMV, EVF or RAWVF replay")]
    NotReplay,
    #[error("the file is an MVF replay, which cannot be read. Convert it to RAWVF")]
    Mvf,
    #[error("the file is of {format} version {version}, which cannot be read")]
    UnknownVersion { format: Format, version: u16 },
    #[error("the replay is cut short")]
    CutShort,
    #[error("the replay is damaged: {0}")]
    Damaged(String),
    #[error("the replay's board cannot be played here: {0}")]
    Board(#[from] bonbomb_mines::Error),
    #[error("the replay stops before its game is won or lost")]
    Unfinished,
    #[error("a replay is at most {} bytes", Replay::MOST_BYTES)]
    TooLarge,
    #[error(
        "a replay has at most {} events and {} clicks",
        Replay::MOST_EVENTS,
        Replay::MOST_CLICKS
    )]
    TooManyEvents,
}

impl Error {
    pub(crate) fn damaged(cause: impl Into<String>) -> Self {
        Self::Damaged(cause.into())
    }

    pub(crate) fn unknown_event(code: u8) -> Self {
        Self::Damaged(format!("it has an event of the unknown type {code}"))
    }
}
