use serde::Serialize;
use serde_json::json;
use tauri::{AppHandle, Emitter, Runtime};
use ts_rs::TS;

use crate::notices::Notice;

/// What the page is sent without having asked.
#[derive(Serialize, TS)]
#[serde(tag = "name", content = "payload", rename_all = "camelCase")]
pub enum PageEvent {
    /// A page that misses it gets the same list from `load`.
    Notices(Vec<Notice>),
    /// A page that misses it learns of the pause when its next action is refused.
    Slept(()),
    /// `files_offered` has some. A page that misses it asks when it starts.
    FilesOffered(()),
    /// One step of a touchpad's pinch.
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    Pinch { factor: f64, x: f64, y: f64 },
}

impl PageEvent {
    /// The page can do without any one event, so a failure is ignored.
    pub fn send<R: Runtime>(self, app: &AppHandle<R>) {
        let event = json!(self);
        let name = event["name"].as_str().expect("serde tags each event with its name");
        let _ = app.emit(name, &event["payload"]);
    }
}
