use bonbomb_mines::Error as EngineError;

use crate::error::{Error, ErrorCode, Refusal};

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
