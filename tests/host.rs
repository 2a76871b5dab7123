//! The app's real commands and storage with no window, for scripts and tests.
//!
//!     cargo run --release --example host -- DATA_DIR [--events]
//!
//! Reads one `{"cmd": …, "args": {…}}` a line, and answers `{"ok": …}` or `{"err": …}` a line.
//! With `--events` it also prints `{"event": …, "payload": …}` for what the page would be sent.
//! At the end of input it saves and exits.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use tauri::ipc::{CallbackFn, InvokeBody};
use tauri::test::{INVOKE_KEY, MockRuntime, get_ipc_response, mock_builder};
use tauri::utils::config::AppDirectoriesOverride;
use tauri::webview::InvokeRequest;
use tauri::{Listener, WebviewUrl, WebviewWindow, WebviewWindowBuilder};

/// The page's origin, which the permissions are granted to.
const ORIGIN: &str = if cfg!(windows) { "http://tauri.localhost" } else { "tauri://localhost" };

#[derive(Deserialize)]
struct Request {
    cmd: String,
    args: Option<Map<String, Value>>,
}

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args().skip(1).collect();
    let served = match &args[..] {
        [folder] if !folder.starts_with('-') => serve(folder, false),
        [folder, flag] if flag == "--events" => serve(folder, true),
        _ => Err("usage: host DATA_DIR [--events]".into()),
    };
    served
        .inspect_err(|error| eprintln!("host: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn serve(folder: &str, with_events: bool) -> Result<(), Box<dyn Error>> {
    let mut context = bonbomb_app::context();
    let folder = AppDirectoriesOverride::Root(std::path::absolute(folder)?);
    context.config_mut().app.app_directories_override = Some(folder);
    let app = bonbomb_app::build(mock_builder(), context)?;
    let window = WebviewWindowBuilder::new(&app, "main", WebviewUrl::default()).build()?;
    if with_events {
        for name in ["notices", "slept"] {
            app.listen(name, move |event| {
                let _ =
                    writeln!(io::stdout(), r#"{{"event":"{name}","payload":{}}}"#, event.payload());
            });
        }
    }

    let served = io::stdin().lock().split(b'\n').try_for_each(|line| match line?.trim_ascii() {
        [] => Ok(()),
        line => {
            let reply = answer(&window, line);
            writeln!(io::stdout(), "{reply}")
        }
    });
    bonbomb_app::save(app.handle());
    Ok(served?)
}

fn answer(window: &WebviewWindow<MockRuntime>, line: &[u8]) -> Value {
    let refusal = |message| json!({ "err": { "code": "badRequest", "message": message } });
    let Request { cmd, args } = match serde_json::from_slice(line) {
        Ok(request) => request,
        Err(cause) => return refusal(cause.to_string()),
    };
    let request = InvokeRequest {
        cmd,
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: ORIGIN.parse().expect("the origin is a URL"),
        body: InvokeBody::Json(args.unwrap_or_default().into()),
        headers: Default::default(),
        invoke_key: INVOKE_KEY.into(),
    };
    match get_ipc_response(window, request) {
        Ok(body) => json!({ "ok": body.deserialize::<Value>().expect("replies are JSON") }),
        // Tauri refuses an unknown or forbidden command with a bare string.
        Err(Value::String(message)) => refusal(message),
        Err(error) => json!({ "err": error }),
    }
}
