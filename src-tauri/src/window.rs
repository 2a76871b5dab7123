//! The plugins that only make sense with a real window.

use tauri::{Builder, Wry};

#[cfg(desktop)]
pub fn builder() -> Builder<Wry> {
    use tauri::Manager;

    let bring_to_front = tauri_plugin_single_instance::init(|app, _args, _folder| {
        if let Some(window) = app.get_webview_window("main") {
            // The window manager may refuse either, and there is nothing more to try.
            let _ = window.unminimize();
            let _ = window.set_focus();
        }
    });
    Builder::default()
        .plugin(bring_to_front)
        .plugin(tauri_plugin_window_state::Builder::new().build())
}

#[cfg(mobile)]
pub fn builder() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}
