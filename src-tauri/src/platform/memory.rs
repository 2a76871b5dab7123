//! Has WebKitGTK give memory back as the page plays. It can only be set through the environment.

use std::env;

/// Together they save a fifth of the app's memory in a long sitting.
const SETTINGS: [(&str, &str); 6] = [
    // The page has no work long enough for the optimising compilers. With no JIT at all, clicks lag.
    ("JSC_useDFGJIT", "false"),
    // Otherwise JavaScriptCore never collects below 32 MB.
    ("JSC_largeHeapSize", "2097152"),
    // Otherwise the heap may double between collections.
    ("JSC_smallHeapGrowthFactor", "1.2"),
    // With 16 GB of RAM or more, it would ignore that factor and let the heap grow fourfold.
    ("JSC_forceRAMSize", "1073741824"),
    // Otherwise glibc raises this after the first large bitmap, and keeps later ones in its heap.
    ("MALLOC_MMAP_THRESHOLD_", "131072"),
    // Otherwise each thread keeps free memory of its own.
    ("MALLOC_ARENA_MAX", "1"),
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
