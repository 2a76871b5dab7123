use std::io;
use std::num::NonZeroUsize;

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
    #[error("there is no dropped game to bring back, or no fatal click to take back")]
    NothingToUndo,
    #[error("history has no finished game of that id")]
    NoSuchGame,
    #[error("the game's record is damaged")]
    GameDamaged,
    #[error("a game has at most {most_actions} actions")]
    GameTooLong { most_actions: usize },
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
    #[error("the file is not UTF-8 text, as a backup must be")]
    BackupNotUtf8,
    #[error("the backup is cut short")]
    BackupCutShort,
    #[error("a backup is at most {most_bytes} bytes")]
    BackupTooLarge { most_bytes: u64 },
    #[error("the backup has a game of over {most_actions} actions")]
    BackupGameTooLong { most_actions: usize },
    #[error("the file is a backup with games that can no longer be read here, so it was kept")]
    BackupHasLostGames,
    #[error(
        "the import could not all be saved: {} games of history came in, and {left_out} did not",
        imported.games
    )]
    ImportCutShort { imported: Imported, left_out: usize },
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
    BadReplay,
    NoSuchGame,
    GameDamaged,
    GameTooLong,
    NoCode,
    CodeMistyped,
    TextTooLong,
    NewerVersion,
    NotBackup,
    BackupCutShort,
    BackupTooLarge,
    BackupHasLostGames,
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
            Self::GameTooLong { .. } => ErrorCode::GameTooLong,
            Self::NoCode => ErrorCode::NoCode,
            Self::CodeMistyped => ErrorCode::CodeMistyped,
            Self::TextTooLong { .. } => ErrorCode::TextTooLong,
            Self::NewerVersion => ErrorCode::NewerVersion,
            Self::NotBackup(_) | Self::BackupNotUtf8 => ErrorCode::NotBackup,
            Self::BackupCutShort => ErrorCode::BackupCutShort,
            Self::BackupTooLarge { .. } | Self::BackupGameTooLong { .. } => {
                ErrorCode::BackupTooLarge
            }
            Self::BackupHasLostGames => ErrorCode::BackupHasLostGames,
            Self::CannotRead(_) => ErrorCode::CannotRead,
            Self::CannotWrite(_) | Self::ImportCutShort { .. } => ErrorCode::CannotWrite,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cause: Option<Cause>,
}

/// What lies behind a `code` that has several causes.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Cause {
    NotUtf8,
    GameTooLong { most_actions: usize },
    ImportCutShort { imported: Imported, left_out: usize },
    Replay { fault: ReplayFault },
    ReplayVersion { format: String, version: u16 },
    ReplayTooLarge { most_bytes: usize, most_events: usize, most_clicks: usize },
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ReplayFault {
    Empty,
    NotReplay,
    Mvf,
    CutShort,
    Damaged,
    Board,
    Unfinished,
}

/// What an import has added. An import that fails may have added something too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Imported {
    pub games: usize,
    pub bests: usize,
    /// Games in progress.
    pub resumed: usize,
    pub settings: usize,
    /// Games that do not replay, which were skipped.
    pub unreadable: usize,
    /// Games in progress here that had ended on the other device, if there were any.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub closed: Option<NonZeroUsize>,
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let cause = match error {
            Error::Rules(refusal) => return refusal,
            Error::BackupNotUtf8 => Some(Cause::NotUtf8),
            Error::BackupGameTooLong { most_actions } => Some(Cause::GameTooLong { most_actions }),
            Error::ImportCutShort { imported, left_out } => {
                Some(Cause::ImportCutShort { imported, left_out })
            }
            _ => None,
        };
        Self { code: error.code(), message: error.to_string(), mines: None, cause }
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
