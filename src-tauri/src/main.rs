// Keeps a console from opening beside the window on Windows.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

#[cfg(target_os = "linux")]
#[path = "platform/graphics.rs"]
mod graphics;
#[cfg(target_os = "linux")]
#[path = "platform/memory.rs"]
mod memory;

use std::path::PathBuf;
use std::process::ExitCode;

const HELP: &str = "\
Bonbomb: Candy Match and Minesweeper, offline.

Usage: bonbomb [OPTION | REPLAY...]

With no option, opens the window. A REPLAY is a Minesweeper replay file
(AVF, RMV, EVF or RAWVF): one is shown, and several can be imported.

Options:
  -h, --help     Print this help
  -V, --version  Print the version";

fn main() -> ExitCode {
    let args: Vec<_> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let first_that_is_no_file = args.iter().find(|arg| !arg.is_file());
    match first_that_is_no_file.map(|arg| arg.to_string_lossy()).as_deref() {
        None => {
            #[cfg(target_os = "linux")]
            graphics::choose();
            #[cfg(target_os = "linux")]
            memory::conserve();
            bonbomb_app::run();
        }
        Some("-h" | "--help") => println!("{HELP}"),
        Some("-V" | "--version") => println!("bonbomb {}", env!("CARGO_PKG_VERSION")),
        Some(other) => {
            let fault = if other.starts_with('-') { "unknown option" } else { "no such file" };
            eprintln!("bonbomb: {fault} '{other}'. Try 'bonbomb --help'.");
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}
