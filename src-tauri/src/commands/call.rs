//! What every command shares: any failure reaches the page as an [`Error`].

use std::sync::Arc;

use serde::Deserialize;
use tauri::ipc::{CommandArg, CommandItem, InvokeError};
use tauri::{Runtime, State};

use crate::error::Error;
use crate::session::Sessions;

/// An argument that is refused as `{code, message}`. Tauri's own refusal is a bare string.
pub struct Arg<T>(pub T);

impl<'de, T: Deserialize<'de>, R: Runtime> CommandArg<'de, R> for Arg<T> {
    fn from_command(item: CommandItem<'de, R>) -> Result<Self, InvokeError> {
        let name = item.key;
        T::deserialize(item)
            .map(Self)
            .map_err(|cause| Error::BadArguments(format!("bad `{name}`: {cause}")).into())
    }
}

pub type Shared<'a> = State<'a, Arc<Sessions>>;

/// Runs a command's work on the blocking pool, since it may search or wait for the disk.
pub async fn with<T: Send + 'static>(
    sessions: Shared<'_>,
    work: impl FnOnce(&Sessions) -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let sessions = Arc::clone(&sessions);
    catching_panics(move || work(&sessions)).await
}

/// Tauri leaves a command that panics unanswered, which would freeze the page's queue.
async fn catching_panics<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    tokio::task::spawn_blocking(work).await.map_err(|panic| Error::Internal(panic.to_string()))?
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorCode;
    use crate::log::Log;

    #[test]
    fn a_panic_comes_back_as_an_error_and_is_logged() {
        let folder = tempfile::tempdir().unwrap();
        Log::in_folder(folder.path()).record_panics();
        let call = catching_panics::<()>(|| panic!("the fuse was lit"));
        let error = tauri::async_runtime::block_on(call).unwrap_err();
        assert_eq!(error.code(), ErrorCode::Internal);
        let log = std::fs::read_to_string(folder.path().join("bonbomb.log")).unwrap();
        assert!(log.contains("the fuse was lit"), "{log}");
    }
}
