/// Listing the commands puts them under the permission check, like a plugin's.
const COMMANDS: &[&str] = &[
    "load",
    "pause",
    "resume",
    "undo_new",
    "candy_new",
    "candy_play",
    "candy_switch",
    "candy_map",
    "candy_hint",
    "candy_review",
    "candy_swaps",
    "mines_new",
    "mines_play",
    "mines_tool",
    "mines_check",
    "mines_hint",
    "mines_odds",
    "mines_review",
    "mines_retry",
    "mines_switch",
    "daily_start",
    "daily_calendar",
    "history_shelves",
    "history_stats",
    "history_games",
    "history_replay",
    "history_view",
    "history_retry",
    "open_code",
    "mbf_open",
    "mbf_save",
    "backup_export",
    "backup_import",
    "erase",
    "log_failure",
];

fn main() {
    // Without this, a new file in `ui` is not embedded.
    println!("cargo:rerun-if-changed=ui");
    let manifest = tauri_build::AppManifest::new().commands(COMMANDS);
    tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest))
        .expect("tauri.conf.json is valid");
}
