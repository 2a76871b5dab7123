//! The wire's commands, which `table.rs` lists. Any failure reaches the page as a [`Refusal`].

mod context;
mod dispatch;
#[cfg(test)]
mod generated;
#[cfg(test)]
mod typescript;

use std::sync::Arc;

use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody, Response};
use tauri::{Manager, Runtime};

pub use self::context::Context;
use crate::error::{Error, Refusal};

/// Tauri's invoke handler. It answers every command, so it always returns `true`.
pub fn handle<R: Runtime>(Invoke { message, resolver, .. }: Invoke<R>) -> bool {
    let context = Arc::clone(&message.webview_ref().state::<Arc<Context>>());
    let command = message.command().to_owned();
    let args = match message.payload() {
        InvokeBody::Json(args) => args.clone(),
        InvokeBody::Raw(_) => Value::Null,
    };
    resolver.respond_async(async move {
        let reply = catching_panics(move || dispatch::run(&context, &command, &args)).await;
        reply.map(Response::new).map_err(|error| Refusal::from(error).into())
    });
    true
}

/// Runs on the blocking pool, since a command may search or wait for the disk. Tauri leaves a
/// command that panics unanswered, which would freeze the page's queue.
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
