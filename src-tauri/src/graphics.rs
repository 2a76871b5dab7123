//! WebKitGTK's drawing, fitted to the machine. It can only be set through the environment.

use std::path::Path;
use std::{env, fs};

/// Call this before any other thread starts. It never overrides the player's own setting.
#[expect(unsafe_code)]
pub fn choose() {
    if let Some(cure) = cure().filter(|cure| env::var_os(cure).is_none()) {
        // SAFETY: no other thread has started yet.
        unsafe { env::set_var(cure, "1") };
    }
}

fn cure() -> Option<&'static str> {
    if Path::new("/sys/module/nvidia").exists() {
        // NVIDIA's driver can leave the window blank. These slow drawing down, so only it gets them.
        return Some(match env::var_os("WAYLAND_DISPLAY") {
            Some(_) => "__NV_DISABLE_EXPLICIT_SYNC",
            None => "WEBKIT_DISABLE_DMABUF_RENDERER",
        });
    }
    // An emulated GPU takes seconds to compile its shaders, then redraws the window for any change.
    (!has_gpu()).then_some("WEBKIT_DISABLE_COMPOSITING_MODE")
}

fn has_gpu() -> bool {
    let mut devices = fs::read_dir("/dev/dri").into_iter().flatten().flatten();
    devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
}
