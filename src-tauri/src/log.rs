//! The file that unexpected failures go to.
//!
//! Tauri's log plugin stops the app from starting on a read-only disk, where play must go on.

use std::fmt::Display;
use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::date::unix_ms;

/// Past this size the log starts again, and one older file is kept.
const MOST_BYTES: u64 = 256 * 1024;
const MOST_CHARS_AN_ENTRY: usize = 4_000;

#[derive(Clone)]
pub struct Log(PathBuf);

impl Log {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join("bonbomb.log"))
    }

    pub fn record(&self, source: &str, failure: impl Display) {
        let failure: String = failure.to_string().chars().take(MOST_CHARS_AN_ENTRY).collect();
        let entry = format!("{} {source}: {}\n", unix_ms(), failure.replace('\n', "\n  "));
        if self.append(&entry).is_err() {
            let _ = io::stderr().write_all(entry.as_bytes());
        }
    }

    pub fn record_panics(&self) {
        let (log, default_hook) = (self.clone(), std::panic::take_hook());
        std::panic::set_hook(Box::new(move |panic| {
            log.record("rust", panic);
            default_hook(panic);
        }));
    }

    fn append(&self, entry: &str) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        if fs::metadata(&self.0).is_ok_and(|file| file.len() > MOST_BYTES) {
            fs::rename(&self.0, self.0.with_extension("old.log"))?;
        }
        OpenOptions::new().create(true).append(true).open(&self.0)?.write_all(entry.as_bytes())
    }
}
