use std::io;

use serde::Serialize;
use ts_rs::TS;

/// Why a command was refused. A refusal changes nothing.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadArguments(String),
    #[error("no game of this kind has been started")]
    NoGame,
    #[error("the action is for turn {sent}, but the game is at turn {current}")]
    StaleTurn { sent: u64, current: u64 },
    #[error("the game is paused")]
    Paused,
    #[error("the game is over")]
    GameOver,
    #[error("the game is not over")]
    NotOver,
    #[error("no game in progress was dropped")]
    NothingToUndo,
    #[error("history has no finished game of that id")]
    NoSuchGame,
    #[error("the game's record is damaged")]
    GameDamaged,
    #[error("the text holds no share code")]
    NoCode,
    #[error("the share code is mistyped or cut short")]
    CodeMistyped,
    #[error("the text is over {most_bytes} bytes")]
    TextTooLong { most_bytes: usize },
    #[error("this is from a newer version of Bonbomb")]
    NewerVersion,
    #[error("the file is not a backup, or is damaged: {0}")]
    NotBackup(String),
    #[error("the backup is cut short")]
    BackupCutShort,
    #[error("a backup is at most {most_bytes} bytes")]
    BackupTooLarge { most_bytes: u64 },
    #[error("the file cannot be read: {0}")]
    CannotRead(io::Error),
    #[error("the file cannot be written: {0}")]
    CannotWrite(io::Error),
    /// Refused by one game's own rules.
    #[error("{}", .0.message)]
    Rules(Refusal),
    #[error("an unexpected failure: {0}")]
    Internal(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ErrorCode {
    BadArguments,
    NoGame,
    StaleTurn,
    Paused,
    NothingToUndo,
    GameOver,
    OffBoard,
    NotAdjacent,
    TargetOutOfRange,
    CannotPlayOn,
    NoSuchLevel,
    NoReview,
    SizeOutOfRange,
    MinesOutOfRange,
    NoFairBoard,
    NotOver,
    NotMbf,
    NoSuchGame,
    GameDamaged,
    NoCode,
    CodeMistyped,
    TextTooLong,
    NewerVersion,
    NotBackup,
    BackupCutShort,
    BackupTooLarge,
    CannotRead,
    CannotWrite,
    Internal,
}

impl Error {
    pub fn code(&self) -> ErrorCode {
        match self {
            Self::NoGame => ErrorCode::NoGame,
            Self::StaleTurn { .. } => ErrorCode::StaleTurn,
            Self::Paused => ErrorCode::Paused,
            Self::NothingToUndo => ErrorCode::NothingToUndo,
            Self::GameOver => ErrorCode::GameOver,
            Self::NotOver => ErrorCode::NotOver,
            Self::NoSuchGame => ErrorCode::NoSuchGame,
            Self::GameDamaged => ErrorCode::GameDamaged,
            Self::NoCode => ErrorCode::NoCode,
            Self::CodeMistyped => ErrorCode::CodeMistyped,
            Self::TextTooLong { .. } => ErrorCode::TextTooLong,
            Self::NewerVersion => ErrorCode::NewerVersion,
            Self::NotBackup(_) => ErrorCode::NotBackup,
            Self::BackupCutShort => ErrorCode::BackupCutShort,
            Self::BackupTooLarge { .. } => ErrorCode::BackupTooLarge,
            Self::CannotRead(_) => ErrorCode::CannotRead,
            Self::CannotWrite(_) => ErrorCode::CannotWrite,
            Self::BadArguments(_) => ErrorCode::BadArguments,
            Self::Rules(refusal) => refusal.code,
            Self::Internal(_) => ErrorCode::Internal,
        }
    }
}

/// An [`Error`] on the wire. The page words it by `code`; `message` is for people who script it.
#[derive(Debug, Serialize, TS)]
pub struct Refusal {
    pub code: ErrorCode,
    pub message: String,
    /// A number of mines to offer: the most that fit, or as many as should need no guess.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub mines: Option<usize>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Rules(refusal) => refusal,
            error => Self { code: error.code(), message: error.to_string(), mines: None },
        }
    }
}

/// Why the app could not start. A damaged save or a failing disk is never such a reason.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    #[error("Bonbomb is already running")]
    AlreadyRunning,
    #[error("there is no display to open a window on. Check DISPLAY or WAYLAND_DISPLAY")]
    NoDisplay,
    #[error(transparent)]
    Tauri(#[from] tauri::Error),
    #[error(transparent)]
    Store(#[from] tauri_plugin_store::Error),
}
