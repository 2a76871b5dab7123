//! WebKitGTK's drawing, fitted to the machine. It can only be set through the environment.

use std::path::{Path, PathBuf};
use std::{env, fs};

/// Call this before any other thread starts. It never overrides the player's own setting.
#[expect(unsafe_code)]
pub fn choose() {
    let is_set = |name: &str| env::var_os(name).is_some();
    if let Some(name) = workaround(Path::new("/"), is_set).filter(|name| !is_set(name)) {
        // SAFETY: no other thread has started yet.
        unsafe { env::set_var(name, "1") };
    }
}

/// The variable to set on the machine whose files are under `root`.
fn workaround(root: &Path, is_set: impl Fn(&str) -> bool) -> Option<&'static str> {
    let is_offloaded = is_set("__NV_PRIME_RENDER_OFFLOAD");
    if root.join("sys/module/nvidia").exists() && (is_offloaded || !is_hybrid(root)) {
        // NVIDIA's driver can leave the window blank. These slow drawing down, so only it gets them.
        return Some(match is_set("WAYLAND_DISPLAY") {
            true => "__NV_DISABLE_EXPLICIT_SYNC",
            false => "WEBKIT_DISABLE_DMABUF_RENDERER",
        });
    }
    // An emulated GPU takes seconds to compile its shaders, and then 30 ms to redraw the window for
    // any change. Without compositing, a change costs only its own area.
    let has_gpu = entries(&root.join("dev/dri"), "renderD").next().is_some();
    (!has_gpu).then_some("WEBKIT_DISABLE_COMPOSITING_MODE")
}

/// Whether another maker's GPU draws the desktop, as on most laptops that have one of NVIDIA's.
fn is_hybrid(root: &Path) -> bool {
    let says = |file: PathBuf, word| fs::read_to_string(file).is_ok_and(|it| it.trim() == word);
    let is_other_makers = |card: &Path| !says(card.join("device/vendor"), "0x10de");
    let boots_on_another = entries(&root.join("sys/class/drm"), "card")
        .any(|card| says(card.join("device/boot_vga"), "1") && is_other_makers(&card));
    // Ubuntu's `prime-select nvidia` has NVIDIA draw everything, whichever GPU the machine boots on.
    boots_on_another && !says(root.join("etc/prime-discrete"), "on")
}

fn entries(folder: &Path, prefix: &str) -> impl Iterator<Item = PathBuf> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    all.filter(move |it| it.file_name().to_string_lossy().starts_with(prefix)).map(|it| it.path())
}

#[cfg(test)]
mod tests {
    use super::*;

    const NVIDIA: &str = "0x10de";
    const INTEL: &str = "0x8086";
    const X11: Option<&str> = Some("WEBKIT_DISABLE_DMABUF_RENDERER");

    /// A machine that boots on the first of its GPUs.
    fn machine(vendors: &[&str]) -> tempfile::TempDir {
        let root = tempfile::tempdir().unwrap();
        for (n, vendor) in vendors.iter().enumerate() {
            write(root.path(), &format!("dev/dri/renderD{}", 128 + n), "");
            write(root.path(), &format!("sys/class/drm/card{n}/device/vendor"), vendor);
            let boots = if n == 0 { "1" } else { "0" };
            write(root.path(), &format!("sys/class/drm/card{n}/device/boot_vga"), boots);
            if *vendor == NVIDIA {
                write(root.path(), "sys/module/nvidia/version", "580");
            }
        }
        root
    }

    fn write(root: &Path, file: &str, line: &str) {
        let file = root.join(file);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, format!("{line}\n")).unwrap();
    }

    #[test]
    fn only_the_gpu_in_use_gets_a_workaround() {
        let on = |vendors, set| workaround(machine(vendors).path(), |name| name == set);
        assert_eq!(on(&[INTEL], ""), None);
        assert_eq!(on(&[INTEL, NVIDIA], ""), None);
        assert_eq!(on(&[INTEL, NVIDIA], "__NV_PRIME_RENDER_OFFLOAD"), X11);
        assert_eq!(on(&[NVIDIA, INTEL], ""), X11);
        assert_eq!(on(&[NVIDIA], "WAYLAND_DISPLAY"), Some("__NV_DISABLE_EXPLICIT_SYNC"));
        assert_eq!(on(&[], ""), Some("WEBKIT_DISABLE_COMPOSITING_MODE"));
    }

    #[test]
    fn a_laptop_that_is_switched_to_nvidia_gets_its_workaround() {
        let laptop = machine(&[INTEL, NVIDIA]);
        write(laptop.path(), "etc/prime-discrete", "on-demand");
        assert_eq!(workaround(laptop.path(), |_| false), None);
        write(laptop.path(), "etc/prime-discrete", "on");
        assert_eq!(workaround(laptop.path(), |_| false), X11);
    }
}
