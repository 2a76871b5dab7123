// Keeps a console from opening beside the window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::process::ExitCode;

const HELP: &str = "\
Bonbomb: Candy Match and Minesweeper, offline.

Usage: bonbomb [OPTION]

With no option, opens the window.

Options:
  -h, --help     Print this help
  -V, --version  Print the version";

fn main() -> ExitCode {
    match std::env::args_os().nth(1).as_ref().map(|arg| arg.to_string_lossy()).as_deref() {
        None => {
            #[cfg(target_os = "linux")]
            work_around_nvidia();
            bonbomb_app::run();
        }
        Some("-h" | "--help") => println!("{HELP}"),
        Some("-V" | "--version") => println!("bonbomb {}", env!("CARGO_PKG_VERSION")),
        Some(other) => {
            eprintln!("bonbomb: unknown option '{other}'. Try 'bonbomb --help'.");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

/// NVIDIA's driver can leave WebKitGTK's window blank. The cures slow drawing down, so they are
/// applied only with that driver, and never over the player's own setting.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn work_around_nvidia() {
    let cure = match std::env::var_os("WAYLAND_DISPLAY") {
        Some(_) => "__NV_DISABLE_EXPLICIT_SYNC",
        None => "WEBKIT_DISABLE_DMABUF_RENDERER",
    };
    if std::path::Path::new("/sys/module/nvidia").exists() && std::env::var_os(cure).is_none() {
        // SAFETY: no other thread has started yet.
        unsafe { std::env::set_var(cure, "1") };
    }
}
