//! Has WebKitGTK give memory back as the page plays. It can only be set through the environment.

use std::env;

/// Together they save a quarter of the app's memory in a long sitting.
const SETTINGS: [(&str, &str); 3] = [
    // Without its JIT, JavaScriptCore collects whole and early. The page has no heavy work to lose.
    ("JSC_useJIT", "false"),
    // Otherwise it never collects below 32 MB.
    ("JSC_largeHeapSize", "2097152"),
    // Otherwise glibc raises this after the first large bitmap, and keeps later ones in its heap.
    ("MALLOC_MMAP_THRESHOLD_", "131072"),
];

/// Call this before any other thread starts. It never overrides the player's own setting.
#[expect(unsafe_code)]
pub fn conserve() {
    for (name, value) in SETTINGS {
        if env::var_os(name).is_none() {
            // SAFETY: no other thread has started yet.
            unsafe { env::set_var(name, value) };
        }
    }
}
