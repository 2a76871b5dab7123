use bonbomb_candy::Error as EngineError;

use crate::error::{Error, ErrorCode, Refusal};

impl From<EngineError> for Error {
    fn from(error: EngineError) -> Self {
        let code = match error {
            EngineError::GameOver => ErrorCode::GameOver,
            EngineError::OffBoard(_) => ErrorCode::OffBoard,
            EngineError::NotAdjacent(..) => ErrorCode::NotAdjacent,
            EngineError::TargetOutOfRange(_) => ErrorCode::TargetOutOfRange,
            EngineError::CannotPlayOn => ErrorCode::CannotPlayOn,
            EngineError::NoSuchLevel(_) | EngineError::NoSuchPuzzle(_) => ErrorCode::NoSuchLevel,
            EngineError::NothingToUndo => ErrorCode::NothingToUndo,
            _ => ErrorCode::BadArguments,
        };
        Self::Rules(Refusal { code, message: error.to_string(), mines: None, cause: None })
    }
}

pub fn no_review() -> Error {
    let message = "the game is not finished, or its mode has no such review".into();
    Error::Rules(Refusal { code: ErrorCode::NoReview, message, mines: None, cause: None })
}
