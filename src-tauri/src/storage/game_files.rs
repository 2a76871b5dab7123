//! The folder of kept games. Each has a file that its moves are appended to, and a copy of it.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;

use super::folder::{Folder, remove_if_present, sync_folder};
use super::journal::Replica;

const FOLDER: &str = "games";
/// Far more than any real game. The rest of a larger file is not read.
const MOST_BYTES: u64 = 32 * 1024 * 1024;

/// The files of one kind of game.
pub struct GameFiles {
    folder: Arc<Folder>,
    kind: &'static str,
}

impl GameFiles {
    pub fn new(folder: &Arc<Folder>, kind: &'static str) -> Self {
        Self { folder: Arc::clone(folder), kind }
    }

    fn name(&self, key: &str, replica: Replica) -> String {
        let ending = if replica == Replica::Copy { "copy.jsonl" } else { "jsonl" };
        format!("{FOLDER}/{}-{key}.{ending}", self.kind)
    }

    /// The key of every game that has either of its files.
    pub fn keys(&self) -> BTreeSet<String> {
        let key_of = |name: &str| {
            let key = name.strip_prefix(self.kind)?.strip_prefix('-')?.strip_suffix(".jsonl")?;
            Some(key.strip_suffix(".copy").unwrap_or(key).to_owned())
        };
        let entries = fs::read_dir(self.folder.join(FOLDER)).into_iter().flatten().flatten();
        entries.filter_map(|entry| key_of(entry.file_name().to_str()?)).collect()
    }

    /// `None` if the file is not there. One that cannot be read counts as empty.
    pub fn read(&self, key: &str, replica: Replica) -> Option<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = File::open(self.folder.join(&self.name(key, replica)));
        match file.and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
            Err(error) if error.kind() == ErrorKind::NotFound => None,
            _ => Some(bytes),
        }
    }

    pub fn sizes(&self, key: &str) -> [Option<u64>; 2] {
        let size = |replica| fs::metadata(self.folder.join(&self.name(key, replica)));
        Replica::BOTH.map(|replica| size(replica).ok().map(|file| file.len()))
    }

    /// Replaces both files. The original is replaced in one step, and is durable.
    pub fn write(&self, key: &str, lines: &[u8]) -> io::Result<()> {
        self.folder.claim()?;
        if !self.folder.join(FOLDER).is_dir() {
            fs::create_dir(self.folder.join(FOLDER))?;
            self.folder.sync()?;
        }
        let staging = format!("{FOLDER}/{}.staging", self.kind);
        fs::write(self.folder.join(&staging), lines)?;
        self.folder.replace(&staging, &self.name(key, Replica::Original))?;
        fs::write(self.folder.join(&self.name(key, Replica::Copy)), lines)
    }

    /// Adds to both files. Only the original is synced: the copy is for damage, not for power cuts.
    pub fn append(&self, key: &str, line: &[u8]) -> io::Result<()> {
        self.append_unsynced(key, Replica::Original, line)?.sync_data()?;
        self.append_unsynced(key, Replica::Copy, line).map(drop)
    }

    /// The line survives a kill, but maybe not a power cut.
    pub fn append_unsynced(&self, key: &str, replica: Replica, line: &[u8]) -> io::Result<File> {
        let path = self.folder.join(&self.name(key, replica));
        let mut file = OpenOptions::new().append(true).open(path)?;
        file.write_all(line)?;
        Ok(file)
    }

    pub fn set_aside(&self, key: &str, replica: Replica) -> io::Result<()> {
        self.folder.set_aside(&self.name(key, replica))
    }

    pub fn remove(&self, key: &str) -> io::Result<()> {
        // The copy goes first: left alone, it would be taken for a sign of damage.
        for replica in [Replica::Copy, Replica::Original] {
            remove_if_present(&self.folder.join(&self.name(key, replica)))?;
        }
        match sync_folder(&self.folder.join(FOLDER)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            synced => synced,
        }
    }
}
