use bonbomb_mines::Error as EngineError;
use bonbomb_replays::{Error as ReplayError, Replay};

use crate::error::{Cause, Error, ErrorCode, Refusal, ReplayFault};

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        let (code, mines) = match error {
            EngineError::GameOver => (ErrorCode::GameOver, None),
            EngineError::OffBoard(_) => (ErrorCode::OffBoard, None),
            EngineError::SizeOutOfRange { .. } => (ErrorCode::SizeOutOfRange, None),
            EngineError::MinesOutOfRange { most, .. } => (ErrorCode::MinesOutOfRange, Some(most)),
            EngineError::NoFairBoard { suggested, .. } => (ErrorCode::NoFairBoard, Some(suggested)),
            EngineError::NotMbf => (ErrorCode::NotMbf, None),
            _ => (ErrorCode::BadArguments, None),
        };
        Self::Rules(Refusal { code, message: error.to_string(), mines, cause: None })
    }
}

impl From<ReplayError> for Error {
    fn from(error: ReplayError) -> Self {
        let fault = |fault| Cause::Replay { fault };
        let cause = match error {
            ReplayError::Empty => fault(ReplayFault::Empty),
            ReplayError::NotReplay => fault(ReplayFault::NotReplay),
            ReplayError::Mvf => fault(ReplayFault::Mvf),
            ReplayError::CutShort => fault(ReplayFault::CutShort),
            ReplayError::Board(_) => fault(ReplayFault::Board),
            ReplayError::Unfinished => fault(ReplayFault::Unfinished),
            ReplayError::UnknownVersion { format, version } => {
                Cause::ReplayVersion { format: format.to_string(), version }
            }
            ReplayError::TooLarge | ReplayError::TooManyEvents => Cause::ReplayTooLarge {
                most_bytes: Replay::MOST_BYTES,
                most_events: Replay::MOST_EVENTS,
                most_clicks: Replay::MOST_CLICKS,
            },
            _ => fault(ReplayFault::Damaged),
        };
        let (code, message) = (ErrorCode::BadReplay, error.to_string());
        Self::Rules(Refusal { code, message, mines: None, cause: Some(cause) })
    }
}
