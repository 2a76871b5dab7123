//! What only makes sense with a real window.

#[cfg(target_os = "linux")]
mod orca;
#[cfg(any(target_os = "linux", target_os = "ios"))]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "ios", path = "ios.rs")]
mod webview;

use tauri::{Builder, Wry};

use crate::error::StartError;

pub fn builder() -> Result<Builder<Wry>, StartError> {
    // Tauri makes the same call first, and panics if it fails.
    #[cfg(target_os = "linux")]
    gtk::init().map_err(|_| StartError::NoDisplay)?;

    let builder = for_this_system()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_clipboard_manager::init());
    #[cfg(any(target_os = "linux", target_os = "ios"))]
    let builder = builder.setup(|app| Ok(adjust_webview(app.handle().clone())?));
    Ok(builder)
}

/// `exit` would have Xlib free a lock that Tauri's keyboard thread still takes, so the app could
/// crash as the player lets go of Alt+F4.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
pub fn exit_without_destructors() -> ! {
    // SAFETY: `_exit` has no preconditions.
    unsafe { libc::_exit(0) }
}

#[cfg(desktop)]
fn for_this_system() -> Builder<Wry> {
    use tauri::Manager;

    let bring_to_front = tauri_plugin_single_instance::init(|app, args, folder| {
        let paths = args.iter().skip(1).map(|arg| std::path::Path::new(&folder).join(arg));
        super::offered_files::OfferedFiles::offer(app, paths);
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
fn for_this_system() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}

#[cfg(any(target_os = "linux", target_os = "ios"))]
fn adjust_webview(app: tauri::AppHandle) -> tauri::Result<()> {
    use tauri::Manager;

    let window = app.get_webview_window("main").ok_or(tauri::Error::WindowNotFound)?;
    window.with_webview(move |webview| webview::adjust(app, webview))
}
