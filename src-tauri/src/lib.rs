//! The app around the two engines. `docs/architecture.md` lists its layers.
//!
//! [`build`] and [`save`] are public for the windowless host that the tests drive.

mod commands;
mod date;
mod error;
mod games;
mod history;
mod log;
mod notices;
mod platform;
mod session;
mod share;
mod storage;
#[cfg(test)]
mod testing;

use std::sync::Arc;

use tauri::{
    App, AppHandle, Builder, Context, DragDropEvent, Manager, RunEvent, Runtime, WindowEvent,
};

pub use crate::error::StartError;
use crate::games::Games;
use crate::log::Log;
use crate::platform::{Announcer, Files, OfferedFiles, window};
use crate::session::Sessions;

/// The configuration and the page, embedded at build time.
pub fn context<R: Runtime>() -> Context<R> {
    tauri::generate_context!()
}

/// Builds the app and opens its saves. Windows open only once it runs, so no command is early.
pub fn build<R: Runtime>(builder: Builder<R>, context: Context<R>) -> Result<App<R>, StartError> {
    let app = builder
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(commands::handle)
        .build(context)?;
    let log = Log::in_folder(&app.path().app_log_dir()?);
    log.record_panics();
    let storage = platform::open_storage(app.handle(), &log)?;
    let games = Games::open(&storage)?;
    platform::start_saving(app.handle(), &games.sessions);

    app.manage(log.clone());
    app.manage(Arc::clone(&games.sessions));
    let files = Files::new(app.handle().clone(), &storage.folder);
    let offered = Arc::new(OfferedFiles::default());
    app.manage(Arc::clone(&offered));
    let announcer = Arc::new(Announcer::default());
    app.manage(Arc::clone(&announcer));
    app.manage(Arc::new(commands::Context {
        games,
        files,
        offered,
        notices: storage.notices,
        announcer,
        log,
    }));
    Ok(app)
}

/// Pauses both games and returns once everything is on disk.
pub fn save<R: Runtime>(app: &AppHandle<R>) {
    app.state::<Arc<Sessions>>().suspend();
}

/// Opens the window and any replay files that the command line names, and runs until the player leaves.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let built = window::builder().and_then(|builder| build(builder, context()));
    let app = built.unwrap_or_else(|error| {
        eprintln!("bonbomb: {error}");
        std::process::exit(1)
    });
    #[cfg(desktop)]
    OfferedFiles::offer(app.handle(), std::env::args_os().skip(1).map(Into::into));
    app.run(|app, event| match event {
        RunEvent::WindowEvent {
            event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }),
            ..
        } => OfferedFiles::offer(app, paths),
        RunEvent::Exit => {
            save(app);
            #[cfg(target_os = "linux")]
            window::exit_without_destructors();
        }
        // A phone may kill a suspended app without another word.
        #[cfg(mobile)]
        RunEvent::WindowEvent { event: WindowEvent::Suspended, .. } => save(app),
        _ => {}
    });
}
