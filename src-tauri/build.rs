use std::path::PathBuf;
use std::{env, fs};

/// Reads only the names from the table of commands.
macro_rules! commands {
    ($($name:ident $args:tt -> $reply:ty = $body:expr;)*) => {
        const COMMANDS: &[&str] = &[$(stringify!($name)),*];
    };
}

include!("src/commands/table.rs");

fn main() {
    // Without this, a new file in `ui` is not embedded.
    println!("cargo:rerun-if-changed=ui");
    println!("cargo:rustc-env=BONBOMB_LANGUAGES={}", languages().join(" "));
    let manifest = tauri_build::AppManifest::new().permissions_path_pattern(write_permission());
    tauri_build::try_build(tauri_build::Attributes::new().app_manifest(manifest))
        .expect("tauri.conf.json is valid");
}

/// The tags of the page's catalogues, which are the values of the language setting.
fn languages() -> Vec<String> {
    let files = glob::glob("ui/text/catalogues/*.json").expect("the pattern is valid").flatten();
    files.filter_map(|path| Some(path.file_stem()?.to_str()?.to_owned())).collect()
}

/// Puts the commands under the permission check, like a plugin's. Returns the file's pattern.
fn write_permission() -> &'static str {
    let path = PathBuf::from(env::var_os("OUT_DIR").unwrap()).join("commands.toml");
    let text = format!("[[permission]]\nidentifier = 'commands'\ncommands.allow = {COMMANDS:?}\n");
    fs::write(&path, text).expect("the build folder can be written");
    glob::Pattern::escape(&path.to_string_lossy()).leak()
}
