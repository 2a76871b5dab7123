//! What only makes sense with a real window.

use tauri::{Builder, Wry};

pub fn builder() -> Builder<Wry> {
    for_this_system()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_clipboard_manager::init())
}

#[cfg(desktop)]
fn for_this_system() -> Builder<Wry> {
    use tauri::Manager;

    let bring_to_front = tauri_plugin_single_instance::init(|app, _args, _folder| {
        if let Some(window) = app.get_webview_window("main") {
            // The window manager may refuse either, and there is nothing more to try.
            let _ = window.unminimize();
            let _ = window.set_focus();
        }
    });
    let builder = Builder::default()
        .plugin(bring_to_front)
        .plugin(tauri_plugin_window_state::Builder::new().build());
    #[cfg(target_os = "linux")]
    let builder = builder.setup(|app| Ok(reload_after_crashes(app.handle())?));
    builder
}

/// Apple's webviews do this by themselves; WebKitGTK would leave a dead window.
#[cfg(target_os = "linux")]
fn reload_after_crashes(app: &tauri::AppHandle) -> tauri::Result<()> {
    use tauri::Manager;
    use webkit2gtk::WebViewExt;

    /// A page that crashes as it loads must not spin for ever.
    const MOST_RELOADS: u32 = 5;

    let window = app.get_webview_window("main").ok_or(tauri::Error::WindowNotFound)?;
    let (app, crashes) = (app.clone(), std::cell::Cell::new(0));
    window.with_webview(move |webview| {
        webview.inner().connect_web_process_terminated(move |webview, reason| {
            app.state::<crate::Log>().record("webview", format_args!("{reason:?}"));
            crate::save(&app);
            if crashes.replace(crashes.get() + 1) < MOST_RELOADS {
                webview.reload();
            }
        });
    })
}

#[cfg(mobile)]
fn for_this_system() -> Builder<Wry> {
    Builder::default().plugin(tauri_plugin_haptics::init())
}
