// Keeps a console from opening beside the window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
#[path = "platform/graphics.rs"]
mod graphics;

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
            graphics::choose();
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
